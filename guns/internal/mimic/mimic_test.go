package mimic

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/engine/scan"
)

func TestThePushThatExplainsATickDrivesItAgain(t *testing.T) {
	arena, random := engine.DefaultArena(), rand.New(rand.NewPCG(1, 1))
	body := engine.Body{Pos: arena.Centre()}
	var log scan.Log
	var seen driver
	var order engine.Drive
	log.Add(&body, 100)
	seen.follow(&arena, log.History())
	for range 5000 {
		if random.IntN(8) == 0 {
			order = engine.Drive{Ahead: 100 * random.NormFloat64(), Turn: 0.1 * random.NormFloat64(), MaxSpeed: 12 * random.Float64()}
		}
		_, impact := arena.Move(&body, order)
		log.Add(&body, 100)
		copied := seen
		p := seen.follow(&arena, log.History())
		require.InDelta(t, 0, seen.way.Scale(seen.speed).DistanceTo(geom.Dir(body.Heading).Scale(body.Velocity)), 1e-9)
		copied.turn = seen.turn
		copied.drive(&arena, p)
		if impact == 0 {
			require.InDelta(t, 0, copied.pos.DistanceTo(body.Pos), 0.51/stepsPerSpeed)
		}
	}
}

func TestCuesAreTheSameInAMirror(t *testing.T) {
	arena, random := engine.DefaultArena(), rand.New(rand.NewPCG(1, 1))
	place := func() geom.Vec { return geom.Vec{X: 18 + 764*random.Float64(), Y: 18 + 564*random.Float64()} }
	for range 1000 {
		shooter, d := place(), driver{pos: place(), way: geom.Dir(7 * random.Float64()), speed: 5, turn: 0.3}
		mirrored := d
		mirrored.pos.X = arena.Width - d.pos.X
		mirrored.way.X, mirrored.turn = -d.way.X, -d.turn
		var want, got cues
		orbit := d.read(&want, &arena, shooter, 3)
		require.Equal(t, -orbit, mirrored.read(&got, &arena, geom.Vec{X: arena.Width - shooter.X, Y: shooter.Y}, 3))
		require.Equal(t, want, got)
	}
}

func TestATreeFindsTheOneCueThatMatters(t *testing.T) {
	random, samples := rand.New(rand.NewPCG(1, 1)), make([]sample, 5000)
	flip := pushes{-fullThrottle, fullThrottle, fullThrottle}
	for i := range samples {
		s := &samples[i]
		for cue := range s.cues {
			s.cues[cue] = uint8(random.IntN(levels))
		}
		s.pushes = pushes{fullThrottle, fullThrottle, fullThrottle}
		if s.cues[swerveCue] > 20 || random.IntN(5) == 0 {
			s.pushes = flip
		}
	}
	throttle := throttleTree()
	throttle.grow(samples)
	require.Len(t, throttle.nodes, 3, "no split on noise")
	assert.Equal(t, [2]uint8{swerveCue, 20}, [2]uint8{throttle.nodes[0].cue, throttle.nodes[0].cut})

	draws := newSpacedDraws(throttle.like(&cues{}), 100, rand.NewPCG(1, 1))
	drawn, flips := draws.next(100)
	assert.Equal(t, flip, drawn)
	assert.InDelta(t, 20, flips, 2)
	_, others := draws.next(100)
	assert.Equal(t, 100, flips+others)
}
