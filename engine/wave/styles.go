package wave

import (
	"math"

	"deflection/engine/geom"
)

// styleSet is the styles worth trying in one kind of situation.
//
// The sets below were fitted, not derived. Candidates were run on random situations, and each style was
// picked for coming near a wide search in the most of them that the others missed. More styles are a little
// more accurate, and slower in proportion. The program that picked them is not kept; to judge a change, run
// TestEscapeAnglesAgainstAWideSearch.
type styleSet struct {
	styles []style
	open   int // how many of them serve away from the walls
}

var (
	slightTurn = styleSet{open: 2, styles: []style{
		{way: 1, counter: 0.2, bias: 0.03, room: 0.9},
		{way: 1, brake: 1.2, counter: 0.05, bias: -0.01, toWall: 2},
		{way: 1, brake: 1.2, counter: 0.05, bias: 0.05, room: 0.7},
	}}
	sharpTurnMovingAway = styleSet{open: 5, styles: []style{
		{way: 1, wait: 1, counter: 0.2, bias: 0.02, room: 0.6},
		{way: -1, wait: 3, counter: 1, bias: 0.05, room: 1.5},
		{way: 1, brake: 1.7, counter: 0.1, bias: -0.01, room: 1.5, toWall: 5},
		{way: -1, wait: 2, brake: 1.7, bias: 0.03, room: 0.5},
		{way: -1, wait: 1, bias: -0.03, room: 1.5},
		{way: 1, wait: 2, brake: 1.4, counter: 0.05, bias: 0.05},
	}}
	sharpTurnFromRest = styleSet{open: 2, styles: []style{
		{way: 1, counter: 0.1, room: 0.8},
		{way: -1, brake: 1.7, counter: 0.15, bias: 0.05, room: 1.2},
		{way: 1, brake: 1.2, counter: 0.15, bias: 0.02, room: 1.2, toWall: 1},
		{way: 1, wait: 1, brake: 1.2},
		{way: -1, wait: 1, brake: 1.4, counter: 0.15, bias: -0.01, room: 0.8},
	}}
	sharpTurnAtSpeed = styleSet{open: 5, styles: []style{
		{way: 1, counter: 1, bias: -0.01, room: 0.8},
		{way: 1, wait: 2, counter: 1, bias: 0.02, room: 1.2},
		{way: -1, wait: 1, brake: 1.7, bias: 0.03, room: 1.2},
		{way: 1, wait: 3, brake: 1.4, counter: 0.3, bias: -0.03},
		{way: 1, wait: 1, counter: 0.3, room: 0.5},
		{way: 1, wait: 4, counter: 0.3, bias: -0.02},
		{way: -1, wait: 3, brake: 1.4, counter: 0.05, room: 1.2, toWall: 5},
	}}
)

// stylesFor returns the styles to try for getting the target on to a course.
func (s *Shot) stylesFor(course float64) []style {
	const sharp, moving, nearWall = 0.6, 2.5, 90
	target := s.Target.Now()
	turn, way := geom.WrapHalf(course - target.Heading)
	set := &sharpTurnFromRest
	speed := way * target.Velocity
	switch {
	case math.Abs(turn) < sharp:
		set = &slightTurn
	case speed < -moving:
		set = &sharpTurnMovingAway
	case speed > moving:
		set = &sharpTurnAtSpeed
	}
	if s.Arena.Inside(target.Pos, nearWall) {
		return set.styles[:set.open]
	}
	return set.styles
}
