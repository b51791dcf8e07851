package tools

import (
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/analytics"
	"github.com/trace/trace/server/internal/tools/audit"
	"github.com/trace/trace/server/internal/tools/changes"
	"github.com/trace/trace/server/internal/tools/decisions"
	"github.com/trace/trace/server/internal/tools/edits"
	"github.com/trace/trace/server/internal/tools/frameworks"
	"github.com/trace/trace/server/internal/tools/gather"
	"github.com/trace/trace/server/internal/tools/index"
	"github.com/trace/trace/server/internal/tools/past"
	"github.com/trace/trace/server/internal/tools/read"
	"github.com/trace/trace/server/internal/tools/relations"
	"github.com/trace/trace/server/internal/tools/runtime"
	"github.com/trace/trace/server/internal/tools/search"
	"github.com/trace/trace/server/internal/tools/services"
	"github.com/trace/trace/server/internal/tools/structure"
	"github.com/trace/trace/server/internal/tools/tracing"
	"github.com/trace/trace/server/internal/tools/visual"
)

// aliases maps the names that other products' users have in their prompts to the tools that do those jobs.
func aliases() []tool.Alias {
	return []tool.Alias{
		{Name: "add_decision", Tool: decisions.Remember, Set: tool.Args{"source": "manual"}},
		{Name: "analyze_perf", Tool: tracing.SessionStats},
		{Name: "assess_change_risk", Tool: relations.GetChangeImpact},
		{Name: "blast_radius", Tool: relations.GetChangeImpact, Rename: map[string]string{"symbol_name": "symbol_id"}},
		{Name: "check_claudemd_drift", Tool: analytics.AuditConfig, Set: tool.Args{"drift_only": true}},
		{Name: "check_edit_safe", Tool: relations.GetChangeImpact, Rename: map[string]string{"depth": ""}},
		{Name: "get_endpoint_analytics", Tool: runtime.Profile},
		{Name: "get_decision_timeline", Tool: decisions.Query, Set: tool.Args{"order_by": "oldest", "include_invalidated": true, "index_only": true}},
		{Name: "get_minimal_context", Tool: read.GetProjectMap, Rename: map[string]string{"task": "", "intent": ""}, Set: tool.Args{"summary_only": true}},
		{Name: "generate_insights_report", Tool: structure.GetProjectHealth},
		{Name: "get_communities", Tool: structure.DetectCommunities},
		audit.GetRefactorCandidates,
		{Name: "self_audit", Tool: audit.GetDeadCode, Set: tool.Args{"include_untested": true, "limit": 15.0}},
		{Name: "get_complexity_trend", Tool: past.GetFileHealthTimeline, Set: tool.Args{"since_days": 0.0}},
		{Name: "get_coupling_trend", Tool: past.GetFileHealthTimeline},
		{Name: "get_symbol_owners", Tool: past.GetCodeOwners},
		{Name: "predict_bugs", Tool: past.GetRiskHotspots, Rename: map[string]string{"refresh": ""}, Set: tool.Args{"since_days": 180.0}},
		past.RefreshCoChanges,
		edits.CheckRename,
		edits.PlanRefactoring,
		gather.PlanTurn,
		frameworks.GetMiddlewareChain,
		gather.BuildCorpus,
		changes.CompareBranches,
		{Name: "get_implementations", Tool: relations.GetTypeHierarchy, Set: tool.Args{"direction": "descendants"}},
		{Name: "get_cross_service_impact", Tool: services.GetImpact},
		{Name: "get_federation_impact", Tool: services.GetImpact},
		{Name: "get_service_deps", Tool: services.GetServiceMap},
		{Name: "get_subproject_clients", Tool: services.GetImpact},
		{Name: "get_subproject_graph", Tool: services.GetServiceMap},
		search.SearchCode,
		visual.VisualizeTopology,
		search.FindSimilar,
		{Name: "index_codebase", Tool: index.Reindex},
		{Name: "suggest_queries", Tool: read.GetProjectMap},
	}
}

// retired lists the names that trace-mcp dropped in its version 2.
func retired() []tool.Retired {
	const noPins = "its successor was pin, and trace keeps no pins: narrow search with file_pattern"
	return []tool.Retired{
		{Name: "get_dead_exports", Successor: `call get_dead_code with mode "exports_only"`},
		{Name: "get_project_memo", Successor: `call get_wake_up with scope "project"`},
		{Name: "get_session_resume", Successor: `call get_wake_up with scope "resume"`},
		{Name: "get_untested_exports", Successor: `call get_untested_symbols with scope "exports_only"`},
		{Name: "pin_file", Successor: noPins},
		{Name: "pin_symbol", Successor: noPins},
		{Name: "search_with_mode", Successor: "call search with retriever"},
	}
}
