package screen

import (
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/field"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// This file lets the user drag a paused tank to a new start, and its handle to a new heading.

// tankHandles adds both for each tank. A handle shows only while the mouse is near.
func (s *Screen) tankHandles() {
	if s.Playing || !s.Live() {
		return
	}
	defer s.pen.Clip(s.scene.View)()
	size := engine.HalfBot * s.scene.TankScale()
	reach := size + 24 // from a tank's centre to its handle
	for i, b := range s.scene.Frame.Bots {
		at := s.scene.Point(b.Pos)
		if at.DistanceTo(s.pointer) > reach+16 && s.placing == nil || s.covered {
			continue
		}
		handle := at.Add(shape.Dir(b.Heading).Scale(reach))
		s.pen.Line(at.Add(shape.Dir(b.Heading).Scale(size)), handle, 1.5, s.theme.Foreground)
		s.pen.Dot(handle, 6, s.theme.Foreground)
		s.pen.Dot(handle, 4, s.theme.BotColour(i))
		grip := s.scene.Field(s.pointer).Sub(b.Pos)
		s.add(shape.Around(at, 2*size+8, 2*size+8), hotspot{
			tip: "Drag the tank to restart the round from there", click: s.pinAtPointer, drop: s.restart,
			drag: func(geom.Vec) { s.moveTank(i, s.scene.Field(s.pointer).Sub(grip)) },
		})
		s.add(shape.Around(handle, 20, 20), hotspot{
			tip: "Drag to turn the tank, and restart the round", click: func() {}, drop: s.restart,
			drag: func(geom.Vec) {
				tank := &s.startPlacing()[i]
				tank.Heading = tank.Pos.BearingTo(s.scene.Field(s.pointer))
			},
		})
	}
}

func (s *Screen) startPlacing() []engine.Body {
	if s.placing == nil {
		for _, b := range s.Frame.Bots {
			s.placing = append(s.placing, engine.Body{Pos: geom.Vec{X: math.Round(b.Pos.X), Y: math.Round(b.Pos.Y)}, Heading: b.Heading})
		}
	}
	return s.placing
}

// moveTank keeps it on the field, and off the other.
func (s *Screen) moveTank(i int, to geom.Vec) {
	tanks := s.startPlacing()
	to = s.Stage.Arena.Clamp(geom.Vec{X: math.Round(to.X), Y: math.Round(to.Y)}, engine.HalfBot)
	if !engine.BoxesOverlap(to, tanks[1-i].Pos) {
		tanks[i].Pos = to
	}
}

func (s *Screen) restart() {
	if s.Live() {
		s.SetStarts(s.placing)
	}
}

// showPlacing has the scene show the start that is being made, with its cone.
func (s *Screen) showPlacing() {
	if s.held == nil && !s.Busy() || !s.Live() {
		s.placing = nil
	}
	if s.placing == nil {
		return
	}
	frame := &timeline.Frame{}
	for _, b := range s.placing {
		frame.Bots = append(frame.Bots, engine.Bot{Body: b, GunHeading: b.Heading, Energy: engine.StartEnergy, Alive: true})
	}
	s.scene.Round, s.scene.Frame = &timeline.Round{}, frame
	s.scene.Pinned, s.scene.Ghost = nil, field.Ghost{}
	s.scene.Escape = timeline.EscapeAt(s.placing[s.Studied].Pos, s.presentPower(), s.placing[1-s.Studied])
}
