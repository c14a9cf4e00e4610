package engine

// lose takes energy from a bot, and stalls it if next to none is left.
func (b *Bot) lose(energy float64) {
	b.Energy -= energy
	if b.Energy < leastEnergy {
		b.Energy, b.stalled = 0, true
	}
}

// spend takes energy from bot i in a way that counts as activity.
func (s *State) spend(i int, energy float64) {
	s.Bots[i].lose(energy)
	s.noteActivity(energy)
}

// Disable takes all of bot i's energy for the rest of the round, between two ticks. Robocode does that to
// a robot that throws an exception.
func (s *State) Disable(i int) {
	b := &s.Bots[i]
	s.noteActivity(b.Energy)
	b.Energy, b.disabled = 0, true
}

func (s *State) noteActivity(energy float64) {
	s.lostEnergy += energy
	for s.lostEnergy >= ActivityEnergy {
		s.lostEnergy -= ActivityEnergy
		s.quietTicks = 0
	}
}

// drain is the penalty for a quiet round.
func (s *State) drain(i int) {
	b := &s.Bots[i]
	if b.Energy == 0 {
		s.kill(i)
		return
	}
	b.Energy -= DrainRate
	if b.Energy < DrainRate {
		b.Energy = 0
	}
}

func (s *State) kill(i int) {
	s.Bots[i].Alive = false
	s.noteActivity(ActivityEnergy)
	s.Events = append(s.Events, Event{Kind: Died, Bot: i})
}
