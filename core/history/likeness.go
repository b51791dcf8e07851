package history

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/git"
)

// versionsOf returns the symbols of the file that declares s. Those of one name, such as overloads, are one.
func versionsOf(s graph.Symbol, id string) (all []Version) {
	if s.IsZero() {
		return nil
	}
	file, _ := s.Snapshot().File(s.Path())
	at := map[[2]string]int{}
	for _, inner := range file.Within() {
		v := Version{Path: inner.Path(), Name: inner.QualifiedName(), Kind: inner.Kind(), File: id}
		i, known := at[[2]string{v.Name, v.Kind}]
		if !known {
			i, at[[2]string{v.Name, v.Kind}], all = len(all), len(all), append(all, v)
		}
		_, lines, _ := inner.Source()
		if all[i].Text += strings.Join(lines, "\n") + "\n"; inner.IsCallable() || inner.IsType() {
			all[i].Signature += strings.Join(strings.Fields(inner.Signature()), "")
		}
	}
	return all
}

func versionOf(s graph.Symbol, id string) Version {
	v, _ := named(versionsOf(s, id), Version{Name: s.QualifiedName(), Kind: s.Kind()})
	return v
}

// named finds the version with the name of another: of its kind, or else of any, as a method that became a property is.
func named(all []Version, like Version) (found Version, ok bool) {
	for _, v := range all {
		if v.Name == like.Name && (!ok || v.Kind == like.Kind) {
			found, ok = v, true
		}
	}
	return found, ok
}

// maxSources bounds the files of one commit that are parsed to find where a symbol came from.
const maxSources = 20

// predecessor returns the symbol that a commit took away and that current is most like, or none.
func (t *trail) predecessor(ctx context.Context, c *Commit, current Version) (Version, error) {
	lines := linesOf(current.Text)
	slices.SortStableFunc(lines, func(a, b string) int { return len(b) - len(a) })
	signs := append(lines[:min(len(lines), 3)], dotted.Last(current.Name))
	var gone []Version
	for i, parsed := 0, 0; i < len(c.Changes) && parsed < maxSources; i++ {
		file := &c.Changes[i]
		if file.Before == "" || file.Deleted == 0 || path.Ext(file.Path) != path.Ext(current.Path) && stem(file.Path) != stem(current.Path) {
			continue
		}
		text, err := t.text(file.Before)
		if err != nil {
			return Version{}, err
		} else if !slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(text, []byte(sign)) }) {
			continue
		}
		lost, err := t.lost(ctx, file)
		if err != nil {
			return Version{}, err
		}
		gone, parsed = append(gone, lost...), parsed+1
	}
	return likeliest(current, gone), nil
}

func stem(file string) string { return strings.TrimSuffix(file, path.Ext(file)) }

// lost returns the symbols that a file had before a change, and has not after it.
func (t *trail) lost(ctx context.Context, file *git.Change) ([]Version, error) {
	before, err := t.versions(ctx, cmp.Or(file.From, file.Path), file.Before)
	if err != nil {
		return nil, err
	}
	after, err := t.versions(ctx, file.Path, file.After)
	return without(before, after), err
}

// lostSince returns the symbols that a commit has, and the files of a snapshot have not.
func (t *trail) lostSince(ctx context.Context, commit string, now *graph.Snapshot) (gone []Version, err error) {
	then, err := t.repository.At(ctx, commit)
	if err != nil {
		return nil, err
	}
	changed, err := change.Symbols(ctx, then, now)
	seen := map[string]bool{}
	for _, s := range changed {
		if !s.Before.IsZero() && !seen[s.Before.Path()] {
			file, _ := now.File(s.Before.Path())
			seen[s.Before.Path()], gone = true, append(gone, without(versionsOf(s.Before, ""), versionsOf(file, ""))...)
		}
	}
	return gone, err
}

// without returns those of before that after lacks, or has in name only, as when a wrapper is left for old callers.
func without(before, after []Version) []Version {
	const recognisable = 0.5
	return slices.DeleteFunc(slices.Clone(before), func(v Version) bool {
		later, stays := named(after, v)
		return stays && (later.Text == v.Text || likeness(wordsOf(v), wordsOf(later)) >= recognisable)
	})
}

// likeness is the share of their words that two texts have in common.
func likeness(a, b []string) float64 {
	return 2 * float64(shared(a, b)) / float64(max(len(a)+len(b), 1))
}

// likeliest returns the one of gone that shares the most words with current, if that is enough. One of the same name needs fewer.
func likeliest(current Version, gone []Version) (best Version) {
	const enough, nameBonus, fewestWords = 0.7, 0.3, 6
	score, words := enough, wordsOf(current)
	for _, v := range gone {
		others, sameName := wordsOf(v), dotted.Last(v.Name) == dotted.Last(current.Name)
		if isRoutine(v) != isRoutine(current) || !sameName && len(words) < fewestWords {
			continue
		}
		share := likeness(words, others)
		if sameName {
			share += nameBonus
		}
		if share > score {
			best, score = v, share
		}
	}
	return best
}

func isRoutine(v Version) bool { return v.Kind == "function" || v.Kind == "method" }

// wordsOf leaves out the symbol's own name.
func wordsOf(v Version) []string {
	words := strings.FieldsFunc(v.Text, func(r rune) bool { return !graph.IsNamePart(r) })
	return slices.DeleteFunc(words, func(word string) bool { return word == dotted.Last(v.Name) })
}

func linesOf(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// shared counts the items of a that have one of their own in b.
func shared(a, b []string) (count int) {
	left := map[string]int{}
	for _, item := range b {
		left[item]++
	}
	for _, item := range a {
		if left[item]--; left[item] >= 0 {
			count++
		}
	}
	return count
}
