package sandbox

import (
	"maps"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// The limits of a script.
const (
	maxSteps  = 10_000_000 // in one call; making or reading an item, or 16 bytes, counts as a step
	maxItems  = 1_000_000  // in one operation
	maxBits   = 4096       // of an integer
	maxDepth  = 200        // of calls, and of the values that are printed or compared
	maxMemory = 64 << 20   // bytes kept from call to call

	bytesPerStep = 16
)

// maxTime is the limit on one call. Tests of the other limits raise it.
var maxTime = time.Second

// Machine is one run of a program, with globals of its own that stay mutable.
type Machine struct {
	Globals starlark.StringDict

	thread     starlark.Thread
	lastStep   uint64 // that this call may take
	nextCensus uint64
	stopwatch  stopwatch
	operand    operand
	returnedAt syntax.Position
}

const hostKey = "host"

// Host returns what [Program.Run] was given for the machine that a thread belongs to.
func Host[T any](thread *starlark.Thread) T { return thread.Local(hostKey).(T) }

// Run runs the top level of the program on a new machine.
func (p *Program) Run(predeclared starlark.StringDict, host any) *Machine {
	m := &Machine{nextCensus: censusPeriod}
	m.thread.SetLocal(hostKey, host)
	m.thread.OnMaxSteps = func(*starlark.Thread) { m.checkpoint() }
	predeclared = maps.Clone(predeclared)
	predeclared[guardsName] = m.guards()
	m.begin()
	var err error
	m.Globals, err = p.code.Init(&m.thread, predeclared)
	rethrow(err)
	return m
}

// Call calls one of the script's functions. It also returns the place of the return statement, or of
// the function if it ran into none.
func (m *Machine) Call(fn *starlark.Function, args starlark.Tuple) (starlark.Value, syntax.Position) {
	m.begin()
	m.returnedAt = fn.Position()
	result, err := starlark.Call(&m.thread, fn, args, nil)
	rethrow(err)
	if m.thread.Steps >= m.nextCensus {
		m.nextCensus = m.thread.Steps + censusPeriod
		m.takeCensus(fn)
	}
	return result, m.returnedAt
}

func (m *Machine) begin() {
	m.lastStep, m.stopwatch = m.thread.Steps+maxSteps, stopwatch{}
	m.thread.SetMaxExecutionSteps(m.thread.Steps + longStride)
}

// checkpoint runs every few steps.
func (m *Machine) checkpoint() {
	if m.thread.Steps >= m.lastStep {
		Fail(&m.thread, "still running after %d million steps in one call; is this an endless loop?", maxSteps/1_000_000)
	}
	stride := m.stopwatch.lap(time.Since(epoch))
	if m.stopwatch.total > maxTime {
		Fail(&m.thread, "still running after a second in one call; is this an endless loop?")
	}
	m.thread.SetMaxExecutionSteps(min(m.thread.Steps+stride, m.lastStep))
}

// Charge counts the items that one operation is about to make or read as steps of the script.
func Charge(thread *starlark.Thread, items int) {
	if items > maxItems {
		Fail(thread, "too large: one operation may make or read at most %d items", maxItems)
	}
	thread.Steps += uint64(items)
}
