package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"
)

// class says how scripts see a Go type. Classes refer to each other, so init fills in their members.
type class[T any] struct {
	name    string
	members index[*object[T]]
	shown   []string     // the fields that print shows
	bytes   func(*T) int // for a type whose size varies
}

// object is a Go value in a script's hands. Only a kd_tree and votes ever change.
type object[T any] struct {
	class *class[T]
	it    T
	keeps starlark.Value // what it refers to, for the count of the script's memory
}

func (c *class[T]) of(it T, keeps starlark.Value) *object[T] { return &object[T]{c, it, keeps} }

func (o *object[T]) Attr(name string) (starlark.Value, error) { return o.class.members.get(o, name) }
func (o *object[T]) AttrNames() []string                      { return o.class.members.names() }
func (o *object[T]) Type() string                             { return o.class.name }
func (o *object[T]) Freeze()                                  {}
func (o *object[T]) Truth() starlark.Bool                     { return true }
func (o *object[T]) Hash() (uint32, error)                    { return unhashable(o) }
func (o *object[T]) String() string                           { return showFields(o, o.class.shown) }

// Holds implements [sandbox.Holder].
func (o *object[T]) Holds() (int, starlark.Value) {
	const usual = 160
	if o.class.bytes != nil {
		return usual + o.class.bytes(&o.it), o.keeps
	}
	return usual, o.keeps
}

func unhashable(v starlark.Value) (uint32, error) {
	return 0, fmt.Errorf("unhashable type: %s", v.Type())
}

// showFields writes a value as type(name=value, ...).
func showFields(v starlark.HasAttrs, names []string) string {
	fields := make([]string, len(names))
	for i, name := range names {
		field, _ := v.Attr(name)
		fields[i] = name + "=" + field.String()
	}
	return v.Type() + "(" + strings.Join(fields, ", ") + ")"
}
