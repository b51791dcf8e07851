package relations

import (
	"fmt"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
)

// tierCounts counts the edges of a call graph by the name of their tier.
type tierCounts map[string]int

func (t tierCounts) addTree(calls []*node) {
	for _, c := range calls {
		t[c.place.Tier]++
		t.addTree(c.children)
	}
}

// part has every tier in JSON. In text it has those that occur, and nothing if all edges are plainly resolved.
func (t tierCounts) part() answer.Part {
	var counts []string
	all := map[string]int{}
	for _, tier := range []graph.Tier{graph.BySCIP, graph.ByLSP, graph.Resolved, graph.Inferred, graph.Open} {
		if all[tier.String()] = t[tier.String()]; t[tier.String()] > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", t[tier.String()], tier))
		}
	}
	text := "tiers: " + strings.Join(counts, ", ")
	if len(counts) == 0 || len(counts) == 1 && t[graph.Resolved.String()] > 0 {
		text = ""
	}
	return answer.Field("resolution_tiers", text, all)
}
