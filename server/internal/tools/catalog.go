// Package tools lists the tools. Each is one file in the package of its group.
package tools

import (
	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/index"
	"github.com/trace/trace/server/internal/tools/meta"
	"github.com/trace/trace/server/internal/tools/projects"
	"github.com/trace/trace/server/internal/tools/read"
	"github.com/trace/trace/server/internal/tools/relations"
	"github.com/trace/trace/server/internal/tools/runtime"
	"github.com/trace/trace/server/internal/tools/search"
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
			read.GetProjectMap,
			search.GraphSearch,
			index.GetIndexHealth,
			index.Reindex,
			index.RegisterEdit,
			index.VerifyIndex,
			index.RepairIndex,
			projects.ListProjects,
			projects.CallProjectTool,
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
			meta.Batch,
		},
		Aliases: aliases(),
		Observe: observe.Record,
		Middleware: []tool.Middleware{
			tool.OpenScope,
			tool.Currency,
			tool.Ceilings,
		},
	}
}
