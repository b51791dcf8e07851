// Package screen fits the text of an answer, which is written for a model, to a person.
package screen

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// A Style says what the output can take.
type Style struct {
	Colour bool
	// Terminal is set if control characters in the code would be obeyed.
	Terminal bool
}

// StyleOf returns the style of out, for the value of --color.
func StyleOf(when string, out *os.File) (Style, error) {
	s := Style{Colour: when == "always", Terminal: term.IsTerminal(int(out.Fd()))}
	switch when {
	case "auto":
		// The old console of Windows shows the codes themselves.
		able := os.Getenv("TERM") != "dumb" && (runtime.GOOS != "windows" || os.Getenv("WT_SESSION")+os.Getenv("TERM_PROGRAM") != "")
		s.Colour = s.Terminal && able && os.Getenv("NO_COLOR") == ""
	case "always", "never":
	default:
		return s, fmt.Errorf("--color must be auto, always or never, not %q", when)
	}
	return s, nil
}

// The parameters of ANSI's graphic rendition.
const (
	bold    = "1"
	faint   = "2"
	green   = "32"
	yellow  = "33"
	magenta = "35"
)

func (s Style) paint(code, text string) string {
	if !s.Colour || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Answer returns the text of an answer in colour, with its advice in commands and flags.
func (s Style) Answer(text string) string {
	var (
		source  = regexp.MustCompile(`^(\d+)(\t.*)$`)
		heading = regexp.MustCompile(`^\pL.* \(\d+\):$`)
		place   = regexp.MustCompile(`^( *)(?:((?:[^:"]|:\S)*?)(:))?(\d+(?:-\d+)?)( .*|)$`)
	)
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if s.Terminal {
			line = strings.Map(printable, line)
		}
		if m := source.FindStringSubmatch(line); m != nil {
			line = s.paint(faint, m[1]) + m[2]
		} else if heading.MatchString(line) {
			line = s.paint(bold, line)
		} else if strings.HasPrefix(line, "… ") {
			line = s.paint(faint, InCommands(line))
		} else if strings.HasPrefix(line, "warning: ") || strings.HasPrefix(line, "_budget_exceeded: ") || strings.HasPrefix(line, "stale_on_branch: ") {
			line = s.paint(yellow, line)
		} else if m := place.FindStringSubmatch(line); m != nil {
			line = m[1] + s.paint(magenta, m[2]) + m[3] + s.paint(green, m[4]) + m[5]
		} else if strings.HasPrefix(line, "risk ") {
			line = s.paint(bold, InCommands(line))
		} else if strings.HasSuffix(line, " lists them") {
			line = InCommands(line)
		}
		lines[i] = line
	}
	return strings.Join(lines, "\n")
}

func printable(r rune) rune {
	if r != '\t' && unicode.IsControl(r) {
		return unicode.ReplacementChar
	}
	return r
}

// InCommands rewrites advice about tools and their arguments as advice about commands and flags.
func InCommands(text string) string {
	return strings.NewReplacer(
		"try search, ", "try `trace search`, ", " get_outline ", " `trace outline` ", " find_usages ", " `trace usages` ",
		"pass only ", "pass --only ", " and offset ", " and --offset ", "pass from_line ", "pass --from-line ", "raise max_dependents", "raise --max-dependents",
		", or raise token_budget", "", ": raise token_budget", "",
	).Replace(text)
}
