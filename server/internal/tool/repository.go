package tool

import (
	"maps"
	"os"
)

// repoPath is the argument by which trelix's callers name a project. Every tool takes it.
const repoPath = "repo_path"

// otherRepository returns the repo_path of a call, unless that is the session's own project.
func (s *Session) otherRepository(args Args) string {
	given, _ := args[repoPath].(string)
	if given == "" {
		return ""
	}
	if p, err := s.Project(); err == nil {
		asked, _ := os.Stat(given)
		served, _ := os.Stat(p.Root)
		if os.SameFile(asked, served) {
			return ""
		}
	}
	return given
}

// relocate takes repo_path out of a call. One for another project becomes a call of
// call_project_tool, whose rules say what may be read there.
func (s *Session) relocate(alias Alias, given Args) (name string, args Args) {
	if _, declared := alias.Tool.Handler.Schema().names[repoPath]; declared || given[repoPath] == nil {
		return alias.Name, given
	}
	args = maps.Clone(given)
	delete(args, repoPath)
	if other := s.otherRepository(given); other != "" && alias.Tool.Scope != Global {
		return "call_project_tool", Args{"project": other, "tool": alias.Name, "args": args}
	}
	return alias.Name, args
}
