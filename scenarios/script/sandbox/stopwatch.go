package sandbox

import "time"

// The steps between two looks at the clock.
const shortStride, longStride = 4, 512

// stopwatch times a call in laps of a few steps. A lap counts for no more than a slow operation takes,
// so a script is not blamed for the time that the process was suspended or waited for a core.
type stopwatch struct {
	total, latest time.Duration
	stride        uint64
}

var epoch = time.Now()

// lap returns the steps of the next lap: few after a slow one, so that each slow operation counts in full.
func (s *stopwatch) lap() (stride uint64) {
	const slow, longest = 2 * time.Millisecond, 15 * time.Millisecond
	now := time.Since(epoch)
	took := now - s.latest
	switch s.latest = now; {
	case s.stride == 0:
		s.stride, took = longStride, 0
	case took > slow:
		s.stride = shortStride
	default:
		s.stride = min(s.stride+1, longStride)
	}
	s.total += min(took, longest)
	return s.stride
}
