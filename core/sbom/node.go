package sbom

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/internal/nested"
)

// requires is what a package of npm asks for. V is how a lock file writes each version.
type requires[V any] struct {
	Dependencies map[string]V `json:"dependencies" yaml:"dependencies"`
	Optional     map[string]V `json:"optionalDependencies" yaml:"optionalDependencies"`
	Dev          map[string]V `json:"devDependencies" yaml:"devDependencies"`
}

// each calls do with each name, its version, and whether it is for development.
func (r requires[V]) each(do func(name string, version V, dev bool)) {
	for i, group := range []map[string]V{r.Dependencies, r.Optional, r.Dev} {
		for name, version := range group {
			do(name, version, i == 2)
		}
	}
}

type npmPackage struct {
	requires[string]
	Name, Version, Integrity string
	Peers                    map[string]string `json:"peerDependencies"`
	License                  any
	IsDev                    bool `json:"dev"`
	Link                     bool
}

// npmNested is an entry of the first version of the format.
type npmNested struct {
	Version, Integrity string
	Dev                bool
	Requires           map[string]string
	Dependencies       map[string]npmNested
}

func readNPM(l *lock, text []byte) error {
	var file struct {
		Packages     map[string]npmPackage
		Dependencies map[string]npmNested
	}
	if err := nested.DecodeJSON(text, &file); err != nil {
		return err
	}
	if file.Packages == nil {
		var root requires[string]
		l.manifest("package.json", nested.DecodeJSON, &root)
		file.Packages = map[string]npmPackage{"": {requires: root}}
		flatten(file.Packages, "", file.Dependencies)
	}
	const modules = "node_modules/"
	for at, p := range file.Packages {
		if i := strings.LastIndex(at, modules); i >= 0 && !p.Link {
			e := l.add(at, cmp.Or(p.Name, at[i+len(modules):]), p.Version)
			e.Dev, e.License = p.IsDev, licenseOf(p.License)
			e.setIntegrity(p.Integrity)
		}
	}
	for at, p := range file.Packages {
		need := func(name, _ string, dev bool) {
			folder := at
			for l.entries[path.Join(folder, modules, name)] == nil && folder != path.Dir(folder) {
				folder = path.Dir(folder)
			}
			if id, e := path.Join(folder, modules, name), l.entries[at]; e != nil {
				e.needs = append(e.needs, id)
			} else {
				l.want(id, dev)
			}
		}
		p.each(need)
		for name := range p.Peers {
			_, dev := p.Dev[name]
			need(name, "", dev)
		}
	}
	return nil
}

func flatten(into map[string]npmPackage, parent string, nested map[string]npmNested) {
	for _, name := range keys(nested) {
		n, at := nested[name], path.Join(parent, "node_modules", name)
		p := npmPackage{requires: requires[string]{Dependencies: n.Requires}, Version: n.Version, Integrity: n.Integrity, IsDev: n.Dev, Link: strings.HasPrefix(n.Version, "file:")}
		if alias, ok := strings.CutPrefix(n.Version, "npm:"); ok {
			p.Name, p.Version = splitAt(alias)
		}
		into[at] = p
		flatten(into, at, n.Dependencies)
	}
}

// splitAt splits "name@version", whose name may start with "@".
func splitAt(text string) (name, version string) {
	if text == "" {
		return "", ""
	}
	name, version, _ = strings.Cut(text[1:], "@")
	return text[:1] + name, version
}

// readBun reads entries whose keys are paths as npm's are, less each "node_modules".
func readBun(l *lock, text []byte) error {
	var file struct {
		Workspaces map[string]npmPackage
		Packages   map[string][]json.RawMessage
	}
	if err := nested.DecodeJSON(text, &file); err != nil {
		return err
	}
	idOf := func(from, name string) string {
		for file.Packages[path.Join(from, name)] == nil && from != path.Dir(from) {
			from = path.Dir(from)
		}
		return path.Join(from, name)
	}
	for _, id := range keys(file.Packages) {
		parts := file.Packages[id]
		var resolved, integrity string
		var needs requires[string]
		into := []any{&resolved, new(string), &needs, &integrity}
		if len(parts) == 3 { // from git or a URL
			into = []any{&resolved, &needs, new(string)}
		} else if len(parts) != len(into) { // a folder
			continue
		}
		for i, part := range parts {
			if err := json.Unmarshal(part, into[i]); err != nil {
				return err
			}
		}
		name, version := splitAt(resolved)
		e := l.add(id, name, version)
		e.setIntegrity(integrity)
		needs.each(func(name, _ string, _ bool) { e.needs = append(e.needs, idOf(id, name)) })
	}
	for _, w := range file.Workspaces {
		w.each(func(name, _ string, dev bool) { l.want(idOf(w.Name, name), dev) })
	}
	return nil
}

// pnpmVersion is written bare, or beside its specifier.
type pnpmVersion string

