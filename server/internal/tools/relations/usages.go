// Package relations holds the tools that follow edges.
package relations

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/budget"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// FindUsages lists the places that use a symbol.
var FindUsages = &tool.Tool{
	Name: "find_usages",
	Description: "Who calls or uses this symbol, library ones too? Each site with its function and line: " +
		"certain ones, those through a base, interface or override, then possible ones, likeliest first.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Core,
	Handler: tool.Handle(findUsages),
}

type usagesInput struct {
	tool.Target
	tool.AsOf
	Only     string `json:"only" enum:"certain,via_base,via_override,overrides,possible,templates"`
	Offset   int    `json:"offset"`
	Possible bool   `json:"include_ambiguous_text_matched" arg:"hidden" default:"true"`
	Detail   string `json:"detail_level" arg:"hidden" enum:"minimal,default,full"`
}

func findUsages(ctx context.Context, env *tool.Env, in usagesInput) (*answer.Answer, error) {
	s, err := env.WiredTarget(ctx, in.Target)
	if err != nil {
		return nil, err
	}
	u := s.Usages()
	if s.IsFile() {
		u.Certain = usesOfFile(s)
	}
	for _, edges := range []*[]graph.Edge{&u.Certain, &u.ViaBase, &u.ViaOverride, &u.Possible} {
		*edges = withinCeilings(budget.From(ctx), *edges)
	}
	site := answer.Usage
	if in.Detail == "minimal" {
		site = answer.Site
	}
	via := func(e graph.Edge) answer.Location { return noteVia(site(e), e) }

	a := answer.New(answer.Subject(subject(s)))
	if isRun := addRoutes(ctx, env, a, s); len(u.Certain) == 0 && !isRun {
		a.Add(answer.Note("%s", noneCertain(u)))
		if skipped := s.Unindexed(); len(skipped) > 0 {
			a.Warn("%s of its language could not be looked at, such as %s: %s", answer.Count(len(skipped), "file"), skipped[0].Path, skipped[0].Reason)
		}
		if w, err := wiring.Of(ctx, env.Snapshot); err == nil && w.RunBy(s) != "" {
			a.Add(answer.Field("run_by", w.RunBy(s)+" runs or reads it", w.RunBy(s)))
		}
	}
	addList(a, in, answer.Section{Key: "certain", Title: "certain", Weight: 4}, mainFirst(u.Certain), site)
	addList(a, in, answer.Section{Key: "via_base", Title: "through a base or interface", Weight: 2}, mainFirst(u.ViaBase), via)
	addList(a, in, answer.Section{Key: "via_override", Title: "through an override or implementation", Weight: 2}, mainFirst(u.ViaOverride), via)
	addList(a, in, answer.Section{Key: "overrides", Title: "overridden or implemented by"}, u.Overrides, answer.Place)
	if in.Possible {
		addList(a, in, possibleSection(s), u.Possible, site)
		addList(a, in, answer.Section{Key: "templates", Title: "possible, in templates", Weight: 2}, u.InTemplates, func(use graph.TemplateUse) answer.Location {
			text, _ := env.Snapshot.Text(use.Path) // Without it, the place still stands.
			return answer.Location{Path: use.Path, Line: use.Line, Text: text.Line(use.Line)}
		})
	} else if count := len(u.Possible) + len(u.InTemplates); count > 0 {
		a.Warn("%s of this name could not be resolved, and are left out", answer.Count(count, "use"))
	}
	return a, nil
}

// withinCeilings returns as many edges as the guard allows, and at least one: an empty list would read as "none".
func withinCeilings(guard *budget.Guard, edges []graph.Edge) []graph.Edge {
	for i := range edges {
		if i > 0 && guard.Stop() {
			return edges[:i]
		}
		guard.Tick(1)
	}
	return edges
}

// subject describes a symbol without reading its file.
func subject(s graph.Symbol) answer.Location {
	l := answer.Place(s)
	l.Note = s.Kind()
	return l
}

func possibleSection(s graph.Symbol) answer.Section {
	return answer.Section{Key: "possible", Title: "possible, likeliest first: unresolved uses of the name " + s.Name(), Weight: 3}
}

func noneCertain(u graph.Usages) string {
	if len(u.ViaBase)+len(u.ViaOverride)+len(u.Possible)+len(u.InTemplates) == 0 {
		return "no usages, and no unresolved use of this name"
	}
	return "no certain usages"
}

func noteVia(l answer.Location, e graph.Edge) answer.Location {
	l.Note = strings.TrimSpace(l.Note + " via " + e.To.QualifiedName())
	return l
}

// addList adds one of the lists of usages, if the arguments ask for it. Each is paged by itself.
func addList[T any](a *answer.Answer, in usagesInput, section answer.Section, all []T, place func(T) answer.Location) {
	if cmp.Or(in.Only, section.Key) != section.Key {
		return
	}
	section.Offset = min(in.Offset, len(all))
	section.More = func(next int) string { return fmt.Sprintf("pass only %q and offset %d", section.Key, next) }
	if section.Key == "possible" { // Grouping by file would undo the ranking.
		a.Add(answer.Ranked(section, all[section.Offset:], place))
	} else {
		a.Add(answer.Locations(section, all[section.Offset:], place))
	}
}

// mainFirst puts tests after other code, and imports last: they are the first to be cut.
func mainFirst(edges []graph.Edge) []graph.Edge {
	var ranked [3][]graph.Edge
	for i, isTest := 0, false; i < len(edges); i++ {
		e := edges[i]
		if i == 0 || e.From.Path() != edges[i-1].From.Path() {
			isTest = graph.IsTestPath(e.From.Path())
		} else if before := edges[i-1]; before.Line == e.Line && before.To == e.To && before.IsCall() == e.IsCall() {
			continue // One line is one usage.
		}
		switch {
		case e.Kind == graph.Imports:
			ranked[2] = append(ranked[2], e)
		case isTest:
			ranked[1] = append(ranked[1], e)
		default:
			ranked[0] = append(ranked[0], e)
		}
	}
	return slices.Concat(ranked[:]...)
}

// usesOfFile returns the edges from other files to a file and to all that it declares.
func usesOfFile(file graph.Symbol) []graph.Edge {
	return slices.CompactFunc(file.UsesOfFile(), func(a, b graph.Edge) bool { return a.Line == b.Line && a.From.Path() == b.From.Path() })
}
