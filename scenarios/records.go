package scenarios

import (
	"fmt"
	"slices"

	"deflection/engine/battle"
	"deflection/engine/bot"
	"deflection/internal/experiment"
	"deflection/internal/record"
	"deflection/internal/spec"
)

// Replays returns the recorded gun and then the chosen ones, with no records yet.
func (ch Choice) Replays(c *spec.Catalogue) (*experiment.Replays, error) {
	guns, err := ch.Ghosts(c)
	replays := &experiment.Replays{Guns: []experiment.Entry{{Label: record.Recorded}}}
	for _, gun := range guns {
		replays.Guns = append(replays.Guns, ghost(gun))
	}
	return replays, err
}

func ghost(gun bot.Recipe[bot.Gun]) experiment.Entry {
	return experiment.Entry{Label: gun.Name, Entrant: battle.Entrant{Crew: battle.Crew{Gun: gun}}}
}

// Records reads some records as chosen, and keeps up to maxTicks of them in memory. A battle that is given
// again is left out, with a note.
func (ch Choice) Records(paths []string, workers, maxTicks int) (records []experiment.Record, notes []string, _ error) {
	all, err := experiment.ReadRecords(paths, workers, maxTicks, func(path string) (*record.Recording, record.Ghosts, error) {
		one := ch
		one.Source = path
		return one.Duel()
	})
	for _, r := range all {
		if i := slices.IndexFunc(records, r.SameBattle); i >= 0 {
			notes = append(notes, fmt.Sprintf("%s is the same battle as %s, and counts once.", r.Path, records[i].Path))
		} else {
			records = append(records, r)
		}
	}
	return records, notes, err
}
