package federation

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	searchtools "github.com/trace/trace/server/internal/tools/search"
	"github.com/trace/trace/server/registry"
)

// SearchAll searches every registered repository.
var SearchAll = &tool.Tool{
	Name:        "federation_search_all",
	Description: "Which of my repositories defines or does X? Searches all that federation_add_repo has registered, and merges their hits by rank and weight.",
	Scope:       tool.Global, Effect: tool.Reads,
	Tokens:  config.DefaultMaxResultChars / tool.BytesPerToken,
	Handler: tool.Handle(searchAll),
}

type searchInput struct {
	Query string `json:"query" arg:"required"`
	// K is a float so that, as in trelix, any number is clamped rather than refused.
	K      float64 `json:"k" also:"limit" default:"10"`
	Cursor int     `json:"cursor" also:"offset"`
	Detail string  `json:"detail" default:"detailed" enum:"concise,detailed" doc:"concise gives signatures for source"`
	list
}

// coverage says what was searched.
type coverage struct {
	Total     int      `json:"total_available"`
	Searched  int      `json:"repos_searched"`
	Skipped   int      `json:"repos_skipped"`
	Unindexed []string `json:"repos_unindexed"`
	Error     *string  `json:"error"`
}

func (c coverage) String() string {
	text := fmt.Sprintf("%s in %s", answer.Count(c.Total, "hit"), answer.Count(c.Searched, "repo"))
	if c.Error != nil {
		text = *c.Error
	}
	if c.Skipped > 0 {
		text += fmt.Sprintf("; %d past federation.max_repos were skipped", c.Skipped)
	}
	if len(c.Unindexed) > 0 {
		text += "; not indexed: " + strings.Join(c.Unindexed, ", ")
	}
	return text
}

func searchAll(ctx context.Context, env *tool.Env, in searchInput) (*answer.Answer, error) {
	if strings.TrimSpace(in.Query) == "" {
		return nil, errors.New("query is blank; give a name or a question")
	}
	repos, outside, err := in.repos(env)
	if err != nil {
		return nil, err
	}
	covered := coverage{Skipped: max(0, len(repos)-env.Settings.Federation.MaxRepos), Unindexed: []string{}}
	repos = repos[:len(repos)-covered.Skipped]
	page := searchtools.NewPage(env, int(min(max(in.K, 1), width)), in.Cursor, in.Detail)
	lists, errs := searchEach(ctx, env, repos, in.Query, page)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	a := &answer.Answer{JSON: true}
	for i, err := range errs {
		switch {
		case err == nil:
			covered.Searched++
		case errors.Is(err, tool.ErrNotIndexed):
			covered.Unindexed = append(covered.Unindexed, repos[i].Alias)
		default:
			a.Warn("%s was not searched: %v", repos[i].Alias, err)
		}
	}
	if len(repos) == 0 {
		a.Warn("no repository is registered; federation_add_repo adds one")
	} else if covered.Searched == 0 {
		covered.Error = new("none of the repositories is indexed and readable; `trace index PATH` indexes one")
	}
	fused := fuse(lists)
	covered.Total = len(fused)
	a.Add(answer.Field("", covered.String(), covered), outside)
	return a, page.AddTo(ctx, a, func(yield func(func() searchtools.Row) bool) {
		for _, h := range fused {
			if !yield(h.shown) {
				return
			}
		}
	})
}

// searchEach returns the hits of each repository, or why it has none.
func searchEach(ctx context.Context, env *tool.Env, repos []registry.Repo, query string, page *searchtools.Page) ([][]*hit, []error) {
	lists, errs := make([][]*hit, len(repos)), make([]error, len(repos))
	var workers sync.WaitGroup
	slots := make(chan struct{}, min(runtime.GOMAXPROCS(0), maxWorkers))
	for i, repo := range repos {
		slots <- struct{}{}
		workers.Go(func() {
			defer func() {
				if fault := recover(); fault != nil { // The dispatch catches only those of its own goroutine.
					errs[i] = fmt.Errorf("internal error: %v", fault)
				}
				<-slots
			}()
			lists[i], errs[i] = searchOne(ctx, env, repo, query, page)
		})
	}
	workers.Wait()
	return lists, errs
}

// maxWorkers also bounds the repositories that are in memory beyond federation.max_loaded_files.
const maxWorkers = 8

func searchOne(ctx context.Context, env *tool.Env, repo registry.Repo, query string, page *searchtools.Page) (hits []*hit, err error) {
	root := config.RealPath(repo.Path)
	err = env.Session.Visit(ctx, root, func(v tool.Visit) {
		page := page.Redacting(v.Session.Redactor().Text)
		for found := range search.Symbols(v.Snapshot, search.Query{Text: query, Secrets: v.Session.Redactor()}) {
			h := newHit(repo, root, found, page)
			if v.IsLast {
				h.detach()
			}
			if hits = append(hits, h); len(hits) == width {
				break
			}
		}
	})
	return hits, err
}
