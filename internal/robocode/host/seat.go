package host

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"deflection/engine"
	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/engine/robot"
)

// seat is the [battle.RobotController] of one robot.
type seat struct {
	battle.Seat
	session *session
	number  int

	rules   robot.Robot
	report  *robot.Report
	random  rand.PCG
	running bool // its thread has not ended in this round
	console console
	drawing drawing
	conduct battle.Conduct
}

func (s *seat) StartRound(round int, state *engine.State) error {
	s.session.round, s.session.tick = round, -1
	s.report, s.random = s.rules.StartRound(state), s.session.key.RobotStream(round, s.Seat)
	s.running, s.conduct = true, battle.Conduct{Robot: s.Robot.Name}
	return nil
}

func (s *seat) Decide(state *engine.State, o *engine.Orders) error {
	err := s.session.play(state)
	s.rules.Order(state, o)
	return err
}

func (s *seat) EndRound(state *engine.State) error { return s.session.endRound(state) }

func (s *seat) Paint(_ *engine.State, _ *engine.Orders, c bot.Canvas) {
	s.console.paint(c)
	s.drawing.paint(c)
}

func (s *seat) Conduct() battle.Conduct { return s.conduct }

func (s *seat) Close() { s.session.link.release(false) }

func (s *seat) writeOpen(w *writer) {
	setup, enemy := s.session.setup, s.session.name(1-s.Bot)
	if setup.HideNames {
		enemy = fmt.Sprint("#", 1-s.Bot)
	}
	w.bytes(openRequest, byte(s.number))
	w.texts(folder(s.number), s.Robot.Class, s.session.name(s.Bot), enemy)
	w.ints(s.Bot, int(setup.Arena.Width), int(setup.Arena.Height), setup.Rounds)
	w.floats(setup.Arena.GunCooling)
	w.ints(setup.Arena.InactivityTicks)
	w.booleans(setup.HideNames, s.session.painting)
}

func (s *seat) readOpen(r *reader) error {
	loaded := r.boolean()
	s.rules = robot.Robot{Bot: s.Bot, Drives: s.Drives, Aims: s.Aims, Advanced: r.boolean(), Droid: r.boolean()}
	reason := r.text()
	if !loaded {
		return fmt.Errorf("%s cannot be loaded: %s", s.Robot.Name, reason)
	}
	return nil
}

// writeTurn follows the latest tick and, if the robot still runs, reports it.
func (s *seat) writeTurn(w *writer, state *engine.State) {
	request := byte(startRequest)
	if state.Tick > 0 {
		request, s.report = turnRequest, s.rules.Observe(state)
	}
	s.console.lines, s.drawing = s.console.lines[:0], s.drawing[:0]
	if s.running {
		w.bytes(request, byte(s.number))
		s.writeReport(w, state)
	}
}

func (s *seat) readTurn(r *reader, state *engine.State) error {
	s.running = !r.boolean()
	disabled := r.boolean()
	s.conduct.Turns.Add(time.Duration(r.float()))
	s.rules.Command(readCommands(r))
	printed := r.text()
	s.console.print(printed, !s.running)
	for range r.int() {
		s.console.set(r.text(), r.text())
	}
	s.drawing = readDrawing(r, s.drawing)
	if disabled {
		s.conduct.Disabled = 1
		if !state.Over() {
			state.Disable(s.Bot)
		}
	}
	if trace := exception(printed, disabled); trace != "" {
		s.conduct.Threw, s.conduct.Trace = 1, cmp.Or(s.conduct.Trace, trace)
	}
	if disabled && strings.Contains(printed, "java.lang.OutOfMemoryError") {
		return outOfMemory(s.Robot.Name)
	}
	return nil
}

func readCommands(r *reader) robot.Commands {
	c := robot.Commands{
		Remaining: robot.Remaining{Distance: r.float(), BodyTurn: r.float(), GunTurn: r.float(), RadarTurn: r.float()},
		MaxSpeed:  r.float(), MaxTurn: r.float(),
		GunForBody: r.boolean(), RadarForBody: r.boolean(), RadarForGun: r.boolean(), Scan: r.boolean(),
	}
	if r.boolean() {
		c.Shot = robot.Shot{Power: r.float(), ID: r.int(), Assisted: r.boolean(), Aim: r.float()}
	}
	return c
}
