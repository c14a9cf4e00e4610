package sandbox

import "time"

// The steps between two looks at the clock.
const shortStride, longStride = 4, 512

// stopwatch times a call in laps of a few steps. A slow lap may only mean that the process was suspended
// or waited for a core, so it counts for little. But the laps after it are so short that, if one of
// them is slow too, an operation is to blame, and that counts in full.
type stopwatch struct {
	total, latest time.Duration
	stride        uint64
}

var epoch = time.Now()

// lap ends a lap, and returns the steps of the next.
func (s *stopwatch) lap(now time.Duration) (stride uint64) {
	const slow, stillShort = 2 * time.Millisecond, 8 * shortStride
	took := now - s.latest
	switch s.latest = now; {
	case s.stride == 0:
		s.stride = longStride
	case took <= slow:
		s.total, s.stride = s.total+took, min(s.stride+1, longStride)
	case s.stride <= stillShort:
		s.total, s.stride = s.total+min(took, maxTime/2), shortStride
	default:
		s.total, s.stride = s.total+slow, shortStride
	}
	return s.stride
}
