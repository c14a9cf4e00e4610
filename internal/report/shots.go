package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"strconv"

	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/experiment"
	"deflection/internal/table"
)

// ShotTitles returns the first line of the table of shots. Angles are in degrees.
func ShotTitles(grid experiment.Grid) string {
	first, second := grid.Keys()
	return first + "," + second + ",battle,round,tick,shot,outcome,power,x,y," +
		"target_x,target_y,target_heading,target_velocity,target_turn,lateral_velocity,distance,bearing,direction," +
		"escape_angle,heading,lead,guess_factor,hit_low,hit_high,hit_factor_low,hit_factor_high,error,shot_in_round\n"
}

// ShotRows returns the function that appends one shot's line of CSV, for a [experiment.Runner].
func ShotRows(grid experiment.Grid) func([]byte, experiment.Job, int, *battle.Wave) []byte {
	guns, movers := csvCells(grid.Guns), csvCells(grid.Movers)
	return func(text []byte, job experiment.Job, round int, f *battle.Wave) []byte {
		gun, mover := grid.Split(job.Pair)
		text = fmt.Appendf(text, "%s,%s,%d,%d,%d,%d,%v", guns[gun], movers[mover], job.Battle, round, f.Tick, f.ID, f.Outcome)
		text = appendGeometry(text, f)
		return fmt.Appendf(text, ",%d\n", f.Number)
	}
}

func appendGeometry(text []byte, f *battle.Wave) []byte {
	target := f.Target.Now()
	cone, lead := f.Cone(wave.Classic), f.Lead(f.Heading)
	compass := func(heading float64) float64 { return geom.Degrees(geom.Compass(heading)) }
	text = appendNumbers(text, f.Power, f.Origin.X, f.Origin.Y,
		target.Pos.X, target.Pos.Y, compass(target.Heading), target.Velocity, geom.Degrees(target.Turn),
		f.LateralSpeed(), f.Distance, compass(f.Bearing), f.Direction,
		geom.Degrees(cone.Forward), compass(f.Heading), geom.Degrees(lead), cone.Factor(lead))
	if !f.Reached() { // intercepted, and the round ended before its wave arrived
		return append(text, ",,,,,"...)
	}
	hit := f.Interval()
	return appendNumbers(text, geom.Degrees(hit.Low), geom.Degrees(hit.High), cone.Factor(hit.Low), cone.Factor(hit.High),
		geom.Degrees(lead-geom.Clamp(lead, hit.Low, hit.High)))
}

// appendNumbers writes four decimals, which place a shot to a thousandth of a bot's width.
func appendNumbers(text []byte, numbers ...float64) []byte {
	for _, x := range numbers {
		text = strconv.AppendFloat(append(text, ','), math.Round(x*1e4)/1e4+0, 'f', -1, 64)
	}
	return text
}

// csvCells returns each text as it stands in a line of CSV.
func csvCells(texts []string) (cells [][]byte) {
	for _, text := range texts {
		var line bytes.Buffer
		_ = csv.NewWriter(&line).WriteAll([][]string{{table.CSVText(text)}}) // a buffer takes all
		cells = append(cells, bytes.TrimSuffix(line.Bytes(), []byte("\n")))
	}
	return cells
}
