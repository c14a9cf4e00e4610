package render

import (
	"errors"
	"fmt"
	"io"

	"github.com/atotto/clipboard"

	"deflection/render/internal/screen"
	"deflection/render/internal/window"
)

// Watch shows a view in a window until the user closes it. Commands that the user copies are also
// printed to out. Call it once, from the main goroutine.
func Watch(v View, out io.Writer) error {
	size, err := v.size()
	if err != nil {
		return err
	}
	session, err := v.open()
	if err != nil {
		return err
	}
	defer session.Close()
	session.Watch()
	s := screen.New(session)
	s.Copy = func(command string) string {
		fmt.Fprintln(out, command)
		if clipboard.WriteAll(command) != nil {
			return "Printed in the terminal. To reach the clipboard too, install xclip."
		}
		return "Copied to the clipboard, and printed in the terminal."
	}
	err = window.Run(s, size)
	if errors.Is(err, window.ErrNoDisplay) {
		return inputErrorf("%w (on Linux it takes DISPLAY, libx11-6 and libgl1); sim batch plays battles without one, and sim snapshot draws them", err)
	}
	return err
}
