package mimic

import (
	"cmp"
	"math"
)

// stride is how many ticks a move lasts. Shorter ones hit a little more often, and cost more.
const stride = 3

// move is what the target did in the ticks after it had some cues.
type move struct {
	cues   cues
	pushes pushes
	turn   int8 // the mean, in steps, positive the way that it was circling
}

const fullTurn = 72 // about as large as fullThrottle, so that one measure of variance serves both trees

// newMove returns the move from the first moment through the rest.
func newMove(moments []moment) move {
	m, turn := move{cues: moments[0].cues}, 0.0
	for i, next := range moments[1:] {
		m.pushes[i], turn = next.push, turn+next.turn
	}
	m.turn = int8(math.Round(turn * moments[0].orbit * fullTurn / stride))
	return m
}

// pushes is a move's throttle.
type pushes [stride]push

// traits returns the sum of the goals along the way that the bot was pushing before, and regardless of way.
func (ps pushes) traits() (traits [2]int16) {
	way := int16(1)
	for _, p := range ps {
		goal := int16(max(p, -p))
		if p < 0 {
			way = -way
		}
		traits[0], traits[1] = traits[0]+way*goal, traits[1]+goal
	}
	return traits
}

func (ps pushes) key() (key int) {
	for _, p := range ps {
		key = key<<8 + int(p)
	}
	return key
}

func throttleTree() tree[pushes] {
	return tree[pushes]{
		choice: func(m *move) pushes { return m.pushes }, traits: pushes.traits, evidence: 25,
		compare: func(a, b pushes) int { return cmp.Compare(a.key(), b.key()) },
	}
}

func steeringTree() tree[int8] {
	return tree[int8]{
		choice: func(m *move) int8 { return m.turn }, evidence: 10,
		traits: func(turn int8) [2]int16 { return [2]int16{stride * int16(turn)} },
	}
}
