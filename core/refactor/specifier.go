package refactor

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// specifiers returns the nodes that name a module: strings in scripts, and dotted names in Python.
func (f *file) specifiers() (all []*node) {
	if f.language == python {
		for _, i := range f.imports() {
			all = append(all, i.source)
		}
		return slices.Compact(all)
	}
	f.Tree.Root.Walk(func(n *node) bool {
		if n.Kind == "string" && (scope.Is(n.Parent, "import_statement", "import_require_clause") || n.Parent.Kind == "export_statement" && strings.HasSuffix(scope.Before(n), "from") ||
			n.Parent.Is(syntax.Arguments) && scope.IsFirst(n) && wordlist.Has("require import require.resolve jest.mock jest.requireActual vi.mock", n.Parent.Parent.Get(syntax.Target).Text())) {
			all = append(all, n)
		}
		return true
	})
	return all
}

// respecify gives a specifier another text, in the same quotes.
func (f *file) respecify(source *node, specifier string) {
	if specifier == unquoted(source) {
		return
	} else if source.Kind == "string" {
		specifier = source.Text()[:1] + specifier + source.Text()[:1]
	}
	if module := f.moduleAt(source); isSource(module) && module.Path() == f.job.intent.movedFile {
		f.respell(source, specifier)
	} else {
		f.replace(source, patch.Text(specifier))
	}
}

// carried returns how a specifier of a file reads from another path.
func (j *job) carried(f *file, source *node, to string) string {
	specifier := unquoted(source)
	switch module := f.moduleAt(source); {
	case !strings.HasPrefix(specifier, ".") || folderOf(to) == folderOf(f.Path()):
		return specifier
	case f.language == script:
		return relative(to, path.Join(folderOf(f.Path()), specifier))
	case !isSource(module):
		refuse("the import at %s is relative, and its module is not in the project", f.at(source))
	default:
		return j.dottedName(module.Path(), f)
	}
	return ""
}

// relative returns the way from a file to a path, as scripts write it.
func relative(from, to string) string {
	way, _ := filepath.Rel(folderOf(from), to)
	if way = filepath.ToSlash(way); way == "." || way == ".." || strings.HasPrefix(way, "../") {
		return way
	}
	return "./" + way
}

func withoutExtension(file string) string {
	return strings.TrimSuffix(strings.TrimSuffix(file, path.Ext(file)), ".d")
}

// specifierOf returns how the file at from names the one at to, in the manner of like.
func (j *job) specifierOf(from, to string, like *file) string {
	for _, source := range like.specifiers() {
		if module := like.moduleAt(source); isSource(module) && strings.HasPrefix(unquoted(source), ".") {
			return j.inMannerOf(unquoted(source), from, to, like)
		}
	}
	if like.language == python {
		return j.dottedName(to, like)
	} else if !like.isTyped() || path.Ext(to) == ".mts" || j.usesExtensions(like) {
		return j.inMannerOf("./a.js", from, to, like)
	}
	return j.inMannerOf("./a", from, to, like)
}

// usesExtensions reports whether those who import a script write its extension.
func (j *job) usesExtensions(f *file) bool {
	return slices.ContainsFunc(f.Incoming(graph.Imports), func(e graph.Edge) bool {
		return strings.Contains(e.Text(), `.js"`) || strings.Contains(e.Text(), ".js'")
	})
}

// inMannerOf is specifierOf with one relative specifier for a model.
func (j *job) inMannerOf(model, from, to string, like *file) string {
	if like.language == python {
		if folderOf(from) == folderOf(to) {
			return "." + strings.TrimSuffix(withoutExtension(path.Base(to)), "__init__")
		}
		return j.dottedName(to, like)
	}
	switch extension := path.Ext(to); {
	case wordlist.Has(".ts .tsx .mts .cts", path.Ext(model)) || wordlist.Has(".vue .svelte .astro", extension):
		return relative(from, to)
	case wordlist.Has(".js .jsx .mjs .cjs", path.Ext(model)):
		return relative(from, withoutExtension(to)) + strings.NewReplacer("tsx", "js", "ts", "js").Replace(extension)
	case path.Base(withoutExtension(to)) == "index" && path.Base(model) != "index" && folderOf(to) != folderOf(from):
		return relative(from, folderOf(to))
	}
	return relative(from, withoutExtension(to))
}

// dottedName returns that of the Python module at a path, which need not exist if it is under the same root as like.
func (j *job) dottedName(file string, like *file) string {
	if known, ok := j.snapshot.File(file); ok {
		_, name := j.snapshot.Program().ModuleName(known.Decl().Unit)
		return name
	}
	dotted := func(file string) string {
		return strings.ReplaceAll(strings.TrimSuffix(withoutExtension(file), "/__init__"), "/", ".")
	}
	own := j.dottedName(like.Path(), like)
	root, isBelow := strings.CutSuffix(dotted(like.Path()), own)
	name, ok := strings.CutPrefix(dotted(file), root)
	if !isBelow { // The project's folder is itself a package.
		name, ok = strings.TrimSuffix(own, dotted(like.Path()))+dotted(file), true
	}
	if !ok {
		refuse("%s is not below the folder that %s is imported from", file, like.Path())
	}
	for part := range strings.SplitSeq(name, ".") {
		python.checkName(part)
	}
	return name
}
