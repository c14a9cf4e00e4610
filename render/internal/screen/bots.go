package screen

import (
	"fmt"
	"math"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/field"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

// leftPanel holds the bots of a duel, and the legend.
func (s *Screen) leftPanel(r shape.Rect) {
	s.pen.Fill(r.CutRight(1), theme.Rule)
	s.pen.Fill(r, theme.Panel)
	roomy := r.H > 510
	s.scrolled(&s.scrolls.left, r, func(column *shape.Rect) {
		column.CutTop(6)
		if s.Frame.Sides != nil {
			s.bots(column, roomy)
		}
		s.legend(column, r.Bottom()-column.Y-s.scrolls.left.offset)
	})
}

func (s *Screen) bots(r *shape.Rect, roomy bool) {
	for i := range s.Frame.Bots {
		s.bot(r, i, roomy)
		s.divide(r, 5)
	}
}

func (s *Screen) bot(r *shape.Rect, i int, roomy bool) {
	b, player, colour := &s.Frame.Bots[i], s.Stage.Cast[i], theme.BotColour(i)
	line, energy := r.CutTop(22), fmt.Sprintf("%.1f", b.Energy)
	if !b.Alive {
		energy = "dead"
	} else if b.Energy == 0 {
		energy = "disabled"
	}
	s.add(line, hotspot{tip: "Energy"})
	s.pen.Text(line.CutRight(s.pen.Width(energy, theme.Strong)+6), energy, theme.Strong.Right())
	s.text(line, player.Name, theme.Strong.In(colour))
	field.EnergyBar(&s.pen, r.CutTop(3), b.Energy, colour)
	r.CutTop(5)
	if roomy && player.Gun != "" {
		s.fact(r, "gun", player.Gun, "")
		s.fact(r, "mover", player.Mover, "")
	}
	s.fact(r, "body", fmt.Sprintf("%s at speed %s", compass(b.Heading), number(b.Velocity, 1)), "The body's heading, clockwise from north, and its velocity")
	s.fact(r, "turret", fmt.Sprintf("%s, heat %.1f", compass(b.GunHeading), b.GunHeat), "The gun's heading, and its heat. It can fire at heat 0.")
	if roomy {
		s.fact(r, "place", fmt.Sprintf("%.0f, %.0f", b.Pos.X, b.Pos.Y), "x and y, from the lower left corner")
	}
	if s.Frame.Orders != nil && b.Alive {
		s.orders(r, &s.Frame.Orders[i])
	} else if s.Live() {
		s.fact(r, "orders", "none", "")
		r.CutTop(factRow)
	}
}

const factRow = 15

func (s *Screen) fact(r *shape.Rect, name, value, tip string) {
	line := r.CutTop(factRow)
	s.add(line, hotspot{tip: tip})
	s.pen.Text(line.CutLeft(39), name, theme.Caption)
	s.text(line, value, theme.Caption.In(theme.Muted))
}

func (s *Screen) orders(r *shape.Rect, o *engine.Orders) {
	const far = 1000
	drive := "go " + number(o.Ahead, 0)
	switch {
	case o.Ahead == 0 || o.MaxSpeed == 0:
		drive = "stop"
	case o.Ahead >= far:
		drive = "ahead"
	case o.Ahead <= -far:
		drive = "back"
	}
	gun := "gun " + degrees(o.GunTurn)
	if o.Fire > 0 {
		gun += fmt.Sprintf(", fire %.1f", o.Fire)
	}
	tip := fmt.Sprintf("Orders for the next tick: ahead %.5g, max speed %.1f, turn %s, gun turn %s, fire %.2g",
		o.Ahead, o.MaxSpeed, degrees(o.Turn), degrees(o.GunTurn), o.Fire)
	s.fact(r, "orders", drive+", turn "+signed(geom.Degrees(o.Turn), 0)+"°", tip)
	s.fact(r, "", gun, tip)
}

func compass(heading float64) string {
	return fmt.Sprintf("%.0f°", math.Mod(math.Round(geom.Degrees(heading)), 360))
}

// legend spreads the layers over the room that is left.
func (s *Screen) legend(r *shape.Rect, room float64) {
	s.heading(r, "Layers")
	height := geom.Clamp(math.Floor((room-26)/float64(field.LayerCount)), 16, 26)
	for layer := range field.LayerCount {
		row, legend, style := r.CutTop(height), layer.Legend(), theme.Small.In(theme.Bright)
		s.pressable(row.Inset(-6, 0), shape.Colour{}, legend.Help, func() { s.Layers[layer] = !s.Layers[layer] })
		if swatch := row.CutLeft(22); s.Layers[layer] {
			layer.Swatch(&s.pen, swatch.Centre())
		} else {
			style.Colour = theme.Faint
			s.pen.Text(swatch, "off", theme.Caption.Centred())
		}
		row.CutLeft(10)
		s.keycap(&row, legend.Key)
		s.text(row, legend.Title, style)
	}
}
