package spec

import (
	"errors"
	"fmt"
	"slices"

	"deflection/engine/bot"
)

// Tank is a whole bot. A robot that is one stands as both its gun and its mover.
type Tank struct {
	// Name and Spec are as in a [Bound]. A tank that was not made from one spec has neither.
	Name string
	Spec Value

	Gun   Bound[bot.Gun]
	Mover Bound[bot.Mover]
	Power Bound[bot.PowerPolicy]
}

// Files returns all that the tank's parts were made from.
func (t *Tank) Files() []bot.File { return slices.Concat(t.Gun.Files, t.Mover.Files, t.Power.Files) }

// IsRobot reports whether one robot is the whole bot.
func (t *Tank) IsRobot() bool { return t.Gun.Robot != nil && t.Gun.Robot == t.Mover.Robot }

// IsWhole reports whether the tank was given as one bot, and not as separate parts.
func (t *Tank) IsWhole() bool { return t.Name != "" || t.IsRobot() }

// ErrRobotPower refuses a power for a robot's gun.
var ErrRobotPower = errors.New("a robot that aims chooses its own power")

// champion is what that name stands for.
const champion = "tank(gun=ace, mover=surfer, power=auto)"

// Tank binds the spec of a whole bot: champion, robot(...) or tank(...). Paths in it are relative to dir.
func (c *Catalogue) Tank(v Value, dir string) (t Tank, err error) {
	if v, err = v.unquoted(); err != nil {
		return t, err
	}
	switch v.Name {
	case "robot":
		t, err = c.bindTank(Value{Name: "tank", Args: []Arg{{"gun", v}}}, dir)
		t.Mover = Bound[bot.Mover]{Recipe: bot.Recipe[bot.Mover]{Name: t.Gun.Name, Files: t.Gun.Files}, Spec: t.Gun.Spec, Robot: t.Gun.Robot}
	case "champion":
		if len(v.Args) > 0 {
			return t, errors.New("champion takes no arguments; to change a part, start from " + champion)
		}
		parts, _ := Parse(champion)
		t, err = c.bindTank(parts, dir)
	case "tank":
		if t, err = c.bindTank(v, dir); err != nil {
			err = fmt.Errorf("tank: %w", err)
		}
	default:
		err = c.notWhole(v, dir)
	}
	t.Name, t.Spec = v.String(), v.relocated(dir, t.Files())
	return t, err
}

func (c *Catalogue) bindTank(v Value, dir string) (t Tank, err error) {
	b := &binder{catalogue: c, dir: dir, args: slices.Clone(v.Args)}
	gun, _ := b.declare(tankParams[0])
	mover, _ := b.declare(tankParams[1])
	power, powerGiven := b.declare(tankParams[2])
	t.Gun, err = c.Gun(gun, dir)
	b.Fail(err)
	t.Mover, err = c.Mover(mover, dir)
	b.Fail(err)
	t.Power, err = c.Power(power, dir)
	b.Fail(err)
	if powerGiven && t.Gun.Robot != nil {
		b.Fail(ErrRobotPower)
	}
	return t, b.finish()
}

var tankParams = []Param{
	{Name: "gun", Help: "It aims and fires.", Takes: "a gun, a script or a robot", Default: "none", Value: Value{Name: "none"}, Type: OtherParam},
	{Name: "mover", Help: "It drives.", Takes: "a mover, a script or a robot", Default: "still", Value: Value{Name: "still"}, Type: OtherParam},
	{Name: "power", Help: "Of its bullets.", Takes: "a power", Default: "3", Value: Value{Form: Number, Number: 3}, Type: OtherParam},
}

// WholeBots describes the specs that [Catalogue.Tank] takes.
func WholeBots() []Description {
	return []Description{
		{Name: "champion", Help: "Our strongest bot: " + champion + "."},
		{Name: "robot", Help: "A Java robot; it may also stand as only a gun, or only a mover.", Params: []Param{
			{Name: "name", Help: "Which robot. Any more arguments set its static fields.", Takes: "its name in Robocode, or a .jar or a .java, in quotes", Type: OtherParam},
		}},
		{Name: "tank", Help: "A whole bot of a gun, a mover and a power.", Params: tankParams},
	}
}

func (c *Catalogue) notWhole(v Value, dir string) error {
	const want = "%s is only a %s; a whole bot is a robot, or a tank such as tank(%[2]s=%[1]s)"
	if _, err := c.Gun(v, dir); err == nil {
		return fmt.Errorf(want, v, "gun")
	}
	if _, err := c.Mover(v, dir); err == nil {
		return fmt.Errorf(want, v, "mover")
	}
	return fmt.Errorf(`want a whole bot, such as champion, MyBot.java, robot("sample.Walls") or tank(gun=ace, mover=surfer), not %s`, excerpt(v.String()))
}
