package control

import (
	"cmp"
	"slices"

	"deflection/engine/geom"
	"deflection/internal/spec"
	"deflection/scenarios"
)

// Live reports whether the match is played by guns and movers, and is not a tape or a record.
func (s *Session) Live() bool { return len(s.Stage.Tanks) > 0 }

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
	if s.Live() {
		choice.Guns = append([]string{gun}, ghosts...)
	}
	s.Change(choice)
}

// SetMover gives the second bot another mover.
func (s *Session) SetMover(mover string) {
	choice := s.wanted()
	choice.Movers = []string{mover}
	s.Change(choice)
}

// Sources returns the scenarios on offer, with the source that the session began with.
func (s *Session) Sources() []spec.Description {
	var sources []spec.Description
	for _, file := range scenarios.Shipped() {
		if scenario, err := scenarios.Parse(s.Catalogue, file); err == nil {
			sources = append(sources, spec.Description{Name: file.Path, Help: scenario.Description})
		}
	}
	if !slices.ContainsFunc(sources, func(d spec.Description) bool { return d.Name == s.opening.Source }) {
		sources = slices.Insert(sources, 0, spec.Description{Name: s.opening.Source, Help: "As opened from the command line"})
	}
	return sources
}

// SetSource plays another source as it is written, on the same seed. The one that the session began with
// comes back as it was then.
func (s *Session) SetSource(source string) {
	if source == s.opening.Source {
		s.Change(s.opening)
	} else {
		s.Change(scenarios.Choice{Source: source, Seed: s.Choice.Seed})
	}
}

// Window returns the window parameter of the first bot's gun, with the value on its way, or nil if it has none.
func (s *Session) Window() *spec.Param {
	if !s.Live() {
		return nil
	}
	for _, p := range s.Stage.Tanks[0].Gun.Params {
		if p.Name == "window" && p.Type == spec.IntParam {
			if s.next != nil && s.next.window != nil {
				p.Value = *s.next.window
			}
			return &p
		}
	}
	return nil
}

// ResizeWindow adds ticks to the gun's window, within its limits. From auto it returns to the last fixed size.
func (s *Session) ResizeWindow(ticks int) {
	switch window := s.Window(); {
	case window == nil:
	case window.Value.Form == spec.Number:
		s.setWindow(spec.Value{Form: spec.Number, Number: geom.Clamp(window.Value.Number+float64(ticks), window.Low, window.High)})
	default:
		size, _ := spec.Parse(cmp.Or(s.fixedWindow, window.Default)) // the catalogue has parsed both before
		s.setWindow(size)
	}
}

// ToggleAutoWindow switches the gun's window between auto and a fixed size.
func (s *Session) ToggleAutoWindow() {
	if window := s.Window(); window != nil && window.Value.Form == spec.Number {
		s.fixedWindow = window.Value.String()
		s.setWindow(spec.Value{Name: "auto"})
	} else {
		s.ResizeWindow(0)
	}
}

// setWindow writes the gun's spec again, with the window in its place or, if it was left out, at the end.
func (s *Session) setWindow(size spec.Value) {
	gun := s.Stage.Tanks[0].Gun
	args := slices.Clone(gun.Spec.Args)
	i := slices.IndexFunc(gun.Params, func(p spec.Param) bool { return p.Name == "window" })
	if i < len(args) && args[i].Name == "" {
		args[i].Value = size
	} else {
		args = slices.DeleteFunc(args, func(a spec.Arg) bool { return a.Name == "window" })
		args = append(args, spec.Arg{Name: "window", Value: size})
	}
	gun.Spec.Args = args
	s.SetGun(gun.Spec.String())
	s.next.window = &size
}
