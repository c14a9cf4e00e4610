package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// class says how scripts see a Go type. Classes refer to each other, so init fills in their members.
type class[T any] struct {
	name    string
	members members[*object[T]]
	shown   []string     // the fields that print shows
	bytes   func(*T) int // for a type whose size varies
}

// members are the fields and methods of a type, by name.
type members[R starlark.Value] map[string]func(receiver R) starlark.Value

func (m members[R]) get(receiver R, name string) (starlark.Value, error) {
	if member := m[name]; member != nil {
		return member(receiver), nil
	}
	return nil, nil
}

func (m members[R]) names() []string { return slices.Sorted(maps.Keys(m)) }

// method adds a method, whose signature is written as for [function].
func (m members[R]) method(signature string, body func(receiver R, c call) starlark.Value) {
	f := function(signature, func(c call) starlark.Value { return body(c.receiver.(R), c) })
	m[f.name] = func(receiver R) starlark.Value { return &method{f, receiver} }
}

// object is a Go value in a script's hands. It never changes.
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
