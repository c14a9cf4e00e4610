package script

import (
	"fmt"
	"math/rand/v2"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"deflection/engine/bot"
	"deflection/internal/script/sandbox"
)

// instance is a script in one battle: what a gun and a mover have in common.
type instance struct {
	*script
	machine *sandbox.Machine // nil while the top level runs
	hooks   [len(hooks)]*starlark.Function
	params  bot.Params // only for the run that declares them

	live    *bot.View // the battle's own, which tells the time when a wave or a bullet is reported
	round   *object[round]
	random  *rand.Rand // its own; the view's is that of whichever strategy was asked last
	sketch  sketch
	scratch [2]starlark.Value
}

// start runs the top level of a script. With p it binds the parameters; without, it uses those bound.
func (s *script) start(p bot.Params) *instance {
	in := &instance{script: s, params: p}
	in.sketch.open(startRoundHook, moment{round: 1})
	defer in.quoteLog()
	in.machine = s.program.Run(library, in)
	for h := range in.hooks {
		if hook(h) != powerHook || s.main == powerHook { // a gun may have a function of its own called power
			in.hooks[h] = hook(h).find(in.machine.Globals)
		}
	}
	return in
}

func (in *instance) call(h hook, args ...starlark.Value) (starlark.Value, syntax.Position) {
	in.sketch.open(h, moment{in.live.Round, in.live.Tick})
	defer in.quoteLog()
	count := copy(in.scratch[:], args) // so that args stays off the heap
	return in.machine.Call(in.hooks[h], in.scratch[:count])
}

// quoteLog adds to a failure the last line printed in its tick, which nobody will paint. Defer it.
func (in *instance) quoteLog() {
	cause := recover()
	if failure, ok := cause.(*sandbox.Error); ok && len(in.sketch.log.marks) > 0 && in.sketch.log.dropped == 0 {
		lines := in.sketch.log.marks
		failure.Message += fmt.Sprintf(" [last printed: %s]", lines[len(lines)-1].text.format(exact))
	}
	if cause != nil {
		panic(cause)
	}
}

// StartRound implements [bot.RoundStarter].
func (in *instance) StartRound(v *bot.View) {
	in.live, in.random = v, v.Rand
	in.round = roundClass.of(round{arena: *v.Arena}, nil)
	if in.hooks[startRoundHook] != nil {
		in.call(startRoundHook, in.view(v))
	}
}

// Paint implements [bot.Painter]. It runs none of the script, so it cannot change the battle.
func (in *instance) Paint(v *bot.View, c bot.Canvas) { in.sketch.paint(moment{v.Round, v.Tick}, c) }
