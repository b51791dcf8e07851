package layout

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/folders"
)

// resolvePackage resolves an import of a package of the workspace.
func (l *layout) resolvePackage(i bareImport) string {
	name, subpath := splitSpecifier(i.specifier)
	p := l.findPackage(i.pkg, name)
	if p == nil {
		return ""
	}
	targets := p.exported(subpath)
	switch {
	case subpath == ".":
		// A bundle may be named anything, but its source seldom is.
		return l.firstTarget(p, slices.Concat(targets, p.entries(), []string{"index", "src/index", "src/main"}), i.js)
	case p.get("exports").exists:
		return l.firstTarget(p, targets, i.js)
	}
	if id := l.probe(folders.Join(p.dir, subpath), i.js); id != "" {
		return id
	}
	// Some packages are published from within their output.
	return l.firstTarget(p, []string{subpath, "src/" + subpath}, i.js)
}

// resolvePrivate resolves a specifier such as "#db" by the `imports` of its package.
func (l *layout) resolvePrivate(i bareImport) string {
	if i.pkg == nil {
		return ""
	}
	targets := expand(i.pkg.get("imports").match(i.specifier))
	if id := l.firstTarget(i.pkg, slices.DeleteFunc(slices.Clone(targets), func(t string) bool { return !isRelative(t) }), i.js); id != "" {
		return id
	}
	for _, target := range targets {
		if id := l.resolvePackage(bareImport{i.importer, target}); id != "" {
			return id
		}
	}
	return ""
}

// entries returns the files that stand for a package that has no `exports`.
func (p *pkg) entries() []string {
	var entries []string
	for _, field := range []string{"source", "typings", "types", "module", "main"} {
		entries = append(entries, p.get(field).texts()...)
	}
	return entries
}

// exported returns the targets that `exports` gives a subpath such as "." or "./sub".
func (p *pkg) exported(subpath string) []string {
	exports := p.get("exports")
	for _, m := range exports.members {
		if strings.HasPrefix(m.name, ".") {
			return expand(exports.match(subpath))
		}
	}
	if subpath != "." {
		return nil
	}
	return expand(exports, "")
}

// otherRuntimes are the conditions that neither the compiler nor Node.js sets.
var otherRuntimes = strings.Fields("browser react-native react-server deno bun worker workerd edge-light electron")

// expand returns the targets of every condition in order, those for other runtimes
// last. Custom conditions count, since most exist to point at the source.
func expand(v value, star string) []string {
	if v.text != "" {
		return []string{strings.ReplaceAll(v.text, "*", star)}
	}
	var targets, late []string
	for _, item := range v.items {
		targets = append(targets, expand(item, star)...)
	}
	for _, condition := range v.members {
		if slices.Contains(otherRuntimes, condition.name) {
			late = append(late, expand(condition.value, star)...)
		} else {
			targets = append(targets, expand(condition.value, star)...)
		}
	}
	return append(targets, late...)
}
