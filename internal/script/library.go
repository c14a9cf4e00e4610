package script

import (
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"deflection/engine/geom"
)

type number = starlark.Float

// library is what every script can name, beside Starlark's own functions. Nothing in it changes.
var library = named(starlark.StringDict{
	"pi": number(math.Pi), "tau": number(geom.Tau), "inf": number(math.Inf(1)),
	"rules": rulesModule, "steer": steerModule, "random": randomModule, "draw": drawModule,
}, append(mathFunctions, declareParam, newStruct, newVec, newDrive, newBody, newStore, showValue, printLine)...)

// named adds functions to values, each under its own name.
func named(values starlark.StringDict, functions ...*native) starlark.StringDict {
	for _, f := range functions {
		values[f.name] = f
	}
	return values
}

func module(name string, constants starlark.StringDict, functions ...*native) starlark.Value {
	return &starlarkstruct.Module{Name: name, Members: named(constants, functions...)}
}
