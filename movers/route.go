package movers

import (
	"deflection/engine"
	"deflection/engine/bot"
)

// Route follows a scripted list of steps.
var Route = bot.Kind[bot.Mover]{
	Name: "route", Help: "Follows a list of steps, once or in a loop.",
	Bind: func(p bot.Params) func() bot.Mover {
		steps := p.Steps("steps", "[drive(120), wait(6), drive(-50), wait(3), drive(-70)]", routeSteps, "The steps, in order.")
		loop := p.Bool("loop", true, "Start again after the last step, or else stop.")
		return func() bot.Mover { return &route{steps: steps, loop: loop} }
	},
}

type route struct {
	steps []func() bot.Step
	loop  bool

	next    int
	current bot.Step
	speed   float64 // the cap that the latest finished step left
	drive   bot.Drive
	backOff
}

func (m *route) StartRound(*bot.View) {
	*m = route{steps: m.steps, loop: m.loop, speed: engine.MaxSpeed, backOff: backOff{patience: turnPatience}}
}

func (m *route) Move(v *bot.View) (d bot.Drive) {
	if m.ticks == 0 {
		d = m.follow(v)
	}
	if m.free(v, &d) {
		m.current = nil
	}
	return d
}

// follow returns the order of the first step that is not done.
func (m *route) follow(v *bot.View) bot.Drive {
	// A step may take no time, so one tick can pass through a whole lap.
	for range len(m.steps) + 1 {
		if m.current == nil {
			if m.next == len(m.steps) && !m.loop {
				break
			}
			m.next %= len(m.steps)
			m.current = m.steps[m.next]()
			m.next++
		}
		m.drive = bot.Drive{MaxSpeed: m.speed}
		if !m.current(v, &m.drive) {
			return m.drive
		}
		m.current, m.speed = nil, m.drive.MaxSpeed
	}
	return bot.Drive{}
}
