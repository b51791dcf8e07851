package refactor

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/journal"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/refactor/internal/patch"
)

// A job is the making of one plan.
type job struct {
	snapshot *graph.Snapshot
	*patch.Set
	ctx  context.Context
	plan Plan

	files map[string]*file
	// intent says what the edit may change in the graph.
	intent intent
	// checks run on the edited graph, after the general one.
	checks []func(after *graph.Snapshot) error
	// respelled holds the nodes that have been edited, where several ways lead to one.
	respelled map[*node]bool
	// headers say what becomes of the imports of files, by path.
	headers map[string]*header
	// memberUses holds the lines and columns that isMemberUse found.
	memberUses map[*link.Unit]map[[2]int]bool
}

// A refusal ends a job. The code that works out an edit can meet a reason at any depth, so it is thrown.
type refusal struct{ error }

func refuse(format string, args ...any) { panic(refusal{fmt.Errorf(format, args...)}) }

func check(err error) {
	if err != nil {
		panic(refusal{err})
	}
}

// run has describe say what to change, and returns the plan if it passes the checks.
func (e *Editor) run(ctx context.Context, describe func(*job)) (plan *Plan, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			reason, ok := fault.(refusal)
			if !ok {
				panic(fault)
			}
			plan, err = nil, reason.error
		}
	}()
	j := &job{
		snapshot: e.snapshot, Set: patch.NewSet(), ctx: ctx, plan: Plan{journal: e.index.Journal()},
		files: map[string]*file{}, respelled: map[*node]bool{}, headers: map[string]*header{}, memberUses: map[*link.Unit]map[[2]int]bool{},
	}
	describe(j)
	result := j.result()
	if len(j.headers) > 0 {
		j.settleImports(result)
		result = j.result()
	}
	after, err := e.index.Draft(ctx, e.snapshot, j.record(result))
	check(err)
	j.verify(result, after)
	for _, further := range j.checks {
		check(further(after))
	}
	j.plan.Doubtful, j.plan.Mentions = inOrder(j.plan.Doubtful), inOrder(j.plan.Mentions)
	return new(j.plan), nil // A copy lets the trees and graphs of the job go.
}

func (j *job) result() *patch.Result {
	result, err := j.Apply(j.text)
	check(err)
	return result
}

// text returns that of a file, which is empty if the file is new.
func (j *job) text(path string) string {
	if f := j.files[path]; f != nil {
		return f.Tree.Source
	} else if !j.snapshot.Checkout().Has(path) {
		return ""
	}
	text, err := j.snapshot.Text(path)
	check(err)
	return text.String()
}

// record notes in the plan the bytes that each file has and is to have, and returns the new texts.
func (j *job) record(result *patch.Result) map[string][]byte {
	texts := map[string][]byte{}
	for _, f := range result.Files {
		shown, raw := File{f.Path, f.NewPath, f.Before, f.After}, j.read(f.Path)
		switch isNew := !j.snapshot.Checkout().Has(f.Path); {
		case isNew && raw != nil:
			refuse("%s exists, and is not indexed", f.Path)
		case isNew:
			shown.Path = ""
			j.checkNewPath(f.Path)
		case raw == nil || string(files.Decode(bytes.Clone(raw))) != f.Before:
			refuseChanged(f.Path)
		}
		edited, err := patch.Encode(raw, f.Splices)
		if raw == nil {
			edited = bytes.ReplaceAll(edited, []byte("\n"), []byte(j.lineEnding(result)))
		}
		if err != nil {
			refuse("%s cannot be edited: %w", f.Path, err)
		} else if string(files.Decode(bytes.Clone(edited))) != f.After {
			refuse("%s cannot be edited without changing its encoding or its line endings", f.Path)
		}
		change := journal.Change{Path: f.Path, Before: raw, After: edited}
		if f.NewPath != f.Path {
			if j.checkNewPath(f.NewPath); j.read(f.NewPath) != nil {
				refuse("%s exists", f.NewPath)
			}
			j.plan.changes = append(j.plan.changes, journal.Change{Path: f.NewPath, After: edited, Like: f.Path})
			change.After, texts[f.Path] = nil, nil
		}
		j.plan.Files, j.plan.changes = append(j.plan.Files, shown), append(j.plan.changes, change)
		texts[f.NewPath] = append([]byte{}, f.After...)
		if source, ok := j.snapshot.File(f.Path); ok && source.IsGenerated() {
			j.note("%s is generated: change what it is made from too", f.Path)
		}
	}
	return texts
}

// lineEnding returns that for a new file: the one of the first other file that the edit changes.
func (j *job) lineEnding(result *patch.Result) string {
	for _, f := range result.Files {
		if raw := j.read(f.Path); raw != nil {
			return patch.LineEnding(bytes.ReplaceAll(raw, []byte{0}, nil)) // Without its zeros, UTF-16 ends lines as ASCII does.
		}
	}
	return "\n"
}

func (j *job) read(path string) []byte {
	raw, err := j.plan.journal.Read(path)
	check(err)
	return raw
}

func (j *job) checkNewPath(path string) {
	if skip, ok := j.snapshot.Checkout().SkipOf(path); ok {
		refuse("%s would not be indexed, because %s is not: %s", path, skip.Path, skip.Reason)
	}
}

func refuseChanged(path string) {
	refuse("%s has changed while the edit was worked out; ask again", path)
}

func (j *job) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(j.plan.Notes, note) {
		j.plan.Notes = append(j.plan.Notes, note)
	}
}

func (j *job) doubt(path string, line int, reason string) {
	j.plan.Doubtful = append(j.plan.Doubtful, Place{path, line, reason})
}

func (j *job) mention(path string, line int, reason string) {
	j.plan.Mentions = append(j.plan.Mentions, Place{path, line, reason})
}

// inOrder sorts places, and keeps one of each line.
func inOrder(places []Place) []Place {
	compare := func(a, b Place) int { return cmp.Or(strings.Compare(a.Path, b.Path), a.Line-b.Line) }
	slices.SortStableFunc(places, compare)
	return slices.CompactFunc(places, func(a, b Place) bool { return compare(a, b) == 0 })
}
