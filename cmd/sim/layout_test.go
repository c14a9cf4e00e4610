package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers lists the packages from the top down. One that is not listed belongs to the layer of the folder above it.
var layers = [][]string{
	{"cmd/sim"},
	{"render", "internal/report"},
	{"render/internal/window"},
	{"render/internal/picture"},
	{"render/internal/screen"},
	{"render/internal/control"},
	{"render/internal/field"},
	{"render/internal/theme"},
	{"render/internal/timeline", "render/internal/shape"},
	{"internal/dueltest"},
	{"scenarios"},
	{"internal/script"},
	{"internal/experiment"},
	{"internal/spec", "internal/table"},
	{"guns", "movers"},
	{"internal/kdtree", "internal/odds"},
	{"internal/robocode"},
	{"internal/record", "internal/miss"},
	{"engine/battle"},
	{"engine/bot", "engine/robot"},
	{"engine/wave"},
	{"engine/scan", "engine/steer"},
	{"engine"},
	{"engine/geom", "internal/stats", "internal/input"},
	{"assets"},
}

// layerOf returns the listed package that one belongs to, and its depth.
func layerOf(t *testing.T, pkg string) (home string, depth int) {
	t.Helper()
	for home = strings.TrimPrefix(pkg, "deflection/"); ; {
		if depth = slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, home) }); depth >= 0 {
			return home, depth
		}
		slash := strings.LastIndex(home, "/")
		require.Positive(t, slash, "%s is in no layer", pkg)
		home = home[:slash]
	}
}

func goCommand(t *testing.T, env []string, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	out, err := command.CombinedOutput()
	require.NoError(t, err, "%.2000s", out)
	return string(out)
}

func TestImportsPointDown(t *testing.T) {
	for line := range strings.Lines(goCommand(t, nil, "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "deflection/...")) {
		names := strings.Fields(line)
		if !strings.HasPrefix(names[0], "deflection/") {
			continue // news of a download
		}
		home, depth := layerOf(t, names[0])
		for _, name := range names[1:] {
			if strings.Contains(name, "hajimehoshi/ebiten") {
				assert.Equal(t, "deflection/render/internal/window", names[0], "only the window imports Ebiten")
			} else if strings.HasPrefix(name, "deflection/") {
				otherHome, otherDepth := layerOf(t, name)
				assert.True(t, otherHome == home || otherDepth > depth, "%s imports %s", names[0], name)
			}
		}
	}
}

func TestTheArchitecturePageListsEveryPackage(t *testing.T) {
	page, err := os.ReadFile("../../docs/architecture.md")
	require.NoError(t, err)
	for line := range strings.Lines(goCommand(t, nil, "list", "deflection/...")) {
		if pkg, ours := strings.CutPrefix(strings.TrimSpace(line), "deflection/"); ours {
			assert.Contains(t, string(page), "`"+pkg+"`")
		}
	}
}

// A fused multiply-add, or a function of package math that rounds, would make arm64 play other battles than amd64.
func TestSimulationRoundsTheSameEverywhere(t *testing.T) {
	assembly := goCommand(t, []string{"GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0"}, "build", "-gcflags=-S",
		"deflection/engine/...", "deflection/guns/...", "deflection/movers/...", "deflection/scenarios/...",
		"deflection/internal/experiment/...", "deflection/internal/record/...", "deflection/internal/robocode", "deflection/internal/script/...",
		"deflection/internal/kdtree", "deflection/internal/odds", "deflection/internal/miss", "deflection/internal/spec/...", "deflection/internal/stats/...")
	require.Contains(t, assembly, "FMULD", "the listing holds the simulation's arithmetic")
	unportable := regexp.MustCompile(`\((\S+:\d+)\)\s+(FN?M(ADD|SUB)[DS]|CALL\s+math\.(?i:arch)?(?i:a?sin|a?cos|a?tan|exp|log|pow|hypot|cbrt|erf))`)
	var found []string
	for line := range strings.Lines(assembly) {
		if !strings.Contains(line, "\tF") && !strings.Contains(line, "\tmath.") {
			continue
		}
		if match := unportable.FindStringSubmatch(line); match != nil {
			found = append(found, match[1]+" "+match[2])
		}
	}
	assert.Empty(t, slices.Compact(found), "write float64(a*b) + c, and use package geom")
}
