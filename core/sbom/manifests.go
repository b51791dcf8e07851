package sbom

import (
	"cmp"
	"encoding/xml"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/mod/modfile"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/nested"
)

// A Manifest is what one file says that its folder publishes and directly needs.
type Manifest struct {
	Path string
	// Ecosystem is as in a [Package].
	Ecosystem string
	// Name is empty if it publishes nothing.
	Name  string
	Needs []Need
	// Err is why it could not be read.
	Err error
}

// A Need is one dependency. Its Version is as it is written, which may be a range.
type Need struct {
	Name, Version string
	Dev           bool
}

// PackageKey returns what is the same for the spellings of one package's name.
func PackageKey(ecosystem, name string) string {
	if ecosystem == "pypi" || ecosystem == "cargo" {
		name = strings.NewReplacer("_", "-", ".", "-").Replace(name)
	}
	return ecosystem + " " + strings.ToLower(name)
}

func ecosystemOf(file string) string {
	switch name := path.Base(file); {
	case name == "pyproject.toml" || strings.HasPrefix(name, "requirements") && path.Ext(name) == ".txt":
		return "pypi"
	default:
		return map[string]string{"package.json": "npm", "composer.json": "composer", "go.mod": "golang", "Cargo.toml": "cargo", "pom.xml": "maven"}[name]
	}
}

// Manifests returns those of a checkout whose paths keep accepts.
func Manifests(c graph.Checkout, keep func(path string) bool) (all []Manifest) {
	c.Paths, c.Skipped = slices.DeleteFunc(slices.Clone(c.Paths), func(file string) bool {
		return !graph.IsManifestPath(file) || ecosystemOf(file) == "" || !keep(file)
	}), nil
	for _, file := range c.Paths {
		m := Manifest{Path: file, Ecosystem: ecosystemOf(file)}
		text, err := c.Read(file)
		if m.Err = err; err == nil {
			m.Err = m.read(text)
		}
		// These three list packages as a lock file does.
		for _, p := range Read(c, Options{Dev: true, DirectOnly: true, Files: func(other string) bool { return other == file }}).Packages {
			m.Needs = append(m.Needs, Need{p.Name, p.Version, p.Dev})
		}
		all = append(all, m)
	}
	return all
}

func (m *Manifest) read(text []byte) (err error) {
	switch path.Ext(m.Path) {
	case ".mod":
		m.Name = modfile.ModulePath(text)
	case ".xml":
		var pom struct {
			Group       string `xml:"groupId"`
			ParentGroup string `xml:"parent>groupId"`
			Name        string `xml:"artifactId"`
		}
		if xml.Unmarshal(text, &pom) == nil { // One in another encoding still has its needs.
			m.Name = cmp.Or(pom.Group, pom.ParentGroup) + ":" + pom.Name
		}
	case ".json", ".toml":
		var top table
		if path.Ext(m.Path) == ".json" {
			err = nested.DecodeJSON(text, &top)
		} else {
			err = toml.Unmarshal(text, &top)
		}
		for _, key := range []string{"name", "package.name", "project.name", "tool.poetry.name"} {
			name, _ := top.at(key).(string)
			m.Name = cmp.Or(m.Name, name)
		}
		for _, key := range []string{"dependencies", "peerDependencies", "optionalDependencies", "require", "project.dependencies", "tool.poetry.dependencies"} {
			m.addNeeds(top.at(key), false)
		}
		for _, key := range []string{"devDependencies", "require-dev", "dev-dependencies", "build-dependencies", "dependency-groups.dev", "tool.poetry.group.dev.dependencies"} {
			m.addNeeds(top.at(key), true)
		}
	}
	return err
}

type table map[string]any

func (t table) at(dotted string) any {
	key, rest, isDeeper := strings.Cut(dotted, ".")
	if inner, _ := t[key].(map[string]any); isDeeper {
		return table(inner).at(rest)
	}
	return t[key]
}

// addNeeds reads a table of names and versions, or Python's list of requirements.
func (m *Manifest) addNeeds(needs any, dev bool) {
	byName, _ := needs.(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		version, _ := byName[name].(string)
		if details, ok := byName[name].(map[string]any); ok {
			renamed, _ := details["package"].(string)
			version, _ = details["version"].(string)
			name = cmp.Or(renamed, name)
		}
		m.Needs = append(m.Needs, Need{name, version, dev})
	}
	list, _ := needs.([]any)
	for _, item := range list {
		if requirement, ok := item.(string); ok {
			end := strings.IndexAny(requirement+" ", " <>=!~[;@(")
			m.Needs = append(m.Needs, Need{requirement[:end], strings.TrimSpace(requirement[end:]), dev})
		}
	}
}
