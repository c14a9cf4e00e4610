package cli

import (
	"encoding/csv"
	"fmt"
	"strings"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/wave"
	"deflection/internal/table"
)

type meaCommand struct {
	Escape word `default:"classic" enum:"classic,orbit,atan" help:"Which angle: classic, orbit or atan."`
	formatFlag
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
	escape := map[word]wave.Escape{"classic": wave.Classic, "orbit": wave.Orbit, "atan": wave.Atan}[c.Escape]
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
		return table.WriteJSON(e.stdout, rows)
	case "csv":
		return csv.NewWriter(e.stdout).WriteAll(cells)
	}
	t := table.New(cells[0]...)
	for _, row := range cells[1:] {
		t.Row("  "+row[0], row[1:]...)
	}
	_, err := fmt.Fprint(e.stdout, t)
	return err
}
