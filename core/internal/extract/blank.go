package extract

import "bytes"

// Blank returns a text as long as the given one, with the same line ends and otherwise spaces.
// Code that is embedded in other text is copied into it, and so parsed in its true place.
func Blank(text []byte) []byte {
	blank := bytes.Repeat([]byte{' '}, len(text))
	for i, c := range text {
		if c == '\n' {
			blank[i] = c
		}
	}
	return blank
}
