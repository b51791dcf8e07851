package layout

import (
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/internal/folders"
)

const pnpmWorkspace = "pnpm-workspace.yaml"

// A pkg is a package.json.
type pkg struct {
	value
	dir, name string
	outputs   func() []output // of the tsconfig files beside it
}

// nearestPackage returns the package that a folder belongs to, or nil.
func (l *layout) nearestPackage(dir string) *pkg {
	file, ok := l.readJSON(folders.Child(dir, "package.json"))
	if !ok {
		return l.outerPackage(dir)
	}
	return &pkg{file, dir, file.get("name").text, sync.OnceValue(func() []output {
		var outputs []output
		prefix := folders.Child(dir, "tsconfig")
		first, _ := slices.BinarySearch(l.Manifests, prefix)
		for _, path := range l.Manifests[first:] {
			if !strings.HasPrefix(path, prefix) {
				break
			}
			if c := l.config(path); c != nil {
				outputs = append(outputs, c.outputs()...)
			}
		}
		return outputs
	})}
}

func (l *layout) outerPackage(dir string) *pkg {
	if dir == "" {
		return nil
	}
	return l.pkg(folders.Parent(dir))
}

func (l *layout) indexPackages() map[string][]*pkg {
	byName := map[string][]*pkg{}
	for _, path := range l.Manifests {
		if dir := folders.Parent(path); folders.Base(path) == "package.json" {
			if p := l.pkg(dir); p != nil && p.dir == dir && p.name != "" {
				byName[p.name] = append(byName[p.name], p)
			}
		}
	}
	return byName
}

// splitSpecifier parts "@scope/name/sub" into "@scope/name" and "./sub".
func splitSpecifier(specifier string) (name, subpath string) {
	name, rest, _ := strings.Cut(specifier, "/")
	if strings.HasPrefix(name, "@") {
		second, _, _ := strings.Cut(rest, "/")
		name = folders.Child(name, second)
	}
	return name, "." + specifier[len(name):]
}

// dependency returns the version that p asks of a package, or "".
func (p *pkg) dependency(name string) string {
	if p == nil {
		return ""
	}
	for _, list := range []string{"dependencies", "devDependencies", "peerDependencies", "optionalDependencies"} {
		if version := p.get(list).get(name).text; version != "" {
			return version
		}
	}
	return ""
}

// findPackage returns the package that a name means within another, which may be nil.
func (l *layout) findPackage(from *pkg, name string) *pkg {
	version := from.dependency(name)
	protocol, location, _ := strings.Cut(version, ":")
	if protocol == "file" || protocol == "link" || protocol == "portal" || protocol == "workspace" && isRelative(location) {
		dir := folders.Join(from.dir, location)
		if p := l.pkg(dir); p != nil && p.dir == dir {
			return p
		}
	}
	if at := strings.LastIndexByte(location, '@'); protocol == "workspace" && at > 0 {
		name = location[:at] // an alias
	}
	if protocol == "npm" && strings.LastIndexByte(location, '@') <= 0 {
		protocol, name = "", location // an alias that asks for no particular release
	}
	var dir string
	if from != nil {
		dir = from.dir
	}
	var best *pkg
	for _, p := range l.byName()[name] {
		visible := protocol == "workspace" || protocol != "npm" && (folders.Holds(p.dir, dir) || l.isShared(p, version != ""))
		if visible && (best == nil || folders.Nearness(p.dir, dir) > folders.Nearness(best.dir, dir)) {
			best = p
		}
	}
	return best
}

// isShared tells a workspace's member, or a repository among others, from a
// fixture that happens to be named "react".
func (l *layout) isShared(p *pkg, dependedOn bool) bool {
	inWorkspace := false
	for dir := range folders.Upward(folders.Parent(p.dir)) {
		member := false
		rest, _ := folders.Within(dir, p.dir)
		for _, pattern := range l.workspace(dir) {
			pattern, negated := strings.CutPrefix(pattern, "!")
			if doublestar.MatchUnvalidated(folders.Join("", pattern), rest) {
				member = !negated
			}
			inWorkspace = true
		}
		if member {
			return true
		}
	}
	isTest := func(name string) bool { return strings.Contains(name, "test") || strings.Contains(name, "fixture") }
	return !inWorkspace && (l.outerPackage(p.dir) == nil || dependedOn && !isTest(folders.Parent(p.dir)))
}

// workspacePatterns returns the members that npm, Yarn, pnpm or Lerna are told of in a folder.
func (l *layout) workspacePatterns(dir string) []string {
	var pnpm struct{ Packages []string }
	if path := folders.Child(dir, pnpmWorkspace); l.manifests[path] {
		if text, err := l.Read(path); err == nil && yaml.Unmarshal(text, &pnpm) == nil && len(pnpm.Packages) > 0 {
			return pnpm.Packages
		}
	}
	lerna, _ := l.readJSON(folders.Child(dir, "lerna.json"))
	patterns := lerna.get("packages").texts()
	if p := l.pkg(dir); p != nil && p.dir == dir {
		patterns = slices.Concat(patterns, p.get("workspaces").texts(), p.get("workspaces").get("packages").texts())
	}
	return patterns
}
