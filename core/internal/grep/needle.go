package grep

import (
	"bytes"
	"strings"
)

// A needle is a string to look for. The search leaps to its rarest byte with the processor's vector instructions.
type needle struct {
	text         []byte
	fold         bool
	rare         int  // the offset of that byte
	lower, upper byte // its cases, which are the same unless case is ignored
}

// commonBytes lists the bytes of source code from the most frequent on.
const commonBytes = " \teatrnsoilcd_u0pf,m.()hgx=b/1v\"y:w2{}k"

func isRare(b byte) bool { return strings.IndexByte(commonBytes, toLower(b)) < 0 }

func newNeedle(text string, fold bool) *needle {
	n := &needle{text: []byte(text), fold: fold}
	rarest := -1
	for i, b := range n.text {
		if fold {
			b = toLower(b)
		}
		rarity := strings.IndexByte(commonBytes, b)
		if rarity < 0 {
			rarity = len(commonBytes)
		}
		if rarity > rarest {
			rarest, n.rare, n.lower, n.upper = rarity, i, b, b
		}
	}
	if fold && n.lower >= 'a' && n.lower <= 'z' {
		n.upper -= 'a' - 'A'
	}
	return n
}

func toLower(b byte) byte {
	if b >= 'A' && b <= 'Z' {
		return b + 'a' - 'A'
	}
	return b
}

// window bounds how far the search for one case runs ahead of that for the other.
const window = 2048

// index returns the offset of the first occurrence in text, or -1.
func (n *needle) index(text []byte) int {
	for from := n.rare; from < len(text); from += window {
		end := min(from+window, len(text))
		at := n.indexBy(n.lower, text, from, end)
		if n.upper != n.lower {
			if at >= 0 {
				end = at + n.rare
			}
			if earlier := n.indexBy(n.upper, text, from, end); earlier >= 0 {
				at = earlier
			}
		}
		if at >= 0 {
			return at
		}
	}
	return -1
}

// indexBy returns the offset of the first occurrence that has b as its rare byte, within text[from:end].
func (n *needle) indexBy(b byte, text []byte, from, end int) int {
	for {
		skip := bytes.IndexByte(text[from:end], b)
		if skip < 0 {
			return -1
		}
		from += skip + 1
		start := from - 1 - n.rare
		found := text[start:min(start+len(n.text), len(text))]
		if n.fold && bytes.EqualFold(found, n.text) || bytes.Equal(found, n.text) {
			return start
		}
	}
}
