package experiment

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"deflection/internal/stats"
)

// Twenty perfect battles leave room for one bad round of the 700, or for about four lost ones where rounds are counted.
func TestPerfectBattlesLeaveRoomBelowOnly(t *testing.T) {
	perfect := Totals{Rounds: 35, Wins: 35, Damage: 3500, Score: 6300}
	perfect.TestBed.Survival = 1750
	for m, want := range map[Metric]stats.Estimate{
		Damage:          {Mean: 3500, Low: 3495, High: 3500},
		Score:           {Mean: 6300, Low: 6291, High: 6300},
		ChallengeScore:  {Mean: 100, Low: 99.857143, High: 100},
		EnergyConserved: {Mean: 100, Low: 99.857143, High: 100},
		ScoreShare:      {Mean: 1, Low: 0.998571, High: 1},
		Wins:            {Mean: 1, Low: 0.994174, High: 1},
		FirstsShare:     {Mean: 1, Low: 0.994174, High: 1},
		SurvivalShare:   {Mean: 1, Low: 0.994174, High: 1},
	} {
		var series stats.Series
		for range 20 {
			series.Add(m.part(&perfect))
		}
		assert.Equal(t, want, m.fromParts(m.estimator(35).Mean(&series)), m)
	}
}
