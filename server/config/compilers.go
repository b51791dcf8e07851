package config

// LSP is the section "lsp".
type LSP struct {
	Enabled    bool `json:"enabled" doc:"Ask language servers about the calls that trace could not resolve. They run only in a project that you trust."`
	AutoDetect bool `json:"auto_detect" default:"true" doc:"Start gopls, pyright, typescript-language-server, rust-analyzer and csharp-ls where the project has their language."`
	Concurrent int  `json:"max_concurrent_servers" default:"2" min:"1" max:"4" doc:"The most servers that run at once."`
	TimeoutMS  int  `json:"enrichment_timeout_ms" default:"120000" min:"5000" max:"600000" doc:"The time of one pass. The next goes on where it stopped."`
	BatchSize  int  `json:"batch_size" default:"100" min:"10" max:"1000" doc:"The most questions that a server has yet to answer."`

	Servers map[string]LanguageServer `json:"servers" doc:"Servers by language, such as go, python, typescript or java, in place of those that are detected."`
}

// A LanguageServer speaks LSP on its standard input and output.
type LanguageServer struct {
	Command        string         `json:"command" doc:"The program."`
	Args           []string       `json:"args" doc:"Its arguments."`
	TimeoutMS      int            `json:"timeout_ms" default:"30000" min:"1" doc:"How long it may be silent before it is ended."`
	Initialization map[string]any `json:"initializationOptions" doc:"Passed to it as they are."`
}

// SCIP is the section "scip".
type SCIP struct {
	Enabled    bool   `json:"enabled" doc:"Take the targets of unresolved calls from SCIP indexes."`
	AutoDetect bool   `json:"auto_detect" default:"true" doc:"Without index_path, read index.scip at the root if it is there."`
	IndexPath  string `json:"index_path" format:"path" doc:"An index that you or your CI have made."`
	TimeoutMS  int    `json:"ingestion_timeout_ms" default:"120000" min:"1" doc:"How long an indexer may run."`

	Indexers map[string]SCIPIndexer `json:"indexers" trust:"needed" doc:"Programs that make an index whenever you run trace index or reindex, by a name of your choice."`
}

// A SCIPIndexer writes a SCIP index.
type SCIPIndexer struct {
	Command   string   `json:"command" doc:"The program."`
	Args      []string `json:"args" doc:"Its arguments. {output} stands for the file to write; without it, --output and that file are added."`
	TimeoutMS int      `json:"timeout_ms" min:"0" doc:"In place of ingestion_timeout_ms."`
}
