package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"deflection/internal/script/sandbox"
	"deflection/internal/spec"
)

// native is a Go function that scripts can call. Its signature gives the names of its arguments, and
// the messages for wrong ones.
type native struct {
	signature string
	name      string
	params    []string
	required  int
	variadic  bool
	body      func(c call) starlark.Value
}

// function makes a native from a signature such as "dot(at, colour?)". A ? marks an optional parameter.
// A signature of "name(...)" takes any arguments.
func function(signature string, body func(c call) starlark.Value) *native {
	name, list, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	f := &native{signature: strings.ReplaceAll(signature, "?", ""), name: name, variadic: list == "...", body: body}
	for param := range strings.FieldsSeq(strings.NewReplacer(",", " ", "...", "").Replace(list)) {
		param, optional := strings.CutSuffix(param, "?")
		f.params = append(f.params, param)
		if !optional {
			f.required++
		}
	}
	return f
}

func (f *native) Name() string          { return f.name }
func (f *native) String() string        { return "<built-in function " + f.signature + ">" }
func (f *native) Type() string          { return "builtin_function_or_method" }
func (f *native) Freeze()               {}
func (f *native) Truth() starlark.Bool  { return true }
func (f *native) Hash() (uint32, error) { return starlark.String(f.name).Hash() }

func (f *native) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return f.run(call{thread, f, nil, args, kwargs}), nil
}

func (f *native) run(c call) starlark.Value {
	if !f.variadic && (len(c.named) > 0 || len(c.args) < f.required || len(c.args) > len(f.params)) {
		c.args = f.arrange(c)
	}
	return f.body(c)
}

// arrange puts the arguments in the order of the parameters, with nil for those not given.
func (f *native) arrange(c call) starlark.Tuple {
	if len(c.args) > len(f.params) {
		sandbox.Fail(c.thread, "%s was given %d arguments", f.signature, len(c.args))
	}
	args := make(starlark.Tuple, len(f.params))
	copy(args, c.args)
	for _, pair := range c.named {
		name := string(pair[0].(starlark.String))
		i := slices.Index(f.params, name)
		if i < 0 {
			c.fail("%v", spec.Unknown("argument", name, f.params))
		} else if args[i] != nil {
			c.fail("%s is given twice", name)
		}
		args[i] = pair[1]
	}
	if i := slices.Index(args[:f.required], nil); i >= 0 {
		sandbox.Fail(c.thread, "%s was given no %s", f.signature, f.params[i])
	}
	return args
}

// method is a native with its receiver.
type method struct {
	*native
	receiver starlark.Value
}

func (m *method) CallInternal(thread *starlark.Thread, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	return m.run(call{thread, m.native, m.receiver, args, kwargs}), nil
}

// Holds implements [sandbox.Holder].
func (m *method) Holds() (int, starlark.Value) { return 24, m.receiver }
