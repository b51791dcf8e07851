package testkit

import (
	"regexp"
	"slices"
	"strings"
)

var token = regexp.MustCompile(`(?s)\w+|\s+|.`)

// Shuffle moves the tokens and lines of a text about, as each five bytes of a script say. It lets a fuzzer, which
// changes bytes, reach texts that are still well formed.
func Shuffle(text string, script []byte) string {
	const step, mostSteps = 5, 8
	for script = script[:min(len(script), step*mostSteps)]; len(script) >= step && text != ""; script = script[step:] {
		how, count, parts := script[0]%4, 1+int(script[0]>>3&3), slices.Collect(strings.Lines(text))
		if script[0]&4 == 0 {
			parts = token.FindAllString(text, -1)
		}
		at, from := (int(script[1])<<8|int(script[2]))%len(parts), (int(script[3])<<8|int(script[4]))%len(parts)
		end, other := min(at+count, len(parts)), slices.Clone(parts[from:min(from+count, len(parts))])
		switch how {
		case 0:
			parts = slices.Delete(parts, at, end)
		case 1:
			parts = slices.Insert(parts, at, other...)
		case 2:
			parts = slices.Replace(parts, at, end, other...)
		case 3:
			parts[at], parts[from] = parts[from], parts[at]
		}
		text = strings.Join(parts, "")
	}
	return text
}
