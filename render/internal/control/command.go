package control

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"deflection/render/internal/field"
	"deflection/render/internal/timeline"
)

// Command returns the command that opens what is on screen.
func (s *Session) Command() string {
	number := 0
	if shot := s.Pinned(); shot != nil && shot.Owner == s.Studied {
		number = shot.Number
	}
	return s.command(s.Frame.Moment, number)
}

// CommandRoom returns a command that is as long as Command usually gets, wherever time stands.
func (s *Session) CommandRoom() string {
	return s.command(timeline.Moment{Round: s.Stage.Rounds, Tick: 9999}, 999)
}

func (s *Session) command(at timeline.Moment, shot int) string {
	var words []string
	if s.Battle != 1 {
		words = append(words, "--battle", strconv.Itoa(s.Battle))
	}
	layers, breaks := namesOn[field.Layer](s.Layers[:]), namesOn[timeline.MarkKind](s.Breaks[:])
	if len(layers) == int(field.LayerCount) {
		layers = []string{"all"}
	}
	if s.Layers != field.DefaultLayers() {
		words = append(words, "--layers", cmp.Or(strings.Join(layers, ","), "none"))
	}
	if breaks != nil {
		words = append(words, "--break", strings.Join(breaks, ","))
	}
	if s.Selected != 1 && len(s.Ghosts()) > 0 {
		words = append(words, "--select", strconv.Itoa(s.Selected))
	}
	if s.Light {
		words = append(words, "--light")
	}
	if shot > 0 {
		words = append(words, "--shot", strconv.Itoa(shot))
	}
	return s.Choice.Command("watch", append(words, "--paused", "--round", strconv.Itoa(at.Round), "--tick", strconv.Itoa(at.Tick))...)
}

// Switch is the index of something that users turn on by its name.
type Switch interface {
	~uint8
	fmt.Stringer
}

func namesOn[S Switch](switches []bool) (names []string) {
	for i, on := range switches {
		if on {
			names = append(names, S(i).String())
		}
	}
	return names
}
