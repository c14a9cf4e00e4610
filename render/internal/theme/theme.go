// Package theme holds the colours, the styles of text and the symbols.
package theme

import (
	"deflection/engine/bot"
	"deflection/render/internal/shape"
)

// The greys, from the back to the front.
var (
	Backdrop = shape.RGB(0x0b0e13)
	Floor    = shape.RGB(0x11161f)
	Panel    = shape.RGB(0x151a22)
	Raised   = shape.RGB(0x212834)
	Rule     = shape.RGB(0x2b3442)
	Faint    = shape.RGB(0x76839a)
	Muted    = shape.RGB(0xa0abbd)
	Bright   = shape.RGB(0xe9edf3)
)

// The colours follow Okabe and Ito's set for colour-blind readers, lightened for a dark ground. Nothing
// is told by colour alone: it also has a shape, a dash or a name.
var (
	Blue   = shape.RGB(0x5ab8f0)
	Orange = shape.RGB(0xf0a030)
	Green  = shape.RGB(0x2fd0a2)
	Yellow = shape.RGB(0xf4ec6a)
	Pink   = shape.RGB(0xdb8cbb)
	Red    = shape.RGB(0xf0683c)
	Indigo = shape.RGB(0x7d86ff)
)

// The styles of text.
var (
	Title   = shape.Style{Font: shape.Font{Family: shape.Medium, Size: 16}, Colour: Bright}
	Strong  = shape.Style{Font: shape.Font{Family: shape.Medium, Size: 13}, Colour: Bright}
	Body    = shape.Style{Font: shape.Font{Size: 13}, Colour: Bright}
	Small   = shape.Style{Font: shape.Font{Size: 12}, Colour: Muted}
	Caption = shape.Style{Font: shape.Font{Size: 11}, Colour: Faint}
	Heading = shape.Style{Font: shape.Font{Family: shape.Medium, Size: 11}, Colour: Faint}
	Code    = shape.Style{Font: shape.Font{Family: shape.Mono, Size: 11.5}, Colour: Muted}
)

// BotColour returns the colour of a bot, by its index.
func BotColour(i int) shape.Colour {
	colours := [...]shape.Colour{Blue, Orange, Green, Pink, Yellow, Indigo, Red, Bright}
	return colours[i%len(colours)]
}

// InkColour returns the colour that a bot's strategy asks for.
func InkColour(ink bot.Ink, painter int) shape.Colour {
	colour := BotColour(painter)
	switch named := [...]shape.Colour{bot.Blue: Blue, bot.Orange: Orange, bot.Green: Green, bot.Yellow: Yellow, bot.Pink: Pink, bot.Red: Red, bot.White: Bright}; {
	case ink.Colour != bot.Own && int(ink.Colour) < len(named):
		colour = named[ink.Colour]
	case ink.Layer == bot.Past:
		colour = Pink
	case ink.Layer == bot.Prediction:
		colour = Yellow
	}
	return colour.Alpha(1 - ink.Fade)
}
