// Package theme holds the colours, the styles of text and the symbols.
package theme

import (
	"deflection/engine/bot"
	"deflection/render/internal/shape"
)

// Theme is a set of colours, and the styles of text in them.
type Theme struct {
	// The greys, from the back to the front.
	Backdrop, Floor, Panel, Raised, Hover, Rule, Faint, Muted, Foreground shape.Colour
	// The colours follow Okabe and Ito's set for colour-blind readers, lightened or darkened to suit the
	// ground. Nothing is told by colour alone: it also has a shape, a dash or a name.
	Blue, Orange, Green, Yellow, Pink, Red, Indigo shape.Colour

	Title, Strong, Body, Small, Caption, Heading, Code shape.Style
}

// Dark is the default theme.
var Dark = withStyles(Theme{
	Backdrop: shape.RGB(0x0b0e13), Floor: shape.RGB(0x11161f), Panel: shape.RGB(0x151a22),
	Raised: shape.RGB(0x212834), Hover: shape.RGB(0x343c4a), Rule: shape.RGB(0x2b3442),
	Faint: shape.RGB(0x76839a), Muted: shape.RGB(0xa0abbd), Foreground: shape.RGB(0xe9edf3),
	Blue: shape.RGB(0x5ab8f0), Orange: shape.RGB(0xf0a030), Green: shape.RGB(0x2fd0a2), Yellow: shape.RGB(0xf4ec6a),
	Pink: shape.RGB(0xdb8cbb), Red: shape.RGB(0xf0683c), Indigo: shape.RGB(0x939aff),
})

// Light is for a projector or for paper.
var Light = withStyles(Theme{
	Backdrop: shape.RGB(0xeceff4), Floor: shape.RGB(0xffffff), Panel: shape.RGB(0xf6f7fa),
	Raised: shape.RGB(0xdfe4ec), Hover: shape.RGB(0xcbd3df), Rule: shape.RGB(0xc5ccd8),
	Faint: shape.RGB(0x5f6b80), Muted: shape.RGB(0x414c5e), Foreground: shape.RGB(0x11161f),
	Blue: shape.RGB(0x0072b2), Orange: shape.RGB(0xc96a00), Green: shape.RGB(0x008a64), Yellow: shape.RGB(0x948000),
	Pink: shape.RGB(0xc2488f), Red: shape.RGB(0xcc3311), Indigo: shape.RGB(0x6a45d9),
})

func withStyles(t Theme) *Theme {
	style := func(family shape.Family, size float64, c shape.Colour) shape.Style {
		return shape.Style{Font: shape.Font{Family: family, Size: size}, Colour: c}
	}
	t.Title = style(shape.Medium, 16, t.Foreground)
	t.Strong = style(shape.Medium, 13, t.Foreground)
	t.Body = style(shape.Regular, 13, t.Foreground)
	t.Small = style(shape.Regular, 12, t.Muted)
	t.Caption = style(shape.Regular, 11, t.Faint)
	t.Heading = style(shape.Medium, 11, t.Faint)
	t.Code = style(shape.Mono, 11.5, t.Muted)
	return &t
}

// BotColour returns the colour of a bot, by its index.
func (t *Theme) BotColour(i int) shape.Colour {
	colours := [...]shape.Colour{t.Blue, t.Orange, t.Green, t.Pink, t.Yellow, t.Indigo, t.Red, t.Foreground}
	return colours[i%len(colours)]
}

// InkColour returns the colour that a bot's strategy asks for.
func (t *Theme) InkColour(ink bot.Ink, painter int) shape.Colour {
	colour := t.BotColour(painter)
	named := [...]shape.Colour{
		bot.Blue: t.Blue, bot.Orange: t.Orange, bot.Green: t.Green, bot.Yellow: t.Yellow, bot.Pink: t.Pink, bot.Red: t.Red, bot.White: t.Foreground,
	}
	switch {
	case ink.Colour != bot.Own && int(ink.Colour) < len(named):
		colour = named[ink.Colour]
	case ink.Layer == bot.Past:
		colour = t.Pink
	case ink.Layer == bot.Prediction:
		colour = t.Yellow
	}
	return colour.Alpha(1 - ink.Fade)
}
