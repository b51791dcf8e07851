// Package changes holds the tools that review a change, made or planned.
package changes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/relations"
)

// GetChangedSymbols compares two states of the project.
var GetChangedSymbols = &tool.Tool{
	Name: "get_changed_symbols",
	Description: "What did this diff or branch change, and what did it break? The symbols that differ, references that no longer resolve, " +
		"and calls that no longer fit a signature. By default, the uncommitted work.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Review | tool.Dev,
	Tokens:  3000,
	Handler: tool.Handle(getChangedSymbols),
}

// CompareBranches is trace-mcp's name for GetChangedSymbols from a merge base.
var CompareBranches = tool.Alias{Name: "compare_branches", Tool: GetChangedSymbols, Rename: map[string]string{"group_by": ""}, Set: tool.Args{"branch": "HEAD"}}

type changedInput struct {
	Since       string `json:"since" doc:"a revision or a date; HEAD unless given"`
	Until       string `json:"until" doc:"a revision; the files on disk unless given"`
	Branch      string `json:"branch" doc:"compare it with where it left base"`
	Base        string `json:"base" doc:"the default branch unless given; alone, compare the files on disk with where they left it"`
	BlastRadius bool   `json:"include_blast_radius" doc:"add the dependents and the tests to run"`
	BlastDepth  int    `json:"max_blast_depth" arg:"hidden" default:"3" min:"1" max:"20"`
}

// ends returns the two states to compare, and their names.
func (in changedInput) ends(ctx context.Context, env *tool.Env) (before, after *graph.Snapshot, span string, err error) {
	index, err := env.Project.Index()
	if err != nil {
		return nil, nil, "", err
	}
	if base, branch, ok := strings.Cut(in.Since, "..."); ok {
		in.Since, in.Base, in.Branch = "", cmp.Or(base, "HEAD"), cmp.Or(branch, "HEAD")
	} else if since, until, ok := strings.Cut(in.Since, ".."); ok {
		in.Since, in.Until = since, cmp.Or(until, "HEAD")
	}
	since, until := cmp.Or(in.Since, "HEAD"), cmp.Or(in.Branch, in.Until)
	span = since
	if in.Branch+in.Base != "" {
		if in.Since != "" || in.Branch != "" && in.Until != "" {
			return nil, nil, "", errors.New("give since and until, or branch and base, but not both")
		}
		if since, err = index.MergeBase(ctx, cmp.Or(in.Base, env.Settings.Git.DefaultBase), cmp.Or(until, "HEAD")); err != nil {
			return nil, nil, "", err
		}
		span = "the merge base " + since[:12]
	}
	if before, err = index.At(ctx, since); err == nil && until != "" {
		after, err = index.At(ctx, until)
	}
	return before, cmp.Or(after, env.Snapshot), span + " to " + cmp.Or(until, "the files on disk"), err
}

func getChangedSymbols(ctx context.Context, env *tool.Env, in changedInput) (*answer.Answer, error) {
	before, after, span, err := in.ends(ctx, env)
	if err != nil {
		return nil, fmt.Errorf("%w; git log and git branch list what can be compared", err)
	}
	diff, err := change.Between(ctx, before, after)
	if err != nil {
		return nil, err
	}
	summary := struct {
		Compared string `json:"compared"`
		Files    int    `json:"source_files"`
	}{span, len(diff.Files)}
	a := answer.New(answer.Field("", fmt.Sprintf("%s: %s changed", span, answer.Count(len(diff.Files), "source file")), summary))
	if len(diff.Files) > 0 && len(diff.Breaks) == 0 {
		a.Add(answer.Note("no reference was lost, and the resolved calls still fit in number and names; types are not checked"))
	} else if len(diff.Files) == 0 && in == (changedInput{BlastDepth: in.BlastDepth, BlastRadius: in.BlastRadius}) {
		a.Add(answer.Note("for committed work pass since, or branch"))
	}
	slices.SortStableFunc(diff.Symbols, func(a, b change.Symbol) int { return graph.TestsLast(a.Latest(), b.Latest()) })
	a.Add(
		answer.Locations(answer.Section{Key: "broken", Title: "broken", Weight: 6}, diff.Breaks, broken),
		answer.Locations(answer.Section{Key: "changed_symbols", Title: "changed", Weight: 4}, diff.Symbols, Place),
	)
	var affected []graph.Symbol
	for _, s := range diff.Symbols {
		if s.After.IsFile() || s.After.IsZero() {
			continue
		} else if s.Kind != change.Added {
			affected = append(affected, s.After)
		}
		if s.Kind == change.Signature {
			if _, err := s.After.Syntax(ctx); err != nil {
				a.Warn("the calls of %s were not checked: %v", s.After.Name(), err)
			} else if open := len(s.After.Unresolved(graph.Calls)); open > 0 {
				a.Warn("%s of the name %s could not be resolved or checked: find_usages lists them", answer.Count(open, "call"), s.After.Name())
			}
		}
	}
	for _, path := range diff.Files {
		if file, ok := after.File(path); ok {
			a.WarnIfPartial(file)
		}
	}
	if in.BlastRadius && len(affected) > 0 {
		err = relations.AddImpact(ctx, env, a, affected, relations.Reach{Depth: in.BlastDepth})
	}
	return a, err
}

func broken(b change.Break) answer.Location {
	l := answer.Site(b.Edge)
	l.Note, l.Text = b.Reason, b.Text()
	return l
}

// Place returns where a symbol that differs is, with a note on how.
func Place(s change.Symbol) answer.Location {
	l := answer.Extent(s.Latest())
	switch l.Note = string(s.Kind); {
	case s.Kind == change.Signature:
		l.Text, l.Declares = s.After.Signature(), true
	case s.Kind == change.Renamed:
		l.Note += " from " + s.Before.QualifiedName()
	case s.Kind == change.Moved && s.Before.Path() == s.After.Path():
		l.Note += " from " + s.Before.QualifiedName()
	case s.Kind == change.Moved:
		l.Note += " from " + s.Before.Path()
	case s.Kind == change.Modified && s.After.IsFile():
		l.Note += " outside its symbols"
	}
	return l
}