func (v *pnpmVersion) UnmarshalYAML(node *yaml.Node) error {
	var long struct{ Version string }
	if node.Kind == yaml.MappingNode {
		if err := node.Decode(&long); err != nil {
			return err
		}
	}
	*v = pnpmVersion(cmp.Or(long.Version, node.Value))
	return nil
}

type pnpmPackage struct {
	Requires      requires[pnpmVersion] `yaml:",inline"`
	Name, Version string
	Resolution    struct{ Integrity, Directory string }
}

// entries is a mapping of YAML. The decoder's own check for repeated keys takes time by their square.
type entries[V any] map[string]V

func (m *entries[V]) UnmarshalYAML(node *yaml.Node) error {
	*m = entries[V]{}
	for i := 0; i+1 < len(node.Content); i += 2 {
		var v V
		if err := node.Content[i+1].Decode(&v); err != nil {
			return err
		}
		(*m)[node.Content[i].Value] = v
	}
	return nil
}

func readPNPM(l *lock, text []byte) error {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var file struct {
			Version             string                `yaml:"lockfileVersion"`
			Root                requires[pnpmVersion] `yaml:",inline"`
			Importers           entries[requires[pnpmVersion]]
			Packages, Snapshots entries[pnpmPackage]
		}
		if err := decoder.Decode(&file); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		installed := file.Snapshots
		if installed == nil {
			installed = file.Packages
		}
		for id := range installed {
			plain, _, _ := strings.Cut(id, "(")
			p, ok := file.Packages[id]
			if !ok {
				p = file.Packages[plain]
			}
			name, version := splitAt(strings.TrimPrefix(plain, "/"))
			if slash := strings.LastIndexByte(id, '/'); file.Version < "6" && len(file.Version) <= len("5.4") && slash > 0 { // "/name/1.0.0_peers"
				name = id[1:slash]
				version, _, _ = strings.Cut(id[slash+1:], "_")
			}
			if p.Resolution.Directory == "" {
				l.add(id, cmp.Or(p.Name, name), cmp.Or(p.Version, version)).setIntegrity(p.Resolution.Integrity)
			}
		}
		idOf := func(name string, v pnpmVersion) string {
			return l.first(name+"@"+string(v), "/"+name+"@"+string(v), "/"+name+"/"+string(v), string(v))
		}
		for id, p := range installed {
			if e := l.entries[id]; e != nil {
				p.Requires.each(func(name string, v pnpmVersion, _ bool) { e.needs = append(e.needs, idOf(name, v)) })
			}
		}
		want := func(name string, v pnpmVersion, dev bool) { l.want(idOf(name, v), dev) }
		file.Root.each(want)
		for _, importer := range file.Importers {
			importer.each(want)
		}
	}
}

// readYarn reads both the format of Yarn 1 and the later one, which differ in their colons.
func readYarn(l *lock, text []byte) error {
	var (
		e       *entry
		section string
		number  int
		ids     = map[string]string{} // by each "name@range"
	)
	unquote := func(text string) string { return strings.Trim(text, `" :`) }
	idOf := func(name, versions string) string { return name + "@" + strings.TrimPrefix(versions, "npm:") }
	for line := range strings.Lines(string(text)) {
		number++
		body := strings.TrimSpace(line)
		key, value, _ := strings.Cut(body, " ")
		key, value = unquote(key), unquote(value)
		switch indent := len(line) - len(strings.TrimLeft(line, " ")); {
		case body == "" || body[0] == '#':
		case indent == 0 && !strings.HasSuffix(body, ":") && body[0] != '?' && body[0] != ':' || indent > 0 && e == nil:
			return fmt.Errorf("line %d is no entry of a lock file", number)
		case indent == 0 && body[0] == ':': // It goes on after a long key.
			_, version, _ := strings.Cut(value, " ")
			if e != nil {
				e.Version = unquote(version)
			}
		case indent == 0:
			e = l.add(body, "", "")
			for descriptor := range strings.SplitSeq(strings.TrimPrefix(body, "? "), ", ") {
				name, versions := splitAt(unquote(descriptor))
				ids[idOf(name, versions)], e.Name = body, name
				if real, version := splitAt(strings.TrimPrefix(versions, "npm:")); version != "" && strings.HasPrefix(versions, "npm:") {
					e.Name = real
				} else if protocol, _, _ := strings.Cut(versions, ":"); name == "__metadata" || protocol == "workspace" || protocol == "link" || protocol == "portal" {
					e.Name = ""
					delete(l.entries, body)
				}
			}
		case indent == 2:
			if section = key; key == "version" {
				e.Version = value
			} else if key == "integrity" {
				e.setIntegrity(value)
			}
		case section == "dependencies" || section == "optionalDependencies":
			e.needs = append(e.needs, idOf(key, value))
		}
	}
	for _, e := range l.entries {
		for i, need := range e.needs {
			e.needs[i] = ids[need]
		}
	}
	for _, name := range l.manifests("package.json") {
		var manifest requires[string]
		l.manifest(name, nested.DecodeJSON, &manifest)
		manifest.each(func(name, versions string, dev bool) { l.want(ids[idOf(name, versions)], dev) })
	}
	return nil
}
