// Package tools lists the tools. Each is one file in the package of its group.
package tools

import (
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/meta"
)

// Catalog returns every tool, in the order in which clients see them.
func Catalog() *tool.Catalog {
	return &tool.Catalog{
		Tools: []*tool.Tool{
			meta.Batch,
		},
		Aliases: aliases(),
		Middleware: []tool.Middleware{
			tool.OpenScope,
		},
	}
}
