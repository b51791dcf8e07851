package change

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/syntax"
)

// A Break is a place in the later snapshot that the change made wrong.
type Break struct {
	graph.Edge
	// Reason says how, such as "Cart.total is gone" or "lacks the argument tax".
	Reason string
}

// lostReferences finds the places that led to a symbol of the project, and now lead to none.
func lostReferences(before, after *graph.Snapshot, edited []string) (breaks []Break) {
	for _, f := range after.Program().Files() {
		if f == nil {
			continue
		}
		old := before.Program().File(f.Path)
		if _, isEdited := slices.BinarySearch(edited, f.Path); old != nil && (isEdited || losesSites(old.Links, f.Links)) {
			was, _ := before.File(f.Path)
			now, _ := after.File(f.Path)
			breaks = append(breaks, lostIn(was, now)...)
		}
	}
	return breaks
}

// losesSites reports whether some symbol of the project has fewer edges from a file than it had.
func losesSites(old, now *link.Segment) bool {
	for i := 0; old != now && i < len(old.Targets); i++ {
		t := old.Targets[i]
		first, end := now.Find(t.Key)
		if !t.Key.IsOpen() && !t.Key.IsExternal() && (first == end || len(now.SitesOf(first)) < len(old.SitesOf(i))) {
			return true
		}
	}
	return false
}

// A mention is a name as one function writes it, on one line or, with no line, on any.
type mention struct{ function, name, line string }

func mentionOf(e graph.Edge) mention {
	line := e.Text()
	column := e.Column - (len(line) - len(strings.TrimLeft(line, " \t")))
	return mention{e.From.Outermost().QualifiedName(), e.Name(), fmt.Sprint(column, strings.TrimSpace(line))}
}

func (m mention) onAnyLine() mention { return mention{function: m.function, name: m.name} }

// lostIn compares the edges of one file. A line that was left as it was is broken if it no longer
// resolves. One that was edited is only if what its function meant by that name is gone.
func lostIn(was, now graph.Symbol) (breaks []Break) {
	kinds := []graph.EdgeKind{graph.References, graph.Calls, graph.Imports, graph.Extends, graph.Implements}
	meant := map[mention]graph.Symbol{}
	for _, e := range was.Outgoing(kinds...) {
		if m := mentionOf(e); e.To.InProject() {
			meant[m], meant[m.onAnyLine()] = e.To, e.To
		} else if _, known := meant[m]; !known {
			meant[m] = graph.Symbol{}
		}
	}
	edges, resolved := now.Outgoing(kinds...), map[[2]int]bool{}
	for _, e := range edges {
		resolved[[2]int{e.Line, e.Column}] = resolved[[2]int{e.Line, e.Column}] || e.To.InProject()
	}
	for _, e := range edges {
		if resolved[[2]int{e.Line, e.Column}] {
			continue
		}
		m := mentionOf(e)
		target, unedited := meant[m]
		if !unedited {
			target = meant[m.onAnyLine()]
		}
		if !target.InProject() {
			continue
		}
		if reason := whyLost(e, target, unedited); reason != "" && (len(breaks) == 0 || breaks[len(breaks)-1].Line != e.Line) {
			breaks = append(breaks, Break{e, reason})
		}
	}
	return breaks
}

func whyLost(e graph.Edge, target graph.Symbol, unedited bool) string {
	after := e.From.Snapshot()
	exists := slices.ContainsFunc(after.Matches(target.ID()), func(s graph.Symbol) bool {
		return s.Path() == target.Path() && s.QualifiedName() == target.QualifiedName()
	})
	switch {
	case !e.To.IsZero() && (exists || e.To.IsDeclaredByLibrary()):
		return ""
	case !exists:
		return target.QualifiedName() + " is gone"
	case unedited:
		return "no longer resolves to " + target.QualifiedName()
	}
	return ""
}

// misfits finds the calls of a function that its new signature does not accept, or binds otherwise.
func misfits(ctx context.Context, s Symbol) (breaks []Break) {
	unedited := map[string]bool{}
	for _, e := range s.Before.Incoming(graph.Calls, graph.Constructs) {
		if args, ok := e.Arguments(ctx); ok {
			unedited[callText(e, args)] = true
		}
	}
	for _, e := range s.After.Incoming(graph.Calls, graph.Constructs) {
		args, ok := e.Arguments(ctx)
		if !ok {
			continue
		}
		isUnedited := unedited[callText(e, args)]
		if e.PassesReceiver() && len(args) > 0 {
			args = args[1:]
		}
		was, wasWrong := bind(s.Before, args)
		now, reason := bind(s.After, args)
		if reason == "" && wasWrong == "" && isUnedited {
			reason = shifted(was, now, s.After.Body().Parameters())
		}
		// Where no compiler checks calls, one that never fitted may rely on what cannot be seen, such as a decorator.
		if reason != "" && (wasWrong == "" || e.From.Decl().Unit.Rules.Checked(e.From.Path())) {
			breaks = append(breaks, Break{e, s.After.QualifiedName() + ": " + reason})
		}
	}
	return breaks
}

// bind is [graph.Parameters.Bind] for the overload that fits, or else the last.
func bind(s graph.Symbol, args []syntax.Argument) (names []string, misfit string) {
	for _, twin := range s.Twins() {
		if names, misfit = twin.Parameters().Bind(args); misfit == "" {
			break
		}
	}
	return names, misfit
}

func callText(e graph.Edge, args []syntax.Argument) string {
	text := e.From.Path()
	for _, arg := range args {
		text += "\x00" + arg.Keyword + "=" + arg.Value.Text()
	}
	return text
}

// shifted tells of an argument whose parameter is now elsewhere. One that was only renamed takes it as before.
func shifted(was, now []string, parameters graph.Parameters) string {
	for i := range min(len(was), len(now)) {
		if was[i] != now[i] && now[i] != "" && parameters.Has(was[i]) && was[i] != "_" {
			return fmt.Sprintf("%s is now passed as %s", was[i], now[i])
		}
	}
	return ""
}
