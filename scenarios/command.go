package scenarios

import (
	"regexp"
	"strconv"
	"strings"
)

// Command returns the line that gives this choice to a sim command, such as watch, followed by the extra
// words. Each word is quoted for a POSIX shell where it needs to be.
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
	option("--gun", ch.Guns...)
	option("--mover", ch.Movers...)
	option("--power", ch.Power)
	if ch.Seed != nil {
		option("--seed", strconv.FormatUint(*ch.Seed, 10))
	}
	if ch.Rounds != nil {
		option("--rounds", strconv.Itoa(*ch.Rounds))
	}
	words = append(words, extra...)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// plainWord matches what no shell treats specially.
var plainWord = regexp.MustCompile(`^[\w./-][\w./:,+=@-]*$`)
