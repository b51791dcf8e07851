// Package spell finds the names that a mistyped one may have meant.
package spell

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"
)

// Nearest returns up to limit distinct names that are close to word, closest first.
// Close names differ by case or a few edits, or else contain the word.
func Nearest(word string, names iter.Seq[string], limit int) []string {
	word = strings.ToLower(word)
	allowed := min(1+len(word)/4, 3)
	costs := map[string]int{}
	for name := range names {
		lower := strings.ToLower(name)
		if edits := distance(word, lower, allowed); edits <= allowed {
			costs[name] = edits
		} else if len(word) > 2 && strings.Contains(lower, word) {
			costs[name] = len(name) - len(word)
		}
	}
	near := slices.SortedFunc(maps.Keys(costs), func(a, b string) int {
		return cmp.Or(costs[a]-costs[b], cmp.Compare(a, b))
	})
	return near[:min(len(near), limit)]
}

// maxLength is the length of the longest words that are compared.
const maxLength = 127

// distance counts the insertions, deletions, replacements and swaps that turn a
// into b. It gives up, with a result above limit, as soon as that is certain.
func distance(a, b string, limit int) int {
	if max(len(a)-len(b), len(b)-len(a)) > limit || len(b) > maxLength {
		return limit + 1
	}
	var rows [3][maxLength + 1]uint8
	before, above, row := &rows[0], &rows[1], &rows[2]
	for j := range len(b) + 1 {
		above[j] = uint8(j)
	}
	for i := range len(a) {
		row[0] = uint8(i + 1)
		for j := range len(b) {
			row[j+1] = min(above[j], above[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = above[j]
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
		if int(slices.Min(row[:len(b)+1])) > limit {
			return limit + 1
		}
		before, above, row = above, row, before
	}
	return int(above[len(b)])
}
