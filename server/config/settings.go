// Package config defines the settings of the server and their defaults.
package config

import (
	"cmp"
	"path/filepath"
	"runtime"

	"github.com/trace/trace/core"
)

// Settings are those of one session. The tags give the keys of the configuration file.
type Settings struct {
	// DataDir holds all state. If it is empty, nothing is kept on disk.
	DataDir string `json:"-"`

	Include  []string `json:"include"`
	Exclude  []string `json:"exclude"`
	Ignore   Ignore   `json:"ignore"`
	Watch    Watch    `json:"watch"`
	Indexer  Indexer  `json:"indexer"`
	Search   Search   `json:"search"`
	Security Security `json:"security"`
	Tools    Tools    `json:"tools"`
}

// Ignore says which files to leave out, besides those of .traceignore.
type Ignore struct {
	Directories []string `json:"directories"`
	Patterns    []string `json:"patterns"`
	Gitignore   bool     `json:"gitignore"`
	// GlobalGitignore is the path of the user's own ignore file for git.
	GlobalGitignore string `json:"-"`
}

// Watch says whether long-lived processes have the operating system report changes.
type Watch struct {
	Enabled bool `json:"enabled"`
}

// Indexer bounds the work of indexing.
type Indexer struct {
	// Workers is zero for one per processor.
	Workers int `json:"workers"`
}

// Security limits what is read and what is told.
type Security struct {
	// SecretPatterns are regular expressions whose matches never reach an answer.
	SecretPatterns   []string `json:"secret_patterns"`
	MaxFileSizeBytes int64    `json:"max_file_size_bytes"`
	MaxFiles         int      `json:"max_files"`
}

// Tools says which tools a session has, and how they answer.
type Tools struct {
	Preset string `json:"preset"`
	// Include lists tools beyond the preset. Exclude wins over both, and also refuses calls.
	Include []string `json:"include"`
	Exclude []string `json:"exclude"`
	// DefaultFormat is "json", or "auto" for the form that suits each answer.
	DefaultFormat string `json:"default_format"`
}

// Defaults returns the settings of a user who has configured nothing. The
// environment is the client's, which need not be that of this process.
func Defaults(getenv func(string) string) Settings {
	s := Settings{
		DataDir:  getenv("TRACE_MCP_DATA_DIR"),
		Ignore:   Ignore{Gitignore: true},
		Watch:    Watch{Enabled: true},
		Security: Security{MaxFileSizeBytes: core.DefaultMaxFileSize, MaxFiles: core.DefaultMaxFiles},
		Tools:    Tools{Preset: cmp.Or(getenv("TRACE_MCP_PRESET"), "minimal"), DefaultFormat: "auto"},
	}
	home := getenv("HOME")
	if runtime.GOOS == "windows" {
		home = getenv("USERPROFILE")
	}
	if home != "" {
		s.DataDir = cmp.Or(s.DataDir, filepath.Join(home, ".trace"))
		configHome := cmp.Or(getenv("XDG_CONFIG_HOME"), filepath.Join(home, ".config"))
		s.Ignore.GlobalGitignore = filepath.Join(configHome, "git", "ignore")
	}
	return s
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
