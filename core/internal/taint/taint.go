// Package taint follows untrusted input from its sources to the calls in which it does harm.
//
// It reads each function of a file that has a source, keeping for each variable the input that it may hold.
// A function that is given input is summarised once for the parameters that hold it, and the summary
// serves all such calls. So a file that input does not reach is never parsed.
// What libraries do is data: a vocabulary for each language, matched by what a name resolves to.
package taint

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
)

// A Kind says where input comes from.
type Kind string

// The kinds. A Parameter is no known input: it is one that a function puts where only a constant is safe.
const (
	HTTPParam  Kind = "http_param"
	HTTPBody   Kind = "http_body"
	HTTPHeader Kind = "http_header"
	Cookie     Kind = "cookie"
	Browser    Kind = "browser"
	Env        Kind = "env"
	UserInput  Kind = "user_input"
	Parameter  Kind = "parameter"
)

// IsLocal reports whether input of the kind comes from whoever runs the program.
func (k Kind) IsLocal() bool { return k == Env || k == UserInput }

// A Flow is the way of input to a sink. That of the class Crypto is only its sink.
type Flow struct {
	Class Class
	Kind  Kind
	// Source and Sink are the start of the code at each end. For Crypto, Source says what is wrong.
	Source, Sink string
	Sanitized    bool
	Steps        []finding.Step
}

// A Result is all the flows of a snapshot.
type Result struct {
	Flows []Flow
	// Files counts those in a language that has a vocabulary, and Parsed those that had to be read.
	Files, Parsed int
	// Cut lists the files in which a bound was met.
	Cut []string
}

// maxWork bounds the nodes that are read for one function, with its loops and closures.
const maxWork = 400_000

// ends tell flows apart.
type ends struct {
	source, sink *syntax.Node
	class        Class
}

// compare orders the flows whose ends are on the same lines.
func (e ends) compare(f ends) int {
	span := func(n *syntax.Node) []uint32 {
		if n == nil {
			return nil
		}
		return []uint32{n.Start, n.End}
	}
	return cmp.Or(slices.Compare(span(e.sink), span(f.sink)), slices.Compare(span(e.source), span(f.source)))
}

type analysis struct {
	ctx       context.Context
	local     bool
	routes    map[string][]*framework.Route
	files     map[string]*source.File
	queue     []graph.Symbol
	summaries map[*syntax.Node]map[string]*summary
	globals   map[*syntax.Node]*summary
	// yields has the input that functions return without being given it.
	yields map[graph.Key]value
	// checks has, for a call of a function of the project, the classes that the function checks its input for.
	checks map[*syntax.Node]Class
	hits   map[ends]hit
	cut    map[string]bool
	// escaped lists the superglobals of PHP that the project escapes as a whole.
	escaped []string
	basis   basis
	depth   int
}

// Analyze finds the flows from the network, or with local those from the environment and the command line. Tests are left out.
func Analyze(ctx context.Context, s *graph.Snapshot, local bool) (result Result, err error) {
	a := &analysis{
		ctx: ctx, local: local, files: map[string]*source.File{}, summaries: map[*syntax.Node]map[string]*summary{},
		globals: map[*syntax.Node]*summary{}, yields: map[graph.Key]value{}, checks: map[*syntax.Node]Class{}, hits: map[ends]hit{}, cut: map[string]bool{},
	}
	if a.routes, err = a.routesByFile(s); err != nil {
		return result, err
	}
	var files []graph.Symbol
	for f := range s.Files() {
		if languageOf(f.Dialect()) != nil && !graph.IsTestPath(f.Path()) {
			files = append(files, f)
		}
	}
	opened := make([]*source.File, len(files))
	if err := derive.InParallel(ctx, len(files), func(i int) {
		if a.routes[files[i].Path()] != nil && !local || !a.isBarren(files[i]) && isWorthReading(files[i], local) {
			opened[i], _ = source.Open(ctx, files[i])
		}
	}); err != nil {
		return result, err
	}
	for _, f := range opened {
		if f != nil {
			a.files[f.Path()], a.queue = f, append(a.queue, f.Symbol)
		}
	}
	for len(a.queue) > 0 && ctx.Err() == nil {
		a.basis = basis{}
		f := a.open(a.queue[0])
		if a.queue = a.queue[1:]; f != nil {
			a.read(f)
		}
	}
	return Result{a.flows(), len(files), len(a.files), slices.Sorted(maps.Keys(a.cut))}, ctx.Err()
}

// read follows the input that starts in a file. Syntax of a shape that was not foreseen costs that file only.
func (a *analysis) read(f *source.File) {
	defer func() {
		if fault := recover(); fault != nil {
			slog.Warn("cannot follow input", "file", f.Path(), "fault", fault, "stack", string(debug.Stack()))
			a.cut[f.Path()], a.depth = true, 0
		}
	}()
	r := a.start(f)
	r.suspects = true
	r.eval(f.Tree.Root)
	if !a.basis[nil] && a.ctx.Err() == nil {
		f.Decl().Unit.Derived.Store(barren(a.local), a.basis)
	}
}

