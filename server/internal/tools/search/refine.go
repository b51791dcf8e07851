package search

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/summary"
	"github.com/trace/trace/server/internal/tool"
)

// fusedHits is the number of hits, by summaries and otherwise, whose ranks are added up.
const fusedHits = 100

// refine brings in what the user's language model says of a search by meaning: its summaries, and then its order.
// Hits by name stay first. The warnings tell of what could not be used.
func (r ranking) refine(ctx context.Context, env *tool.Env, q search.Query, hits iter.Seq[search.Hit]) (_ iter.Seq[search.Hit], warnings []string) {
	if !r.byMeaning() || r.SimilarTo != "" || strings.TrimSpace(q.Text) == "*" {
		return hits, nil
	}
	if described := summary.Hits(env.Session, env.Snapshot, q); len(described) > 0 {
		hits = withHead(hits, fusedHits, func(head []search.Hit) []search.Hit {
			if r.Retriever == "summary" {
				return described
			}
			return fused(head, answer.First(described, fusedHits))
		})
	} else if r.Retriever == "summary" {
		warnings = append(warnings, "no summary has those words; ai.summarize_on_index makes summaries")
	}
	if settings := &env.Settings.AI; settings.Enabled && settings.RerankerModel != "" {
		hits = withHead(hits, settings.RerankMaxCandidates, func(head []search.Hit) []search.Hit {
			ordered, err := reranked(ctx, env, q.Text, head)
			if err != nil {
				warnings = append(warnings, "not reranked: "+err.Error())
			}
			return ordered
		})
	}
	return hits, warnings
}

// withHead returns the hits by name, then what arrange makes of so many that follow, then the others. Each symbol comes once.
func withHead(hits iter.Seq[search.Hit], count int, arrange func(head []search.Hit) []search.Hit) iter.Seq[search.Hit] {
	var named, head []search.Hit
	for hit := range hits {
		if hit.Match == search.Exact || hit.Match == search.Alike {
			named = append(named, hit)
		} else if head = append(head, hit); len(head) == count {
			break
		}
	}
	first := slices.Concat(named, arrange(head))
	return func(yield func(search.Hit) bool) {
		offer := eachOnce(yield)
		if !slices.ContainsFunc(first, func(hit search.Hit) bool { return !offer(hit) }) {
			hits(offer)
		}
	}
}

// fused orders the hits of several rankings by the sum of their reciprocal ranks.
func fused(rankings ...[]search.Hit) []search.Hit {
	const damping = 60
	sums := map[graph.Key]float64{}
	for _, hits := range rankings {
		for rank, hit := range hits {
			sums[hit.Symbol.Key()] += 1 / float64(damping+rank+1)
		}
	}
	all := slices.Concat(rankings...)
	slices.SortStableFunc(all, func(a, b search.Hit) int { return cmp.Compare(sums[b.Symbol.Key()], sums[a.Symbol.Key()]) })
	return all
}

func reranked(ctx context.Context, env *tool.Env, question string, hits []search.Hit) (ordered []search.Hit, err error) {
	if len(hits) < 2 {
		return hits, nil
	}
	candidates := make([]string, len(hits))
	for i, hit := range hits {
		s := hit.Symbol
		signature := answer.Message(s.Signature(), answer.Options{Budget: maxSignatureChars, Redact: env.Output.Redact})
		candidates[i] = strings.Join(strings.Fields(s.Path()+" "+s.QualifiedName()+": "+signature+" "+summary.Of(env.Session, s)), " ")
	}
	order, err := ai.Rerank(ctx, env.Session, question, candidates)
	for _, i := range order {
		ordered = append(ordered, hits[i])
	}
	return ordered, err
}
