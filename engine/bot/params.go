package bot

import "deflection/engine/wave"

// Kind is an entry of the catalogue: a gun or mover that a spec can name.
type Kind[T any] struct {
	Name string // lower case, with _ between words
	Help string // one line
	// Unarmed marks the gun that never fires.
	Unarmed bool
	// Bind declares the parameters by reading them, and returns a function that makes the strategy for
	// one battle. That function may be called from several goroutines at once.
	Bind func(p Params) func() T
}

// Params hands a [Kind] the arguments of a spec. Each call both declares a parameter and returns its
// value, so one line serves binding, error messages, `sim list` and tuning. Unnamed arguments fill
// parameters in the order of the calls. After a bad argument the calls return their defaults, and the
// spec is refused when Bind returns.
type Params interface {
	Int(name string, byDefault, low, high int, help string) int
	// IntOrAuto also takes the word auto.
	IntOrAuto(name string, byDefault, low, high int, help string) (n int, auto bool)
	Float(name string, byDefault, low, high float64, help string) float64
	Floats(name string, byDefault []float64, low, high float64, help string) []float64
	Bool(name string, byDefault bool, help string) bool
	// Word returns the index of the chosen word.
	Word(name, byDefault string, words []string, help string) int
	// Words returns the indexes of a list of distinct words.
	Words(name string, byDefault, words []string, help string) []int
	// Gun takes the spec of a gun that fires.
	Gun(name, byDefault, help string) Recipe[Gun]
	// Guns takes a list of those, or all the unnamed arguments that are left.
	Guns(name, byDefault, help string) []Recipe[Gun]
	// Steps takes the steps of a plan in the same way as Guns.
	Steps(name, byDefault string, kinds []Kind[Step], help string) []func() Step
	// File reads a text file, whose path is relative to the scenario that holds the spec. It has no default.
	File(name, help string) (file File, ok bool)
	// Include reads a further file that the strategy is made from, by its path from the working folder.
	Include(path string) (File, error)
	// Fail refuses the spec for a reason of the caller's.
	Fail(err error)
}

// Step is a part of a mover's plan. It writes the next tick's orders, or reports that it is done.
type Step func(v *View, d *Drive) (done bool)

// File is a text file as it was when a spec was bound.
type File struct{ Path, Text string }

// Recipe is a bound spec. The zero value stands for no strategy.
type Recipe[T any] struct {
	Name  string // the spec, tidied
	New   func() T
	Files []File // all that it was made from
	// Unarmed marks the gun that never fires.
	Unarmed bool
}

// EscapeParam declares the usual escape= parameter.
func EscapeParam(p Params, byDefault wave.Escape, help string) wave.Escape {
	return wave.Escape(p.Word("escape", byDefault.String(), wave.EscapeNames(), help))
}

// Stateless is the result of Bind for a strategy without memory, which all battles can share.
func Stateless[T any](strategy T) func() T { return func() T { return strategy } }
