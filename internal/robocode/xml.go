package robocode

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"html"
	"io"
	"strings"

	"deflection/engine"
	"deflection/engine/geom"
	"deflection/internal/record"
)

// snapshot is one tick as Robocode wrote it.
type snapshot struct {
	round, tick int // both from 0
	robots      [2]robotSnapshot
	bullets     []bulletSnapshot
}

type robotSnapshot struct {
	engine.Bot
	score   engine.Score
	shown   bool // the short form leaves out the dead
	hitWall bool
}

type bulletSnapshot struct {
	bulletKey
	pos   geom.Vec
	power float64          // 0 if it is left out
	state engine.EventKind // Fired while it flies
}

// bulletKey is the id that Robocode gives a bullet.
type bulletKey struct{ owner, number int }

// recordReader reads the long and the short form of Robocode's XML, which differ in their names and in
// what they leave out.
type recordReader struct {
	*tags
	arena     *engine.Arena // nil until the rules have been read
	names     [2]string
	recording *record.Recording // nil until the first tick has been read
	ticks     int               // so far
	declared  int               // ticks, by the header

	now   snapshot
	robot *robotSnapshot // the latest, which a score belongs to
	round *roundBuilder
}

func readRecord(text io.Reader) (*record.Recording, error) {
	r := &recordReader{tags: newTags(text)}
	const root = "record"
	if r.next() && !strings.HasPrefix(root, string(r.name)) { // the name may be cut short
		return nil, fmt.Errorf("this XML is not a Robocode record: it starts with <%.40s>, not <%s>", r.name, root)
	}
	tickStart := r.read
	for r.err == nil && r.next() {
		name := string(r.name)
		switch {
		case r.read-tickStart > maxTickSize:
			return nil, errTickTooLarge
		case !r.closing:
			r.element()
		case (name == "turn" || name == "t") && r.arena != nil:
			r.fail(r.addTick())
			tickStart = r.read
		case name == root:
			return r.finish()
		}
	}
	return nil, r.failure()
}

// failure returns why the reader stopped before the end of the record.
func (r *recordReader) failure() error {
	place := "in its header"
	if r.ticks > 0 {
		place = fmt.Sprintf("at round %d, tick %d", r.now.round+1, r.now.tick)
	}
	switch {
	case errors.Is(r.chunks.Err(), bufio.ErrTooLong):
		return errTickTooLarge
	case r.chunks.Err() != nil:
		return r.chunks.Err()
	case r.err == nil || r.exhausted():
		return fmt.Errorf("the record is truncated: it stops %s, with no </record>", place)
	case r.ticks == 0:
		return r.err
	default:
		return fmt.Errorf("%s: %w", place, r.err)
	}
}

func (r *recordReader) element() {
	switch string(r.name) {
	case "recordInfo":
		r.readInfo()
	case "rules":
		r.readRules()
	case "turns":
		r.readRoundLength()
	case "turn", "t":
		r.readTurn()
	case "robot", "r":
		r.readRobot()
	case "score", "sc":
		r.readScore()
	case "bullet", "b":
		r.readBullet()
	}
}

func (r *recordReader) readInfo() {
	for name, value := range r.attributes {
		if string(name) == "robotCount" && r.whole(value) != 2 {
			r.fail(fmt.Errorf("only records of duels are read, and this battle has %d bots: a wave has one target", r.whole(value)))
		}
	}
}

func (r *recordReader) readRules() {
	arena := engine.DefaultArena()
	for name, value := range r.attributes {
		switch string(name) {
		case "battlefieldWidth":
			arena.Width = r.number(value)
		case "battlefieldHeight":
			arena.Height = r.number(value)
		case "gunCoolingRate":
			arena.GunCooling = r.number(value)
		case "inactivityTime":
			arena.InactivityTicks = r.whole(value)
		}
	}
	if r.arena == nil {
		r.arena = &arena
		r.fail(record.CheckArena(arena))
	}
}

// readRoundLength reads a round's length from the header, so that too long a record is refused at once.
func (r *recordReader) readRoundLength() {
	for _, value := range r.attributes {
		r.declared += r.whole(value)
		if r.declared > maxRecordTicks {
			r.fail(errRecordTooLong)
		}
	}
}

func (r *recordReader) readTurn() {
	r.now, r.robot = snapshot{bullets: r.now.bullets[:0]}, nil
	for name, value := range r.attributes {
		switch string(name) {
		case "round", "ro":
			r.now.round = r.whole(value)
		case "turn", "tu":
			r.now.tick = r.whole(value)
		}
	}
	if r.arena == nil {
		r.fail(errors.New("the record has no <rules>"))
	}
}

