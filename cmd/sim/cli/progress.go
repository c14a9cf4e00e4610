package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"deflection/internal/experiment"
	"deflection/internal/report"
	"deflection/internal/table"
)

// meter shows a run's progress on a terminal, and in the end its speed.
type meter struct {
	out            io.Writer
	bar            *progressbar.ProgressBar // nil where out is no terminal
	unit           string                   // of a sample
	start          time.Time
	samples, ticks int
	robots         report.TurnTimes
}

func newMeter(out io.Writer, unit string) *meter {
	m := &meter{out: out, unit: unit, start: time.Now()}
	if f, ok := out.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		m.bar = progressbar.NewOptions(1, progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(30),
			progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	return m
}

// count notes a sample, and how far the whole run has come. The bar's errors are of no use to the run.
func (m *meter) count(s *experiment.Sample, done, expected int) {
	m.samples++
	m.ticks += s.Ticks
	m.robots.Add(s.Robots)
	if m.bar == nil || done >= expected { // a bar that was once full stays so
		return
	}
	if m.bar.GetMax() != expected {
		m.bar.ChangeMax(expected)
	}
	_ = m.bar.Set(done)
}

func (m *meter) finish() {
	if m.bar != nil {
		_ = m.bar.Clear()
	}
	if m.samples > 0 {
		seconds := time.Since(m.start).Seconds()
		rate := float64(m.ticks) / seconds
		speed := fmt.Sprintf("%.0f", rate)
		if rate >= 1e5 {
			speed = fmt.Sprintf("%.3g million", rate/1e6)
		}
		fmt.Fprintf(m.out, "%s in %.2f s, at %s ticks a second.\n", table.Count(m.samples, m.unit), seconds, speed)
		fmt.Fprint(m.out, m.robots.String())
	}
}

// interruptible returns a context that Ctrl-C, or a scheduler's SIGTERM, ends. A second one ends the process.
func interruptible() (context.Context, func()) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// runError puts an interruption in plain words.
func runError(err error) error {
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	}
	return err
}
