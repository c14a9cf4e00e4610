package screen

import (
	"strings"

	"deflection/engine/geom"
	"deflection/render/internal/shape"
	"deflection/render/internal/timeline"
)

// Hotspot returns the last drawn hotspot whose tip starts with some words.
func (s *Screen) Hotspot(tip string) (r shape.Rect) {
	for _, sp := range s.hotspots {
		if strings.HasPrefix(sp.tip, tip) {
			r = sp.Rect
		}
	}
	return r
}

// Point returns where a place on the field was last drawn.
func (s *Screen) Point(v geom.Vec) geom.Vec { return s.scene.Point(v) }

// Cone returns the shot whose cone was last drawn.
func (s *Screen) Cone() *timeline.Escape { return s.scene.Escape }
