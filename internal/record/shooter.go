package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"deflection/engine"
)

// Shooter returns the bot that a user means: by its index from 0, or by its name, in any letter case and
// with or without its package and version. The empty text means the first bot that fires.
func (r *Recording) Shooter(text string) (int, error) {
	if text == "" {
		for bot := range r.Names {
			if r.fires(bot) {
				return bot, nil
			}
		}
		return 0, nil
	}
	if index, err := strconv.Atoi(text); err == nil && index >= 0 && index < len(r.Names) {
		return index, nil
	}
	for _, form := range []func(string) string{strings.TrimSpace, className, shortName} {
		named := func(name string) bool { return strings.EqualFold(form(name), strings.Trim(text, " *")) || name == text }
		if bot := slices.IndexFunc(r.Names, named); bot >= 0 {
			if slices.ContainsFunc(r.Names[bot+1:], named) {
				return 0, fmt.Errorf("more than one bot is called %q; give an index: %s", text, r.roster())
			}
			return bot, nil
		}
	}
	return 0, fmt.Errorf("there is no bot %q; give an index or a name: %s", text, r.roster())
}

// className returns sample.Walls for "sample.Walls* 1.0 (2)".
func className(name string) string {
	class, _, _ := strings.Cut(name, " ")
	return strings.TrimSuffix(class, "*")
}

func shortName(name string) string {
	class := className(name)
	return class[strings.LastIndexByte(class, '.')+1:]
}

func (r *Recording) roster() string {
	entries := make([]string, len(r.Names))
	for i, name := range r.Names {
		entries[i] = fmt.Sprintf("%d is %q", i, name)
	}
	return strings.Join(entries, ", ")
}

func (r *Recording) fires(bot int) bool {
	return slices.ContainsFunc(r.rounds, func(round *round) bool { return round.firstShot(bot) != nil })
}

// firstShot returns nil for a bot that holds fire.
func (r *round) firstShot(bot int) *event {
	for i := range r.events {
		if e := &r.events[i]; e.Kind == engine.Fired && e.Bot == bot {
			return e
		}
	}
	return nil
}
