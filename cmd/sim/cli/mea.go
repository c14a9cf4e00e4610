package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strings"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

type meaCommand struct {
	Escape string `default:"classic" enum:"classic,orbit,atan" help:"Which angle: classic, orbit or atan."`
	Format string `default:"table" enum:"table,json,csv" help:"table, json or csv."`
}

func (meaCommand) Help() string {
	return `The maximum escape angle is how far off its bearing a target can get before the bullet arrives.

Examples:

  sim mea
  sim mea --escape orbit --format csv`
}

type meaRow struct {
	Power   float64 `json:"power"`
	Radians float64 `json:"radians"`
	Degrees float64 `json:"degrees"`
}

func (c *meaCommand) Run(e *env) error {
	escape := map[string]wave.Escape{"classic": wave.Classic, "orbit": wave.Orbit, "atan": wave.Atan}[c.Escape]
	var rows []meaRow
	cells := [][]string{{"power", "radians", "degrees"}}
	for tenths := 1.0; tenths <= 10*engine.MaxPower; tenths++ {
		angle := escape.Open(engine.BulletSpeed(tenths / 10))
		row := meaRow{tenths / 10, angle, geom.Degrees(angle)}
		rows = append(rows, row)
		cells = append(cells, strings.Fields(fmt.Sprintf("%.1f %.9f %.8f", row.Power, row.Radians, row.Degrees)))
	}
	switch c.Format {
	case "json":
		return json.NewEncoder(e.stdout).Encode(rows)
	case "csv":
		return csv.NewWriter(e.stdout).WriteAll(cells)
	}
	for _, row := range cells {
		if _, err := fmt.Fprintf(e.stdout, "%5s  %11s  %11s\n", row[0], row[1], row[2]); err != nil {
			return err
		}
	}
	return nil
}
