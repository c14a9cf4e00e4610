// Package input marks the errors that are the user's to fix: wrong usage, or bad input.
package input

import "fmt"

// Error is such an error. The program exits with 2 for it, and with 1 for any other.
type Error struct{ error }

func (e Error) Unwrap() error { return e.error }

// Errorf returns a new one.
func Errorf(format string, args ...any) error { return Error{fmt.Errorf(format, args...)} }

// Bad marks an error as one, if it is not nil.
func Bad(err error) error {
	if err == nil {
		return nil
	}
	return Error{err}
}
