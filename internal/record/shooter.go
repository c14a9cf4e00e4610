package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Shooter returns the bot that a user means: by its index from 0, or by its name, in any letter case and
// with or without its package, version and number. The empty text means the first bot that fires.
func (r *Recording) Shooter(text string) (int, error) {
	if strings.TrimSpace(text) == "" {
		if !r.fires(0) && r.fires(1) {
			return 1, nil
		}
		return 0, nil
	}
	if index, err := strconv.Atoi(text); err == nil && index >= 0 && index < len(r.Names) {
		return index, nil
	}
	exact := func(name string) bool { return name == text }
	whole := func(name string) bool { return slices.Equal(words(name), words(text)) }
	short := func(name string) bool { return shortens(words(text), words(name)) }
	for _, named := range []func(string) bool{exact, whole, short} {
		if bot := slices.IndexFunc(r.Names, named); bot >= 0 {
			if slices.ContainsFunc(r.Names[bot+1:], named) {
				return 0, fmt.Errorf("more than one bot is called %q; give an index: %s", text, r.roster())
			}
			return bot, nil
		}
	}
	return 0, fmt.Errorf("there is no bot %q; give an index or a name: %s", text, r.roster())
}

// words returns sample.walls, 1.0 and (2) for "sample.Walls* 1.0 (2)". The star marks a robot that is not packaged.
func words(name string) []string {
	return strings.Fields(strings.NewReplacer("*", "", "(", " (").Replace(strings.ToLower(name)))
}

// shortens reports whether some words are a name's class, with or without its package, and any of the rest.
func shortens(some, name []string) bool {
	if len(some) == 0 || len(name) == 0 || !strings.HasSuffix("."+name[0], "."+some[0]) {
		return false
	}
	return !slices.ContainsFunc(some[1:], func(word string) bool { return !slices.Contains(name[1:], word) })
}

func (r *Recording) roster() string {
	entries := make([]string, len(r.Names))
	for i, name := range r.Names {
		entries[i] = fmt.Sprintf("%d is %q", i, name)
	}
	return strings.Join(entries, ", ")
}

func (r *Recording) fires(bot int) bool {
	return slices.ContainsFunc(r.rounds, func(round *Round) bool { return firstShot(round.Events, bot) != nil })
}
