package cli

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"

	"deflection/render/control"
	"deflection/render/picture"
	"deflection/render/screen"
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

// The limits on the pixels of a picture, and of all those in a GIF.
const maxPixels, maxFilmPixels = 64e6, 1e9

func (c *snapshotCommand) Run(e *env) error {
	size, err := c.size()
	if err != nil {
		return err
	}
	format := strings.ToLower(filepath.Ext(c.Output))
	size = image.Pt(int(float64(size.X)*c.Scale), int(float64(size.Y)*c.Scale))
	switch {
	case format != ".png" && format != ".gif":
		return badInput(fmt.Errorf("-o must name a .png or a .gif, not %s", c.Output))
	case format != ".gif" && c.To != nil:
		return badInput(errors.New("--to makes a GIF, so -o must name a .gif"))
	case c.Zoom && c.Shot == nil:
		return badInput(errors.New("--zoom closes in on a shot, so it needs --shot"))
	case !(c.Scale >= 1 && c.Scale <= 4):
		return badInput(fmt.Errorf("--scale must be from 1 to 4, not %v", c.Scale))
	case size.X*size.Y > maxPixels:
		return badInput(fmt.Errorf("--size and --scale make %d by %d pixels, and the limit is 64 million", size.X, size.Y))
	}
	if err := checkOutputs(nil, output{"-o", c.Output}); err != nil {
		return badInput(err)
	}
	session, err := c.open(e, control.Options{Paused: true})
	if err != nil {
		return err
	}
	defer session.Close()
	session.Settle()
	last, err := c.lastTick(session, size)
	if err != nil {
		return err
	}
	s := screen.New(session)
	s.FieldOnly, s.CloseUp = c.Field, c.Zoom
	var file bytes.Buffer // so that a failure leaves an earlier picture as it was
	if format == ".png" {
		err = png.Encode(&file, picture.Draw(s, size, c.Scale))
	} else {
		err = c.film(&file, s, size, last)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(c.Output, file.Bytes(), 0o666)
}

// lastTick returns the last tick to draw, if the session has reached all that was asked for.
func (c *snapshotCommand) lastTick(s *control.Session, size image.Point) (last int, err error) {
	first := s.Frame.Tick
	if c.Tick != nil {
		first = *c.Tick
	}
	if last = first; c.To != nil {
		last = *c.To
	}
	noShot, most := c.Shot != nil && s.Pinned() == nil, maxFilmPixels/(size.X*size.Y)
	switch beyond := s.Frame.Round != c.Round || last > s.Reel.Last; {
	case s.Reel.Fault != nil && (beyond || noShot || last == s.Reel.Last):
		return 0, s.Reel.Fault
	case last < first:
		err = fmt.Errorf("--to must be at least %d, not %d", first, last)
	case beyond:
		err = fmt.Errorf("round %d ends at tick %d, so it has no tick %d", s.Frame.Round, s.Reel.Last, last)
	case noShot:
		err = fmt.Errorf("--shot: %s fires no shot %d in round %d", s.Stage.Cast[s.Studied].Name, *c.Shot, c.Round)
	case last-first >= most:
		err = fmt.Errorf("a GIF of this size can hold %d ticks, not %d", most, last-first+1)
	}
	return last, badInput(err)
}

func (c *snapshotCommand) film(w io.Writer, s *screen.Screen, size image.Point, last int) error {
	var film picture.Film
	for {
		if film.Add(picture.Draw(s, size, c.Scale)); s.Frame.Tick == last {
			return film.Write(w)
		}
		s.Step(1)
		s.Settle()
	}
}
