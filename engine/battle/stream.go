package battle

import "math/rand/v2"

// Key names one battle of one seed.
type Key struct {
	Seed   uint64
	Battle int // from 1
}

type role uint64

const (
	startRole role = iota
	orderRole
	moverRole
	gunRole
	powerRole
)

// stream returns the random numbers of one role in one round. Because no role shares a stream with
// another, or with an earlier round, two guns compared on one seed meet the same movement in every round.
func (k Key) stream(round, bot int, r role) rand.PCG {
	hash := mix(k.Seed)
	for _, part := range [...]uint64{uint64(k.Battle), uint64(round), uint64(bot), uint64(r)} {
		hash = mix(hash ^ part)
	}
	return *rand.NewPCG(hash, mix(hash))
}

// RobotStream returns the random numbers of the robot in one seat, in one round.
func (k Key) RobotStream(round int, seat Seat) rand.PCG {
	if seat.Drives {
		return k.stream(round, seat.Bot, moverRole)
	}
	return k.stream(round, seat.Bot, gunRole)
}

// mix is one step of SplitMix64, which spreads a change in any bit over all of them.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
