package refactor

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/scope"
)

func (j *job) moveFile(f *file, to string) {
	if f.language != script {
		f.requireScopes("Moving a file")
	}
	j.Move(f.Path(), to)
	j.intent.movedFile = f.Path()
	switch f.language {
	case golang:
		j.moveGoFile(f, to)
	case python:
		j.movePythonFile(f, to)
	default:
		j.moveScript(f, to)
	}
	for _, line := range j.linesWith(path.Base(f.Path())) {
		file, isParsed := j.snapshot.File(line.Path)
		isCode := isParsed && languageOf(file) != nil
		way := strings.TrimPrefix(relative(line.Path, f.Path()), "./")
		if isCode && strings.Contains(line.Text, "<reference path") && strings.Contains(line.Text, way) {
			j.doubt(line.Path, line.Number, "it gives the old path")
		} else if strings.Contains(line.Text, f.Path()) || strings.Contains(line.Text, way) && !isCode {
			if isCode && slices.ContainsFunc(file.Outgoing(graph.Imports), func(e graph.Edge) bool { return e.Line == line.Number }) {
				continue
			} else if graph.IsManifestPath(line.Path) || strings.HasPrefix(path.Base(line.Path), "tsconfig") {
				j.doubt(line.Path, line.Number, "it gives the old path")
			} else {
				j.mention(line.Path, line.Number, "path")
			}
		}
	}
}

func (j *job) moveScript(f *file, to string) {
	for _, source := range f.specifiers() {
		f.respecify(source, j.carried(f, source, to))
	}
	contains(f.Tree.Root, func(n *node) bool {
		if (n.Text() == "__dirname" || isOwnPlace(n) || strings.HasPrefix(n.Text(), "/// <reference path")) && folderOf(to) != folderOf(f.Path()) {
			j.doubt(f.Path(), f.LineOf(n), "it depends on the folder of the file")
		}
		return false
	})
	for _, user := range j.importersOf(f) {
		for _, source := range user.specifiers() {
			specifier, module := unquoted(source), user.moduleAt(source)
			isMock := module.IsZero() && withoutExtension(path.Join(folderOf(user.Path()), specifier)) == withoutExtension(f.Path())
			if !isMock && (!isSource(module) || module.Path() != f.Path()) {
				continue
			}
			aliased, ok := realias(specifier, f.Path(), to)
			if !ok {
				aliased = j.inMannerOf(specifier, user.Path(), to, user)
			}
			user.respecify(source, aliased)
		}
	}
}

// realias mends a specifier such as "@/a/b" whose end is that of the path, if the new path is under the same alias.
func realias(specifier, from, to string) (string, bool) {
	if path.Ext(specifier) == "" {
		from, to = withoutExtension(from), withoutExtension(to)
	}
	alias, rest, ok := strings.Cut(specifier, "/")
	for ; ok && !strings.HasPrefix(specifier, "."); alias = strings.TrimSuffix(specifier, "/"+rest) {
		if base, ends := strings.CutSuffix("/"+from, "/"+rest); ends {
			tail, isBelow := strings.CutPrefix("/"+to, base+"/")
			return alias + "/" + tail, isBelow
		}
		_, rest, ok = strings.Cut(rest, "/")
	}
	return "", false
}

// importersOf returns the other files that import the module of f.
func (j *job) importersOf(f *file) (users []*file) {
	for _, e := range f.Incoming(graph.Imports) {
		if user := j.open(e.From); user != f && !slices.Contains(users, user) {
			users = append(users, user)
		}
	}
	return users
}

func (j *job) movePythonFile(f *file, to string) {
	if path.Base(f.Path()) == "__init__.py" || path.Base(to) == "__init__.py" {
		refuse("__init__.py stands for its whole package, which cannot be moved at once")
	}
	was, is := j.dottedName(f.Path(), f), j.dottedName(to, f)
	for _, source := range f.specifiers() {
		f.respecify(source, j.carried(f, source, to))
	}
	for _, n := range f.variables().Free {
		if n.Text() == "__file__" && folderOf(to) != folderOf(f.Path()) {
			j.doubt(f.Path(), f.LineOf(n), "it depends on the folder of the file")
		}
	}
	isMoved := func(module graph.Symbol) bool { return isSource(module) && module.Path() == f.Path() }
	for _, user := range j.importersOf(f) {
		all := user.imports()
		for at, i := range all {
			switch {
			case isMoved(user.moduleAt(i.source)) && (at == 0 || all[at-1].source != i.source):
				if strings.HasPrefix(i.specifier, ".") {
					user.respecify(i.source, j.inMannerOf(i.specifier, user.Path(), to, user))
				} else if user.respecify(i.source, is); i.member == "" && !i.aliased {
					user.requalify(was, is)
				}
			case i.member != "" && isMoved(user.moduleAt(i.item)):
				user.reimportModule(i, is, folderOf(to) == folderOf(f.Path()))
			}
		}
	}
	j.doubtDotted(was)
}

// requalify mends the uses of a Python module that is imported by its whole name.
func (f *file) requalify(was, is string) {
	for _, n := range f.variables().Free {
		for n.Text() != was && n.Parent.Is(syntax.Member) && n.Part == syntax.Value {
			n = n.Parent
		}
		if n.Text() == was && scope.Above(n, "import_statement", "import_from_statement") == nil && !f.job.respelled[n] {
			f.job.respelled[n] = true
			f.replace(n, patch.Text(is))
		}
	}
}

// reimportModule mends `from package import module`. The module keeps the name that the file has for it.
func (f *file) reimportModule(i imported, dotted string, isSamePackage bool) {
	dot := strings.LastIndexByte(dotted, '.')
	arrival := imported{name: i.name, specifier: dotted[:max(dot, 0)], member: dotted[dot+1:]}
	if isSamePackage {
		f.replace(i.item, patch.Text(itemsOf([]imported{arrival})))
		return
	} else if dot < 0 {
		arrival = imported{name: i.name, specifier: dotted, aliased: i.name != dotted}
	}
	f.replaceImport(i, arrival)
}
