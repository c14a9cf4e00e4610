package script

import (
	"errors"
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"deflection/engine/geom"
)

// vec is a point or a displacement. It adds, scales, compares and unpacks as x, y.
type vec geom.Vec

var vecMembers index[vec]

func init() {
	m := members[vec]{
		"x":       func(v vec) starlark.Value { return number(v.X) },
		"y":       func(v vec) starlark.Value { return number(v.Y) },
		"length":  func(v vec) starlark.Value { return number(geom.Vec(v).Len()) },
		"heading": func(v vec) starlark.Value { return number(geom.Vec(v).Heading()) },
	}
	m.method("project(heading, distance)", func(v vec, c call) starlark.Value {
		return vec(geom.Vec(v).Project(c.number(0), c.number(1)))
	})
	m.method("bearing_to(point)", func(v vec, c call) starlark.Value { return number(geom.Vec(v).BearingTo(c.point(0))) })
	m.method("distance_to(point)", func(v vec, c call) starlark.Value { return number(geom.Vec(v).DistanceTo(c.point(0))) })
	m.method("rotate(angle)", func(v vec, c call) starlark.Value { return vec(geom.Vec(v).Rotate(geom.Dir(c.number(0)))) })
	m.method("dot(other)", func(v vec, c call) starlark.Value { return number(geom.Vec(v).Dot(c.point(0))) })
	m.method("cross(other)", func(v vec, c call) starlark.Value { return number(geom.Vec(v).Cross(c.point(0))) })
	vecMembers = m.index()
}

var newVec = function("vec(x, y)", func(c call) starlark.Value { return vec{c.number(0), c.number(1)} })

// asPoint takes a finite vec, or a pair of finite numbers.
func asPoint(v starlark.Value) (geom.Vec, bool) {
	switch v := v.(type) {
	case vec:
		return geom.Vec(v), math.Abs(v.X)+math.Abs(v.Y) <= math.MaxFloat64
	case starlark.Indexable:
		if v.Len() == 2 {
			x, okX := finite(v.Index(0))
			y, okY := finite(v.Index(1))
			return geom.Vec{X: x, Y: y}, okX && okY
		}
	}
	return geom.Vec{}, false
}

func (v vec) pair() starlark.Tuple { return starlark.Tuple{number(v.X), number(v.Y)} }

func (v vec) Attr(name string) (starlark.Value, error) { return vecMembers.get(v, name) }
func (v vec) AttrNames() []string                      { return vecMembers.names() }
func (v vec) Type() string                             { return "vec" }
func (v vec) String() string                           { return "vec" + v.pair().String() }
func (v vec) Freeze()                                  {}
func (v vec) Truth() starlark.Bool                     { return true }
func (v vec) Hash() (uint32, error)                    { return v.pair().Hash() }
func (v vec) Iterate() starlark.Iterator               { return v.pair().Iterate() }

func (v vec) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	return starlark.CompareDepth(op, v.pair(), other.(vec).pair(), depth)
}

func (v vec) Unary(op syntax.Token) (starlark.Value, error) {
	if op != syntax.MINUS {
		return nil, nil
	}
	return vec(geom.Vec(v).Scale(-1)), nil
}

// Binary returns nil for an operation that it does not know, as Starlark asks.
func (v vec) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	w, isVec := other.(vec)
	k, isNumber := starlark.AsFloat(other)
	switch {
	case op == syntax.PLUS && isVec:
		return vec(geom.Vec(v).Add(geom.Vec(w))), nil
	case op == syntax.MINUS && isVec:
		return vec(geom.Vec(v).Sub(geom.Vec(w))), nil
	case op == syntax.STAR && isNumber:
		return vec(geom.Vec(v).Scale(k)), nil
	case op != syntax.SLASH || !isNumber || side != starlark.Left:
		return nil, nil
	case k == 0:
		return nil, errors.New("division of a vec by zero")
	default:
		return vec{v.X / k, v.Y / k}, nil
	}
}