func (r *recordReader) readRobot() {
	index, robot := -1, robotSnapshot{shown: true}
	var title, state []byte
	for name, value := range r.attributes {
		switch string(name) {
		case "id":
			index = r.whole(value)
		case "name":
			title = value
		case "state", "s":
			state = value
		case "energy", "e":
			robot.Energy = r.number(value)
		case "x":
			robot.Pos.X = r.number(value)
		case "y":
			robot.Pos.Y = r.number(value)
		case "bodyHeading", "b":
			robot.Heading = geom.Compass(r.number(value))
		case "gunHeading", "g":
			robot.GunHeading = geom.Compass(r.number(value))
		case "gunHeat", "h":
			robot.GunHeat = r.number(value)
		case "velocity", "v":
			robot.Velocity = r.number(value)
		}
	}
	if index != 0 && index != 1 {
		r.fail(errors.New("only records of duels are read, so a robot's id must be 0 or 1"))
		return
	}
	if r.ticks == 0 {
		r.names[index] = html.UnescapeString(string(title))
	}
	robot.Alive = string(state) != "DEAD"
	robot.Rammed = string(state) == "HIT_ROBOT"
	robot.hitWall = string(state) == "HIT_WALL"
	r.robot = &r.now.robots[index]
	*r.robot = robot
}

func (r *recordReader) readScore() {
	if r.robot == nil {
		return
	}
	score := &r.robot.score
	for name, value := range r.attributes {
		switch string(name) {
		case "currentSurvivalScore", "ss":
			score.Survival = r.number(value)
		case "currentBulletDamageScore", "bd":
			score.BulletDamage = r.number(value)
		case "currentBulletKillBonus", "bk":
			score.BulletKill = r.number(value)
		case "currentRammingDamageScore", "rd":
			score.RamDamage = r.number(value)
		case "currentRammingKillBonus", "rk":
			score.RamKill = r.number(value)
		}
	}
}

func (r *recordReader) readBullet() {
	b := bulletSnapshot{bulletKey: bulletKey{owner: -1}}
	frame := 0 // counts from a bullet's start, and again from its end
	for name, value := range r.attributes {
		switch string(name) {
		case "id":
			owner, number, _ := bytes.Cut(value, []byte("-"))
			b.bulletKey = bulletKey{r.whole(owner), int(r.number(number))}
		case "state", "s":
			state, isBullet := bulletStates[string(value)]
			if !isBullet {
				return
			}
			b.state = state
		case "frame":
			frame = r.whole(value)
		case "power", "p":
			b.power = r.number(value)
		case "x":
			b.pos.X = r.number(value)
		case "y":
			b.pos.Y = r.number(value)
		}
	}
	if b.owner != 0 && b.owner != 1 || b.power < 0 || b.power > engine.MaxPower {
		r.fail(errors.New("a bullet must belong to robot 0 or 1, and have a power of at most 3"))
	}
	if b.state == engine.Fired || frame == 0 { // the long form goes on listing a bullet while it explodes
		r.now.bullets = append(r.now.bullets, b)
	}
}

// bulletStates leaves out those of explosions, which Robocode lists as bullets.
var bulletStates = map[string]engine.EventKind{
	"FIRED": engine.Fired, "MOVING": engine.Fired,
	"HIT_VICTIM": engine.BulletHit, "HIT_BULLET": engine.BulletIntercepted, "HIT_WALL": engine.BulletHitWall,
}

func (r *recordReader) addTick() error {
	r.ticks++
	if r.ticks > maxRecordTicks {
		return errRecordTooLong
	}
	switch {
	case r.recording == nil:
		r.recording = record.New(*r.arena, r.names[:])
		r.round = newRoundBuilder(*r.arena)
	case r.now.tick == 0:
		r.recording.Add(r.round.finish())
		r.round = newRoundBuilder(*r.arena)
	}
	if want := r.recording.Rounds(); r.now.round != want {
		return fmt.Errorf("the record is damaged: it should be in round %d here", want+1)
	}
	return r.round.add(&r.now)
}

func (r *recordReader) finish() (*record.Recording, error) {
	if r.ticks == 0 {
		return nil, errors.New("the record holds no ticks")
	}
	r.recording.Add(r.round.finish())
	return r.recording, nil
}
