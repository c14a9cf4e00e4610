package render

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"

	"github.com/atotto/clipboard"

	"deflection/internal/input"
	"deflection/render/internal/picture"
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
	s.Save = func(size image.Point, density float64) string { return save(s, size, density, out) }
	err = window.Run(s, size)
	if errors.Is(err, window.ErrNoDisplay) {
		return input.Errorf("%w (on Linux it takes DISPLAY, libx11-6 and libgl1); sim batch plays battles without one, and sim snapshot draws them", err)
	}
	return err
}

// save writes the screen as a new PNG in the working folder, and says how that went.
func save(s *screen.Screen, size image.Point, density float64, out io.Writer) string {
	const onlyNew = os.O_WRONLY | os.O_CREATE | os.O_EXCL
	stem := fmt.Sprintf("deflection-round-%d-tick-%d", s.Frame.Round, s.Frame.Tick)
	file, err := os.OpenFile(stem+".png", onlyNew, 0o666)
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		file, err = os.OpenFile(fmt.Sprintf("%s-%d.png", stem, n), onlyNew, 0o666)
	}
	if err == nil {
		err = errors.Join(png.Encode(file, picture.Draw(s, size, density)), file.Close())
	}
	if err != nil {
		return "The picture was not saved: " + err.Error()
	}
	fmt.Fprintln(out, "Saved", file.Name())
	return "Saved " + file.Name() + " in the working folder."
}
