package record

import "deflection/engine"

// TraceTick is one line of a trace: the state after a tick.
type TraceTick struct {
	Round   int           `json:"round,omitempty"`
	Tick    int           `json:"tick"`
	Bots    []TraceBot    `json:"bots"`
	Bullets []TraceBullet `json:"bullets"`
}

// TraceBot is a bot in a trace.
type TraceBot struct {
	Alive      bool    `json:"alive"`
	X          float64 `json:"x"`
	Y          float64 `json:"y"`
	Heading    float64 `json:"heading"`
	Velocity   float64 `json:"velocity"`
	GunHeading float64 `json:"gun_heading"`
	GunHeat    float64 `json:"gun_heat"`
	Energy     float64 `json:"energy"`
}

// TraceBullet is a live bullet in a trace.
type TraceBullet struct {
	Owner   int     `json:"owner"`
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	Heading float64 `json:"heading"`
	Power   float64 `json:"power"`
}

// TraceScores is the line that ends a round.
type TraceScores struct {
	Round  int            `json:"round,omitempty"`
	Scores []engine.Score `json:"scores"`
}

// NewTraceTick returns the line for a state.
func NewTraceTick(round int, s *engine.State) TraceTick {
	line := TraceTick{Round: round, Tick: s.Tick, Bullets: make([]TraceBullet, 0, len(s.Bullets))}
	for _, b := range s.Bots {
		line.Bots = append(line.Bots, TraceBot{b.Alive, b.Pos.X, b.Pos.Y, b.Heading, b.Velocity, b.GunHeading, b.GunHeat, b.Energy})
	}
	for _, b := range s.Bullets {
		line.Bullets = append(line.Bullets, TraceBullet{b.Owner, b.Pos.X, b.Pos.Y, b.Heading, b.Power})
	}
	return line
}
