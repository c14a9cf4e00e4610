package host

import (
	"deflection/engine"
	"deflection/engine/robot"
)

// writeReport writes the robot's report in the order in which Robocode's constructors take its values.
func (s *seat) writeReport(w *writer, state *engine.State) {
	// New seeds for each turn give the robots a stream each, though they share Java's generators.
	w.longs(s.random.Uint64(), s.random.Uint64())
	r := s.report
	w.floats(r.Energy, r.Pos.X, r.Pos.Y, r.Heading, r.GunHeading, r.RadarHeading, r.Velocity)
	w.floats(r.BodyTurn, r.RadarTurn, r.GunTurn, r.Distance, r.GunHeat)
	w.ints(r.Others, s.session.round-1, state.Tick, len(r.Bullets))
	for _, b := range r.Bullets {
		w.ints(b.ID)
		w.floats(b.Pos.X, b.Pos.Y)
		w.booleans(b.Hit, b.Flying)
	}
	w.ints(len(r.Events))
	for i := range r.Events {
		writeEvent(w, &r.Events[i])
	}
	w.booleans(state.Over())
	if state.Over() {
		w.ints(s.session.totalTicks)
	}
	if state.Over() && s.session.round == s.session.setup.Rounds {
		s.writeResults(w)
	}
}

func writeEvent(w *writer, e *robot.Event) {
	w.bytes(byte(e.Kind))
	switch e.Kind {
	case robot.ScannedRobot:
		w.floats(e.Energy, e.Bearing, e.Distance, e.Heading, e.Velocity)
	case robot.HitByBullet:
		w.floats(e.Bearing)
		writeBullet(w, &e.Bullet)
	case robot.BulletHit:
		w.floats(e.Energy)
		writeBullet(w, &e.Bullet)
	case robot.BulletMissed:
		writeBullet(w, &e.Bullet)
	case robot.BulletHitBullet:
		writeBullet(w, &e.Bullet)
		writeBullet(w, &e.Met)
	case robot.HitWall:
		w.floats(e.Bearing)
	case robot.HitRobot:
		w.floats(e.Bearing, e.Energy)
		w.booleans(e.MyFault)
	case robot.Death, robot.RobotDeath, robot.Win:
	}
}

func writeBullet(w *writer, b *robot.Bullet) {
	w.floats(b.Heading, b.Pos.X, b.Pos.Y, b.Power)
	w.ints(b.ID)
}

func (s *seat) writeResults(w *writer) {
	own, enemy := &s.session.standings[s.Bot], &s.session.standings[1-s.Bot]
	rank := 1
	if enemy.Total() > own.Total() {
		rank = 2
	}
	w.ints(rank)
	w.floats(own.Total(), own.Survival, own.LastSurvivor, own.BulletDamage, own.BulletKill, own.RamDamage, own.RamKill)
	w.ints(own.firsts, s.session.round-own.firsts)
}
