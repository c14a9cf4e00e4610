package host

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// log keeps the end of what a JVM writes to standard error, without its watchdog's zero bytes.
type log struct{ text []byte }

func (l *log) Write(text []byte) (int, error) {
	const kept = 256 << 10
	l.text = append(l.text, bytes.ReplaceAll(text, []byte{0}, nil)...)
	l.text = l.text[max(len(l.text)-kept, 0):]
	return len(text), nil
}

// stopped is why a JVM ended in the middle of a battle.
type stopped struct {
	seat        int // of the robot whose turn it was, or −1
	what, stack string
}

var watchdogReport = regexp.MustCompile(`(?s)\ndeflection-host (-?\d) ([^\n]*)(\n.*)`)

// stopped reads the log of a JVM that has ended, after an exchange failed.
func (l *log) stopped(failure error) *stopped {
	if match := watchdogReport.FindSubmatch(l.text); match != nil {
		seat, _ := strconv.Atoi(string(match[1]))
		return &stopped{seat, string(match[2]), string(match[3])}
	}
	lines := strings.Split(strings.TrimSpace(string(l.text)), "\n")
	return &stopped{-1, failure.Error(), "\n" + strings.Join(lines[max(len(lines)-8, 0):], "\n")}
}

func (s *stopped) Error() string { return "Java stopped: " + s.what + "\n" + firstLines(s.stack) }

// explain names the robot that was at fault, if one was.
func (s *stopped) explain(seats []*seat) error {
	name := "a robot"
	for _, seat := range seats {
		if seat.number == s.seat {
			name = seat.Robot.Name
		}
	}
	switch s.what {
	case "hung":
		call, _, _ := strings.Cut(shorten(libraryCall.ReplaceAllString(s.stack, "")), "\n")
		return fmt.Errorf("%s hangs: one turn has taken over 5 seconds, and is %s", name, cmp.Or(call, "still going on"))
	case "memory":
		return outOfMemory(name)
	default:
		return s
	}
}

var libraryCall = regexp.MustCompile(`\tat (app//|java\.|jdk\.|sun\.).*\n`)

func outOfMemory(name string) error {
	return fmt.Errorf("%s ran out of memory; a battle's robots share %d MB, as in Robocode", name, heapMegabytes)
}
