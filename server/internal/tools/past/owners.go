package past

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/trace/trace/core/history"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetCodeOwners names the main authors.
var GetCodeOwners = &tool.Tool{
	Name:        "get_code_owners",
	Description: "Who knows this code? The authors of the most commits to some files or folders, or to a symbol.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: withLog(getCodeOwners),
}

type ownersInput struct {
	Paths  []string `json:"file_paths" also:"file_path" max:"200"`
	Symbol string   `json:"symbol_id" also:"fqn"`
}

type owned struct {
	name   string
	owners []history.Owner
}

func getCodeOwners(ctx context.Context, env *tool.Env, log *history.Log, in ownersInput) (*answer.Answer, error) {
	var all []owned
	for _, name := range in.Paths {
		path, err := env.Project.Rel(name)
		if err == nil && len(env.Snapshot.Checkout().Below(path)) == 0 {
			path, err = anyFile(env, name)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, owned{path, log.Owners(path)})
	}
	if in.Symbol != "" {
		s, edits, err := editsOf(ctx, env, log, tool.Target{Symbol: in.Symbol}, maxEdits)
		if err != nil {
			return nil, err
		}
		all = append(all, owned{s.QualifiedName(), history.OwnersOf(edits)})
	}
	if all == nil {
		return nil, errors.New("give file_paths, or symbol_id")
	}
	return answer.New(answer.List(answer.Section{Key: "owners"}, all, owned.show)), nil
}

func (o owned) show() (string, any) {
	const shown = 5
	type author struct {
		Name    string  `json:"name"`
		Commits int     `json:"commits"`
		Share   float64 `json:"share"`
		Lines   int     `json:"lines"`
		Last    string  `json:"last"`
	}
	value := struct {
		Of      string   `json:"of"`
		Commits int      `json:"commits"`
		Total   int      `json:"authors_total"`
		Authors []author `json:"authors"`
	}{Of: o.name, Total: len(o.owners), Authors: []author{}}
	for _, owner := range o.owners {
		value.Commits += owner.Commits
	}
	lines := []string{fmt.Sprintf("%s: %s by %s", o.name, answer.Count(value.Commits, "commit"), answer.Count(value.Total, "author"))}
	for _, owner := range answer.First(o.owners, shown) {
		a := author{owner.Name, owner.Commits, answer.Round(float64(owner.Commits)/float64(value.Commits), 2), owner.Lines, day(owner.Last)}
		value.Authors = append(value.Authors, a)
		lines = append(lines, fmt.Sprintf("  %s: %d (%.0f%%), %s, last %s", a.Name, a.Commits, 100*a.Share, answer.Count(a.Lines, "line"), a.Last))
	}
	return strings.Join(lines, "\n"), value
}
