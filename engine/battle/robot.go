package battle

import (
	"cmp"

	"deflection/engine"
	"deflection/engine/bot"
	"deflection/engine/wave"
)

// Robot is one of Robocode's Java robots. It never changes, so battles can share it.
type Robot struct {
	Name  string            // Robocode's own, such as sample.Walls or kc.mega.BeepBoop 2.0
	Class string            // with its package
	Files map[string][]byte // its classes and data, by their paths in a jar
}

// Seat is a robot's part in a battle.
type Seat struct {
	Robot        *Robot
	Bot          int
	Drives, Aims bool
}

// Host runs robots.
type Host interface {
	// Open starts the robots of one battle, and returns a controller for each seat. One that does not
	// drive leaves that part of the orders as it finds it, and likewise one that does not aim.
	Open(setup *Setup, key Key, seats []Seat) ([]RobotController, error)
}

// RobotController is the controller of a robot.
type RobotController interface {
	Controller
	// Conduct returns how the robot has run in this round.
	Conduct() Conduct
}

func (s *Setup) seats() (seats []Seat) {
	for i := range s.Bots {
		driver, gunner := s.Bots[i].Driver, s.Bots[i].Gunner
		if driver != nil {
			seats = append(seats, Seat{Robot: driver, Bot: i, Drives: true, Aims: gunner == driver})
		}
		if gunner != nil && gunner != driver {
			seats = append(seats, Seat{Robot: gunner, Bot: i, Aims: true})
		}
	}
	return seats
}

// seatRobots starts the setup's robots, and gives each its part of a bot.
func (b *Battle) seatRobots() {
	seats := b.setup.seats()
	if len(seats) == 0 {
		return
	}
	robots, err := b.setup.Host.Open(b.setup, b.tracker.key, seats)
	must(err)
	for i, seat := range seats {
		c := &b.controllers[seat.Bot]
		gunner := gunner{robots[i], b.tracker.Sides[seat.Bot], seat.Bot}
		gunner.side.robotAims = gunner.side.robotAims || seat.Aims
		switch {
		case seat.Drives && seat.Aims:
			*c = gunner
		case seat.Drives:
			*c = split{robots[i], *c}
		default:
			*c = split{*c, gunner}
		}
		b.robots[seat.Bot] = append(b.robots[seat.Bot], robots[i])
	}
}

// gunner is a robot that aims, with the ghosts that aim its shots too.
type gunner struct {
	Controller
	side  *Side
	index int // of its bot
}

func (g gunner) StartRound(round int, s *engine.State) error {
	g.side.View.Power = cmp.Or(g.side.View.Power, engine.MaxPower) // that of the latest shot
	return g.Controller.StartRound(round, s)
}

// Decide learns of a shot only as it is ordered, a tick after it was aimed. The ghosts get the view of that tick.
func (g gunner) Decide(s *engine.State, o *engine.Orders) error {
	self, v := &s.Bots[g.index], &g.side.View
	if err := g.Controller.Decide(s, o); err != nil || o.Fire == 0 || !self.CanFire() {
		return err
	}
	v.Power = engine.FirePower(o.Fire, self.Energy)
	now := *v
	*v = aimedView(now, self)
	shot := wave.NewShot(v.ShotID, v.Arena, v.Next, v.Power, v.Enemy)
	g.side.AimGhosts(&shot)
	*v = now
	return nil
}

// aimedView returns the view of a tick ago, for a shot that leaves from where the bot now stands.
func aimedView(v bot.View, self *engine.Bot) bot.View {
	v.Tick--
	v.Self, v.Enemy = v.Self.Until(v.Tick), v.Enemy.Until(v.Tick)
	v.Next, v.Ready = self.Pos, true
	return v
}

// Paint has the ghosts draw too. As a shot is ordered, they draw how they aimed it.
func (g gunner) Paint(s *engine.State, o *engine.Orders, c bot.Canvas) {
	g.Controller.Paint(s, o, c)
	self, v := &s.Bots[g.index], g.side.View
	v.Next = self.Pos
	if o.Fire > 0 && self.CanFire() {
		v = aimedView(v, self)
	}
	if canvases, apart := c.(GhostCanvas); apart && !s.Over() {
		v.Rand = paintingRandom(&v)
		g.side.paintGhosts(&v, canvases)
	}
}
