// Package screen is all that the window shows, with no need of a display: it lays the panels out around the
// field, and turns keys and the mouse into changes of a session.
//
// Drawing keeps no tree of widgets. Each part draws from the session as it stands, and notes the hotspots
// that answer to the mouse, which serve until the next drawing.
package screen

import (
	"fmt"
	"image"
	"math"
	"time"

	"deflection/engine/geom"
	"deflection/render/internal/control"
	"deflection/render/internal/field"
	"deflection/render/internal/shape"
)

// The sizes in points between which the layout is at its best. Beyond them the points shrink or grow.
const (
	MinWidth  = 1024
	MinHeight = 640
	maxWidth  = 1600
	maxHeight = 1000
)

// Screen shows a session.
type Screen struct {
	*control.Session
	// Copy takes the command that reopens the screen, and returns a word on where it went.
	Copy func(command string) string
	// FieldOnly leaves out all but the field.
	FieldOnly bool
	// CloseUp fills the view with whichever shot is pinned, until the user moves the camera.
	CloseUp bool

	pen    shape.Pen
	bounds shape.Rect
	scale  float64 // pixels to a point
	camera field.Camera
	scene  field.Scene

	hotspots []hotspot
	pointer  geom.Vec
	held     *held
	menu     *menu
	help     bool
	covered  bool // what is being drawn lies under a menu or the help
	notice   string
	waited   time.Duration // for a busy session
	scrolls  struct{ left, right, log scroll }
}

// New returns a screen with the mouse outside it.
func New(session *control.Session) *Screen {
	return &Screen{Session: session, scale: 1, pointer: geom.Vec{X: -1, Y: -1}}
}

// Title returns the window's title, which ends in the moment while that stands still.
func (s *Screen) Title() string {
	title := "Deflection: " + s.Stage.Title
	if s.Playing || s.Busy() {
		return title
	}
	return fmt.Sprintf("%s - round %d, tick %d", title, s.Frame.Round, s.Frame.Tick)
}

// Draw paints every pixel of a canvas. density is the display's own number of pixels to a point.
func (s *Screen) Draw(c shape.Canvas, size image.Point, density float64) {
	w, h := float64(size.X), float64(size.Y)
	s.scale = max(density, math.Floor(4*min(w/maxWidth, h/maxHeight))/4)
	if !s.FieldOnly {
		s.scale = min(s.scale, w/MinWidth, h/MinHeight)
	}
	s.bounds, s.hotspots = s.pen.Begin(c, size, s.scale), s.hotspots[:0]
	s.covered = s.menu != nil || s.help
	r := s.bounds
	if s.FieldOnly {
		s.field(r)
		return
	}
	spare := geom.Clamp((r.W-MinWidth)/256, 0, 1)
	s.header(r.CutTop(48))
	s.status(&r)
	s.rightPanel(r.CutRight(math.Round(296 + 28*spare)))
	s.playbackBar(&r)
	s.leftPanel(r.CutLeft(math.Round(184 + 12*spare)))
	if s.Round.Prints {
		s.log(r.CutBottom(96))
	}
	s.field(r)
	s.banners(r)
	if s.menu != nil {
		s.drawMenu()
	}
	if s.help {
		s.drawHelp()
	}
	s.tooltip()
}
