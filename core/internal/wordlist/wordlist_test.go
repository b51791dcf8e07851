package wordlist

import "testing"

func TestOnlyWholeWordsAreFound(t *testing.T) {
	for word, want := range map[string]bool{"forget": true, "get": true, "set": true, "for": false, "et": false, "get set": false, "": false} {
		if Has("forget get set", word) != want {
			t.Errorf("%q: want %t", word, want)
		}
	}
}
