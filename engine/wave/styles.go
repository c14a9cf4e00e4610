package wave

import (
	"math"

	"deflection/engine/geom"
)

// repertoire is the styles worth trying in one kind of situation. Each was picked for the most random
// situations in which it came near a wide search, and the others did not.
type repertoire struct {
	styles []style
	open   int // how many of them serve away from the walls
}

var (
	slightTurn = repertoire{open: 2, styles: []style{
		{way: 1, swing: 0.2, bias: 0.03, room: 0.9},
		{way: 1, brake: 1.2, swing: 0.05, bias: -0.01, charge: 2},
		{way: 1, brake: 1.2, swing: 0.05, bias: 0.05, room: 0.7},
	}}
	sharpTurnRollingAway = repertoire{open: 5, styles: []style{
		{way: 1, hold: 1, swing: 0.2, bias: 0.02, room: 0.6},
		{way: -1, hold: 3, swing: 1, bias: 0.05, room: 1.5},
		{way: 1, brake: 1.7, swing: 0.1, bias: -0.01, room: 1.5, charge: 5},
		{way: -1, hold: 2, brake: 1.7, bias: 0.03, room: 0.5},
		{way: -1, hold: 1, bias: -0.03, room: 1.5},
		{way: 1, hold: 2, brake: 1.4, swing: 0.05, bias: 0.05},
	}}
	sharpTurnFromRest = repertoire{open: 2, styles: []style{
		{way: 1, swing: 0.1, room: 0.8},
		{way: -1, brake: 1.7, swing: 0.15, bias: 0.05, room: 1.2},
		{way: 1, brake: 1.2, swing: 0.15, bias: 0.02, room: 1.2, charge: 1},
		{way: 1, hold: 1, brake: 1.2},
		{way: -1, hold: 1, brake: 1.4, swing: 0.15, bias: -0.01, room: 0.8},
	}}
	sharpTurnAtSpeed = repertoire{open: 5, styles: []style{
		{way: 1, swing: 1, bias: -0.01, room: 0.8},
		{way: 1, hold: 2, swing: 1, bias: 0.02, room: 1.2},
		{way: -1, hold: 1, brake: 1.7, bias: 0.03, room: 1.2},
		{way: 1, hold: 3, brake: 1.4, swing: 0.3, bias: -0.03},
		{way: 1, hold: 1, swing: 0.3, room: 0.5},
		{way: 1, hold: 4, swing: 0.3, bias: -0.02},
		{way: -1, hold: 3, brake: 1.4, swing: 0.05, room: 1.2, charge: 5},
	}}
)

// stylesFor returns the styles to try for getting the target on to a course.
func (s *Shot) stylesFor(course float64) []style {
	const sharp, rolling, nearWall = 0.6, 2.5, 90
	target := s.Target.Now()
	turn, way := geom.WrapHalf(course - target.Heading)
	r := &sharpTurnFromRest
	switch speed := way * target.Velocity; {
	case math.Abs(turn) < sharp:
		r = &slightTurn
	case speed < -rolling:
		r = &sharpTurnRollingAway
	case speed > rolling:
		r = &sharpTurnAtSpeed
	}
	if s.Arena.Inside(target.Pos, nearWall) {
		return r.styles[:r.open]
	}
	return r.styles
}
