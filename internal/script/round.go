package script

import (
	"go.starlark.net/starlark"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/scan"
)

// round is a script's own copy of what the battle reuses from round to round. Views, tanks, shots and
// waves refer to it, so a script can keep them.
type round struct {
	arena     engine.Arena
	me, enemy track
}

var roundClass = &class[round]{name: "round", bytes: func(r *round) int { return scanBytes * (r.me.ticks + r.enemy.ticks) }}

// scanBytes is the room that a tick of a track takes, with the arrays that the track has outgrown.
const scanBytes = 128

// track is one bot's scans, copied as they are needed.
type track struct {
	log   scan.Log
	ticks int
}

func (t *track) keep(h scan.History) scan.History {
	for ; t.ticks <= h.Tick(); t.ticks++ {
		s := h.Ago(h.Tick() - t.ticks)
		t.log.Add(&s.Body, s.Energy)
	}
	return t.log.History().Until(h.Tick())
}

func (in *instance) keepShot(s *bot.Shot, target *track) bot.Shot {
	kept := *s
	kept.Arena, kept.Target = &in.round.it.arena, target.keep(s.Target)
	return kept
}

func (in *instance) shot(s *bot.Shot, target *track) starlark.Value {
	return shotClass.of(in.keepShot(s, target), in.round)
}

func (in *instance) wave(w *bot.Wave) starlark.Value {
	kept := waveClass.of(w.Clone(), in.round)
	kept.it.Shot = in.keepShot(&w.Shot, &in.round.it.enemy)
	return kept
}

func (in *instance) view(v *bot.View) starlark.Value {
	r := &in.round.it
	kept := viewClass.of(view{View: *v}, in.round)
	kept.it.Arena = &r.arena
	kept.it.Self, kept.it.Enemy = r.me.keep(v.Self), r.enemy.keep(v.Enemy)
	kept.it.Incoming, kept.it.Rand = nil, nil
	kept.it.Outgoing, kept.it.Dodger = nil, nil
	bullets := v.Outgoing()
	kept.it.outgoing = make([]bullet, len(bullets))
	for i, b := range bullets {
		kept.it.outgoing[i] = bullet{b.ID, b.Tick, b.Origin, b.Heading, b.Power}
	}
	if len(v.Incoming) > 0 {
		kept.it.incoming = make(starlark.Tuple, len(v.Incoming))
	}
	for i, s := range v.Incoming {
		kept.it.incoming[i] = in.shot(s, &r.me)
	}
	return kept
}
