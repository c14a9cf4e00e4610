package picture

import (
	"image"

	"deflection/render/internal/field"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
)

// Icon returns the program's icon, a tank, so many pixels wide.
func Icon(width int) image.Image {
	c := &canvas{RGBA: image.NewRGBA(image.Rect(0, 0, width, width))}
	var pen shape.Pen
	bounds := pen.Begin(c, c.Rect.Max, float64(width)/48)
	pen.Fill(bounds, theme.Floor)
	field.DrawTank(&pen, bounds.Centre(), 1, 0, 0.8, theme.Blue)
	return c.RGBA
}
