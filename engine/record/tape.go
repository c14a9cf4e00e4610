// Package record reads and writes battles as files: tapes of orders, traces of states, and Robocode's records.
package record

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"deflection/engine"
	"deflection/engine/geom"
)

const (
	tapeVersion = 1
	maxTapeLine = 1 << 20
)

// Tape is one round's input, read as it is played.
type Tape struct {
	Names []string
	State *engine.State

	lines  *bufio.Scanner
	line   int
	orders []engine.Orders
}

type tapeHeader struct {
	Version         int     `json:"tape"`
	Width           float64 `json:"width"`
	Height          float64 `json:"height"`
	GunCooling      float64 `json:"gun_cooling"`
	InactivityTicks int     `json:"inactivity_ticks"`
	TurnOrder       string  `json:"turn_order"`
	Seed            uint64  `json:"seed"`
	Bots            []struct {
		Name          string
		X, Y, Heading float64
	} `json:"bots"`
}

type tapeTick struct {
	Tick   int `json:"tick"`
	Orders []struct {
		Ahead    float64  `json:"ahead"`
		Turn     float64  `json:"turn"`
		GunTurn  float64  `json:"gun_turn"`
		MaxSpeed *float64 `json:"max_speed"`
		Fire     float64  `json:"fire"`
	} `json:"orders"`
}

// ReadTape reads a tape's header from plain JSON Lines, and leaves the tape at tick 0.
func ReadTape(r io.Reader) (*Tape, error) {
	t := &Tape{lines: bufio.NewScanner(r)}
	t.lines.Buffer(nil, maxTapeLine)
	standard := engine.DefaultArena()
	header := tapeHeader{
		Width: standard.Width, Height: standard.Height, GunCooling: standard.GunCooling,
		InactivityTicks: standard.InactivityTicks, TurnOrder: "fixed",
	}
	if err := t.decode(&header); err != nil {
		return nil, err
	}
	if err := t.start(&header); err != nil {
		return nil, fmt.Errorf("line %d: %w", t.line, err)
	}
	return t, nil
}

func (t *Tape) start(h *tapeHeader) error {
	arena := engine.Arena{Width: h.Width, Height: h.Height, GunCooling: h.GunCooling, InactivityTicks: h.InactivityTicks}
	switch {
	case h.Version == 0:
		return errors.New(`not a tape: its first line has no "tape" version`)
	case h.Version != tapeVersion:
		return fmt.Errorf("the tape has version %d, and this program reads version %d", h.Version, tapeVersion)
	case len(h.Bots) < engine.MinBots || len(h.Bots) > engine.MaxBots:
		return fmt.Errorf("a tape holds %d to %d bots, not %d", engine.MinBots, engine.MaxBots, len(h.Bots))
	case h.TurnOrder != "fixed" && h.TurnOrder != "shuffled":
		return fmt.Errorf("turn_order must be fixed or shuffled, not %q", h.TurnOrder)
	}
	if err := arena.Check(); err != nil {
		return err
	}
	starts := make([]engine.Body, len(h.Bots))
	for i, b := range h.Bots {
		starts[i] = engine.Body{Pos: geom.Vec{X: b.X, Y: b.Y}, Heading: b.Heading}
		if !arena.Inside(starts[i].Pos, engine.HalfBot) {
			return fmt.Errorf("bot %d starts outside the field", i)
		}
		t.Names = append(t.Names, b.Name)
	}
	t.State, t.orders = engine.NewState(arena, starts), make([]engine.Orders, len(starts))
	if h.TurnOrder == "shuffled" {
		t.State.Shuffle(*rand.NewPCG(h.Seed, 0))
	}
	return nil
}

// Step plays the next tick. It returns false when the round is over or the tape has run out.
func (t *Tape) Step() (bool, error) {
	if t.State.Over() {
		return false, nil
	}
	var tick tapeTick
	switch err := t.decode(&tick); {
	case errors.Is(err, io.EOF):
		return false, nil
	case err != nil:
		return false, err
	case tick.Tick != t.State.Tick+1:
		return false, fmt.Errorf("line %d: want tick %d, found tick %d", t.line, t.State.Tick+1, tick.Tick)
	case len(tick.Orders) != len(t.orders):
		return false, fmt.Errorf("line %d: want orders for %d bots, found %d", t.line, len(t.orders), len(tick.Orders))
	}
	for i, o := range tick.Orders {
		t.orders[i] = engine.Orders{Drive: engine.Drive{Ahead: o.Ahead, Turn: o.Turn, MaxSpeed: engine.MaxSpeed}, GunTurn: o.GunTurn, Fire: o.Fire}
		if o.MaxSpeed != nil {
			t.orders[i].MaxSpeed = *o.MaxSpeed
		}
	}
	t.State.Step(t.orders)
	return true, nil
}

// decode reads the next line that is not blank, or returns io.EOF.
func (t *Tape) decode(into any) error {
	for t.lines.Scan() {
		t.line++
		if line := bytes.TrimSpace(t.lines.Bytes()); len(line) > 0 {
			if err := json.Unmarshal(line, into); err != nil {
				return fmt.Errorf("line %d: %w", t.line, err)
			}
			return nil
		}
	}
	if err := t.lines.Err(); err != nil {
		return fmt.Errorf("line %d: %w", t.line+1, err)
	}
	return io.EOF
}
