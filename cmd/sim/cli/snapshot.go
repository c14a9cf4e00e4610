package cli

import (
	"io"

	"deflection/internal/input"
	"deflection/render"
)

type snapshotCommand struct {
	viewFlags
	Output string  `short:"o" required:"" placeholder:"FILE" help:"The picture to write: a .png, or a .gif."`
	To     *int    `placeholder:"T" help:"The last tick of a GIF, which starts at --tick."`
	Field  bool    `help:"Draw only the field, without the panels."`
	Zoom   bool    `help:"Close in on the shot that --shot pins."`
	Scale  float64 `default:"1" placeholder:"K" help:"Multiply the pixels, as on a HiDPI display: from 1 to 4."`
}

func (*snapshotCommand) Help() string {
	return `Draws what the window would show, with no display.

Examples:

  sim snapshot hunt --round 1 --tick 200 -o moment.png
  sim snapshot hunt --shot 5 --zoom --gun linear_mean --gun circular --scale 2 -o shot.png
  sim snapshot duel --tick 100 --to 250 --field --size 640x480 -o duel.gif`
}

func (c *snapshotCommand) Run(e *env) error {
	if err := checkOutputs(nil, output{"-o", c.Output}); err != nil {
		return input.Bad(err)
	}
	return c.show(e, func(v render.View) error {
		return writeFile(c.Output, func(w io.Writer) error {
			return render.Snapshot(w, v, render.Picture{Name: c.Output, To: c.To, FieldOnly: c.Field, Zoom: c.Zoom, Scale: c.Scale})
		})
	})
}
