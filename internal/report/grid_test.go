package report

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"deflection/internal/experiment"
)

func text(t *testing.T, r *experiment.Results) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, WriteText(&out, r, Details{}))
	return out.String()
}

func TestAnyGridFitsATerminalAndHasEveryVerdict(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	labels := func(most int) (all []string) {
		forms := []string{"gun_%d", "circular_mean(window=%d)", `robot("戦車/v%d/My Bot.jar")`, "best_of(head_on, linear, circular, linear_mean(window=%d), pattern, knn, ace, guess_factor)"}
		for i := range 1 + random.IntN(most) {
			all = append(all, fmt.Sprintf(forms[random.IntN(1+random.IntN(len(forms)))], i))
		}
		return all
	}
	for range 300 {
		guns, movers, judge := labels(12), labels(9), experiment.Roles[random.IntN(2)]
		r := invented(guns, movers, judge, 1+random.IntN(4*len(guns)*len(movers)))
		out := text(t, r)
		for line := range strings.Lines(out) {
			require.LessOrEqual(t, uniseg.StringWidth(line), 80, out)
		}
		verdicts := strings.Count(out, "better ") + strings.Count(out, "better\n") + strings.Count(out, "worse") + strings.Count(out, "cannot")
		require.GreaterOrEqual(t, verdicts, len(r.Standings())-1, out)
	}
}

func TestTwoCandidatesAreComparedInEachRow(t *testing.T) {
	out := text(t, invented([]string{`robot("old.jar")`, `robot("New.java", N=2)`}, []string{"a", "b"}, experiment.Guns, 400))
	assert.Regexp(t, `(?m)^mover +old.jar +New.java\(N=2\) +vs first +verdict\na +\d.* \+20\.0+ .* better\nb .*\noverall .* \+20\.0+ .* better\n\n[^\n]*\n\z`, out)
}

func TestLongLabelsAreShortenedAndStayApart(t *testing.T) {
	for want, labels := range map[string][]string{
		"a.star|b.star(n=1)|walls":                   {`script("a.star")`, `script("b.star", n=1)`, "walls"},
		"n=1|n=20|Each gun is long_name(x=1, …), ":   {"long_name(x=1, n=1)", "long_name(x=1, n=20)"},
		"v1|v2|Each gun is versions/…/My.java, ":     {`robot("versions/v1/My.java")`, `robot("versions/v2/My.java")`},
		"walls|best_of #2|#2 is best_of(one, other)": {"walls", "best_of(one, other)"},
		"#1|#2|#1 is long_name_of_a_gun|#2 is long_": {"long_name_of_a_gun", "long_name_of_a_gun"},
	} {
		short, key := shorten(labels, "gun", "#", 12)
		assert.Contains(t, strings.Join(slices.Concat(short, key), "|"), want)
	}
}
