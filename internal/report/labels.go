package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"deflection/internal/table"
)

var (
	bareFile     = regexp.MustCompile(`\b(?:robot|script)\("([^"\\]+)"\)`)
	fileWithArgs = regexp.MustCompile(`\b(?:robot|script)\("([^"\\]+)", `)
	specPart     = regexp.MustCompile(`, |[()/]|[^(),/]+|,`)
)

// shorten returns labels of about a width, and the lines of a key to what they leave out. One that
// is too long gets a number, after the mark.
func shorten(labels []string, noun, mark string, width int) (short, key []string) {
	for _, label := range labels {
		label = bareFile.ReplaceAllString(table.Printable(label), "$1")
		short = append(short, fileWithArgs.ReplaceAllString(label, "$1("))
	}
	whole := slices.Clone(short)
	tooWide := func(label string) bool { return uniseg.StringWidth(label) > width }
	if !slices.ContainsFunc(short, tooWide) {
		return short, nil
	}
	if middles, pattern := differences(short); pattern != "…" && !slices.ContainsFunc(middles, tooWide) {
		return middles, []string{fmt.Sprintf("Each %s is %s, with its label for the dots.", noun, pattern)}
	}
	for i, label := range whole {
		if !tooWide(label) {
			continue
		}
		short[i] = fmt.Sprint(mark, i+1)
		if name, _, _ := strings.Cut(label, "("); !tooWide(name + " " + short[i]) {
			short[i] = name + " " + short[i]
		}
		key = append(key, fmt.Sprintf("%s%d is %s", mark, i+1, label))
	}
	return short, key
}

// differences returns each label without the start and the end that all share, and those around dots.
func differences(labels []string) (middles []string, pattern string) {
	first := specPart.FindAllString(labels[0], -1)
	start, end := len(first)-1, len(first)-1
	for _, label := range labels {
		parts := specPart.FindAllString(label, -1)
		start = min(start, sharedStart(first, parts), len(parts)-1)
	}
	for _, label := range labels {
		parts := specPart.FindAllString(label, -1)
		end = min(end, sharedStart(reversed(first), reversed(parts)), len(parts)-1-start)
	}
	prefix, suffix := strings.Join(first[:start], ""), strings.Join(first[len(first)-end:], "")
	for _, label := range labels {
		middles = append(middles, label[len(prefix):len(label)-len(suffix)])
	}
	if len(labels) == 1 {
		return labels, "…"
	}
	return middles, prefix + "…" + suffix
}

func sharedStart(a, b []string) (n int) {
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return n
}

func reversed(parts []string) []string {
	parts = slices.Clone(parts)
	slices.Reverse(parts)
	return parts
}
