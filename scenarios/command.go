package scenarios

import (
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

// Command returns the line that gives this choice to a sim command, such as watch, followed by the extra
// words. Each word is quoted for this system's shell where it needs to be.
func (ch Choice) Command(verb string, extra ...string) string {
	words := []string{"sim", verb}
	if strings.HasPrefix(ch.Source, "-") {
		words = append(words, "./"+ch.Source)
	} else if ch.Source != "" {
		words = append(words, ch.Source)
	}
	option := func(name string, values ...string) {
		for _, value := range values {
			if strings.HasPrefix(value, "-") {
				words = append(words, name+"="+value)
			} else if value != "" {
				words = append(words, name, value)
			}
		}
	}
	option("--shooter", ch.Shooter)
	option("--robots", ch.Robots...)
	option("--bot", ch.Bots...)
	option("--against", ch.Against...)
	option("--gun", ch.Guns...)
	option("--mover", ch.Movers...)
	option("--power", ch.Power)
	option("--start", ch.Starts...)
	if ch.Seed != nil {
		option("--seed", strconv.FormatUint(*ch.Seed, 10))
	}
	if ch.Rounds != nil {
		option("--rounds", strconv.Itoa(*ch.Rounds))
	}
	words = append(words, extra...)
	for i, word := range words {
		words[i] = quote(word, runtime.GOOS)
	}
	return strings.Join(words, " ")
}

var (
	// plainWord matches what no shell treats specially.
	plainWord = regexp.MustCompile(`^[\w./-][\w./:,+=@-]*$`)
	// doubleQuoted matches a text in a tidy spec that could stand in single quotes.
	doubleQuoted = regexp.MustCompile(`"([^"']*)"`)
)

// quote returns a word as one argument, for a POSIX shell or, on Windows, for both PowerShell and cmd.
// Those two agree only on double quotes with none inside, so a spec's texts get single ones there.
func quote(word, system string) string {
	isList := system == "windows" && strings.Contains(word, ",") // to PowerShell
	if plainWord.MatchString(word) && !isList {
		return word
	}
	if system != "windows" {
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
	word = doubleQuoted.ReplaceAllString(word, "'$1'")
	if strings.ContainsAny(word, "\"$`%") { // no quoting makes these plain in both, so this is for PowerShell
		return "'" + strings.ReplaceAll(word, "'", "''") + "'"
	}
	return `"` + word + `"`
}
