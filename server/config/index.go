package config

// Ignore is the section "ignore".
type Ignore struct {
	Directories []string `json:"directories" trust:"adds" doc:"Names of folders to skip, at any depth."`
	Patterns    []string `json:"patterns" trust:"adds" doc:"Lines in the syntax of .gitignore."`
	Gitignore   bool     `json:"gitignore" default:"true" doc:"Leave out the files that git ignores."`
	// GlobalGitignore is the path of the user's own ignore file for git.
	GlobalGitignore string `json:"-"`
}

// Watch is the section "watch".
type Watch struct {
	Enabled bool `json:"enabled" default:"true" doc:"Have the operating system report changes. Without it answers are as current, but each call looks at every file."`
}

// Indexer is the section "indexer".
type Indexer struct {
	Workers int `json:"workers" min:"1" max:"256" alias:"0=1" env:"TRACE_MCP_WORKERS" doc:"Files parsed at once. Unset means one per processor."`
}
