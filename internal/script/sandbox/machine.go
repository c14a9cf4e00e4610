package sandbox

import (
	"fmt"
	"maps"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The limits of a script.
const (
	maxItems  = 2_000_000 // in one operation
	maxBits   = 4096      // of an integer
	maxDepth  = 1000      // of calls
	maxMemory = 128 << 20 // bytes in the script's variables
)

// maxSteps is the limit on one call. An item that an operation makes or reads counts as a step. Tests lower it.
var maxSteps uint64 = 100_000_000

const (
	itemBytes    = 16        // the room of an item in a list; so much text counts as an item
	checkPeriod  = 1000      // steps between two checks of the steps and the depth
	censusPeriod = 2_000_000 // steps between two counts of the memory
)

// Machine is one run of a program, with globals of its own that stay mutable.
type Machine struct {
	Globals starlark.StringDict

	predeclared starlark.StringDict
	files       map[*Program]starlark.StringDict // the globals of those that have run
	thread      starlark.Thread
	lastStep    uint64 // that this call may take
	nextCensus  uint64
	operand     operand
	returnedAt  syntax.Position
}

const hostKey = "host"

// Host returns what [Program.Run] was given for the machine that a thread belongs to.
func Host[T any](thread *starlark.Thread) T { return thread.Local(hostKey).(T) }

// Run runs the top level of the program on a new machine.
func (p *Program) Run(predeclared starlark.StringDict, host any) *Machine {
	m := &Machine{predeclared: maps.Clone(predeclared), files: map[*Program]starlark.StringDict{}, lastStep: maxSteps, nextCensus: censusPeriod}
	m.thread.SetLocal(hostKey, host)
	m.thread.SetMaxExecutionSteps(checkPeriod)
	m.thread.OnMaxSteps = m.checkLimits
	for name, pass := range meters {
		m.predeclared[name] = &meter{machine: m, pass: pass}
	}
	m.Globals = m.runFile(p)
	return m
}

// Call calls one of the script's functions. It also returns the place of the return statement, or of
// the function if it ran into none.
func (m *Machine) Call(fn *starlark.Function, args starlark.Tuple) (starlark.Value, syntax.Position) {
	m.lastStep = m.thread.Steps + maxSteps
	m.returnedAt = fn.Position()
	result, err := starlark.Call(&m.thread, fn, args, nil)
	rethrow(err)
	return result, m.returnedAt
}

func (m *Machine) checkLimits(thread *starlark.Thread) {
	if thread.Steps > m.lastStep {
		Fail(thread, "still running after %d million steps in one call; is this an endless loop?", maxSteps/1_000_000)
	}
	if thread.CallStackDepth() > maxDepth {
		const text = "calls are nested more than %d deep; is this a runaway recursion?"
		panic(errorIn(thread.CallStack()[:maxDepth/2], fmt.Sprintf(text, maxDepth))) // the innermost calls may be no part of it
	}
	if thread.Steps >= m.nextCensus {
		m.nextCensus = thread.Steps + censusPeriod
		checkMemory(thread)
	}
	thread.SetMaxExecutionSteps(thread.Steps + checkPeriod)
}

// Charge counts the items that one operation is about to make or read as steps of the script.
func Charge(thread *starlark.Thread, items float64) {
	if items > maxItems {
		Fail(thread, "too large: one operation may make or read at most %d million items", maxItems/1_000_000)
	}
	thread.Steps += uint64(items)
}
