package layout

import (
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/trace/trace/core/internal/folders"
)

// A config is a tsconfig.json or jsconfig.json with all that it extends.
type config struct {
	dir        string
	settings   map[string]setting
	references []string
}

// A setting remembers the folder of the file that wrote it, since its paths start there.
type setting struct {
	value
	dir string
}

func (l *layout) readConfig(path string) *config {
	file, ok := l.readJSON(path)
	if !ok {
		return nil
	}
	c := &config{dir: folders.Parent(path), settings: map[string]setting{}}
	l.inherit(c, path, file, map[string]bool{})
	for _, reference := range file.get("references").items {
		target := folders.Join(c.dir, reference.get("path").text)
		if !l.manifests[target] {
			target = folders.Child(target, "tsconfig.json")
		}
		c.references = append(c.references, target)
	}
	return c
}

// inherit adds the settings that c lacks from a file and then from its bases, the last base first.
func (l *layout) inherit(c *config, path string, file value, seen map[string]bool) {
	seen[path] = true
	dir := folders.Parent(path)
	add := func(name string, v value) {
		if _, set := c.settings[name]; !set && v.exists {
			c.settings[name] = setting{v, dir}
		}
	}
	for _, name := range []string{"baseUrl", "paths", "rootDir", "rootDirs", "outDir", "declarationDir"} {
		add(name, file.get("compilerOptions").get(name))
	}
	for _, name := range []string{"files", "include", "exclude"} {
		add(name, file.get(name))
	}
	for _, specifier := range slices.Backward(file.get("extends").texts()) {
		if base := l.findBase(dir, specifier); !seen[base] {
			if parsed, ok := l.readJSON(base); ok {
				l.inherit(c, base, parsed, seen)
			}
		}
	}
}

// findBase returns the manifest that an `extends` means, or "".
func (l *layout) findBase(dir, specifier string) string {
	targets := []string{specifier}
	if !isRelative(strings.ReplaceAll(specifier, `\`, "/")) {
		name, subpath := splitSpecifier(specifier)
		p := l.findPackage(l.pkg(dir), name)
		if p == nil {
			return ""
		}
		dir, targets = p.dir, p.exported(subpath)
		if subpath == "." {
			targets = append(targets, p.get("tsconfig").texts()...)
		}
		targets = append(targets, subpath)
	}
	for _, target := range targets {
		target = folders.Join(dir, target)
		for _, path := range []string{target, target + ".json", folders.Child(target, "tsconfig.json")} {
			if l.manifests[path] {
				return path
			}
		}
	}
	return ""
}

func (l *layout) nearestConfig(dir string) *config {
	for dir := range folders.Upward(dir) {
		for _, name := range []string{"tsconfig.json", "jsconfig.json", "tsconfig.base.json"} {
			if path := folders.Child(dir, name); l.manifests[path] {
				if c := l.config(path); c != nil {
					return c
				}
			}
		}
	}
	return nil
}

// findOwner returns the project that a file belongs to: the nearest config, or else
// the first of the projects it refers to that includes the file.
func (l *layout) findOwner(path string) *config {
	nearest := l.inFolder(folders.Parent(path)).config
	queue := []*config{nearest}
	for i := 0; i < len(queue); i++ {
		if queue[i].includes(path) {
			return queue[i]
		}
		for _, reference := range queue[i].references {
			if c := l.config(reference); c != nil && !slices.Contains(queue, c) {
				queue = append(queue, c)
			}
		}
	}
	return nearest
}

// locate returns the path that one written in dir means.
func (c *config) locate(dir, written string) string {
	if rest, ok := strings.CutPrefix(written, "${configDir}"); ok {
		return folders.Join(c.dir, "./"+rest)
	}
	return folders.Join(dir, written)
}

// locations returns the paths that a setting holds.
func (c *config) locations(name string) []string {
	if c == nil {
		return nil
	}
	s := c.settings[name]
	paths := s.texts()
	for i, written := range paths {
		paths[i] = c.locate(s.dir, written)
	}
	return paths
}

func (c *config) includes(path string) bool {
	matches := func(pattern string) bool {
		return folders.Holds(pattern, path) || doublestar.MatchUnvalidated(pattern, path) || doublestar.MatchUnvalidated(pattern+"/**", path)
	}
	include := c.locations("include")
	if !c.settings["include"].exists && !c.settings["files"].exists {
		include = []string{c.dir}
	}
	return slices.Contains(c.locations("files"), path) ||
		slices.ContainsFunc(include, matches) && !slices.ContainsFunc(c.locations("exclude"), matches)
}

// candidates returns the paths that `paths` and `baseUrl` give a specifier, in order.
func (c *config) candidates(specifier string) []string {
	if c == nil {
		return nil
	}
	paths, baseURL := c.settings["paths"], c.locations("baseUrl")
	base := paths.dir
	if len(baseURL) > 0 {
		base = baseURL[0]
	}
	substitutions, star := paths.match(specifier)
	var candidates []string
	for _, written := range substitutions.texts() {
		candidates = append(candidates, c.locate(base, strings.Replace(written, "*", star, 1)))
	}
	if len(baseURL) > 0 && !substitutions.exists {
		candidates = append(candidates, folders.Join(base, specifier))
	}
	return candidates
}

// inOtherRoots returns the paths that `rootDirs` merges with the given one.
func (c *config) inOtherRoots(path string) []string {
	roots := c.locations("rootDirs")
	shortest, found := path, false
	for _, root := range roots {
		if rest, ok := folders.Within(root, path); ok && len(rest) <= len(shortest) {
			shortest, found = rest, true
		}
	}
	if !found {
		return nil
	}
	for i, root := range roots {
		roots[i] = folders.Child(root, shortest)
	}
	return roots
}

// An output pairs a folder that the compiler writes with one that it may have read.
type output struct{ out, source string }

func (c *config) outputs() []output {
	// Without rootDir, the compiler takes the folder that holds all its inputs.
	sources := c.locations("rootDir")
	if len(sources) == 0 {
		for _, pattern := range c.locations("include") {
			if star := strings.IndexAny(pattern, "*?"); star >= 0 {
				pattern = folders.Parent(pattern[:star])
			}
			sources = append(sources, pattern)
		}
		sources = append(sources, folders.Child(c.dir, "src"), c.dir)
	}
	var outputs []output
	for _, out := range append(c.locations("outDir"), c.locations("declarationDir")...) {
		for _, source := range sources {
			outputs = append(outputs, output{out, source})
		}
	}
	return outputs
}
