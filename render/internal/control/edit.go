package control

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/internal/spec"
	"deflection/render/internal/timeline"
	"deflection/scenarios"
)

// Live reports whether the match is played by guns and movers, and is not a tape or a record.
func (s *Session) Live() bool { return len(s.Stage.Tanks) > 0 }

// Whole reports whether a bot was chosen as one, such as a robot, and not as a gun and a mover.
func (s *Session) Whole(i int) bool {
	whole, parts := s.Choice.Bots, s.Choice.Guns
	if i == 1 {
		whole, parts = s.Choice.Against, s.Choice.Movers
	}
	return s.Live() && s.Stage.Tanks[i].Name != "" && (len(whole) > 0 || len(parts) == 0)
}

// SetBot makes the first or the second bot another whole one.
func (s *Session) SetBot(i int, text string) {
	choice := s.wanted()
	if i == 0 {
		choice.Bots, choice.Guns = []string{text}, s.Ghosts()
		choice.Power = ""
	} else {
		choice.Against, choice.Movers = []string{text}, nil
	}
	s.Change(choice)
}

// Gun returns the first bot's gun as a spec for the command line. In a replay it is empty.
func (s *Session) Gun() string {
	if !s.Live() {
		return ""
	}
	if guns := s.wanted().Guns; len(guns) > 0 && s.next != nil {
		return guns[0]
	}
	return s.Stage.Tanks[0].Gun.Spec.String()
}

// Ghosts returns the specs of the guns that aim but never fire.
func (s *Session) Ghosts() []string { return s.Stage.Cast[s.Stage.Shooter].Ghosts }

// SetGun gives the first bot another gun.
func (s *Session) SetGun(gun string) { s.setGuns(gun, s.Ghosts()) }

// ToggleGhost adds a ghost, or removes it if it is there.
func (s *Session) ToggleGhost(gun string) {
	ghosts := slices.DeleteFunc(slices.Clone(s.Ghosts()), func(ghost string) bool { return ghost == gun })
	if len(ghosts) == len(s.Ghosts()) {
		ghosts = append(ghosts, gun)
	}
	s.setGuns(s.Gun(), ghosts)
}

func (s *Session) setGuns(gun string, ghosts []string) {
	choice := s.wanted()
	choice.Guns = ghosts
	switch {
	case s.Whole(0) && len(choice.Bots) == 0:
		choice.Bots, choice.Power = []string{s.Stage.Tanks[0].Spec.String()}, ""
	case s.Live() && !s.Whole(0):
		choice.Guns = append([]string{gun}, ghosts...)
	}
	if v, err := spec.Parse(gun); err == nil && v.Name == "robot" {
		choice.Power = "" // it chooses its own
	}
	s.Change(choice)
}

// reselect selects a ghost that has just been added, or else keeps to the selected one of the ghosts before.
func (s *Session) reselect(before []string) {
	now := s.Ghosts()
	switch {
	case len(now) == len(before)+1 && slices.Equal(now[:len(before)], before):
		s.Selected = len(now)
	case s.Selected > 0 && s.Selected <= len(before):
		s.Selected = max(slices.Index(now, before[s.Selected-1])+1, 1)
	}
}

// Power returns the spec of the first bot's bullet power, as it is or is about to be. The match must be live.
func (s *Session) Power() string {
	return cmp.Or(s.wanted().Power, s.Stage.Tanks[0].Power.Spec.String())
}

// SetPower gives the first bot another bullet power.
func (s *Session) SetPower(power string) {
	if power != s.Power() {
		choice := s.wanted()
		choice.Power = power
		s.Change(choice)
	}
}

// SetSeed plays the battle of another seed.
func (s *Session) SetSeed(text string) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		s.Problem = fmt.Errorf("a seed is a whole number from 0, not %.40q", text)
		return
	}
	choice := s.wanted()
	choice.Seed = &seed
	s.Change(choice)
}

// SetStarts restarts the round with the bots placed so, to the nearest unit and degree. Every round then starts
// there. With no bodies, they start where the scenario says.
func (s *Session) SetStarts(bodies []engine.Body) {
	choice := s.wanted()
	choice.Starts = nil
	for i, b := range bodies {
		at := s.Stage.Arena.Clamp(geom.Vec{X: math.Round(b.Pos.X), Y: math.Round(b.Pos.Y)}, engine.HalfBot)
		choice.Starts = append(choice.Starts, fmt.Sprintf("%d=%g,%g,%.0f", i, at.X, at.Y, geom.Degrees(geom.Compass(b.Heading))))
	}
	s.Pin(nil)
	s.Seek(timeline.Moment{Round: s.Frame.Round})
	s.Change(choice)
}

// SetMover gives the second bot another mover.
func (s *Session) SetMover(mover string) {
	choice := s.wanted()
	choice.Movers = []string{mover}
	s.Change(choice)
}

// SetSource plays another source as it is written, on the same seed. The one that the session began with
// comes back as it was then.
func (s *Session) SetSource(source string) {
	if source == s.opening.Source {
		s.Change(s.opening)
	} else {
		s.Change(scenarios.Choice{Source: source, Seed: s.Choice.Seed, Robots: s.Choice.Robots, Compare: s.Choice.Compare})
	}
}
