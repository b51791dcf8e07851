package sbom

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/trace/trace/core/internal/nested"
)

// pythonName returns the name that a requirement starts with, as the index spells it.
func pythonName(requirement string) string {
	rest := strings.TrimLeftFunc(requirement, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("-_.", r) })
	name := strings.ToLower(requirement[:len(requirement)-len(rest)])
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_.", r) }), "-")
}

func (l *lock) wantPython(dev bool, requirements ...string) {
	for _, requirement := range requirements {
		l.want(pythonName(requirement), dev)
	}
}

func readPoetry(l *lock, text []byte) error {
	type table = map[string]any
	var file struct {
		Package []struct {
			Name, Version string
			Dependencies  table
		}
	}
	if err := toml.Unmarshal(text, &file); err != nil {
		return err
	}
	for _, p := range file.Package {
		name := pythonName(p.Name)
		if l.entries[name] == nil { // A name stands for all its versions.
			l.add(name, "", "")
		}
		e := l.add(name+" "+p.Version, name, p.Version)
		l.entries[name].needs = append(l.entries[name].needs, name+" "+p.Version)
		for need := range p.Dependencies {
			e.needs = append(e.needs, pythonName(need))
		}
	}
	var manifest struct {
		Project struct {
			Dependencies []string
			Optional     map[string][]string `toml:"optional-dependencies"`
		}
		Groups map[string][]any `toml:"dependency-groups"`
		Tool   struct {
			Poetry struct {
				Dependencies table
				Dev          table `toml:"dev-dependencies"`
				Group        map[string]struct{ Dependencies table }
			}
		}
	}
	l.manifest("pyproject.toml", toml.Unmarshal, &manifest)
	poetry := manifest.Tool.Poetry
	l.wantPython(false, append(keys(poetry.Dependencies), manifest.Project.Dependencies...)...)
	l.wantPython(true, keys(poetry.Dev)...)
	for _, extra := range manifest.Project.Optional {
		l.wantPython(false, extra...)
	}
	for name, group := range poetry.Group {
		l.wantPython(name != "main", keys(group.Dependencies)...)
	}
	for _, group := range manifest.Groups {
		for _, requirement := range group {
			l.wantPython(true, fmt.Sprint(requirement))
		}
	}
	l.resolveNames()
	return nil
}

// resolveNames replaces each id of an entry that has no name by those that the entry needs.
func (l *lock) resolveNames() {
	resolve := func(ids []string) (resolved []string) {
		for _, id := range ids {
			if e := l.entries[id]; e != nil && e.Name == "" {
				resolved = append(resolved, e.needs...)
			} else {
				resolved = append(resolved, id)
			}
		}
		return resolved
	}
	l.wanted, l.wantedForDev = resolve(l.wanted), resolve(l.wantedForDev)
	for _, e := range l.entries {
		if e.Name != "" {
			e.needs = resolve(e.needs)
		}
	}
}

func readUV(l *lock, text []byte) error {
	type need struct{ Name, Version string }
	var file struct {
		Package []struct {
			Name, Version string
			Source        struct{ Editable, Virtual string }
			Dependencies  []need
			Optional      map[string][]need `toml:"optional-dependencies"`
			Dev           map[string][]need `toml:"dev-dependencies"`
		}
	}
	if err := toml.Unmarshal(text, &file); err != nil {
		return err
	}
	ids := map[need]string{} // A version is given only where a name has several.
	for _, p := range file.Package {
		ids[need{p.Name, ""}], ids[need{p.Name, p.Version}] = p.Name+" "+p.Version, p.Name+" "+p.Version
	}
	idsOf := func(needs []need, groups map[string][]need) (found []string) {
		for _, group := range groups {
			needs = append(needs, group...)
		}
		for _, n := range needs {
			found = append(found, ids[n])
		}
		return found
	}
	for _, p := range file.Package {
		if needs := idsOf(p.Dependencies, p.Optional); p.Source.Editable+p.Source.Virtual == "" {
			l.add(p.Name+" "+p.Version, p.Name, p.Version).needs = needs
		} else {
			l.wanted, l.wantedForDev = append(l.wanted, needs...), append(l.wantedForDev, idsOf(nil, p.Dev)...)
		}
	}
	return nil
}

func readPipfile(l *lock, text []byte) error {
	var file struct {
		Default, Develop map[string]struct{ Version, Path string }
	}
	if err := nested.DecodeJSON(text, &file); err != nil {
		return err
	}
	for _, name := range keys(file.Develop, file.Default) {
		p, inProduction := file.Default[name]
		if !inProduction {
			p = file.Develop[name]
		}
		if p.Path == "" {
			l.add(pythonName(name), pythonName(name), strings.TrimLeft(p.Version, "=")).Dev = !inProduction
		}
	}
	var manifest struct {
		Packages map[string]any
		Dev      map[string]any `toml:"dev-packages"`
	}
	l.manifest("Pipfile", toml.Unmarshal, &manifest)
	l.wantPython(false, keys(manifest.Packages, manifest.Dev)...) // The lock file has said which are for development.
	return nil
}

func readRequirements(l *lock, text []byte) error {
	words := strings.FieldsFunc(l.path, func(r rune) bool { return !unicode.IsLetter(r) })
	dev := slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains([]string{"dev", "development", "test", "tests", "testing", "docs", "lint"}, word)
	})
	for line := range strings.Lines(strings.ReplaceAll(string(text), "\\\n", " ")) {
		requirement, _, _ := strings.Cut(line, "#")
		requirement, _, _ = strings.Cut(strings.TrimSpace(requirement), ";")
		name := pythonName(requirement)
		if start, _, _ := strings.Cut(requirement, "@"); name == "" || requirement[0] == '-' || strings.Contains(start, "/") || path.Ext(requirement) == ".whl" && start == requirement {
			continue // an option, or a path with no name
		}
		version := ""
		if _, pin, _ := strings.Cut(requirement, "=="); !strings.Contains(pin, "*") {
			version, _, _ = strings.Cut(strings.ReplaceAll(strings.TrimLeft(pin, "= "), ",", " "), " ")
		}
		l.add(name+" "+version, name, strings.TrimRight(version, ")\t")).Dev = dev
	}
	return nil
}
