package changes

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// PlanBatchChange finds what an upgrade of a dependency touches.
var PlanBatchChange = &tool.Tool{
	Name:        "plan_batch_change",
	Description: "What does upgrading this dependency touch? Where it is declared, the names used of it, the files that use it, and the places that its breaking changes name.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Tokens:  3000,
	Handler: tool.Handle(planBatchChange),
}

type upgradeInput struct {
	Package  string   `json:"package" arg:"required" doc:"as it is imported"`
	Breaking []string `json:"breaking_changes" doc:"names, or sentences of a changelog"`
	From     string   `json:"from_version" arg:"hidden"`
	To       string   `json:"to_version" arg:"hidden"`
}

func planBatchChange(ctx context.Context, env *tool.Env, in upgradeInput) (*answer.Answer, error) {
	fold := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "-", "_")) }
	externals := env.Snapshot.Externals()
	used := slices.DeleteFunc(slices.Clone(externals), func(s graph.Symbol) bool {
		rest, ok := strings.CutPrefix(fold(s.ID()), fold(in.Package))
		return !ok || rest != "" && !strings.ContainsAny(rest[:1], `./\:`)
	})
	if len(used) == 0 {
		var ids []string
		for _, s := range externals {
			ids = append(ids, s.ID())
		}
		return nil, fmt.Errorf("no code imports %q%s; give the name that imports use, which may not be the one that is installed", in.Package, tool.DidYouMean(in.Package, slices.Values(ids)))
	}
	words := strings.FieldsFunc(strings.Join(in.Breaking, " "), func(r rune) bool { return !graph.IsNamePart(r) })
	var hit []graph.Edge
	uses, files := map[graph.Symbol]int{}, map[string]int{}
	for _, s := range used {
		for _, e := range s.Incoming() {
			uses[s]++
			files[e.From.Path()]++
			if slices.Contains(words, s.Name()) && fold(s.ID()) != fold(in.Package) {
				hit = append(hit, e)
			}
		}
	}
	// The types of most libraries are not known, so their members are found by name, in the files that use the library.
	var possible []graph.Edge
	paths := slices.SortedFunc(maps.Keys(files), func(a, b string) int { return cmp.Or(files[b]-files[a], strings.Compare(a, b)) })
	for i := 0; i < len(paths) && len(words) > 0; i++ {
		file, _ := env.Snapshot.File(paths[i])
		possible = append(possible, slices.DeleteFunc(file.Outgoing(), func(e graph.Edge) bool { return !e.To.IsZero() || !slices.Contains(words, e.Name()) })...)
	}
	slices.SortFunc(hit, graph.Edge.Compare)
	slices.SortStableFunc(used, func(a, b graph.Symbol) int { return uses[b] - uses[a] })
	named := fmt.Sprintf(`(^|[^a-z])%s|%[1]s($|[^a-z])`, regexp.QuoteMeta(in.Package)) // yaml is in PyYAML, but os is not in toString.
	declared, err := search.Text(ctx, env.Snapshot, search.TextQuery{Pattern: named, Regex: true, Keep: graph.IsManifestPath, Limit: 50, Redact: env.Output.Redact})
	a := answer.New(
		answer.Locations(answer.Section{Key: "declared", Title: "declared"}, declared.Lines, func(l search.Line) answer.Location {
			return answer.Location{Path: l.Path, Line: l.Number, Text: l.Text}
		}),
		answer.Locations(answer.Section{Key: "breaking", Title: "uses of what the breaking changes name", Weight: 4}, hit, answer.Usage),
		answer.Locations(answer.Section{Key: "possible", Title: "unresolved uses of those names, in files that use it", Weight: 2}, possible, answer.Usage),
		answer.Ranked(answer.Section{Key: "names", Title: "names used"}, used, func(s graph.Symbol) answer.Location {
			return answer.Location{Name: s.ID(), Note: answer.Count(uses[s], "use")}
		}),
		answer.Ranked(answer.Section{Key: "files", Title: "files"}, paths, func(path string) answer.Location {
			return answer.Location{Path: path, Note: answer.Count(files[path], "use")}
		}),
	)
	if len(words) > 0 && len(hit)+len(possible) == 0 {
		a.Add(answer.Note("the code uses no name that the breaking changes have"))
	}
	return a, err
}
