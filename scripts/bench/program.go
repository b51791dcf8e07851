package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
)

// A program is trace or a peer, with its own way of asking for each job.
type program struct {
	name         string
	install      installer
	binary, path string // what install returned
	env          []string

	index, refresh, serve []string // arguments
	// indexDir holds the index, and codeCache any compiled code. Both are relative
	// to the folder that holds a subject's "home" and "project".
	indexDir, codeCache    string
	lookup, usages, impact question
	// explore and route take a question in words, and source the name of a symbol. A program may lack all three.
	explore, route, source question
	withSource             object // further arguments of source
}

// A question is a call of an MCP tool that takes the name of a symbol.
type question struct{ tool, parameter string }

var programs = []*program{trace, optave, codegraph}

var traceBinary = "bin/trace"

var trace = &program{
	name: "trace",
	install: func(context.Context, string) (string, string, error) {
		binary, err := filepath.Abs(traceBinary)
		return binary, os.Getenv("PATH"), err
	},
	index: []string{"index"}, refresh: []string{"index"}, serve: []string{"serve"},
	indexDir: "home/.trace/index", codeCache: "home/.trace/grammars",
	lookup: question{"search", "query"},
	usages: question{"find_usages", "symbol_id"},
	impact: question{"get_change_impact", "symbol_id"},

	explore: question{"get_task_context", "task"},
	route:   question{"graph_query", "query"},
	source:  question{"get_symbol", "symbol_id"},
}

// offline keeps the peers from calling home and from leaving a daemon behind.
const offline = `DO_NOT_TRACK=1 CODEGRAPH_TELEMETRY=0 CODEGRAPH_NO_UPDATE_CHECK=1
	CODEGRAPH_NO_DAEMON=1 CODEGRAPH_NO_DOWNLOAD=1 NO_UPDATE_CHECK=1`

var optave = &program{
	name:    "optave",
	install: fromNPMBinary("@optave/codegraph@3.11.2", "codegraph", "better-sqlite3"),
	env:     strings.Fields(offline),
	index:   []string{"build", "."}, refresh: []string{"build", "."}, serve: []string{"mcp"},
	indexDir: "project/.codegraph",
	lookup:   question{"where", "target"},
	usages:   question{"query", "name"},
	impact:   question{"fn_impact", "name"},
}

var codegraph = &program{
	name:    "codegraph",
	install: fromNPMBinary("@colbymchenry/codegraph@1.6.1", "codegraph"),
	env:     strings.Fields(offline + " CODEGRAPH_MCP_TOOLS=explore,search,callers,impact,node"),
	index:   []string{"init", "-y", "."}, refresh: []string{"sync", "."}, serve: []string{"serve", "--mcp"},
	indexDir: "project/.codegraph",
	lookup:   question{"codegraph_search", "query"},
	usages:   question{"codegraph_callers", "symbol"},
	impact:   question{"codegraph_impact", "symbol"},

	explore: question{"codegraph_explore", "query"},
	route:   question{"codegraph_explore", "query"},
	source:  question{"codegraph_node", "symbol"}, withSource: object{"includeCode": true},
}
