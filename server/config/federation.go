package config

import "path/filepath"

// Federation is the section "federation".
type Federation struct {
	MaxRepos       int    `json:"max_repos" env:"TRELIX_FEDERATION_MAX_REPOS" default:"50" min:"1" doc:"The most repositories that can be registered, and that are searched."`
	MaxLoadedFiles int    `json:"max_loaded_files" default:"40000" min:"0" doc:"A search unloads each repository that it has loaded while more source files than this are in memory."`
	AllowedRoots   string `json:"-" env:"TRELIX_ALLOWED_REPO_ROOTS" doc:"Folders, separated as in PATH, outside which no other project is listed, read or registered. Within them, index_codebase needs no trace add."`
}

// allowedRoots returns those of the server and of the environment.
func (s *Settings) allowedRoots() []string {
	return append(filepath.SplitList(s.Federation.AllowedRoots), s.ServedRoots...)
}

// IsConfined reports whether only some folders may be reached.
func (s *Settings) IsConfined() bool { return len(s.allowedRoots()) > 0 }

// Reaches reports whether a project other than the session's own may be at that path.
func (s *Settings) Reaches(path string) bool {
	return !s.IsConfined() || IsWithin(path, s.allowedRoots()...)
}
