package window

import (
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"deflection/render/internal/screen"
)

// keys are those that type nothing. The others come as characters, so they follow the keyboard's layout.
var keys = map[ebiten.Key]screen.Key{
	ebiten.KeyArrowLeft: screen.Left, ebiten.KeyArrowRight: screen.Right, ebiten.KeyArrowUp: screen.Up, ebiten.KeyArrowDown: screen.Down,
	ebiten.KeyPageUp: screen.PageUp, ebiten.KeyPageDown: screen.PageDown, ebiten.KeyHome: screen.Home, ebiten.KeyEnd: screen.End,
	ebiten.KeyEnter: screen.Enter, ebiten.KeyNumpadEnter: screen.Enter, ebiten.KeyEscape: screen.Escape,
	ebiten.KeyBackspace: screen.Backspace, ebiten.KeyDelete: screen.Delete, ebiten.KeyTab: screen.Tab, ebiten.KeyF11: screen.F11,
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
		if char > unicode.MaxASCII && !unicode.Is(unicode.Latin, char) && in.Latin == nil {
			in.Latin = latinKeys()
		}
	}
	for _, pressed := range inpututil.AppendJustPressedKeys(nil) {
		if key, known := keys[pressed]; known && !ebiten.IsKeyPressed(ebiten.KeyAlt) { // Alt+Tab is the desktop's
			in.Keys = append(in.Keys, key)
			k.held = pressed
			k.due = now.Add(repeatDelay)
		}
	}
	key, known := keys[k.held]
	repeats := known && key != screen.Tab && key != screen.F11
	if repeats && ebiten.IsKeyPressed(k.held) && now.After(k.due) {
		in.Keys, k.due = append(in.Keys, key), now.Add(repeatInterval)
	}
	return in
}

// latinKeys maps the letters of a layout such as the Russian to what the same keys type in the US layout.
func latinKeys() map[rune]rune {
	us := map[ebiten.Key]rune{ebiten.KeyBracketLeft: '[', ebiten.KeyBracketRight: ']', ebiten.KeyComma: ',', ebiten.KeyPeriod: '.'}
	for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
		us[key] = 'a' + rune(key-ebiten.KeyA)
	}
	latin := map[rune]rune{}
	for key, char := range us {
		if name, _ := utf8.DecodeRuneInString(ebiten.KeyName(key)); name > unicode.MaxASCII {
			latin[unicode.ToLower(name)] = char
		}
	}
	return latin
}
