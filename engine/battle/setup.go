// Package battle plays duels.
//
// A [Battle] asks guns and movers for orders and steps the engine. Apart from it, a [Tracker] keeps each
// bot's history and waves from any source of states: the engine, a tape or a record. Unless a Java robot
// plays, a battle is a pure function of its [Setup] and its number, and watching it changes nothing.
package battle

import (
	"math/rand/v2"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/geom"
)

// Setup is all that decides a series of battles.
type Setup struct {
	Arena  engine.Arena
	Rounds int
	Seed   uint64
	Bots   [2]Entrant

	FixedOrder bool // bots act by index and bullets by age, as on a tape
	HideNames  bool // robots are not told their enemy's name
	Host       Host // needed only if a robot plays
}

// Entrant is one bot of a duel.
type Entrant struct {
	Name  string
	Start Start
	Power bot.PowerPolicy // shared by all battles, so it has no memory
	Crew
	// Driver and Gunner are robots in place of the crew's mover and gun. One robot in both is the whole bot.
	Driver, Gunner *Robot
}

// Crew is the strategies on one side. In a replay there are only ghosts.
type Crew struct {
	Mover  bot.Recipe[bot.Mover]
	Gun    bot.Recipe[bot.Gun]
	Policy bot.Recipe[bot.PowerPolicy] // one with memory, in place of [Entrant.Power]
	Ghosts []bot.Recipe[bot.Gun]       // they aim every shot and learn from it, but never fire
}

// Start is where a bot begins each round. What is nil is random.
type Start struct{ X, Y, Heading *float64 }

// draw returns a start at least a bot's width from each wall, unless told otherwise.
func (s Start) draw(a *engine.Arena, random *rand.Rand) engine.Body {
	const margin = 2 * engine.HalfBot
	pick := func(fixed *float64, low, high float64) float64 {
		drawn := low + float64((high-low)*random.Float64())
		if fixed != nil {
			return *fixed
		}
		return drawn
	}
	return engine.Body{
		Pos:     geom.Vec{X: pick(s.X, margin, a.Width-margin), Y: pick(s.Y, margin, a.Height-margin)},
		Heading: pick(s.Heading, 0, geom.Tau),
	}
}

// StartsOverlap reports whether both starts are fixed, with boxes that overlap. No battle can begin so.
func (s *Setup) StartsOverlap() bool {
	a, b := s.Bots[0].Start, s.Bots[1].Start
	return a.X != nil && a.Y != nil && b.X != nil && b.Y != nil &&
		engine.BoxesOverlap(geom.Vec{X: *a.X, Y: *a.Y}, geom.Vec{X: *b.X, Y: *b.Y})
}

func (s *Setup) drawStarts(source rand.PCG) []engine.Body {
	random := rand.New(&source)
	for {
		a, b := s.Bots[0].Start.draw(&s.Arena, random), s.Bots[1].Start.draw(&s.Arena, random)
		if !engine.BoxesOverlap(a.Pos, b.Pos) || s.StartsOverlap() {
			return []engine.Body{a, b}
		}
	}
}
