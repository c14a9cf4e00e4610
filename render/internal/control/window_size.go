package control

import (
	"cmp"
	"slices"

	"deflection/engine/geom"
	"deflection/internal/spec"
)

// Window returns the window parameter of the first bot's gun, with the value on its way, or nil if it has none.
func (s *Session) Window() *spec.Param {
	if !s.Live() || s.Whole(0) {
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
