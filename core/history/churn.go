package history

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
)

// Churn is how much one file changed in a period, under its earlier names too.
type Churn struct {
	Path string
	// Fixes counts the commits whose subject speaks of a fix or a bug.
	Commits, Fixes, Authors int
	// Added and Deleted count lines.
	Added, Deleted int
	Last           time.Time
}

// Churn returns that of the files that keep accepts and that changed after since, those with the most commits first.
// Some may no longer exist.
func (l *Log) Churn(since time.Time, keep func(path string) bool) (all []Churn) {
	for path := range l.touches {
		if !keep(path) {
			continue
		}
		if c := l.ChurnOf(path, since, time.Time{}); c.Commits > 0 {
			all = append(all, c)
		}
	}
	slices.SortFunc(all, func(a, b Churn) int {
		return cmp.Or(b.Commits-a.Commits, b.Added+b.Deleted-a.Added-a.Deleted, cmp.Compare(a.Path, b.Path))
	})
	return all
}

// ChurnOf returns that of one file after since, and unless it is zero, up to until.
func (l *Log) ChurnOf(path string, since, until time.Time) Churn {
	c, authors := Churn{Path: path}, map[string]bool{}
	for _, t := range l.touches[path] {
		if t.commit.Time <= since.Unix() || !until.IsZero() && t.commit.Time > until.Unix() {
			continue
		}
		if c.Commits++; c.Commits == 1 {
			c.Last = time.Unix(t.commit.Time, 0)
		}
		if isFix(t.commit.Subject) {
			c.Fixes++
		}
		c.Added, c.Deleted, authors[t.commit.Author] = c.Added+int(t.change.Added), c.Deleted+int(t.change.Deleted), true
	}
	c.Authors = len(authors)
	return c
}

func isFix(subject string) bool {
	for word := range strings.FieldsFuncSeq(subject, func(r rune) bool { return !unicode.IsLetter(r) }) {
		for _, sign := range [...]string{"fix", "fixes", "fixed", "fixing", "bug", "bugfix", "hotfix", "regression"} {
			if len(word) == len(sign) && strings.EqualFold(word, sign) {
				return true
			}
		}
	}
	return false
}

// An Owner is one author's share of the changes to something.
type Owner struct {
	Name string
	// Lines counts those added and those deleted.
	Commits, Lines int
	Last           time.Time
}

// Owners returns the authors of a file, or of all in a folder, those with the most commits first. The root is ".".
func (l *Log) Owners(name string) []Owner {
	owners := ownerList{}
	for i, files := range l.files {
		lines, touched := 0, false
		for j, file := range files {
			if rest, ok := strings.CutPrefix(file, name); name == "." || ok && (rest == "" || rest[0] == '/') {
				lines, touched = lines+int(l.Commits[i].Changes[j].Added+l.Commits[i].Changes[j].Deleted), true
			}
		}
		if touched {
			owners.add(&l.Commits[i], lines)
		}
	}
	return owners.sorted()
}

type ownerList map[string]Owner

func (all ownerList) add(c *Commit, lines int) {
	o, known := all[c.Author]
	if !known {
		o = Owner{Name: c.Author, Last: time.Unix(c.Time, 0)}
	}
	o.Commits, o.Lines = o.Commits+1, o.Lines+lines
	all[c.Author] = o
}

func (all ownerList) sorted() []Owner {
	return slices.SortedFunc(maps.Values(all), func(a, b Owner) int { return cmp.Or(b.Commits-a.Commits, b.Lines-a.Lines, cmp.Compare(a.Name, b.Name)) })
}
