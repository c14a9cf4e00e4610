package record

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"

	"deflection/engine"
	"deflection/engine/geom"
)

const (
	tapeVersion  = 1
	maxTapeTicks = 250_000
	maxTapeLine  = 1 << 20
)

var errTapeTooLong = fmt.Errorf("the tape has more than the limit of %d ticks", maxTapeTicks)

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

// ReadTape plays a tape until its round is over or it runs out.
func ReadTape(text io.Reader) (*Recording, error) {
	lines := tapeLines{Scanner: bufio.NewScanner(text)}
	lines.Buffer(nil, maxTapeLine)
	r, err := lines.play()
	switch {
	case errors.Is(lines.Err(), bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d is longer than the limit of 1 MiB for a tape", lines.number+1)
	case lines.Err() != nil:
		return nil, lines.Err()
	case err != nil:
		return nil, fmt.Errorf("line %d: %w", lines.number, err)
	}
	return r, nil
}

type tapeLines struct {
	*bufio.Scanner
	number int
}

func (l *tapeLines) play() (*Recording, error) {
	usual := engine.DefaultArena()
	header := tapeHeader{
		Width: usual.Width, Height: usual.Height, GunCooling: usual.GunCooling,
		InactivityTicks: usual.InactivityTicks, TurnOrder: "fixed",
	}
	if err := l.decode(&header); err != nil {
		return nil, fmt.Errorf("not a tape's header: %w", err)
	}
	state, err := header.start()
	if err != nil {
		return nil, err
	}
	var played Round
	played.Add(state)
	for !state.Over() {
		var tick tapeTick
		if err := l.decode(&tick); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		played.orders, err = tick.appendOrders(played.orders, state)
		if err != nil {
			return nil, err
		}
		state.Step(played.orders[state.Tick*played.bots:])
		played.Add(state)
	}
	var names []string
	for _, b := range header.Bots {
		names = append(names, b.Name)
	}
	r := New(state.Arena, names)
	r.Add(played)
	return r, nil
}

// decode reads the next line that is not blank, or returns io.EOF.
func (l *tapeLines) decode(into any) error {
	for l.Scan() {
		l.number++
		if l.number > 2*maxTapeTicks {
			return errTapeTooLong
		}
		if line := bytes.TrimSpace(l.Bytes()); len(line) > 0 {
			return explainJSON(json.Unmarshal(line, into), len(line))
		}
	}
	return io.EOF
}

// explainJSON puts an error in a line of some length into a tape's terms.
func explainJSON(err error, length int) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && syntax.Offset == int64(length) {
		return fmt.Errorf("the line is cut short: %w", err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be this %.40s", cmp.Or(wrong.Field, "a line"), wrong.Value)
	}
	return err
}

func (h *tapeHeader) start() (*engine.State, error) {
	switch {
	case h.Version == 0:
		return nil, errors.New(`this JSON is not a tape: its first line has no "tape" version`)
	case h.Version != tapeVersion:
		return nil, fmt.Errorf("the tape has version %d, and this program reads version %d", h.Version, tapeVersion)
	case len(h.Bots) < engine.MinBots || len(h.Bots) > engine.MaxBots:
		return nil, fmt.Errorf("a tape holds %d to %d bots, not %d", engine.MinBots, engine.MaxBots, len(h.Bots))
	case h.TurnOrder != "fixed" && h.TurnOrder != "shuffled":
		return nil, fmt.Errorf("turn_order must be fixed or shuffled, not %.40q", h.TurnOrder)
	}
	arena := engine.Arena{Width: h.Width, Height: h.Height, GunCooling: h.GunCooling, InactivityTicks: h.InactivityTicks}
	if err := CheckArena(arena); err != nil {
		return nil, err
	}
	starts := make([]engine.Body, len(h.Bots))
	for i, b := range h.Bots {
		starts[i] = engine.Body{Pos: geom.Vec{X: b.X, Y: b.Y}, Heading: b.Heading}
		if !arena.Inside(starts[i].Pos, engine.HalfBot) {
			return nil, fmt.Errorf("bot %d must start on the field, at least 18 from each wall", i)
		}
	}
	state := engine.NewState(arena, starts)
	if h.TurnOrder == "shuffled" {
		state.Shuffle(*rand.NewPCG(h.Seed, 0))
	}
	return state, nil
}

// appendOrders appends the line's orders, if it is the one that follows the state.
func (t *tapeTick) appendOrders(orders []engine.Orders, state *engine.State) ([]engine.Orders, error) {
	switch {
	case t.Tick != state.Tick+1:
		return nil, fmt.Errorf("want tick %d, found tick %d", state.Tick+1, t.Tick)
	case t.Tick > maxTapeTicks:
		return nil, errTapeTooLong
	case len(t.Orders) != len(state.Bots):
		return nil, fmt.Errorf("want orders for %d bots, found %d", len(state.Bots), len(t.Orders))
	}
	for _, o := range t.Orders {
		drive := engine.Drive{Ahead: o.Ahead, Turn: o.Turn, MaxSpeed: engine.MaxSpeed}
		if o.MaxSpeed != nil {
			drive.MaxSpeed = *o.MaxSpeed
		}
		orders = append(orders, engine.Orders{Drive: drive, GunTurn: o.GunTurn, Fire: o.Fire})
	}
	return orders, nil
}
