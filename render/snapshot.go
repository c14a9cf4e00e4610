package render

import (
	"image"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"deflection/internal/input"
	"deflection/render/internal/control"
	"deflection/render/internal/picture"
	"deflection/render/internal/screen"
)

// Picture is how to draw a view with no display.
type Picture struct {
	Name      string  // of the file, whose ending picks PNG or GIF
	To        *int    // the last tick of a GIF
	FieldOnly bool    // leave out the panels
	Zoom      bool    // close in on the pinned shot
	Scale     float64 // pixels to a point
}

// The limits on the pixels of a picture, and of all those in a GIF.
const maxPixels, maxGIFPixels = 64e6, 1e9

// Snapshot writes a picture of what the window would show.
func Snapshot(w io.Writer, v View, p Picture) error {
	size, err := v.size()
	if err != nil {
		return err
	}
	size = image.Pt(int(float64(size.X)*p.Scale), int(float64(size.Y)*p.Scale))
	format := strings.ToLower(filepath.Ext(p.Name))
	switch {
	case format != ".png" && format != ".gif":
		return input.Errorf("-o must name a .png or a .gif, not %s", p.Name)
	case format != ".gif" && p.To != nil:
		return input.Errorf("--to makes a GIF, so -o must name a .gif")
	case p.Zoom && v.Shot == nil:
		return input.Errorf("--zoom closes in on a shot, so it needs --shot")
	case !(p.Scale >= 1 && p.Scale <= 4):
		return input.Errorf("--scale must be from 1 to 4, not %v", p.Scale)
	case size.X*size.Y > maxPixels:
		return input.Errorf("--size and --scale make %d by %d pixels, and the limit is 64 million", size.X, size.Y)
	}
	v.Paused = true
	session, err := v.open()
	if err != nil {
		return err
	}
	defer session.Close()
	session.Settle()
	last, err := lastTick(session, v, p.To, maxGIFPixels/(size.X*size.Y))
	if err != nil {
		return err
	}
	s := screen.New(session)
	s.FieldOnly, s.CloseUp = p.FieldOnly, p.Zoom
	if format == ".png" {
		return png.Encode(w, picture.Draw(s, size, p.Scale))
	}
	var gif picture.GIF
	gif.Add(picture.Draw(s, size, p.Scale))
	for s.Frame.Tick < last {
		s.Step(1)
		s.Settle()
		gif.Add(picture.Draw(s, size, p.Scale))
	}
	return gif.Write(w)
}

// lastTick returns the last tick to draw, if the session has reached all that was asked for.
func lastTick(s *control.Session, v View, to *int, mostTicks int) (int, error) {
	first := s.Frame.Tick
	if v.Tick != nil {
		first = *v.Tick
	}
	last := first
	if to != nil {
		last = *to
	}
	noShot := v.Shot != nil && s.Pinned() == nil
	beyond := s.Frame.Round != v.Round || last > s.Round.Last
	switch {
	case s.Round.Fault != nil && (beyond || noShot || last == s.Round.Last):
		return 0, s.Round.Fault
	case last < first:
		return 0, input.Errorf("--to must be at least %d, not %d", first, last)
	case beyond:
		return 0, input.Errorf("round %d ends at tick %d, so it has no tick %d", s.Frame.Round, s.Round.Last, last)
	case noShot:
		return 0, input.Errorf("--shot: %s fires no shot %d in round %d", s.Stage.Cast[s.Studied].Name, *v.Shot, v.Round)
	case last-first >= mostTicks:
		return 0, input.Errorf("a GIF of this size can hold %d ticks, not %d", mostTicks, last-first+1)
	default:
		return last, nil
	}
}
