package read

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/internal/tool"
)

// GetProjectMap gives a first view of a project.
var GetProjectMap = &tool.Tool{
	Name:        "get_project_map",
	Description: "What is this project made of? Its languages, main folders and most used symbols. A good first call.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Core,
	Handler: tool.Handle(getProjectMap),
}

type projectMapInput struct {
	SummaryOnly bool `json:"summary_only"`
}

// The sizes of a map.
const (
	maxFolders  = 30
	maxMostUsed = 12
	maxTopFiles = 20
)

func getProjectMap(ctx context.Context, env *tool.Env, in projectMapInput) (*answer.Answer, error) {
	summary := project.Summarize(env.Snapshot)
	a := answer.New(answer.Field("", env.Project.Root+": "+summary.String(), summary), answer.Field("root", "", env.Project.Root))
	frameworks, err := tool.Frameworks(ctx, env.Snapshot)
	if err != nil {
		return nil, err
	} else if len(frameworks) > 0 {
		a.Add(answer.Field("frameworks", "frameworks: "+strings.Join(frameworks, ", "), frameworks))
	}
	if names := tool.NamesOf(env.Session.ToolsFor(ctx, env.Snapshot)); len(names) > 0 {
		a.Add(answer.Field("framework_tools", "tools for them: "+strings.Join(names, ", "), names))
	}
	if in.SummaryOnly {
		return a, nil
	}
	top := slices.DeleteFunc(slices.Clone(env.Snapshot.Checkout().Paths), func(p string) bool { return strings.Contains(p, "/") || p[0] == '.' })
	if shown := answer.First(top, maxTopFiles); len(top) > 0 {
		a.Add(answer.Field("top_files", "at the top: "+answer.Join(shown, len(top)), shown))
	}
	a.Add(
		answer.List(answer.Section{Key: "folders", Title: "main folders"}, mainFolders(env.Snapshot), func(f folder) (string, any) {
			return fmt.Sprintf("%s/ %s, %s", f.Path, answer.Count(f.Files, "file"), answer.Count(f.Lines, "line")), f
		}),
		mostUsed(env.Snapshot, maxMostUsed),
	)
	return a, nil
}

func mostUsed(snapshot *graph.Snapshot, limit int) answer.Part {
	return answer.Ranked(answer.Section{Key: "most_used", Title: "most used"}, snapshot.MostUsed(limit), func(r graph.Reach) answer.Location {
		l := answer.Place(r.Symbol)
		l.Note = "in " + answer.Count(r.Files, "file")
		return l
	})
}

// A folder counts the source files below it, at any depth.
type folder struct {
	Path  string `json:"path"`
	Files int    `json:"files"`
	Lines int    `json:"lines"`
}

// mainFolders returns, by path, the folders with the most code. It prefers those near the top.
func mainFolders(snapshot *graph.Snapshot) []folder {
	all := map[string]folder{}
	for file := range snapshot.Files() {
		_, lines := file.Lines()
		for dir := path.Dir(file.Path()); dir != "."; dir = path.Dir(dir) {
			all[dir] = folder{dir, all[dir].Files + 1, all[dir].Lines + lines}
		}
	}
	weight := func(f folder) int { return f.Lines >> (2 * strings.Count(f.Path, "/")) }
	folders := slices.SortedFunc(maps.Values(all), func(a, b folder) int { return cmp.Or(weight(b)-weight(a), cmp.Compare(a.Path, b.Path)) })
	folders = answer.First(folders, maxFolders)
	slices.SortFunc(folders, func(a, b folder) int { return cmp.Compare(a.Path+"/", b.Path+"/") })
	return folders
}
