package field

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/theme"
	"deflection/render/internal/timeline"
)

func TestEachEdgeOfTheConeSaysWhatLimitsIt(t *testing.T) {
	arena, origin := engine.DefaultArena(), geom.Vec{X: 400, Y: 50}
	for name, c := range map[string]struct {
		target engine.Body
		want   []string
	}{
		"on the best course": {
			engine.Body{Pos: geom.Vec{X: 400, Y: 350}, Heading: geom.Radians(90), Velocity: 8},
			[]string{`^ahead 34.8°$`, `^back 2\d\.\d°, limited by its motion$`},
		},
		"towards a wall": {
			engine.Body{Pos: geom.Vec{X: 740, Y: 500}, Heading: geom.Radians(127), Velocity: 8},
			[]string{`^ahead [12]\d\.\d°, limited by a wall$`, `^back 2\d\.\d°, limited by its motion$`},
		},
	} {
		escape := timeline.EscapeAt(origin, 2, c.target)
		escape.Seen = c.target
		p := painter{Scene: &Scene{Viewport: Camera{}.Viewport(&arena, shape.Rect{W: 800, H: 600}), Escape: escape, Theme: theme.Dark}, pen: new(shape.Pen)}
		p.Layers[Cone] = true
		labels := p.cone()
		for i, want := range append(c.want, `^asin\(8/14\) = 34.8°$`) {
			assert.Regexp(t, want, labels[i].text, name)
		}
	}
}
