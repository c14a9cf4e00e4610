package record

import (
	"cmp"
	"slices"

	"deflection/engine/battle"
	"deflection/engine/geom"
	"deflection/engine/wave"
)

// Recorded is the name of the gun that really fired, in a tape or a record.
const Recorded = "recorded"

type traceWave struct {
	Owner     int            `json:"owner"`
	Bullet    int            `json:"bullet"`
	Fired     int            `json:"fired"`
	X         float64        `json:"x"`
	Y         float64        `json:"y"`
	Power     float64        `json:"power"`
	Radius    float64        `json:"radius"`
	Bearing   float64        `json:"bearing"`
	Direction float64        `json:"direction"`
	Interval  *traceInterval `json:"interval,omitempty"`
	Outcome   string         `json:"outcome,omitempty"`
	Counts    *bool          `json:"counts,omitempty"`
}

// traceInterval is a hit interval as headings, clockwise, and as guess factors on the classic angle.
type traceInterval struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

type traceAim struct {
	Owner   int     `json:"owner"`
	Bullet  int     `json:"bullet"`
	Gun     string  `json:"gun"`
	Role    string  `json:"role"`
	Heading float64 `json:"heading"`
	Factor  float64 `json:"factor"`
	InUse   bool    `json:"in_use,omitempty"`
	Outcome string  `json:"outcome,omitempty"`
}

// traceWaves lists the real waves, with those that closed in the last tick.
func traceWaves(sides []*battle.Side) []traceWave {
	lines := []traceWave{}
	for owner, side := range sides {
		for i, f := range slices.Concat(side.Closed, side.Waves) {
			line := traceWave{
				Owner: owner, Bullet: f.BulletID, Fired: f.Tick, X: f.Origin.X, Y: f.Origin.Y, Power: f.Power,
				Radius: f.Radius(side.View.Tick), Bearing: geom.Compass(f.Bearing), Direction: f.Direction,
			}
			if f.Reached() {
				line.Interval = newTraceInterval(&f.Wave)
			}
			if i < len(side.Closed) {
				line.Outcome, line.Counts = f.Outcome.String(), new(f.Counts())
			}
			lines = append(lines, line)
		}
	}
	return lines
}

func newTraceInterval(w *wave.Wave) *traceInterval {
	leads := w.Interval()
	from, to := w.HeadingAt(leads.Low), w.HeadingAt(leads.High)
	factors := w.Cone(wave.Classic).Factors(leads)
	return &traceInterval{geom.Compass(min(from, to)), geom.Compass(max(from, to)), factors.Low, factors.High}
}

// traceAims lists every gun's aim for a shot as it leaves, and again, with the outcome, as its wave closes.
func traceAims(sides []*battle.Side, crews []TraceCrew) []traceAim {
	lines := []traceAim{}
	for owner, side := range sides {
		for i, f := range slices.Concat(side.Closed, side.Waves) {
			closed, leaving := i < len(side.Closed), f.Tick == side.View.Tick
			if !closed && !leaving {
				continue
			}
			add := func(gun, role string, heading float64, outcome wave.Outcome) *traceAim {
				line := traceAim{
					Owner: owner, Bullet: f.BulletID, Gun: gun, Role: role,
					Heading: geom.Compass(heading), Factor: f.Cone(wave.Classic).Factor(f.Lead(heading)) + 0, // never −0
				}
				if closed {
					line.Outcome = outcome.String()
				}
				lines = append(lines, line)
				return &lines[len(lines)-1]
			}
			add(cmp.Or(crews[owner].Gun, Recorded), "real", f.Heading, f.Outcome)
			for ghost, heading := range f.Aims {
				add(crews[owner].Ghosts[ghost], "ghost", heading, f.GhostOutcome(ghost))
			}
			if leaving {
				for _, rank := range side.Ranking(nil) {
					add(rank.Name, "member", rank.Aim, f.Verdict(rank.Aim)).InUse = rank.InUse
				}
			}
		}
	}
	return lines
}
