package host

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"deflection/engine/bot"
)

// console is what a robot has printed in its latest turn, and its debug properties.
type console struct {
	lines      []string
	unfinished string // a line that has no end yet
	properties []property
}

type property struct{ name, value string }

const maxProperties, maxLine = 200, 10_000

// print takes a turn's text. After the robot's last turn of a round, no line is left unfinished.
func (c *console) print(text string, last bool) {
	text, c.unfinished = c.unfinished+text, ""
	for line := range strings.Lines(text) {
		if !strings.HasSuffix(line, "\n") && !last && len(line) < maxLine {
			c.unfinished = line
		} else {
			c.lines = append(c.lines, strings.TrimRight(line, "\r\n"))
		}
	}
}

// set changes a debug property. As in Robocode, it stays until it is set to nothing.
func (c *console) set(name, value string) {
	i := slices.IndexFunc(c.properties, func(p property) bool { return p.name == name })
	switch {
	case i >= 0 && value == "":
		c.properties = slices.Delete(c.properties, i, i+1)
	case i >= 0:
		c.properties[i].value = value
	case value != "" && len(c.properties) < maxProperties:
		c.properties = append(c.properties, property{name, value})
	}
}

func (c *console) paint(canvas bot.Canvas) {
	for _, line := range c.lines {
		canvas.Print(line)
	}
	for _, p := range c.properties {
		canvas.Show(p.name, p.value)
	}
}

var (
	// handlerThrew matches what Robocode prints before the trace of an exception that it lets pass.
	handlerThrew = regexp.MustCompile(`SYSTEM: \S+ occurred on robocode\.\w+\s+`)
	// stackTrace matches one with its causes. A message may take a few lines.
	stackTrace = regexp.MustCompile(`(?m)(^[\w.$]+(Exception|Error): (.*\n){1,4}?|.*\n)(\tat .*\n)(\t.*\n|Caused by: .*\n)*`)
	systemLine = regexp.MustCompile(`SYSTEM: .*`)
	// hostCall matches a line of a trace that is not the robot's own.
	hostCall = regexp.MustCompile(`\t(at (net\.sf\.robocode|robocode|java\.base/(java\.lang\.(Thread|Class|reflect)|jdk\.internal))\.|\.\.\. ).*\n`)
)

// exception returns the stack trace of what a robot threw in a turn, or nothing. For one that was disabled
// without an exception, it returns Robocode's reason.
func exception(printed string, disabled bool) string {
	if !disabled {
		if !strings.Contains(printed, " occurred on ") {
			return ""
		}
		at := handlerThrew.FindStringIndex(printed)
		if at == nil {
			return ""
		}
		printed = printed[at[0]:]
	}
	return cmp.Or(shorten(stackTrace.FindString(printed)), systemLine.FindString(printed), "Robocode gave no reason")
}

// shorten keeps the first of the robot's own calls in a stack trace.
func shorten(trace string) string { return firstLines(hostCall.ReplaceAllString(trace, "")) }

func firstLines(text string) string {
	const maxLines = 9
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.ReplaceAll(strings.Join(lines[:min(len(lines), maxLines)], "\n"), "\r", "")
}
