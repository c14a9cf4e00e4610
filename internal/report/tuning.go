package report

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/stats"
	"deflection/internal/table"
)

// Tuning is what a search found, and how.
type Tuning struct {
	*experiment.Tuning
	Metric experiment.Metric `json:"metric"`
	Judge  experiment.Role   `json:"judge"`
	Params []string          `json:"parameters"`
	Heats  [3]string         `json:"heats"` // in words, what each [experiment.Heat] was held on
}

// WriteTuning prints the final and the confirmation. The last line is the spec to paste, and nothing else.
func WriteTuning(w io.Writer, t *Tuning) error {
	var out bytes.Buffer
	say := func(format string, args ...any) {
		out.WriteString(table.Wrap(table.Printable(fmt.Sprintf(format, args...))))
	}
	say("Searched %s in %s, on %s.", strings.Join(t.Params, ", "), Count(t.Trials, "trial"), t.Heats[experiment.Searching])
	judged, _ := roleNames(t.Judge)
	m := measures[t.Metric]
	standings := table.Table{Columns: []table.Column{{Title: judged}, {Title: m.short}, {Title: "vs baseline"}, {Title: "verdict", Left: true}}}
	standings.Section("final, on " + t.Heats[experiment.Final])
	for _, s := range t.Final {
		standings.Row("  "+s.Spec, m.Estimate(s.Value))
	}
	standings.Section("confirmation, on " + t.Heats[experiment.Confirming])
	standings.Row("  "+t.Confirmation[0].Spec, m.Estimate(t.Confirmation[0].Value), "", "baseline")
	conclusion := "Nothing beat the baseline:"
	for _, s := range t.Confirmation[1:] {
		standings.Row("  "+s.Spec, m.Estimate(s.Value), m.Difference(*s.Difference), string(s.Verdict))
		conclusion = map[stats.Verdict]string{
			stats.Better:     "The winner is confirmed:",
			stats.CannotTell: "The winner cannot be told from the baseline, so its lead may be chance:",
			stats.Worse:      "The winner proved worse, so keep the baseline:",
		}[s.Verdict]
	}
	fmt.Fprintf(&out, "\n%s\n%s\n%s\n", &standings, conclusion, t.Spec)
	_, err := out.WriteTo(w)
	return err
}
