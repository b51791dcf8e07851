package tools

import (
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/decisions"
	"github.com/trace/trace/server/internal/tools/gather"
	"github.com/trace/trace/server/internal/tools/read"
	"github.com/trace/trace/server/internal/tools/relations"
	"github.com/trace/trace/server/internal/tools/runtime"
	"github.com/trace/trace/server/internal/tools/search"
	"github.com/trace/trace/server/internal/tools/tracing"
)

// aliases maps the names that other products' users have in their prompts to the tools that do those jobs.
func aliases() []tool.Alias {
	return []tool.Alias{
		{Name: "add_decision", Tool: decisions.Remember, Set: tool.Args{"source": "manual"}},
		{Name: "analyze_perf", Tool: tracing.SessionStats},
		{Name: "assess_change_risk", Tool: relations.GetChangeImpact},
		{Name: "blast_radius", Tool: relations.GetChangeImpact, Rename: map[string]string{"symbol_name": "symbol_id"}},
		{Name: "check_edit_safe", Tool: relations.GetChangeImpact, Rename: map[string]string{"depth": ""}},
		{Name: "get_endpoint_analytics", Tool: runtime.Profile},
		{Name: "get_decision_timeline", Tool: decisions.Query, Set: tool.Args{"order_by": "oldest", "include_invalidated": true, "index_only": true}},
		{Name: "get_minimal_context", Tool: read.GetProjectMap, Rename: map[string]string{"task": "", "intent": ""}, Set: tool.Args{"summary_only": true}},
		gather.PlanTurn,
		search.SearchCode,
		{Name: "suggest_queries", Tool: read.GetProjectMap},
	}
}
