package screen

import (
	"fmt"
	"math"
	"strconv"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
)

// hasPower reports whether the first bot's bullet power can be changed.
func (s *Screen) hasPower() bool {
	return s.Live() && !s.Whole(0) && !s.Stage.Cast[0].Unarmed && !s.Stage.Cast[0].Robot
}

// power returns the first bot's fixed power or, if a policy chooses it, another.
func (s *Screen) power(chosen float64) float64 {
	power, err := strconv.ParseFloat(s.Power(), 64)
	if err != nil || !(power >= engine.MinPower && power <= engine.MaxPower) {
		return chosen
	}
	return power
}

// presentPower returns that of the shot that the studied bot would fire now.
func (s *Screen) presentPower() float64 {
	power := float64(engine.MaxPower)
	if s.Frame.Escape != nil {
		power = s.Frame.Escape.Power
	}
	if s.hasPower() {
		return s.power(power)
	}
	return power
}

// setPower fixes the power, to the nearest tenth.
func (s *Screen) setPower(power float64) {
	if s.hasPower() {
		s.SetPower(fmt.Sprint(geom.Clamp(math.Round(10*power)/10, engine.MinPower, engine.MaxPower)))
	}
}

func (s *Screen) powerSlider(r shape.Rect) {
	s.pen.Text(r.CutLeft(39), "power", s.theme.Caption)
	value := r.CutRight(34)
	s.pressable(value.Inset(0, 1), s.theme.Raised, "Type a power, or pick a policy such as auto", func() {
		s.open(picker{title: "Power", hint: "Type a power from 0.1 to 3, or pick a policy", chosen: []string{s.Power()}, offers: s.Powers, pick: s.SetPower})
		s.menu.under = r
	})
	s.text(value, s.Power(), s.theme.Small.In(s.theme.Foreground).Centred())

	const span = engine.MaxPower - engine.MinPower
	r.CutRight(5)
	track := shape.Around(r.Centre(), r.W-10, 3)
	follow := func(geom.Vec) { s.setPower(engine.MinPower + span*(s.pointer.X-track.X)/track.W) }
	s.add(r, hotspot{
		tip:   "Bullet power ( , and . ). A heavier bullet is slower, which gives the target a wider escape angle.",
		press: func() { follow(geom.Vec{}) }, drag: follow,
	})
	s.pen.Rounded(track, 2, 0, s.theme.Rule)
	filled := track.CutLeft(track.W * (s.presentPower() - engine.MinPower) / span)
	s.pen.Rounded(filled, 2, 0, s.theme.Faint)
	s.pen.Dot(geom.Vec{X: filled.Right(), Y: filled.Centre().Y}, 5, s.theme.Foreground)
}
