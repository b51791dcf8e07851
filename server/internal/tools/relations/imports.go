package relations

import (
	"context"
	"path"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetImportGraph shows the imports into and out of a file.
var GetImportGraph = &tool.Tool{
	Name:        "get_import_graph",
	Description: "What does this file import, and which files import it? Re-exports are followed to the file that declares each name.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(getImportGraph),
}

type importsInput struct {
	File string `json:"file_path" arg:"required" also:"path"`
}

// An exchange is the names that one file takes from another.
type exchange struct {
	path  string
	line  int
	names []string
}

type exchanges []exchange

func (all *exchanges) add(path string, line int, target graph.Symbol) {
	i := len(*all) - 1
	if i < 0 || (*all)[i].path != path {
		if i = slices.IndexFunc(*all, func(e exchange) bool { return e.path == path }); i < 0 {
			i, *all = len(*all), append(*all, exchange{path: path, line: line})
		}
	}
	if e := &(*all)[i]; !target.IsFile() && !slices.Contains(e.names, target.Name()) {
		e.names = append(e.names, target.Name())
	}
}

func (e exchange) place() answer.Location {
	const shown = 8
	return answer.Location{Path: e.path, Line: e.line, Text: answer.JoinFirst(e.names, shown)}
}

func getImportGraph(_ context.Context, env *tool.Env, in importsInput) (*answer.Answer, error) {
	file, err := env.File(in.File)
	if err != nil {
		return nil, err
	}
	var imports, importers exchanges
	var external []string
	var unresolved []graph.Edge
	for _, e := range file.Outgoing(graph.Imports) {
		switch {
		case e.To.IsZero():
			unresolved = append(unresolved, e)
		case e.To.IsExternal():
			external = append(external, e.To.ID())
		case e.To.IsSharedModule():
			imports.add(path.Dir(e.To.Path())+"/", 0, e.To)
		default:
			imports.add(e.To.Path(), 0, e.To)
		}
	}
	edges := file.Importers()
	slices.SortStableFunc(edges, func(a, b graph.Edge) int { return graph.TestsLast(a.From, b.From) })
	for _, e := range edges {
		importers.add(e.From.Path(), e.Line, e.To)
	}
	title := "imported by"
	if file.IsSharedModule() {
		title = "its package is imported by"
	}
	a := answer.New(answer.Subject(answer.Place(file)), answer.Ranked(answer.Section{Key: "imports", Title: "imports"}, imports, exchange.place))
	if external = slices.Compact(slices.Sorted(slices.Values(external))); len(external) > 0 {
		a.Add(answer.Field("external", "from outside the project: "+answer.Join(external, len(external)), external))
	}
	a.Add(
		answer.Locations(answer.Section{Key: "unresolved", Title: "not resolved"}, unresolved, func(e graph.Edge) answer.Location {
			return answer.Location{Path: e.From.Path(), Line: e.Line, Text: e.Text()}
		}),
		answer.Ranked(answer.Section{Key: "importers", Title: title}, importers, exchange.place),
	)
	if len(importers) == 0 {
		a.Add(answer.Note("no file imports it"))
	}
	a.WarnIfPartial(file)
	return a, nil
}
