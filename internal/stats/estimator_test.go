package stats

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func seriesOf(parts ...Part) *Series {
	s := new(Series)
	for _, p := range parts {
		s.Add(p)
	}
	return s
}

func TestEveryRowWeighsTheSame(t *testing.T) {
	short, long := seriesOf(Part{5, 10}, Part{7, 10}), seriesOf(Part{90, 1000}, Part{110, 1000})
	empty := seriesOf(Part{}, Part{})
	assert.Equal(t, 0.35, Rate.Mean(short, long, empty).Mean)
	assert.Equal(t, 0.25, Rate.Difference([]*Series{short, long, long}, []*Series{long, long, empty}).Mean)
}
