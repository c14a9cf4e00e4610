package screen

import (
	"deflection/engine/geom"
	"deflection/render/internal/field"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

func (s *Screen) field(r shape.Rect) {
	if s.CloseUp {
		s.camera = field.CloseUp(&s.Stage.Arena, r, s.Pinned())
	}
	s.scene = field.Scene{
		Viewport: s.camera.Viewport(&s.Stage.Arena, r), Cast: s.Stage.Cast, Round: s.Round, Frame: s.Frame,
		Layers: s.Layers, Studied: s.Studied, Pinned: s.Pinned(),
	}
	s.scene.Draw(&s.pen)
	s.add(r, hotspot{
		plain: s.scene.ShotAt(s.pointer) == nil,
		click: func() { s.pin(s.scene.ShotAt(s.pointer)) },
		drag:  func(by geom.Vec) { s.camera.Drag(s.takeCamera(), by) },
		wheel: func(notches float64) { s.zoom(s.pointer, notches/4) },
	})
	label := "Zoom to the shot"
	if s.zoomed() {
		label = "Fit the field"
	}
	if !s.FieldOnly && (s.zoomed() || s.Pinned() != nil) {
		width := s.pen.Width(label, theme.Small) + 20
		s.button(shape.Rect{X: r.Right() - width - 22, Y: r.Bottom() - 48, W: width, H: 26}, label, "Or press F", s.fit)
	}
}

func (s *Screen) zoomed() bool { return s.camera != field.Camera{} || s.CloseUp && s.Pinned() != nil }

// fit shows the whole field or, if that is in view already, closes in on the pinned shot.
func (s *Screen) fit() { s.camera, s.CloseUp = field.Camera{}, !s.zoomed() && s.Pinned() != nil }

func (s *Screen) zoom(at geom.Vec, doublings float64) { s.camera.Zoom(s.takeCamera(), at, doublings) }

// takeCamera gives the camera to the user, and returns its viewport, which may have moved since the last drawing.
func (s *Screen) takeCamera() field.Viewport {
	s.CloseUp = false
	return s.camera.Viewport(&s.Stage.Arena, s.scene.View)
}
