package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"

	"deflection/internal/spec"
	"deflection/render"
	"deflection/render/control"
	"deflection/render/replay"
	"deflection/scenarios"
)

// viewFlags pick what the window or a picture shows.
type viewFlags struct {
	Source string `arg:"" optional:"" help:"A scenario, a tape or a Robocode record. Without one, a built-in match."`
	stageFlags
	Round  int      `default:"1" placeholder:"R" help:"Open at this round, from 1."`
	Tick   *int     `placeholder:"T" help:"Open at this tick, from 0."`
	Shot   *int     `placeholder:"N" help:"Pin the round's Nth shot in the inspector. Without --tick, open as its wave has passed."`
	Layers []string `placeholder:"NAME" help:"Show just these: waves, cone, history, prediction, virtual, interval, trails, boxes, dodge, drawings; or all, or none."`
	Size   string   `default:"1280x800" placeholder:"WxH" help:"The width and the height."`
}

// open returns a session on its way to the chosen moment.
func (f *viewFlags) open(e *env, o control.Options) (session *control.Session, err error) {
	source := cmp.Or(f.Source, scenarios.DefaultWatch)
	if o.Stage, err = f.stage(e, source); err != nil {
		return nil, err
	}
	o.Choice, o.Battle, o.At.Round, o.Layers = f.choice(source), f.Battle, f.Round, render.DefaultLayers()
	if f.Tick != nil {
		o.At.Tick = min(*f.Tick, replay.End)
	}
	if f.Shot != nil {
		o.Shot, o.AtShot = *f.Shot, f.Tick == nil
	}
	switch err = checkMoment(o.Stage, f.Round, o.At.Tick); {
	case err != nil:
	case f.Shot != nil && o.Shot < 1:
		err = fmt.Errorf("--shot counts from 1, so it cannot be %d", o.Shot)
	case f.Shot != nil && len(o.Stage.Cast) > 2:
		err = errors.New("--shot needs a duel, and this is a melee")
	case f.Layers != nil:
		err = switchOn[render.Layer](o.Layers[:], "layer", f.Layers)
	}
	if err != nil {
		return nil, badInput(err)
	}
	return control.Open(e.catalogue, o)
}

// switchOn sets just the switches that are named, by the names of their indexes or as all or none.
func switchOn[Index interface {
	~uint8
	fmt.Stringer
}](switches []bool, what string, words []string) error {
	var names []string
	for i := range switches {
		names, switches[i] = append(names, Index(i).String()), false
	}
	names = append(names, "all", "none")
	for _, word := range words {
		if !slices.Contains(names, spec.Fold(word)) {
			return spec.Unknown(what, word, names)
		}
		for i := range switches {
			switches[i] = switches[i] || spec.Fold(word) == names[i] || spec.Fold(word) == "all"
		}
	}
	return nil
}

var sizeSyntax = regexp.MustCompile(`^(\d+)[xX×](\d+)$`)

func (f *viewFlags) size() (size image.Point, err error) {
	const least, most = 200, 8192
	if parts := sizeSyntax.FindStringSubmatch(f.Size); parts != nil {
		size.X, _ = strconv.Atoi(parts[1]) // too many digits give the largest int
		size.Y, _ = strconv.Atoi(parts[2])
	}
	if min(size.X, size.Y) < least || max(size.X, size.Y) > most {
		err = fmt.Errorf("--size must be like 1280x800, with each side from %d to %d, not %.40q", least, most, f.Size)
	}
	return size, badInput(err)
}
