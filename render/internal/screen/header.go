package screen

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"deflection/engine/geom"
	"deflection/internal/spec"
	"deflection/render/internal/field"
	"deflection/render/internal/shape"
)

// picker is a choice in the header, with a menu.
type picker struct {
	key                rune
	title, value, hint string
	chosen             []string
	offers             func() []spec.Description
	pick               func(text string)
}

// pickers returns what can be changed: in a tape or a record, only the ghosts, and in a melee not even those.
func (s *Screen) pickers() []picker {
	source := picker{'o', "Scenario", filepath.Base(s.Stage.Title), "Pick one, or type the path of a scenario, tape or record", []string{s.Choice.Source}, s.Sources, s.SetSource}
	ghost := picker{'a', "Ghosts", "none", "Ghosts aim every shot but never fire. Pick one, or type a spec", s.Ghosts(), s.GhostOffers, s.ToggleGhost}
	if len(s.Ghosts()) > 0 {
		ghost.value = strconv.Itoa(len(s.Ghosts()))
	}
	if !s.Live() {
		source.title = "Replay"
	}
	switch {
	case s.Live():
		gun := picker{'g', "Gun", s.Stage.Cast[0].Gun, "Pick a gun, or type a spec such as circular_mean(window=5)", []string{s.Gun()}, s.Guns, s.SetGun}
		mover := picker{'r', "Mover", s.Stage.Cast[1].Mover, "Pick the target's mover, or type a spec such as weave(period=8)", []string{s.Stage.Tanks[1].Mover.Spec.String()}, s.Movers, s.SetMover}
		if bound := s.Stage.Tanks[0].Gun; s.Window() != nil && len(bound.Params) == 1 {
			gun.value = bound.Spec.Name // the window has a control of its own
		}
		if s.Whole(0) {
			gun = s.botPicker(0, gun.key, "Bot")
		}
		if s.Whole(1) {
			mover = s.botPicker(1, mover.key, "Against")
		}
		number := fmt.Sprint(s.Stage.Seed)
		seed := picker{'n', "Seed", number, "Pick a seed, or type any whole number", []string{number}, s.Seeds, s.SetSeed}
		return []picker{source, gun, ghost, mover, seed}
	case s.Frame.Sides != nil:
		return []picker{source, ghost}
	default:
		return []picker{source}
	}
}

func (s *Screen) botPicker(i int, key rune, title string) picker {
	tank := s.Stage.Tanks[i]
	p := picker{
		key: key, title: title, value: tank.Name, hint: "Pick a robot, or type a whole bot such as champion, sample.Walls or tank(gun=ace)",
		chosen: []string{tank.Spec.String()}, offers: s.Bots, pick: func(text string) { s.SetBot(i, text) },
	}
	if tank.IsRobot() && len(tank.Spec.Args) == 1 {
		p.value = tank.Gun.Robot.Name
	}
	return p
}

func (s *Screen) header(r shape.Rect) {
	s.pen.Fill(r.CutBottom(1), s.theme.Rule)
	s.pen.Fill(r, s.theme.Panel)
	r = r.Inset(pad, 9)
	field.DrawTank(&s.pen, r.CutLeft(24).Centre(), 0.6, 0, 0.9, s.theme.Blue)
	r.CutLeft(9)
	help := r.CutRight(68)
	s.pressable(help, s.theme.Panel, "Every key, and how to read the picture", func() { s.help = true })
	help = help.Inset(8, 0)
	s.keycap(&help, '?')
	s.pen.Text(help, "Help", s.theme.Small)

	const gap, padding, stepper = 6, 40, 168
	pickers, room := s.pickers(), r.W
	if s.Window() != nil {
		room -= stepper + gap
	}
	var widths []float64
	for _, p := range pickers {
		room -= s.pen.Width(p.title, s.theme.Caption) + padding + gap
		widths = append(widths, s.pen.Width(p.value, s.theme.Strong)+1)
	}
	widest := fairShare(widths, room)
	for i, p := range pickers {
		s.chip(r.CutLeft(s.pen.Width(p.title, s.theme.Caption)+padding+min(widths[i], widest)), p)
		r.CutLeft(gap)
		if p.key == 'g' && s.Window() != nil {
			s.windowStepper(r.CutLeft(stepper))
			r.CutLeft(gap)
		}
	}
}

// fairShare returns the limit at which widths fill the room, so that only the widest are cut.
func fairShare(widths []float64, room float64) float64 {
	for i, width := range slices.Sorted(slices.Values(widths)) {
		if share := room / float64(len(widths)-i); width > share {
			return share
		}
		room -= width
	}
	return slices.Max(widths)
}

func (s *Screen) chip(r shape.Rect, p picker) {
	if s.menu != nil && s.menu.key == p.key {
		s.menu.under = r
	}
	s.pressable(r, s.theme.Raised, "Change it, and replay to the same moment ("+strings.ToUpper(string(p.key))+")", func() { s.open(p) })
	r = r.Inset(10, 0)
	tip := r.CutRight(8).Centre().Add(geom.Vec{Y: 2})
	s.pen.Triangle(tip, tip.Add(geom.Vec{X: -3, Y: -3.5}), tip.Add(geom.Vec{X: 3, Y: -3.5}), s.theme.Faint)
	r.CutRight(5)
	s.word(&r, p.title, s.theme.Caption, 7)
	s.text(r, p.value, s.theme.Strong)
}

func (s *Screen) windowStepper(r shape.Rect) {
	window := s.Window()
	s.pen.Rounded(r, corner, 0, s.theme.Raised)
	small := func(r shape.Rect, label, tip string, colour shape.Colour, press func()) {
		s.pressable(r.Inset(0, 3), s.theme.Raised, tip, press)
		s.pen.Text(r, label, s.theme.Small.In(colour).Centred())
	}
	r.CutLeft(10)
	r.CutRight(3)
	s.word(&r, "Window", s.theme.Caption, 3)
	if slices.Contains(window.Words, "auto") {
		other := "auto"
		if window.Value.Form != spec.Number {
			other = "fixed"
		}
		small(r.CutRight(36), other, "Switch between a fixed window and whichever is hitting best", s.theme.Muted, s.ToggleAutoWindow)
	}
	small(r.CutLeft(22), "−", "A shorter window ( [ )", s.theme.Foreground, func() { s.ResizeWindow(-1) })
	small(r.CutRight(22), "+", "A longer window ( ] )", s.theme.Foreground, func() { s.ResizeWindow(1) })
	s.text(r, window.Value.String(), s.theme.Strong.Centred())
}
