// Package cli is the sim command. A program of your own can call [Main] with more guns and movers, and
// gets every command for them.
package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"deflection/internal/experiment"
	"deflection/internal/input"
	"deflection/internal/robocode/host"
	"deflection/internal/spec"
	"deflection/scenarios"
)

// Version is the program's version.
const Version = "0.1.0"

type commands struct {
	Watch    watchCommand    `cmd:"" help:"Watch a battle in a window, and find out why a shot missed. This is the default."`
	Batch    batchCommand    `cmd:"" help:"Play many battles with no window, and compare guns and movers."`
	Tune     tuneCommand     `cmd:"" help:"Search for the best parameters of a gun or a mover."`
	Merge    mergeCommand    `cmd:"" help:"Join the shards of a batch, and print its results."`
	Report   reportCommand   `cmd:"" help:"Draw the results of a batch as one HTML page."`
	Score    scoreCommand    `cmd:"" help:"Try guns on the shots of a real Robocode battle."`
	Snapshot snapshotCommand `cmd:"" help:"Draw a moment as a PNG, or a range of ticks as a GIF."`
	Trace    traceCommand    `cmd:"" help:"Print every tick as JSON Lines."`
	New      newCommand      `cmd:"" help:"Write a gun, a mover or a scenario to start from."`
	List     listCommand     `cmd:"" help:"List the guns, movers and scenarios."`
	Mea      meaCommand      `cmd:"" help:"Print the table of maximum escape angles."`

	Version kong.VersionFlag `help:"Print the version."`
}

// env is what every command runs with.
type env struct {
	catalogue      *spec.Catalogue
	stdout, stderr io.Writer
}

// Main runs the command line of the process, and exits: with 0 on success, 2 on wrong usage or bad
// input, and 1 on any other failure. Call it from the main goroutine, which the window needs.
func Main(options ...Option) {
	tuneCollector()
	e := &env{scenarios.Builtin(), os.Stdout, os.Stderr}
	err := extend(e.catalogue, options)
	if err == nil {
		err = run(e, os.Args[1:])
	}
	host.StopAll()
	if err == nil {
		os.Exit(0)
	}
	fmt.Fprintln(os.Stderr, "sim:", err)
	if errors.As(err, new(input.Error)) {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(e *env, args []string) error {
	parser, err := kong.New(new(commands), kong.Name("sim"),
		kong.Vars{"version": "sim " + Version, "cores": strconv.Itoa(min(runtime.GOMAXPROCS(0), experiment.MaxWorkers))},
		kong.Description("Deflection: a tank battle simulator with Robocode's physics and interchangeable guns."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if err != nil {
		return err
	}
	command, err := parser.Parse(spelledOut(args))
	if err != nil {
		return input.Bad(err)
	}
	if err := checkRepeats(command); err != nil {
		return input.Bad(err)
	}
	return command.Run(e)
}

// checkRepeats refuses a second value for a flag that takes one, of which the parser would keep the last.
func checkRepeats(command *kong.Context) error {
	given := map[*kong.Flag]bool{}
	for _, part := range command.Path {
		flag := part.Flag
		if flag == nil || flag.IsCumulative() || flag.IsBool() {
			continue
		}
		if given[flag] {
			return fmt.Errorf("--%s is given twice, and takes one value", flag.Name)
		}
		given[flag] = true
	}
	return nil
}

// spelledOut makes watch the command of a line that has none, and turns help COMMAND into COMMAND --help.
func spelledOut(args []string) []string {
	switch {
	case len(args) == 0 || strings.HasPrefix(args[0], "-") && !slices.Contains([]string{"-h", "--help", "--version"}, args[0]):
		return slices.Concat([]string{"watch"}, args)
	case args[0] == "help":
		return slices.Concat(args[1:], []string{"--help"})
	default:
		return args
	}
}
