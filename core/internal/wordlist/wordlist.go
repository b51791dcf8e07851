// Package wordlist reads lists that are constants with spaces between their words, and so cost nothing at start-up.
package wordlist

import "strings"

// Has reports whether a word is one of a list.
func Has(list, word string) bool {
	for rest := list; word != ""; {
		i := strings.Index(rest, word)
		if i < 0 {
			break
		}
		start := len(list) - len(rest) + i
		if rest = rest[i+len(word):]; (start == 0 || list[start-1] <= ' ') && (rest == "" || rest[0] <= ' ') {
			return !strings.Contains(word, " ")
		}
	}
	return false
}
