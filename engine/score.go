package engine

// Score is what a bot has earned.
type Score struct {
	Survival     float64 `json:"survival"`
	LastSurvivor float64 `json:"last_survivor"`
	BulletDamage float64 `json:"bullet_damage"`
	BulletKill   float64 `json:"bullet_kill"`
	RamDamage    float64 `json:"ram_damage"`
	RamKill      float64 `json:"ram_kill"`
}

// Total returns the sum of all parts.
func (s Score) Total() float64 {
	return s.Survival + s.LastSurvivor + s.BulletDamage + s.BulletKill + s.RamDamage + s.RamKill
}

// scoreHit credits a hit that the victim has already paid for; damage is capped at what it had.
func (s *State) scoreHit(owner, victim int, damage float64) {
	s.Scores[owner].BulletDamage += damage
	s.Scores[owner].BulletKill += s.killBonus(owner, victim, damage, 0.2)
}

func (s *State) scoreRam(rammer, victim int) {
	s.Scores[rammer].RamDamage += 2 * RamDamage
	s.Scores[rammer].RamKill += s.killBonus(rammer, victim, RamDamage, 0.3)
}

// killBonus notes the damage, and returns a share of all that the attacker dealt if it was the last blow.
func (s *State) killBonus(attacker, victim int, damage, share float64) float64 {
	dealt := &s.dealt[attacker*len(s.Bots)+victim]
	*dealt += damage
	if s.Bots[victim].Energy > 0 {
		return 0
	}
	return float64(*dealt * share)
}

func (s *State) scoreDeaths() {
	for e := range s.Events {
		if s.Events[e].Kind != Died {
			continue
		}
		for i := range s.Bots {
			if !s.Bots[i].Alive {
				continue
			}
			s.Scores[i].Survival += 50
			if s.Over() {
				s.Scores[i].LastSurvivor = float64(10 * (len(s.Bots) - 1))
			}
		}
	}
}
