package cli

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/spec"
)

// Option extends the program.
type Option func(*spec.Catalogue) error

// WithGun adds a gun to the catalogue, under a name that no other gun has.
func WithGun(kind bot.Kind[bot.Gun]) Option {
	at := callSite()
	return func(c *spec.Catalogue) error { return add(c, &c.Guns, kind, at) }
}

// WithMover adds a mover to the catalogue, under a name that no other mover has.
func WithMover(kind bot.Kind[bot.Mover]) Option {
	at := callSite()
	return func(c *spec.Catalogue) error { return add(c, &c.Movers, kind, at) }
}

func extend(c *spec.Catalogue, options []Option) (err error) {
	defer catch(func(cause error) { err = cause })
	for _, option := range options {
		if err := option(c); err != nil {
			return err
		}
	}
	return nil
}

var kindName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func add[T any](c *spec.Catalogue, kinds *[]bot.Kind[T], kind bot.Kind[T], at site) error {
	_, unreadable := spec.Parse(kind.Name)
	switch {
	case !kindName.MatchString(kind.Name):
		return at.errorf("the name %q must be lower-case letters, digits and _, with a letter first", kind.Name)
	case unreadable != nil || kind.Name == "range" || kind.Name == "each":
		return at.errorf("the name %s has a meaning of its own in a spec; choose another", kind.Name)
	case slices.ContainsFunc(*kinds, func(k bot.Kind[T]) bool { return k.Name == kind.Name }):
		return at.errorf("the name %s is taken; choose one that sim list does not show", kind.Name)
	case kind.Bind == nil:
		return at.errorf("%s has no Bind function", kind.Name)
	}
	*kinds = append(*kinds, kind)
	c.Describe() // hides errors, so a Bind that panics with its defaults has to do it here, unguarded
	(*kinds)[len(*kinds)-1].Bind = guarded(kind, at)
	return nil
}

// guarded returns a Bind that reports its own panic, and a strategy that is missing.
func guarded[T any](kind bot.Kind[T], at site) func(bot.Params) func() T {
	return func(p bot.Params) func() T {
		defer catch(p.Fail)
		build := kind.Bind(p)
		if build == nil {
			p.Fail(at.errorf("Bind returned nil"))
		}
		return func() T {
			strategy := build()
			if any(strategy) == nil {
				panic(at.errorf("the function that makes %s returned nil", kind.Name))
			}
			return strategy
		}
	}
}

// catch reports a panic with its file and line. Defer it.
func catch(report func(error)) {
	if cause := recover(); cause != nil {
		report(battle.Blame(cause))
	}
}

// site is the line that added a kind. With an error, it is a [battle.Located].
type site struct {
	file string
	line int
	err  error
}

func callSite() (at site) {
	_, at.file, at.line, _ = runtime.Caller(2)
	return at
}

func (s site) errorf(format string, args ...any) error {
	s.err = fmt.Errorf(format, args...)
	return s
}

func (s site) Error() string                     { return fmt.Sprintf("%s:%d: %v", s.file, s.line, s.err) }
func (s site) Location() (file string, line int) { return s.file, s.line }
