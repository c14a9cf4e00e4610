package screen

import (
	"fmt"
	"math"

	"deflection/engine/geom"
	"deflection/render/internal/field"
	"deflection/render/internal/shape"
)

// leftPanel holds the bots of a duel, and the legend.
func (s *Screen) leftPanel(r shape.Rect) {
	s.pen.Fill(r.CutRight(1), s.theme.Rule)
	s.pen.Fill(r, s.theme.Panel)

	s.scrolled(&s.scrolls.left, r, func(column *shape.Rect) {
		column.CutTop(6)
		if s.Frame.Sides != nil {
			s.bot(column, 0)
			s.bot(column, 1)
		}
		s.legend(column, r.Bottom()-column.Y-s.scrolls.left.offset)
	})
}

func (s *Screen) bot(r *shape.Rect, i int) {
	b := &s.Frame.Bots[i]
	cast := s.Stage.Cast[i]
	colour := s.theme.BotColour(i)
	line, energy := r.CutTop(22), fmt.Sprintf("%.1f", b.Energy)
	if !b.Alive {
		energy = "dead"
	} else if b.Energy == 0 {
		energy = "disabled"
	}
	s.add(line, hotspot{tip: "Energy"})
	s.pen.Text(line.CutRight(s.pen.Width(energy, s.theme.Strong)+6), energy, s.theme.Strong.Right())
	s.text(line, cast.Name, s.theme.Strong.In(colour))
	field.EnergyBar(&s.pen, s.theme, r.CutTop(3), b.Energy, colour)
	r.CutTop(5)
	if s.Live() && !s.Stage.Tanks[i].IsRobot() && s.bounds.H > 720 {
		s.fact(r, "gun", cast.Gun, "")
		s.fact(r, "mover", cast.Mover, "")
	}
	if i == 0 && s.hasPower() {
		s.powerSlider(r.CutTop(20))
	}
	s.fact(r, "body", fmt.Sprintf("%s at speed %s", compass(b.Heading), number(b.Velocity, 1)),
		fmt.Sprintf("The body's heading, clockwise from north, and its velocity. It is at x %.0f, y %.0f.", b.Pos.X, b.Pos.Y))
	s.fact(r, "turret", fmt.Sprintf("%s, heat %.1f", compass(b.GunHeading), b.GunHeat), "The gun's heading, and its heat. It can fire at heat 0.")
	if s.Frame.Orders != nil && b.Alive {
		o := s.Frame.Orders[i]
		tip := fmt.Sprintf("Orders for the next tick: ahead %.5g, max speed %.1f, turn %s, gun turn %s, fire %.2g",
			o.Ahead, o.MaxSpeed, degrees(o.Turn), degrees(o.GunTurn), o.Fire)
		s.fact(r, "orders", fmt.Sprintf("go %s, turn %s°", number(geom.Clamp(o.Ahead, -999, 999), 0), signed(geom.Degrees(o.Turn), 0)), tip)
	} else if s.Live() {
		s.fact(r, "orders", "none", "")
	}
	s.divide(r, 5)
}

func (s *Screen) fact(r *shape.Rect, name, value, tip string) {
	line := r.CutTop(15)
	s.add(line, hotspot{tip: tip})
	s.pen.Text(line.CutLeft(39), name, s.theme.Caption)
	s.text(line, value, s.theme.Caption.In(s.theme.Muted))
}

func compass(heading float64) string {
	return fmt.Sprintf("%.0f°", math.Mod(math.Round(geom.Degrees(heading)), 360))
}

// legend spreads the layers over the room that is left.
func (s *Screen) legend(r *shape.Rect, room float64) {
	s.heading(r, "Layers")
	height := geom.Clamp(math.Floor((room-26)/float64(field.LayerCount)), 16, 26)
	for layer := range field.LayerCount {
		row := r.CutTop(height)
		legend := layer.Legend()
		style := s.theme.Small.In(s.theme.Foreground)
		s.pressable(row.Inset(-6, 0), shape.Colour{}, legend.Help, func() { s.Layers[layer] = !s.Layers[layer] })
		swatch := row.CutLeft(22)
		if s.Layers[layer] {
			layer.Swatch(&s.pen, s.theme, swatch.Centre())
		} else {
			style.Colour = s.theme.Faint
			s.pen.Text(swatch, "off", s.theme.Caption.Centred())
		}
		row.CutLeft(10)
		s.keycap(&row, legend.Key)
		s.text(row, legend.Title, style)
	}
}
