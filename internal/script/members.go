package script

import (
	"slices"

	"go.starlark.net/starlark"
)

// members are the fields and methods of a type, by name.
type members[R starlark.Value] map[string]func(receiver R) starlark.Value

// method adds a method, whose signature is written as for [function].
func (m members[R]) method(signature string, body func(receiver R, c call) starlark.Value) {
	f := function(signature, func(c call) starlark.Value { return body(c.receiver.(R), c) })
	m[f.name] = func(receiver R) starlark.Value { return &method{f, receiver} }
}

// index holds members by the length of their names. Hashing a name would take a twentieth of a script's time.
type index[R starlark.Value] [16][]member[R]

type member[R starlark.Value] struct {
	name string
	get  func(receiver R) starlark.Value
}

func (m members[R]) index() (x index[R]) {
	for name, get := range m {
		x[len(name)%len(x)] = append(x[len(name)%len(x)], member[R]{name, get})
	}
	return x
}

// get returns nil for a name that is not there, as Starlark asks.
func (x *index[R]) get(receiver R, name string) (starlark.Value, error) {
	for _, m := range x[len(name)%len(x)] {
		if len(name) > 0 && m.name[0] == name[0] && m.name == name {
			return m.get(receiver), nil
		}
	}
	return nil, nil
}

func (x *index[R]) names() (names []string) {
	for _, m := range slices.Concat(x[:]...) {
		names = append(names, m.name)
	}
	slices.Sort(names)
	return names
}
