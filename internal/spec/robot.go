package spec

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"deflection/engine/bot"
	"deflection/internal/robocode/classfile"
	"deflection/internal/robocode/robots"
)

// bindRobot binds robot(NAME, FIELD=VALUE, ...), as a gun or a mover. Its parameters are the fields that can be set.
func bindRobot[T any](c *Catalogue, v Value, dir string) (Bound[T], error) {
	if len(v.Args) == 0 || v.Args[0].Value.Form != Text || v.Args[0].Name != "" && v.Args[0].Name != "name" {
		return Bound[T]{}, errors.New(`robot needs a name or a path in quotes first, as in robot("sample.Walls")`)
	}
	robot, err := c.readRobot(v.Args[0].Value.Text, dir)
	if err != nil {
		return Bound[T]{}, err
	}
	var set []string
	for _, arg := range v.Args[1:] {
		field, err := setField(robot, arg)
		if err == nil && slices.Contains(set, field) {
			err = fmt.Errorf("%s is given twice", field)
		}
		if err != nil {
			return Bound[T]{}, fmt.Errorf("%s: %w", robot.Class, err)
		}
		set = append(set, field)
	}
	recipe := bot.Recipe[T]{Name: v.String(), Files: robot.Inputs}
	return Bound[T]{recipe, v.relocated(dir, robot.Inputs), fieldParams(robot, set), &robot.Robot}, nil
}

func (c *Catalogue) readRobot(name, dir string) (*robots.Robot, error) {
	if robots.IsPath(name) {
		return robots.Read(resolve(name, dir))
	}
	path, err := robots.Find(name, c.RobotFolders)
	if errors.As(err, new(robots.Missing)) {
		if known, _ := robots.Names(c.RobotFolders); len(known) > 0 {
			err = fmt.Errorf("%w; did you mean %s?", err, nearest(name, known))
		}
	}
	if err != nil {
		return nil, err
	}
	return robots.ReadLatest(path)
}

// setField returns the full name of the field that an argument sets.
func setField(robot *robots.Robot, arg Arg) (string, error) {
	if arg.Name == "" {
		return "", fmt.Errorf("a field needs its name, as in WINDOW=%v", arg.Value)
	}
	field, err := robot.Field(arg.Name)
	if err != nil {
		return "", err
	}
	if field == nil {
		var names []string
		for _, p := range fieldParams(robot, nil) {
			names = append(names, p.Name)
		}
		if len(names) == 0 {
			return "", fmt.Errorf("it has no field %s, and no other static number or boolean that is not final", arg.Name)
		}
		return "", fmt.Errorf("it has no static number or boolean %s; did you mean %s?", arg.Name, nearest(arg.Name, names))
	}
	word, _ := arg.Value.word()
	value := float64(slices.Index(truthWords, word))
	if field.Type != classfile.Boolean {
		value = arg.Value.Number
	}
	if field.Type == classfile.Boolean && value < 0 || field.Type != classfile.Boolean && arg.Value.Form != Number {
		return "", fmt.Errorf("%s is of type %v, so it cannot be %v", field.FullName(), field.Type, arg.Value)
	}
	return field.FullName(), robot.Set(field, value)
}

var truthWords = []string{"false", "true"}

// fieldParams describes the fields that can be set, each by the shortest name that stands for it. set has
// the full names of those that the spec sets, in its order.
func fieldParams(robot *robots.Robot, set []string) (params []Param) {
	for _, field := range robot.Fields() {
		if !field.Settable() {
			continue
		}
		p := Param{Name: field.FullName(), Help: field.Type.String() + ", in " + field.Class, Takes: "any " + field.Type.String(), Type: OtherParam}
		p.fullName = field.FullName()
		if i := slices.Index(set, p.fullName); i >= 0 {
			p.path = []int{1 + i}
		}
		if short, _ := robot.Field(field.Name); short != nil && short.FullName() == p.Name {
			p.Name = field.Name
		}
		switch {
		case math.IsNaN(field.Value):
			p.Value = Value{Name: "computed"}
		case field.Type == classfile.Boolean:
			p.Value = Value{Name: truthWords[int(field.Value)&1]}
			p.Type, p.Words = WordParam, truthWords
		default:
			if field.Type == classfile.Float { // 0.1, as it was written
				field.Value, _ = strconv.ParseFloat(strconv.FormatFloat(field.Value, 'g', -1, 32), 64)
			}
			p.Value = Value{Form: Number, Number: field.Value}
			p.setFieldLimits(field)
		}
		p.Default = p.Value.String()
		params = append(params, p)
	}
	return params
}

// setFieldLimits lets a search try a field from a quarter of its value to four times it. One that starts at
// 0 has no scale to go by, and is most likely a counter; so is one that starts at a type's limit, or at infinity.
func (p *Param) setFieldLimits(field robots.Field) {
	if size := math.Abs(field.Value); size <= math.SmallestNonzeroFloat32 || size >= math.MaxInt32 {
		return
	}
	p.Low, p.High = min(field.Value/4, field.Value*4), max(field.Value/4, field.Value*4)
	p.Type = FloatParam
	if !field.Type.Holds(0.5) {
		p.Type = IntParam
		p.Low, p.High = math.Ceil(p.Low), math.Floor(p.High)
	}
}
