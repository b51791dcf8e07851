// Package tools lists the tools. Each is one file in the package of its group.
package tools

import (
	"github.com/trace/trace/server/internal/compilers"
	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/analytics"
	"github.com/trace/trace/server/internal/tools/audit"
	"github.com/trace/trace/server/internal/tools/bodies"
	"github.com/trace/trace/server/internal/tools/changes"
	"github.com/trace/trace/server/internal/tools/conversations"
	"github.com/trace/trace/server/internal/tools/decisions"
	"github.com/trace/trace/server/internal/tools/diagnostics"
	"github.com/trace/trace/server/internal/tools/documents"
	"github.com/trace/trace/server/internal/tools/federation"
	"github.com/trace/trace/server/internal/tools/gather"
	"github.com/trace/trace/server/internal/tools/index"
	"github.com/trace/trace/server/internal/tools/journal"
	"github.com/trace/trace/server/internal/tools/meta"
	"github.com/trace/trace/server/internal/tools/projects"
	"github.com/trace/trace/server/internal/tools/read"
	"github.com/trace/trace/server/internal/tools/relations"
	"github.com/trace/trace/server/internal/tools/runtime"
	"github.com/trace/trace/server/internal/tools/search"
	"github.com/trace/trace/server/internal/tools/state"
	"github.com/trace/trace/server/internal/tools/structure"
	"github.com/trace/trace/server/internal/tools/tracing"
)

// Catalog returns every tool, in the order in which clients see them.
func Catalog() *tool.Catalog {
	return &tool.Catalog{
		Tools: []*tool.Tool{
			search.Search,
			search.Text,
			read.GetOutline,
			read.GetSymbol,
			relations.FindUsages,
			relations.GetCallGraph,
			relations.GetChangeImpact,
			gather.GetTaskContext,
			read.GetProjectMap,
			search.GraphSearch,
			gather.GetFeatureContext,
			gather.GetContextBundle,
			gather.PackContext,
			gather.GraphQuery,
			changes.GetChangedSymbols,
			changes.PlanBatchChange,
			relations.GetTypeHierarchy,
			relations.GetImportGraph,
			relations.GetTestsFor,
			relations.TraverseGraph,
			relations.GetRelatedSymbols,
			bodies.GetControlFlow,
			bodies.GetDataflow,
			read.GetAPISurface,
			read.GetEnvVars,
			read.GetArtifacts,
			documents.VerifyDocs,
			documents.GenerateDocs,
			audit.GetDeadCode,
			audit.GetUntestedSymbols,
			audit.GetComplexityReport,
			audit.CheckDuplication,
			audit.DetectClones,
			audit.DetectAntipatterns,
			audit.ScanCodeSmells,
			diagnostics.Get,
			structure.GetCircularImports,
			structure.GetCoupling,
			structure.GetPageRank,
			structure.GetProjectHealth,
			structure.GetEdgeBottlenecks,
			structure.CheckArchitecture,
			structure.DetectCommunities,
			structure.GetCommunity,
			structure.BuildKnowledgeGraph,
			structure.GetWorkspaceMap,
			structure.GetCrossWorkspaceImpact,
			structure.GetDependencyDiagram,
			structure.ExportGraph,
			index.GetIndexHealth,
			index.Reindex,
			index.RegisterEdit,
			index.VerifyIndex,
			index.RepairIndex,
			projects.ListProjects,
			projects.CallProjectTool,
			federation.SearchAll,
			federation.AddRepo,
			federation.ListRepos,
			federation.RemoveRepo,
			decisions.Remember,
			decisions.Query,
			decisions.Get,
			decisions.Invalidate,
			decisions.Approve,
			decisions.Reject,
			decisions.Stats,
			decisions.Export,
			decisions.WakeUp,
			conversations.Mine,
			conversations.Index,
			conversations.Search,
			conversations.DiscoverHermes,
			state.Init,
			state.Patch,
			state.Get,
			state.Checkpoint,
			state.Rollback,
			state.AddDeadEnd,
			state.List,
			journal.Get,
			journal.Snapshot,
			analytics.Report,
			analytics.Trends,
			analytics.Optimize,
			analytics.RealSavings,
			analytics.Savings,
			analytics.Benchmark,
			analytics.StartupAudit,
			analytics.StartupApply,
			analytics.StartupRollback,
			analytics.AuditConfig,
			tracing.Start,
			tracing.Span,
			tracing.ToolCall,
			tracing.Decision,
			tracing.End,
			tracing.Get,
			tracing.Search,
			tracing.SessionStats,
			runtime.Profile,
			runtime.CallGraph,
			runtime.Deps,
			meta.Subscribe,
			meta.Unsubscribe,
			meta.GetPresetInfo,
			meta.Batch,
			meta.LoadTools,
		},
		Aliases:   aliases(),
		Retired:   retired(),
		Resources: resources(),
		Prompts:   prompts(),
		Observe:   observe.Record,
		Middleware: []tool.Middleware{
			tool.OpenScope,
			compilers.Upgrade,
			tool.Currency,
			journal.Record,
			tool.Ceilings,
		},
	}
}
