package record

import (
	"encoding/json"
	"io"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/internal/input"
)

// Trace says what to print of a match.
type Trace struct {
	Round    int // the only one to print, or 0 for all
	From, To int // the first and last tick to print of a round

	Events, Waves, Aims bool
	Crews               []TraceCrew // by bot, for Aims

	// Visit, unless nil, is called at each tick to print. Its error ends the trace.
	Visit func(m battle.Match) error
}

// TraceCrew names the guns of one bot.
type TraceCrew struct {
	Gun    string
	Ghosts []string
}

type traceTick struct {
	Round   int           `json:"round"`
	Tick    int           `json:"tick"`
	Bots    []traceBot    `json:"bots"`
	Bullets []traceBullet `json:"bullets"`
	Events  []traceEvent  `json:"events,omitzero"`
	Waves   []traceWave   `json:"waves,omitzero"`
	Aims    []traceAim    `json:"aims,omitzero"`
}

type traceBot struct {
	Alive      bool    `json:"alive"`
	X          float64 `json:"x"`
	Y          float64 `json:"y"`
	Heading    float64 `json:"heading"`
	Velocity   float64 `json:"velocity"`
	GunHeading float64 `json:"gun_heading"`
	GunHeat    float64 `json:"gun_heat"`
	Energy     float64 `json:"energy"`
}

type traceBullet struct {
	ID      int     `json:"id"`
	Owner   int     `json:"owner"`
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	Heading float64 `json:"heading"`
	Power   float64 `json:"power"`
}

type traceEvent struct {
	Kind   string `json:"kind"`
	Bot    int    `json:"bot"`
	Other  *int   `json:"other,omitempty"`
	Bullet *int   `json:"bullet,omitempty"`
}

type traceScores struct {
	Round  int            `json:"round"`
	Scores []engine.Score `json:"scores"`
}

// Write plays a match from its start, and prints it as JSON Lines: each chosen tick, and a line of scores
// after a round's last. It refuses a first tick that no round reaches.
func (t *Trace) Write(w io.Writer, m battle.Match) (err error) {
	lines, longest := json.NewEncoder(w), 0
	var end traceScores // to print if the round ends with this tick
	for more := true; more && (t.Round == 0 || m.Round() <= t.Round); {
		state := m.State()
		end = traceScores{m.Round(), append(end.Scores[:0], state.Scores...)}
		chosen := t.Round == 0 || t.Round == end.Round
		if chosen {
			longest = max(longest, state.Tick)
		}
		covered := chosen && state.Tick >= t.From && state.Tick <= t.To
		if covered && t.Visit != nil {
			err = t.Visit(m)
		}
		if err == nil && covered {
			err = lines.Encode(t.line(m))
		}
		more = end.Round != t.Round || !state.Over() && state.Tick <= t.To
		if err == nil && more {
			more, err = m.Step()
		}
		if err == nil && covered && (!more || m.Round() != end.Round) {
			err = lines.Encode(end)
		}
		if err != nil {
			return err
		}
	}
	if longest < t.From {
		return input.Errorf("there is no tick %d to print: the last is %d", t.From, longest)
	}
	return nil
}

func (t *Trace) line(m battle.Match) *traceTick {
	s := m.State()
	line := &traceTick{Round: m.Round(), Tick: s.Tick, Bullets: make([]traceBullet, 0, len(s.Bullets))}
	for _, b := range s.Bots {
		line.Bots = append(line.Bots, traceBot{b.Alive, b.Pos.X, b.Pos.Y, b.Heading, b.Velocity, b.GunHeading, b.GunHeat, b.Energy})
	}
	for _, b := range s.Bullets {
		line.Bullets = append(line.Bullets, traceBullet{b.ID, b.Owner, b.Pos.X, b.Pos.Y, b.Heading, b.Power})
	}
	if t.Events {
		line.Events = traceEvents(s.Events)
	}
	if t.Waves {
		line.Waves = traceWaves(m.Sides())
	}
	if t.Aims {
		line.Aims = traceAims(m.Sides(), t.Crews)
	}
	return line
}

func traceEvents(events []engine.Event) []traceEvent {
	lines := make([]traceEvent, len(events))
	for i, e := range events {
		lines[i] = traceEvent{Kind: e.Kind.String(), Bot: e.Bot}
		if e.Kind.HasOther() {
			lines[i].Other = &e.Other
		}
		if e.Kind.HasBullet() {
			lines[i].Bullet = &e.Bullet.ID
		}
	}
	return lines
}
