// Package assets holds the files that are built into the program.
package assets

import _ "embed"

// The window's Kage shaders: one for smooth shapes and glyphs, and a cheaper one for flat colour.
var (
	//go:embed shape.kage
	ShapeShader []byte
	//go:embed flat.kage
	FlatShader []byte
)
