package report

import (
	"fmt"
	"strings"

	"deflection/internal/experiment"
	"deflection/internal/table"
)

// exceptionText says how often a robot threw, and what came of it.
func exceptionText(e experiment.Exception) string {
	text := fmt.Sprintf("%s threw an exception in %d of %s", e.Robot, e.Failed(), table.Count(e.Rounds, "round"))
	if e.Disabled > 0 {
		text += fmt.Sprintf(", and was disabled in %d", e.Disabled)
	}
	return fmt.Sprintf("%s. The first was as %s, in battle %d:", text, e.Label, e.Battle)
}

// Exceptions returns a paragraph for each robot that threw, with its first stack trace. Where one robot has
// several specs, a trace that they share stands once.
func Exceptions(all []experiment.Exception) string {
	var text strings.Builder
	shown := map[string]bool{}
	for _, e := range all {
		text.WriteString("\n" + table.Hang(table.Printable(exceptionText(e)), ""))
		lines := strings.Split(strings.TrimSpace(e.Trace), "\n")
		if shown[e.Trace] {
			lines = []string{"the same exception as above"}
		}
		shown[e.Trace] = true
		for _, line := range append(lines, e.Command) {
			if line != "" {
				text.WriteString("  " + table.Printable(strings.ReplaceAll(line, "\t", "  ")) + "\n")
			}
		}
	}
	return text.String()
}
