package window

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"deflection/render/internal/screen"
)

// keys are those that type nothing. The others come as characters, so they follow the keyboard's layout.
var keys = map[ebiten.Key]screen.Key{
	ebiten.KeyArrowLeft: screen.Left, ebiten.KeyArrowRight: screen.Right, ebiten.KeyArrowUp: screen.Up, ebiten.KeyArrowDown: screen.Down,
	ebiten.KeyPageUp: screen.PageUp, ebiten.KeyPageDown: screen.PageDown, ebiten.KeyHome: screen.Home, ebiten.KeyEnd: screen.End,
	ebiten.KeyEnter: screen.Enter, ebiten.KeyNumpadEnter: screen.Enter, ebiten.KeyEscape: screen.Escape,
	ebiten.KeyBackspace: screen.Backspace, ebiten.KeyDelete: screen.Delete, ebiten.KeyTab: screen.Tab,
}

// A held key repeats after a delay, and then at intervals.
const repeatDelay, repeatInterval = 350 * time.Millisecond, 30 * time.Millisecond

// keyboard knows which key is held.
type keyboard struct {
	held ebiten.Key
	due  time.Time // of its next repeat
}

func (k *keyboard) read(now time.Time) screen.Input {
	in := screen.Input{
		Shift:   ebiten.IsKeyPressed(ebiten.KeyShift),
		Pressed: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Down:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
	}
	in.Pointer.X, in.Pointer.Y = ebiten.CursorPositionF()
	_, in.Wheel = ebiten.Wheel()
	for _, char := range ebiten.AppendInputChars(nil) {
		in.Keys = append(in.Keys, screen.Key(char))
	}
	for _, pressed := range inpututil.AppendJustPressedKeys(nil) {
		if key, known := keys[pressed]; known {
			in.Keys, k.held, k.due = append(in.Keys, key), pressed, now.Add(repeatDelay)
		}
	}
	if key, known := keys[k.held]; known && ebiten.IsKeyPressed(k.held) && now.After(k.due) {
		in.Keys, k.due = append(in.Keys, key), now.Add(repeatInterval)
	}
	return in
}
