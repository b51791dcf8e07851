package tools

import (
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/audit"
	"github.com/trace/trace/server/internal/tools/index"
	"github.com/trace/trace/server/internal/tools/past"
	"github.com/trace/trace/server/internal/tools/read"
	"github.com/trace/trace/server/internal/tools/state"
	"github.com/trace/trace/server/internal/tools/structure"
	"github.com/trace/trace/server/internal/tools/tracing"
)

// resources lists what clients can read by URI. The first that matches counts.
func resources() []tool.Resource {
	const stats = "The counts of files, symbols and edges."
	summary := tool.Args{"summary_only": true}
	return []tool.Resource{
		{URI: "project://map", Description: "The project's languages, main folders and most used symbols.", Tool: read.GetProjectMap, Whole: true},
		{URI: "project://health", Description: "The state of the index, and what it lacks.", Tool: index.GetIndexHealth, Whole: true},
		{URI: "project://god-nodes", Description: "The symbols that the most files use.", Tool: read.MostUsed, Whole: true},
		{URI: "project://hotspots", Description: "The files that are both complex and often changed.", Tool: past.GetRiskHotspots, Whole: true},
		{URI: "project://communities", Description: "The clusters of files that belong together.", Tool: structure.DetectCommunities, Whole: true},
		{URI: "project://insights", Description: "The largest cycles, and the most entangled and most central files.", Tool: structure.GetProjectHealth, Whole: true},
		{URI: "project://dead-code", Description: "The symbols that nothing uses.", Tool: audit.GetDeadCode, Whole: true},
		{URI: "project://untested", Description: "The functions that no test leads to.", Tool: audit.GetUntestedSymbols, Whole: true},
		{URI: "trace://state/{task_id}", Description: "The state of a task.", Tool: state.Get},
		{URI: "traces://recent", Description: "The latest 20 agent traces.", Tool: tracing.Search},
		{URI: "traces://stats", Description: "The totals, mean duration and success rate of agent traces.", Tool: tracing.Search, Args: tool.Args{"stats": true}},
		{URI: "project://names/{prefix}", Description: "The names of symbols that start so, for completion.", Tool: read.Names},
		{URI: "trelix://index/stats", Description: stats, Tool: read.GetProjectMap, Args: summary, Whole: true},
		{URI: "trelix://repo/{repo_path}/symbols/{qualified_name}", Description: "The source of a symbol.", Tool: read.GetSymbol},
		{URI: "trelix://repo/{repo_path}/stats", Description: stats, Tool: read.GetProjectMap, Args: summary, Whole: true},
		{URI: "trelix://repo/{repo_path}/manifest", Description: "The source files, with their languages and sizes.", Tool: read.Manifest, Whole: true},
	}
}
