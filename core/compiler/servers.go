package compiler

import (
	"cmp"
	"maps"
	"path"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
)

// A server is the language server of some dialects.
type server struct {
	Program
	language string
	dialects []string
	// markers are the files of which a project must have one, in any folder, for the server to be started unasked.
	markers     []string
	tellsStatus bool
}

func usualServers() []server {
	return []server{
		{language: "go", markers: []string{"go.mod"}, Program: Program{Command: "gopls", Args: []string{"serve"}}},
		{
			language: "python", markers: []string{"pyproject.toml", "requirements.txt", "setup.py", "setup.cfg", "pyrightconfig.json"},
			Program: Program{Command: "pyright-langserver", Args: []string{"--stdio"}},
		},
		{
			language: "typescript", dialects: []string{"tsx", "javascript"}, markers: []string{"tsconfig.json", "jsconfig.json", "package.json"},
			// Otherwise it downloads typings, and while the project loads has a server answer that sees one file.
			Program: Program{Command: "typescript-language-server", Args: []string{"--stdio"}, Initialization: map[string]any{
				"disableAutomaticTypingAcquisition": true, "tsserver": map[string]any{"useSyntaxServer": "never"},
			}},
		},
		{
			language: "rust", markers: []string{"Cargo.toml"}, tellsStatus: true,
			Program: Program{Command: "rust-analyzer", Initialization: map[string]any{"checkOnSave": false}},
		},
		{language: "csharp", Program: Program{Command: "csharp-ls"}},
	}
}

// servers returns those of the options, then the usual ones that the project has a marker for.
func (o *LSPOptions) servers(s *graph.Snapshot) (chosen []server) {
	usual := usualServers()
	for _, language := range slices.Sorted(maps.Keys(o.Servers)) {
		own, configured := server{language: language}, o.Servers[language]
		if i := slices.IndexFunc(usual, func(s server) bool { return s.language == language }); i >= 0 {
			own = usual[i]
		}
		if configured.Command != "" || configured.Args != nil {
			own.Command, own.Args = cmp.Or(configured.Command, own.Command), configured.Args
		}
		if own.Timeout = configured.Timeout; configured.Initialization != nil {
			own.Initialization = configured.Initialization
		}
		chosen = append(chosen, own)
	}
	for _, u := range usual {
		if _, configured := o.Servers[u.language]; !configured && !o.OnlyServers && (u.markers == nil || len(filesNamed(s, u.markers...)) > 0) {
			chosen = append(chosen, u)
		}
	}
	return chosen
}

func filesNamed(s *graph.Snapshot, names ...string) (found []string) {
	for _, file := range s.Checkout().Paths {
		if slices.Contains(names, path.Base(file)) {
			found = append(found, file)
		}
	}
	return found
}

func (s *server) reads(f *link.File) bool {
	return f.Dialect == s.language || slices.Contains(s.dialects, f.Dialect)
}

// languageID returns LSP's name for the language of a file.
func languageID(f *link.File) string {
	switch path.Ext(f.Path) {
	case ".tsx":
		return "typescriptreact"
	case ".jsx":
		return "javascriptreact"
	}
	return f.Dialect
}
