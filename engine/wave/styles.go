package wave

import "math"

// styles are the ways of driving that the precise escape angle tries. They were picked one at a time, each
// for the most situations in which it came near a wide search and those before it did not.
var styles = []style{
	{way: 1, hold: 1, brake: never, swing: 0.15, bias: 0.02, room: 0.9},
	{way: 1, hold: 2, brake: never, swing: 0.1, bias: -0.03, room: 0.8},
	{way: -1, hold: 3, brake: never, bias: 0.05, room: 1.5},
	{way: 1, brake: never, room: 0.5, charge: 3},
	{way: 1, hold: 3, brake: never, swing: 0.3, bias: 0.02},
	{way: -1, hold: 2, brake: never, swing: 0.2, bias: 0.05, room: 1},
	{way: -1, brake: never, swing: 0.1, room: 0.5},

	{way: 1, hold: 2, brake: 1, swing: 0.05, bias: -0.01},
	{way: 1, brake: 0.8, swing: 0.15, bias: 0.05},
	{way: 1, hold: 1, brake: never, swing: 1},
}

const (
	never = math.Pi

	// A target further than nearWall from every wall needs only the first openStyles.
	nearWall   = 100
	openStyles = 7
)
