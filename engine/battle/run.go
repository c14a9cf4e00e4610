package battle

import "deflection/engine"

// RoundResult is how a round ended.
type RoundResult struct {
	Round, Ticks int
	Bots         [2]BotResult
}

// BotResult is one bot's part of a round.
type BotResult struct {
	Tally
	Score  engine.Score
	Won    bool      // it has a first place, which both bots get if they die on one tick
	Robots []Conduct // of the one that drove it, and then of another that aimed for it
}

// Observer hears of a battle that runs without a break. Either function may be nil.
type Observer struct {
	// Round is called as each round ends. It returns false to abandon the battle.
	Round func(r RoundResult) bool
	// Shot is called with each counted shot of the first bot, as its wave closes. The wave is reused.
	Shot func(round int, f *Wave)
}

// Run plays one of a setup's battles to its end, exactly as [Battle.Step] would. An error is a [*Fault].
func Run(setup *Setup, number int, o Observer) (err error) {
	b, err := New(setup, number)
	if err != nil {
		return err
	}
	defer b.Close()
	defer b.tracker.Catch(&err)
	for {
		for going := true; going; {
			going = b.tick()
			for _, f := range b.tracker.Sides[0].Closed {
				if o.Shot != nil && f.Counts() {
					o.Shot(b.Round(), f)
				}
			}
		}
		if o.Round != nil && !o.Round(b.result()) || b.Round() == setup.Rounds {
			return nil
		}
		b.startRound(b.Round() + 1)
	}
}

func (b *Battle) result() RoundResult {
	r := RoundResult{Round: b.Round(), Ticks: b.state.Tick}
	for i, side := range b.tracker.Sides {
		r.Bots[i] = BotResult{Tally: side.Tally, Score: b.state.Scores[i], Won: !b.state.Bots[1-i].Alive}
		for _, robot := range b.robots[i] {
			r.Bots[i].Robots = append(r.Bots[i].Robots, robot.Conduct())
		}
	}
	return r
}
