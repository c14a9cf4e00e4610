// Package window shows a screen in a real window. It only carries input in and shapes out.
package window

import (
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"deflection/render/internal/screen"
)

// ErrNoDisplay means that the window could not open at all.
var ErrNoDisplay = errors.New("there is no display to open a window on")

// Run shows the screen until the user closes the window. size is in points. Call it once, from the main goroutine.
func Run(s *screen.Screen, size image.Point) error {
	// Left to itself, Ebiten would take over the machine's framebuffer, where no key reaches it.
	monitor := ebiten.Monitor()
	if monitor == nil {
		return ErrNoDisplay
	}
	c, err := newCanvas()
	if err != nil {
		return err
	}
	width, height := monitor.Size()
	ebiten.SetWindowSize(min(size.X, width), min(size.Y, height))
	ebiten.SetWindowSizeLimits(screen.MinWidth/2, screen.MinHeight/2, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowTitle("Deflection")

	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false) // so that an unchanged frame costs nothing
	g := &game{screen: s, canvas: c}
	err = ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{X11ClassName: "Deflection", X11InstanceName: "sim"})
	if err != nil && g.updated.IsZero() {
		return fmt.Errorf("%w: %w", ErrNoDisplay, err)
	}
	return err
}

type game struct {
	screen         *screen.Screen
	canvas         *canvas
	keyboard       keyboard
	density        float64
	updated        time.Time
	changed        time.Time
	drawn          time.Time
	stale, focused bool
	full           bool
	title          string
}

// LayoutF gives the screen one pixel for each of the display's, which keeps text sharp.
func (g *game) LayoutF(width, height float64) (float64, float64) {
	if monitor := ebiten.Monitor(); monitor != nil {
		g.density = monitor.DeviceScaleFactor()
	}
	return width * g.density, height * g.density
}

// Layout is never called, since there is LayoutF.
func (*game) Layout(width, height int) (int, int) { return width, height }

func (g *game) Update() error {
	const longest = 250 * time.Millisecond // after a stall, play goes on from where it was
	now, focused := time.Now(), ebiten.IsFocused()
	if g.screen.Update(g.keyboard.read(now), min(now.Sub(g.updated), longest)) || focused != g.focused {
		g.changed, g.stale = now, true
	} else if now.Sub(g.changed) > time.Second {
		time.Sleep(25 * time.Millisecond) // even an empty frame costs something
	}
	g.updated, g.focused = now, focused
	if g.screen.FullScreen != g.full {
		g.full = g.screen.FullScreen
		ebiten.SetFullscreen(g.full)
	}
	return nil
}

func (g *game) Draw(target *ebiten.Image) {
	// Without a compositor, what another window covered is lost, so even a still picture is drawn now and then.
	const refresh = 10 * time.Second
	if target == g.canvas.screen && !g.stale && time.Since(g.drawn) < refresh {
		return
	}
	g.canvas.screen = target
	g.drawn = time.Now()
	g.stale = false
	g.screen.Draw(g.canvas, target.Bounds().Size(), g.density)
	g.canvas.flush()
	if title := g.screen.Title(); title != g.title {
		g.title = title
		ebiten.SetWindowTitle(title)
	}
	cursor := ebiten.CursorShapeDefault
	if g.screen.Pointing() {
		cursor = ebiten.CursorShapePointer
	}
	ebiten.SetCursorShape(cursor)
}

// DrawFinalScreen copies the picture to the display without blending, which software rendering pays for.
func (*game) DrawFinalScreen(display ebiten.FinalScreen, picture *ebiten.Image, place ebiten.GeoM) {
	display.DrawImage(picture, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}