// open returns the file that declares s, or nil if it cannot be read.
func (a *analysis) open(s graph.Symbol) *source.File {
	f, ok := a.files[s.Path()]
	if !ok {
		f, _ = source.Open(a.ctx, s)
		a.files[s.Path()] = f
	}
	if a.restsOn(s.Snapshot().Program().File(s.Path())); f == nil || f.IsStale() || a.routes[s.Path()] != nil {
		a.restsOn(nil)
	}
	return f
}

// giveUp notes that a bound was met in a file.
func (a *analysis) giveUp(f *source.File) {
	a.cut[f.Path()] = true
	a.restsOn(nil)
}

// enqueue has the file of s read, or read again.
func (a *analysis) enqueue(s graph.Symbol) {
	isQueued := slices.ContainsFunc(a.queue, func(f graph.Symbol) bool { return f.Decl().Unit == s.Decl().Unit })
	if !isQueued && languageOf(s.Dialect()) != nil && !graph.IsTestPath(s.Path()) {
		a.queue = append(a.queue, s)
	}
}

func (a *analysis) start(f *source.File) *run {
	return &run{analysis: a, state: newState(), file: f, lang: languageOf(f.Dialect()), summary: new(summary), work: new(maxWork)}
}

// report keeps the worst and then the shortest way between two ends.
func (a *analysis) report(h hit) {
	a.restsOn(nil)
	key := ends{h.node, h.trail.node, h.sink.class}
	if old, ok := a.hits[key]; !ok || cmp.Or(int(h.safe&key.class)-int(old.safe&key.class), h.trail.count-old.trail.count) < 0 {
		a.hits[key] = h
	}
}

func (a *analysis) flows() (flows []Flow) {
	for _, key := range slices.SortedFunc(maps.Keys(a.hits), ends.compare) {
		h := a.hits[key]
		if a.isEscapedByBlanket(h) {
			h.safe |= SQL
		}
		flow := Flow{Class: h.sink.class, Kind: h.kind, Source: h.sink.is, Sink: sinkName(h.trail.node), Sanitized: h.safe&h.sink.class != 0}
		if h.node != nil {
			flow.Source = strings.Clone(h.key)
		}
		for s := h.trail; s != nil; s = s.before {
			flow.Steps = prepend(flow.Steps, s)
		}
		flows = append(flows, flow)
	}
	slices.SortStableFunc(flows, func(f, g Flow) int {
		return cmp.Or(f.Steps[len(f.Steps)-1].Compare(g.Steps[len(g.Steps)-1].Place), len(f.Steps)-len(g.Steps), f.Steps[0].Compare(g.Steps[0].Place),
			strings.Compare(f.Source, g.Source), strings.Compare(f.Sink, g.Sink), cmp.Compare(f.Class, g.Class))
	})
	return flows
}

// sinkName returns how a sink is written, without what it is given.
func sinkName(n *syntax.Node) string {
	if callee := n.Get(syntax.Target); n.Is(syntax.Call) && callee != nil {
		text := n.Tree.Source[n.Start:callee.End]
		if word := source.NameOf(n); word != nil && (len(text) > 40 || strings.ContainsAny(text, "\n\"'`")) {
			text = word.Text()
		}
		return strings.Clone(text)
	} else if n.Is(syntax.Member) {
		return strings.Clone(n.Get(syntax.Target).Text())
	} else if n.Kind == "shell_command_expression" {
		return "backticks"
	} else if word := n.Text()[:strings.IndexAny(n.Text()+" ", " (:\n")]; n.Is(syntax.Return) || !mentions(n.Kind, "expression_statement string") {
		return strings.Clone(word)
	}
	return "the page"
}

// prepend puts a step before the others. Those of one line are one.
func prepend(steps []finding.Step, s *step) []finding.Step {
	line, note := s.file.LineOf(s.node), s.note
	if s.before == nil {
		note = "source"
	}
	if len(steps) == 0 {
		note = "sink"
	} else if steps[0].Path == s.file.Path() && steps[0].Line == line {
		if steps[0].Note != note {
			steps[0].Note = note + ", " + steps[0].Note
		}
		return steps
	}
	at := finding.Place{Path: s.file.Path(), Line: line, Text: strings.Clone(strings.TrimSpace(s.file.Text.Line(line)))}
	if in := s.file.Enclosing(s.node); !in.IsFile() {
		at.Symbol = in.QualifiedName()
	}
	return slices.Insert(steps, 0, finding.Step{Place: at, Note: note})
}
