package history

import (
	"cmp"
	"slices"
	"time"
)

// BulkCommit is the number of files above which a commit says nothing of what belongs together.
const BulkCommit = 30

// A Pair is two files that were changed in the same commits.
type Pair struct {
	File, Other string
	// Together counts the commits that changed both, and Commits and OtherCommits those that changed each.
	Together, Commits, OtherCommits int
}

// Confidence is the share of File's commits that also changed Other.
func (p Pair) Confidence() float64 { return float64(p.Together) / float64(p.Commits) }

// Overlap is the share of the commits to either that changed both.
func (p Pair) Overlap() float64 {
	return float64(p.Together) / float64(p.Commits+p.OtherCommits-p.Together)
}

// CoChanges returns the pairs that files make with any other after since, in at least minCount commits, the most frequent first.
func (l *Log) CoChanges(files []string, since time.Time, minCount int) (pairs []Pair) {
	counts := func(t touch) bool { return t.commit.Time > since.Unix() && len(t.commit.Changes) <= BulkCommit }
	totals := map[string]int{}
	total := func(file string) int {
		if _, known := totals[file]; !known {
			totals[file] = 0
			for _, t := range l.touches[file] {
				if counts(t) {
					totals[file]++
				}
			}
		}
		return totals[file]
	}
	together := map[string]int{}
	for _, file := range files {
		for _, t := range l.touches[file] {
			for i := 0; counts(t) && i < len(l.files[t.index]); i++ {
				together[l.files[t.index][i]]++
			}
		}
		for other, count := range together {
			if other != file && count >= minCount {
				pairs = append(pairs, Pair{file, other, count, total(file), total(other)})
			}
		}
		clear(together)
	}
	slices.SortFunc(pairs, func(a, b Pair) int {
		return cmp.Or(b.Together-a.Together, cmp.Compare(a.File, b.File), cmp.Compare(a.Other, b.Other))
	})
	return pairs
}
