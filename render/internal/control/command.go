package control

import (
	"cmp"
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
	if s.battle != 1 {
		words = append(words, "--battle", strconv.Itoa(s.battle))
	}
	var layers, breaks []string
	for layer := range field.LayerCount {
		if s.Layers[layer] {
			layers = append(layers, layer.String())
		}
	}
	for kind := range timeline.MarkKinds {
		if s.Breaks[kind] {
			breaks = append(breaks, kind.String())
		}
	}
	if len(layers) == int(field.LayerCount) {
		layers = []string{"all"}
	}
	if s.Layers != field.DefaultLayers() {
		words = append(words, "--layers", cmp.Or(strings.Join(layers, ","), "none"))
	}
	if breaks != nil {
		words = append(words, "--break", strings.Join(breaks, ","))
	}
	if shot > 0 {
		words = append(words, "--shot", strconv.Itoa(shot))
	}
	return s.Choice.Command("watch", append(words, "--paused", "--round", strconv.Itoa(at.Round), "--tick", strconv.Itoa(at.Tick))...)
}
