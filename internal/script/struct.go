package script

import (
	"slices"

	"go.starlark.net/starlark"
)

// structValue is what struct() makes: fields that can be set. A function cannot assign to a global, so this
// is where a script keeps single values from call to call. The fields are fixed, which catches typing errors.
type structValue struct {
	names    []string
	values   starlark.Tuple
	printing bool
}

var newStruct = function("struct(...)", func(c call) starlark.Value {
	if len(c.args) > 0 {
		c.fail("takes only named fields, as in struct(direction=1)")
	}
	r := &structValue{names: make([]string, len(c.named)), values: make(starlark.Tuple, len(c.named))}
	for i, pair := range c.named {
		r.names[i], r.values[i] = string(pair[0].(starlark.String)), pair[1]
	}
	return r
})

func (r *structValue) Attr(name string) (starlark.Value, error) {
	if i := slices.Index(r.names, name); i >= 0 {
		return r.values[i], nil
	}
	return nil, nil
}

func (r *structValue) SetField(name string, v starlark.Value) error {
	i := slices.Index(r.names, name)
	if i < 0 {
		return starlark.NoSuchAttrError("this struct was made without a field ." + name)
	}
	r.values[i] = v
	return nil
}

func (r *structValue) AttrNames() []string   { return slices.Clone(r.names) }
func (r *structValue) Type() string          { return "struct" }
func (r *structValue) Freeze()               {}
func (r *structValue) Truth() starlark.Bool  { return true }
func (r *structValue) Hash() (uint32, error) { return unhashable(r) }

func (r *structValue) String() string {
	if r.printing {
		return "struct(...)"
	}
	r.printing = true
	defer func() { r.printing = false }()
	return showFields(r, r.names)
}

// Holds implements [sandbox.Holder].
func (r *structValue) Holds() (int, starlark.Value) { return 16 * len(r.names), r.values }
