package report

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"deflection/internal/experiment/tune"
	"deflection/internal/stats"
	"deflection/internal/table"
)

// WriteTuning prints the final and the confirmation. The last line is the spec to paste, and nothing else.
func WriteTuning(w io.Writer, t *tune.Outcome) error {
	var out bytes.Buffer
	searched := fmt.Sprintf("Searched %s in %s, on %s.", strings.Join(t.Params, ", "), table.Count(t.Trials, "trial"), t.Stages[tune.Search])
	out.WriteString(table.Wrap(table.Printable(searched)))
	m := measures[t.Metric]
	standings := table.New("spec", m.short, "vs baseline", "verdict")
	standings.WordsLast = true
	standings.Row("final, on " + t.Stages[tune.Final])
	for _, s := range t.Final {
		standings.Row("  "+s.Spec, m.Estimate(s.Value))
	}
	standings.Row("confirmation, on " + t.Stages[tune.Confirmation])
	standings.Row("  "+t.Confirmation[0].Spec, m.Estimate(t.Confirmation[0].Value), "", "baseline")
	conclusion := "Nothing beat the baseline:"
	for _, s := range t.Confirmation[1:] {
		standings.Row("  "+s.Spec, m.Estimate(s.Value), m.Difference(*s.Difference), string(s.Verdict))
		conclusion = map[stats.Verdict]string{
			stats.Better:     "The winner is confirmed:",
			stats.CannotTell: "The winner cannot be told from the baseline, so its lead may be chance:",
			stats.Worse:      "The winner proved worse, so keep the baseline:",
		}[s.Verdict]
		if s.Verdict == stats.CannotTell && s.Spec != t.Spec {
			conclusion = "The winner did not lead again, so keep the baseline:"
		}
	}
	fmt.Fprintf(&out, "\n%s%s\n%s\n%s\n", standings, Exceptions(t.Exceptions), conclusion, t.Spec)
	_, err := out.WriteTo(w)
	return err
}
