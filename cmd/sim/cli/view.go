package cli

import (
	"cmp"

	"deflection/internal/input"
	"deflection/render"
	"deflection/scenarios"
)

// viewFlags pick what the window or a picture shows.
type viewFlags struct {
	Source string `arg:"" optional:"" help:"A scenario, a tape or a Robocode record. Without one, a built-in match."`
	stageFlags
	Round  int      `default:"1" placeholder:"R" help:"Open at this round, from 1."`
	Tick   *int     `placeholder:"T" help:"Open at this tick, from 0."`
	Shot   *int     `placeholder:"N" help:"Pin the round's Nth shot in the inspector. Without --tick, open as its wave has passed."`
	Select *int     `placeholder:"N" help:"Draw the Nth ghost's history and prediction, or none for 0. The default is the first."`
	Layers []string `placeholder:"NAME" help:"Show just these: waves, cone, runs, history, prediction, virtual, interval, trails, boxes, dodge, drawings; or all, or none."`
	Light  bool     `help:"Use the light theme."`
	Paused bool     `help:"Open the window paused."`
	Break  []string `placeholder:"EVENT" help:"Pause the window at each: shot, hit, miss, wall, ram, switch (of virtual gun) or round (its end)."`
	Size   string   `default:"1280x800" placeholder:"WxH" help:"The width and the height."`
}

// show hands the chosen view to a function of package render.
func (f *viewFlags) show(e *env, show func(render.View) error) error {
	choice := f.choice(cmp.Or(f.Source, scenarios.DefaultWatch))
	choice.Compare = true
	stage, err := choice.Stage(e.catalogue, f.Battle)
	if err != nil {
		return input.Bad(err)
	}
	if err := checkMoment(stage, f.Round, *cmp.Or(f.Tick, new(0))); err != nil {
		return input.Bad(err)
	}
	return show(render.View{
		Catalogue: e.catalogue, Choice: choice, Battle: f.Battle, Stage: stage,
		Round: f.Round, Tick: f.Tick, Shot: f.Shot, Select: f.Select,
		Layers: f.Layers, Breaks: f.Break, Paused: f.Paused, Light: f.Light, Size: f.Size,
	})
}
