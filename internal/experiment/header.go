package experiment

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"deflection/engine/battle"
)

// format is the version of the results file.
const format = 1

// Header is the first line of a results file: all that decides its battles.
type Header struct {
	Format  int    `json:"deflection_results"`
	Version string `json:"version"` // of the program
	Grid
	Duel    string   `json:"duel"`              // a digest of the field, the starts, the powers and the fixed strategies
	Scripts []Script `json:"scripts,omitempty"` // in the order of their first use
	Shard   Shard    `json:"shard,omitzero"`
	TestBed bool     `json:"test_bed,omitempty"` // every battle has its [TestBedTotals]
}

// Script is a file that a strategy or a robot was made from.
type Script struct {
	Path   string `json:"path"`
	Digest string `json:"digest"`
}

// Request is what a run of an experiment was asked for. It may change from one run to the next, because it
// decides which battles are played and how they are shown, but not what happens in them.
type Request struct {
	Plan
	Scenario    string  `json:"scenario"`
	Description string  `json:"description,omitempty"` // the scenario's own, unless flags changed what it may describe
	Setting     string  `json:"setting,omitempty"`     // what all the pairs have in common, in words
	Partial     bool    `json:"partial,omitempty"`     // only a part of a whole bot was replaced, so results must give the setting
	Caveat      string  `json:"caveat,omitempty"`      // about how the scenario was read
	Groups      []Group `json:"groups,omitempty"`
	// These name a battle for a command line. An empty spec stands for the scenario's own.
	Power      string   `json:"power,omitempty"`
	Powers     []string `json:"powers,omitempty"` // of each first bot, if they differ
	Rounds     *int     `json:"rounds,omitempty"`
	Robots     []string `json:"robots,omitempty"`
	GunSpecs   []string `json:"gun_specs"`
	MoverSpecs []string `json:"mover_specs"`
	Whole      [2]bool  `json:"whole,omitzero"` // which of the two lists is of whole bots
	// Fingerprint is that of the program that played a shard. Version 0.1.0 wrote none.
	Fingerprint string `json:"fingerprint,omitempty"`
}

// Group is some of the second bots, whose results are also shown together.
type Group struct {
	Name    string `json:"name"`
	Members []int  `json:"members"` // indexes
}

// fits reports whether the request can be of a grid.
func (r *Request) fits(g *Grid) bool {
	outside := func(member int) bool { return member < 0 || member >= len(g.Movers) }
	return r.isValid() && len(r.GunSpecs) == len(g.Guns) && len(r.MoverSpecs) == len(g.Movers) &&
		(r.Powers == nil || len(r.Powers) == len(g.Guns)) &&
		!slices.ContainsFunc(r.Groups, func(group Group) bool { return slices.ContainsFunc(group.Members, outside) })
}

// Header returns the header of one shard of the duels, as a version of the program writes it.
func (d *Duels) Header(version string, shard Shard) Header {
	shooter, target := &d.Shooters[0].Entrant, &d.Targets[0].Entrant
	h := Header{Format: format, Version: version, Grid: d.Grid(), Shard: shard, TestBed: true}
	h.Duel = digest(fmt.Sprintln(d.Setup.Arena, describe(shooter), describe(target), shooter.Mover.Name, target.Gun.Name))
	if d.Setup.FixedOrder || d.Setup.HideNames { // which files of 0.1.0 know nothing of
		h.Duel = digest(fmt.Sprintln(h.Duel, d.Setup.FixedOrder, d.Setup.HideNames))
	}
	for _, file := range d.Files() {
		if !strings.Contains(file.Text, "\x00") { // a text, and no jar or class
			file.Text = strings.ReplaceAll(file.Text, "\r\n", "\n")
		}
		h.Scripts = append(h.Scripts, Script{file.Path, digest(file.Text)})
	}
	return h
}

// job returns the one at a position in the file's order, from 0.
func (h *Header) job(position int) Job { return h.Shard.job(position, h.Pairs()) }

// describe returns a bot's power and start. Stored files hold the digest of this text, so it must not change.
func describe(e *battle.Entrant) string {
	words := []string{fmt.Sprintf("%T%[1]v", e.Power) + e.Policy.Name}
	for _, fixed := range []*float64{e.Start.X, e.Start.Y, e.Start.Heading} {
		if fixed == nil {
			words = append(words, "random")
		} else {
			words = append(words, fmt.Sprint(*fixed))
		}
	}
	return strings.Join(words, " ")
}

func digest(text string) string { return fmt.Sprintf("%.12x", sha256.Sum256([]byte(text))) }

// differs returns nil if h is of the same experiment as want, in any shard, and else the first difference.
func (h *Header) differs(want *Header) error {
	first, second := want.Nouns()
	switch {
	case h.Seed != want.Seed:
		return fmt.Errorf("its seed is %d, not %d", h.Seed, want.Seed)
	case h.Rounds != want.Rounds:
		return fmt.Errorf("its battles have %d rounds, not %d", h.Rounds, want.Rounds)
	case !slices.Equal(h.Guns, want.Guns):
		return listDifference(first, h.Guns, want.Guns)
	case !slices.Equal(h.Movers, want.Movers):
		return listDifference(second, h.Movers, want.Movers)
	case h.Bots != want.Bots:
		return listDifference("name", h.Bots[:], want.Bots[:])
	case h.Duel != want.Duel:
		return errors.New("its field, its starts, a bullet power or how that is chosen, the first bot's mover or the second bot's gun differs")
	}
	for i, script := range want.Scripts {
		if i >= len(h.Scripts) || h.Scripts[i].Digest != script.Digest {
			return fmt.Errorf("%s has changed", script.Path)
		}
	}
	if len(h.Scripts) > len(want.Scripts) {
		return fmt.Errorf("it was also made from %s", h.Scripts[len(want.Scripts)].Path)
	}
	return nil
}

func listDifference(what string, got, want []string) error {
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			return fmt.Errorf("its %s %d is %.60q, not %.60q", what, i+1, got[i], want[i])
		}
	}
	return fmt.Errorf("its list of %ss has %d, not %d", what, len(got), len(want))
}
