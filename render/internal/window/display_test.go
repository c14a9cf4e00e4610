//go:build linux

package window_test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"deflection/cmd/sim/cli"
)

// asSim, in the environment, makes the test binary run as sim. Set to fps, it also prints the frame rate.
const asSim = "DEFLECTION_TEST_AS_SIM"

func TestMain(m *testing.M) {
	switch os.Getenv(asSim) {
	case "":
		os.Exit(m.Run())
	case "fps":
		go func() {
			for range time.Tick(time.Second) {
				fmt.Println(ebiten.ActualFPS())
			}
		}()
	}
	cli.Main()
}

// display is a display of its own, with sim's window filling it.
type display struct {
	t      testing.TB
	folder string
	name   string
	sim    *exec.Cmd
	window string
}

func newDisplay(t testing.TB) *display {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("DEFLECTION_NEED_DISPLAY") == "1" {
			t.Fatalf("DEFLECTION_NEED_DISPLAY is set, and %s is missing", tool)
		} else if err != nil {
			t.Skipf("testing the real window needs %s", tool)
		}
	}
	d := &display{t: t, folder: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", d.folder)
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err, "Xvfb did not start")
	d.name = ":" + strings.TrimSpace(number)
	return d
}

func (d *display) start(c *exec.Cmd) {
	require.NoError(d.t, c.Start())
	d.t.Cleanup(func() {
		_ = c.Process.Signal(syscall.SIGTERM)
		_ = c.Wait()
	})
}

func (d *display) command(name string, args ...string) *exec.Cmd {
	c := exec.Command(name, args...)
	c.Dir, c.Env = d.folder, append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=", asSim+"=1")
	return c
}

func (d *display) simCommand(args ...string) *exec.Cmd {
	self, err := os.Executable()
	require.NoError(d.t, err)
	return d.command(self, args...)
}

// open runs sim until the test ends, and waits for its first frame.
func (d *display) open(sim *exec.Cmd) {
	output, err := os.Create(filepath.Join(d.folder, "output"))
	require.NoError(d.t, err)
	defer output.Close()
	d.sim, sim.Stdout, sim.Stderr = sim, output, output
	d.start(sim)
	d.await("the window", func() bool {
		id, _ := d.command("xdotool", "search", "--onlyvisible", "--name", "^Deflection: ").Output()
		d.window = strings.TrimSpace(string(id))
		return d.window != ""
	})
	d.do("windowmove", d.window, "0", "0", "mousemove", "1100", "20", "windowfocus", "--sync", d.window)
}

func (d *display) output() string {
	text, _ := os.ReadFile(filepath.Join(d.folder, "output"))
	return string(text)
}

func (d *display) do(args ...string) string {
	d.t.Helper()
	out, err := d.command("xdotool", args...).CombinedOutput()
	require.NoError(d.t, err, "xdotool %v: %s\nsim said: %s", args, out, d.output())
	return strings.TrimSpace(string(out))
}

func (d *display) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			title, _ := d.command("xdotool", "getwindowname", d.window).Output()
			d.t.Fatalf("gave up waiting for %s; the title is %q, and sim said: %s", what, title, d.output())
		}
	}
}

// moment returns what the title ends in, or round 0 during play.
func (d *display) moment() (round, tick int) {
	_, ending, _ := strings.Cut(d.do("getwindowname", d.window), " - ")
	_, _ = fmt.Sscanf(ending, "round %d, tick %d", &round, &tick)
	return round, tick
}

// expect has xdotool do something, if anything is given, and waits for the window to pause at a moment.
func (d *display) expect(round, tick int, args ...string) {
	d.t.Helper()
	if args != nil {
		d.do(args...)
	}
	d.await(fmt.Sprintf("round %d, tick %d after %v", round, tick, args), func() bool {
		r, t := d.moment()
		return r == round && t == tick
	})
}

// reopening returns the command that the window gives for what it shows.
func (d *display) reopening() string {
	d.t.Helper()
	before := d.output()
	d.do("key", "c")
	d.await("the command", func() bool { return len(d.output()) > len(before) && strings.HasSuffix(d.output(), "\n") })
	return d.output()[len(before):]
}

// screenshot reads the display's memory, which Xvfb keeps in a file in the XWD format.
func (d *display) screenshot() *image.RGBA {
	dump, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	require.NoError(d.t, err)
	field := func(i int) int { return int(binary.BigEndian.Uint32(dump[4*i:])) }
	const headerSize, width, height, bytesPerLine, colours, colourSize = 0, 4, 5, 12, 19, 12
	pixels := dump[field(headerSize)+field(colours)*colourSize:]
	shot := image.NewRGBA(image.Rect(0, 0, field(width), field(height)))
	for y := range field(height) {
		for x := range field(width) {
			p := binary.NativeEndian.Uint32(pixels[y*field(bytesPerLine)+4*x:])
			shot.SetRGBA(x, y, color.RGBA{uint8(p >> 16), uint8(p >> 8), uint8(p), 255})
		}
	}
	return shot
}

// busy returns the processor time that sim has used.
func (d *display) busy() time.Duration {
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", d.sim.Process.Pid))
	require.NoError(d.t, err)
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')'):]))
	user, _ := strconv.Atoi(fields[12])
	system, _ := strconv.Atoi(fields[13])
	return time.Duration(user+system) * 10 * time.Millisecond
}
