package config

import "github.com/trace/trace/core"

// Settings are those of one session.
type Settings struct {
	// Getenv reads the environment of the client, which need not be that of this process.
	Getenv func(string) string `json:"-"`
	// Environ is the whole of that environment, for the programs that are run for the client.
	Environ []string `json:"-"`
	// Trusted is set if the user has run `trace trust` on the project.
	Trusted bool `json:"-"`
	// Home is the user's home folder, or empty.
	Home string `json:"-"`
	// ServedRoots are the folders to which the server is confined, if it is.
	ServedRoots []string `json:"-"`

	// DataDir is empty if nothing is to be kept on disk.
	DataDir  string `json:"-" env:"TRACE_MCP_DATA_DIR" doc:"The folder of the user's configuration, the registry and the indexes, in place of ~/.trace."`
	RepoRoot string `json:"-" env:"TRACE_MCP_REPO_ROOT" doc:"The project, in place of the one that the working directory lies in."`

	Include []string `json:"include" format:"glob" doc:"Globs of the only files to index, from the root. Empty means every source file."`
	Exclude []string `json:"exclude" format:"glob" trust:"adds" doc:"Globs of files to leave out, besides those that are ignored."`

	Ignore   Ignore   `json:"ignore" doc:"What to leave out of the index, besides the lines of .traceignore."`
	Watch    Watch    `json:"watch" doc:"How changes are noticed."`
	Indexer  Indexer  `json:"indexer" doc:"The work of indexing."`
	Security Security `json:"security" doc:"What is read, and what is told."`
	Tools    Tools    `json:"tools" doc:"Which tools a session has, and how they answer."`
	Search   Search   `json:"search" doc:"The size of one page of the search tools."`

	AI AI `json:"ai" trust:"needed" doc:"Models, for semantic search, summaries and questions."`

	Topology   Topology   `json:"topology" doc:"The services of a project, and their contracts."`
	Federation Federation `json:"federation" trust:"never" doc:"Searching many repositories at once."`

	Frameworks Frameworks `json:"frameworks" trust:"needed" doc:"What is asked of frameworks, besides reading the code that uses them."`

	LSP  LSP  `json:"lsp" trust:"needed" doc:"Language servers, for the calls that trace cannot resolve by itself."`
	SCIP SCIP `json:"scip" doc:"SCIP indexes, for the same."`

	QualityGates QualityGates `json:"quality_gates" doc:"The limits that trace check holds the code to."`
	Git          Git          `json:"git" doc:"How branches are compared."`
	Predictive   Predictive   `json:"predictive" doc:"How get_tech_debt grades."`

	AutoRegister AutoRegister `json:"auto_register" trust:"never" doc:"Which projects join the registry when a client connects from them."`
	Compute      Compute      `json:"compute" trust:"needed" doc:"Ceilings on one tool call. A call that reaches one returns what it has, with _budget_exceeded."`

	Telemetry Telemetry `json:"telemetry" doc:"What is recorded of tool calls, and where traces are sent."`
	Runtime   Runtime   `json:"runtime" trust:"never" doc:"Taking in the OpenTelemetry spans of an application, for the get_runtime tools."`

	Hooks
	Serving
	Memtrace
	Logging       Logging       `json:"logging" trust:"never" doc:"A copy of the servers' log."`
	WorktreeIndex WorktreeIndex `json:"worktree_index" trust:"never" doc:"Bounds on the graphs of linked worktrees that no client is attached to."`
	Decisions     Decisions     `json:"decisions" trust:"needed" doc:"Which decisions wait for review."`
	Memory        Memory        `json:"memory" doc:"How decisions are mined and recalled."`
	Hermes        Hermes        `json:"hermes" trust:"needed" doc:"Where the conversations of Hermes Agent are read from."`
	Analytics     Analytics     `json:"analytics" trust:"never" doc:"What is counted, and at what prices."`

	flags   map[string]any
	sources []source
}

// IndexOptions returns those of the settings that shape an index.
func (s *Settings) IndexOptions() core.Options {
	return core.Options{
		DataDir:           s.DataDir,
		Include:           s.Include,
		Exclude:           s.Exclude,
		IgnoreDirectories: s.Ignore.Directories,
		IgnorePatterns:    s.Ignore.Patterns,
		NoGitignore:       !s.Ignore.Gitignore,
		GlobalGitignore:   s.Ignore.GlobalGitignore,
		MaxFileSize:       s.Security.MaxFileSizeBytes,
		MaxFiles:          s.Security.MaxFiles,
		Workers:           s.Indexer.Workers,
		Watch:             s.Watch.Enabled,
	}
}
