package search

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/semantic"
	"github.com/trace/trace/server/internal/tool"
)

// FindSimilar is trace-mcp's name for a search by meaning alone.
var FindSimilar = tool.Alias{
	Name: "find_similar", Tool: Search,
	Rename: map[string]string{"symbol_id": "similar_to"}, Set: tool.Args{"query": "*", "semantic": "only", "limit": 10.0},
}

// ranking is the input that chooses between words and meaning.
type ranking struct {
	Semantic  string `json:"semantic" enum:"auto,on,off,only"`
	Retriever string `json:"retriever" arg:"hidden" enum:"lexical,semantic,hybrid,summary,feeling_lucky,graph_completion"`
	SimilarTo string `json:"similar_to" arg:"hidden"`
}

func (r ranking) onlyMeaning() bool {
	return r.Semantic == "only" || r.Retriever == "semantic" || r.SimilarTo != ""
}

func (r ranking) byMeaning() bool {
	return r.onlyMeaning() || r.Semantic == "on" || r.Semantic != "off" && (r.Retriever == "hybrid" || r.Retriever == "summary")
}

// addMeaning has a query ranked by meaning, if that is asked for. The warning says where that falls short.
func (r ranking) addMeaning(ctx context.Context, env *tool.Env, q *search.Query) (warning string, err error) {
	only := r.onlyMeaning()
	if !r.byMeaning() {
		return "", nil
	}
	var like graph.Symbol
	if r.SimilarTo != "" {
		if like, err = env.Symbol(r.SimilarTo); err != nil {
			return "", err
		} else if like.IsExternal() {
			return "", fmt.Errorf("%s has no source in the project", like.ID())
		}
		keep := q.Keep
		q.Text, q.Hint = like.QualifiedName(), like.Signature()
		q.Keep = func(s graph.Symbol) bool { return s.Key() != like.Key() && (keep == nil || keep(s)) }
	} else if strings.TrimSpace(q.Text) == "*" && only {
		return "", errors.New("a search by meaning needs a query in words, or a symbol to be like")
	} else if strings.TrimSpace(q.Text) == "*" {
		return "", nil
	}
	vectors, err := semantic.Of(env.Session)
	if err == nil {
		warning, err = vectors.Rank(ctx, env.Snapshot, q, like, only)
	}
	if err != nil {
		return "lexical only, ranked by names and words: " + err.Error(), ctx.Err()
	}
	return warning, nil
}
