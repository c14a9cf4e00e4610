package screen

import (
	"deflection/engine/geom"
	"deflection/render/internal/field"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

func (s *Screen) field(r shape.Rect) {
	arena, ghost := &s.Stage.Arena, s.ghost()
	switch vast := field.Vast(arena); {
	case s.moved == s.Stage.Title:
	case s.Pinned() != nil && (s.CloseUp || vast):
		s.camera = field.CloseUp(arena, r, s.Pinned(), ghost)
	case !vast:
		s.camera = field.Camera{}
	case s.placing == nil:
		s.camera = field.Follow(arena, r, s.Frame.Bots)
	}
	s.scene = field.Scene{
		Viewport: s.camera.Viewport(arena, r), Cast: s.Stage.Cast, Round: s.Round, Frame: s.Frame, Theme: s.theme,
		Layers: s.Layers, Studied: s.Studied, Escape: s.escapeShown(), Pinned: s.Pinned(), Ghost: ghost,
	}
	s.showPlacing()
	s.scene.Draw(&s.pen)
	s.add(r, hotspot{
		plain: s.scene.ShotAt(s.pointer) == nil,
		click: s.pinAtPointer,
		drag:  func(by geom.Vec) { s.camera.Drag(s.takeCamera(), by) },
		wheel: func(notches float64) { s.zoom(s.pointer, notches/4) },
	})
	if !s.FieldOnly {
		s.tankHandles()
		s.fieldButtons(r.Inset(22, 22))
	}
}

func (s *Screen) pinAtPointer() { s.pin(s.scene.ShotAt(s.pointer)) }

func (s *Screen) fieldButtons(r shape.Rect) {
	row := r.CutBottom(26)
	button := func(label, tip string, press func()) {
		s.button(row.CutRight(s.pen.Width(label, s.theme.Small)+20), label, tip, press)
		row.CutRight(8)
	}
	switch {
	case s.hidden:
		return
	case s.zoomed():
		button("Reset the view", "Or press F", s.fit)
	case s.Pinned() != nil && !field.Vast(&s.Stage.Arena):
		button("Zoom to the shot", "Or press F", s.fit)
	}
	if len(s.Choice.Starts) > 0 && !s.Playing {
		button("Reset the starts", "Start the tanks where the scenario does", func() { s.SetStarts(nil) })
	}
}

// inView returns the bot whose gun is in view, and its side as it aimed the pinned shot or else as it is now.
func (s *Screen) inView() (owner int, side *timeline.Side) {
	if shot := s.Pinned(); shot != nil {
		return shot.Owner, &shot.Aiming
	}
	return s.Studied, &s.Frame.Sides[s.Studied]
}

// ghost returns the selected one, if the gun in view has it.
func (s *Screen) ghost() field.Ghost {
	if s.Frame.Sides == nil {
		return field.Ghost{}
	}
	owner, side := s.inView()
	if s.Selected < 1 || s.Selected > len(side.Ghosts) {
		return field.Ghost{}
	}
	return field.Ghost{
		Sketch: side.Ghosts[s.Selected-1], Name: s.Stage.Cast[owner].Ghosts[s.Selected-1],
		Symbol: s.theme.AimSymbol(owner, len(side.Ranks)+s.Selected),
	}
}

// escapeShown returns the shot whose cone is drawn. A new power shows at once, before the match has been played again.
func (s *Screen) escapeShown() *timeline.Escape {
	owner, escape := s.Studied, s.Frame.Escape
	if shot := s.Pinned(); shot != nil {
		owner, escape = shot.Owner, &shot.Escape
	}
	if escape != nil && owner == 0 && s.Busy() && s.hasPower() {
		return escape.WithPower(s.power(escape.Power))
	}
	return escape
}

func (s *Screen) zoomed() bool { return s.moved == s.Stage.Title || s.CloseUp && s.Pinned() != nil }

// fit resets the view or, if there is nothing to reset, closes in on the pinned shot.
func (s *Screen) fit() { s.moved, s.CloseUp = "", !s.zoomed() && s.Pinned() != nil }

func (s *Screen) zoom(at geom.Vec, doublings float64) {
	s.camera.Zoom(s.takeCamera(), at, doublings)
	if s.camera == (field.Camera{}) && !field.Vast(&s.Stage.Arena) {
		s.moved = ""
	}
}

// takeCamera gives the camera to the user, and returns its viewport, which may have moved since the last drawing.
func (s *Screen) takeCamera() field.Viewport {
	s.moved, s.CloseUp = s.Stage.Title, false
	return s.camera.Viewport(&s.Stage.Arena, s.scene.View)
}
