package control

import (
	"slices"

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
	if choice.Guns = ghosts; s.Live() {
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

// Sources returns the scenarios on offer, with the source that the session began with first.
func (s *Session) Sources() []spec.Description {
	var sources []spec.Description
	for _, file := range scenarios.Shipped() {
		if scenario, err := scenarios.Parse(s.Catalogue, file); err == nil {
			sources = append(sources, spec.Description{Name: file.Path, Help: scenario.Description})
		}
	}
	first := spec.Description{Name: s.opening.Source, Help: "As opened from the command line"}
	if i := slices.IndexFunc(sources, func(d spec.Description) bool { return d.Name == first.Name }); i >= 0 {
		first, sources = sources[i], slices.Delete(sources, i, i+1)
	}
	return append([]spec.Description{first}, sources...)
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

// Window returns the window parameter of the first bot's gun, or nil if it has none.
func (s *Session) Window() *spec.Param {
	if gun := s.Gun(); gun != s.window.gun {
		s.window.gun, s.window.params = gun, nil
		if v, err := spec.Parse(gun); err == nil {
			bound, _ := s.Catalogue.Gun(v, "")
			s.window.params = bound.Params
		}
	}
	if i := slices.IndexFunc(s.window.params, func(p spec.Param) bool { return p.Name == "window" && p.Type == spec.IntParam }); i >= 0 {
		return &s.window.params[i]
	}
	return nil
}

// ResizeWindow adds ticks to the gun's window, within its limits. From auto it returns to the default.
func (s *Session) ResizeWindow(ticks int) {
	window := s.Window()
	if window == nil {
		return
	}
	size := spec.Value{Form: spec.Number, Number: min(max(window.Value.Number+float64(ticks), window.Low), window.High)}
	if window.Value.Form != spec.Number {
		size, _ = spec.Parse(window.Default) // the catalogue has parsed it before
	}
	s.setWindow(size)
}

// ToggleAutoWindow switches the gun's window between auto and its default.
func (s *Session) ToggleAutoWindow() {
	if window := s.Window(); window != nil && window.Value.Form == spec.Number {
		s.setWindow(spec.Value{Name: "auto"})
	} else {
		s.ResizeWindow(0)
	}
}

// setWindow writes the gun's spec again, with a name for each argument that is not the default.
func (s *Session) setWindow(size spec.Value) {
	v, _ := spec.Parse(s.window.gun) // Window has parsed it before
	v.Args = nil
	for _, p := range s.window.params {
		switch {
		case p.Name == "window":
			v.Args = append(v.Args, spec.Arg{Name: p.Name, Value: size})
		case p.Default == "":
			v.Args = append(v.Args, spec.Arg{Value: p.Value})
		case p.Value.String() != p.Default:
			v.Args = append(v.Args, spec.Arg{Name: p.Name, Value: p.Value})
		}
	}
	s.SetGun(v.String())
}
