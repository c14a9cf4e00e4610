// Package render shows a match: [Watch] in a window, and [Snapshot] as a picture.
//
// Its parts, from the bottom up: shape has the pen and its canvas; timeline records the frames; theme and
// field draw one of them; control holds what is watched and where time stands; and screen puts the field
// between its panels and takes input. None of those needs a display. Picture and window each supply a canvas.
package render

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"deflection/internal/input"
	"deflection/internal/spec"
	"deflection/render/internal/control"
	"deflection/render/internal/field"
	"deflection/render/internal/timeline"
	"deflection/scenarios"
)

// View is what to show, in the words of the command line.
type View struct {
	Catalogue *spec.Catalogue
	Choice    scenarios.Choice
	Battle    int
	Stage     *scenarios.Stage // of that choice and battle

	Round  int
	Tick   *int     // nil for the round's start or, with a shot, for when its wave has passed
	Shot   *int     // to pin, by its number in the round
	Select *int     // the ghost to draw, from 1, or 0 for none; nil for the first
	Layers []string // nil for the usual ones
	Breaks []string // the kinds of event that stop play
	Paused bool
	Light  bool
	Size   string // in points, such as 1280x800
}

// open returns a session on its way to the chosen moment.
func (v View) open() (*control.Session, error) {
	s := &control.Session{
		Catalogue: v.Catalogue, Choice: v.Choice, Battle: v.Battle, Stage: v.Stage,
		Layers: field.DefaultLayers(), Light: v.Light, Selected: *cmp.Or(v.Select, new(1)),
	}
	s.Playing = !v.Paused
	ghosts := len(v.Stage.Cast[v.Stage.Shooter].Ghosts)
	switch {
	case v.Shot != nil && *v.Shot < 1:
		return nil, input.Errorf("--shot counts from 1, so it cannot be %d", *v.Shot)
	case v.Shot != nil && len(v.Stage.Cast) > 2:
		return nil, input.Errorf("--shot needs a duel, and this is a melee")
	case v.Select != nil && (s.Selected < 0 || s.Selected > ghosts):
		return nil, input.Errorf("--select must be from 0 to the number of ghosts, %d, not %d", ghosts, s.Selected)
	}
	if err := switchOn[field.Layer](s.Layers[:], "layer", v.Layers); err != nil {
		return nil, err
	}
	if err := switchOn[timeline.MarkKind](s.Breaks[:], "event", v.Breaks); err != nil {
		return nil, err
	}
	return s, s.Start(v.Round, v.Tick, *cmp.Or(v.Shot, new(0)))
}

// switchOn sets just the switches that the words name, or all, or none. With no words it changes nothing.
func switchOn[S control.Switch](switches []bool, what string, words []string) error {
	if words == nil {
		return nil
	}
	clear(switches)
	var names []string
	for i := range switches {
		names = append(names, S(i).String())
	}
	names = append(names, "all", "none")
	for _, word := range words {
		if !slices.Contains(names, spec.Fold(word)) {
			return input.Bad(spec.Unknown(what, word, names))
		}
		for i := range switches {
			switches[i] = switches[i] || spec.Fold(word) == names[i] || spec.Fold(word) == "all"
		}
	}
	return nil
}

func (v View) size() (size image.Point, err error) {
	const least, most = 200, 8192
	_, err = fmt.Sscanf(strings.NewReplacer("X", "x", "×", "x").Replace(v.Size), "%dx%d\n", &size.X, &size.Y)
	if err != nil || min(size.X, size.Y) < least || max(size.X, size.Y) > most {
		return size, input.Errorf("--size must be like 1280x800, with each side from %d to %d, not %.40q", least, most, v.Size)
	}
	return size, nil
}
