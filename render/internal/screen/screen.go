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

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/control"
	"deflection/render/internal/field"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

// The layout needs the least size, in points. Past the full size, the points grow with the window.
const (
	MinWidth   = 1024
	MinHeight  = 640
	fullWidth  = 1280
	fullHeight = 800
)

// Screen shows a session.
type Screen struct {
	*control.Session
	// Copy takes the command that reopens the screen, and returns a word on where it went.
	Copy func(command string) string
	// Save writes a picture of the screen, and likewise returns a word on it.
	Save func(size image.Point, density float64) string
	// FullScreen is for the window to follow.
	FullScreen bool
	// FieldOnly leaves out all but the field.
	FieldOnly bool
	// CloseUp fills the view with whichever shot is pinned, until the user moves the camera.
	CloseUp bool

	pen       shape.Pen
	theme     *theme.Theme
	size      image.Point
	density   float64
	bounds    shape.Rect
	scale     float64 // pixels to a point
	textSteps int     // by which the user has made everything larger
	hidden    bool    // the panels

	camera  field.Camera
	moved   string // the title of the stage on which the user has moved the camera, if any
	scene   field.Scene
	placing []engine.Body // the bots, while the user drags one and until the round has restarted

	hotspots []hotspot
	pointer  geom.Vec
	held     *held
	menu     *menu
	help     bool
	covered  bool // what is being drawn lies under a menu or the help
	notice   string
	waited   time.Duration // for a busy session
	scrolls  struct{ left, right, log, result scroll }
}

// New returns a screen with the mouse outside it.
func New(session *control.Session) *Screen {
	return &Screen{Session: session, theme: theme.Dark, scale: 1, pointer: geom.Vec{X: -1, Y: -1}}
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
	s.size, s.density = size, density
	s.scale, s.theme = s.pointSize(), theme.Dark
	if s.Light {
		s.theme = theme.Light
	}
	s.bounds, s.hotspots = s.pen.Begin(c, size, s.scale), s.hotspots[:0]
	s.covered = s.menu != nil || s.help
	r := s.bounds
	switch {
	case s.FieldOnly:
		s.field(r)
		return
	case s.hidden:
		s.caption(&r)
	default:
		s.panels(&r)
	}
	s.question(&r)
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

// panels cuts them all off the sides of r.
func (s *Screen) panels(r *shape.Rect) {
	spare := geom.Clamp((r.W-MinWidth)/(fullWidth-MinWidth), 0, 1)
	s.header(r.CutTop(48))
	s.status(r)
	s.rightPanel(r.CutRight(math.Round(296 + 28*spare)))
	s.playbackBar(r)
	s.leftPanel(r.CutLeft(math.Round(184 + 12*spare)))
	if s.Round.Prints {
		s.log(r.CutBottom(96))
	}
}

// pointSize returns the pixels to a point. It follows the window and the user's steps, as far as the layout fits.
func (s *Screen) pointSize() float64 {
	const step, grain = 1.125, 16 // the grain keeps a window that is being resized from making new glyphs all the time
	w, h := float64(s.size.X), float64(s.size.Y)
	scale := max(s.density, math.Floor(grain*min(w/fullWidth, h/fullHeight))/grain) * math.Pow(step, float64(s.textSteps))
	fits := min(w/MinWidth, h/MinHeight)
	switch {
	case s.FieldOnly:
		return scale
	case s.hidden && !s.help && s.menu == nil:
		return min(scale, 1.6*fits)
	default:
		return min(scale, fits)
	}
}

// resizeText makes everything a step larger (1) or smaller (−1), or says why it cannot.
func (s *Screen) resizeText(way int) {
	const smallest = -3
	before, steps := s.pointSize(), s.textSteps
	s.textSteps = max(steps+way, smallest)
	for way < 0 && s.pointSize() == before && s.textSteps > smallest { // steps that this size of window has no room for
		s.textSteps--
	}
	if way > 0 && s.pointSize() == before {
		s.textSteps, s.notice = steps, "There is no room for larger text. Tab hides the panels, and F11 fills the screen."
	}
}

func (s *Screen) savePicture() {
	pointer := s.pointer
	s.pointer = geom.Vec{X: -1, Y: -1} // so that the picture has no tip
	s.notice = s.Save(s.size, s.density)
	s.pointer = pointer
}
