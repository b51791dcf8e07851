package sbom

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/modfile"

	"github.com/trace/trace/core/internal/nested"
)

// readGoMod reads the versions that a build selects, all of which go.mod has since Go 1.17.
func readGoMod(l *lock, text []byte) error {
	file, err := modfile.Parse(l.path, text, nil)
	if err != nil {
		return err
	}
	for _, required := range file.Require {
		used := required.Mod
		for _, r := range file.Replace {
			if r.Old == required.Mod || r.Old.Path == required.Mod.Path && r.Old.Version == "" && used == required.Mod {
				used = r.New
			}
		}
		if used.Version == "" { // a folder
			continue
		}
		if l.add(used.Path, used.Path, used.Version).Relation = Transitive; !required.Indirect {
			l.want(used.Path, false)
		}
	}
	return nil
}

func readCargo(l *lock, text []byte) error {
	var file struct {
		Package []struct {
			Name, Version, Source, Checksum string
			Dependencies                    []string
		}
	}
	if err := toml.Unmarshal(text, &file); err != nil {
		return err
	}
	ids := map[string]string{}
	for _, p := range file.Package {
		ids[p.Name], ids[p.Name+" "+p.Version] = p.Name+" "+p.Version, p.Name+" "+p.Version
	}
	forDev := cargoDevOnly(l)
	for _, p := range file.Package {
		var e *entry
		if p.Source != "" {
			e = l.add(p.Name+" "+p.Version, p.Name, p.Version)
			e.setDigest(p.Checksum)
		}
		for _, need := range p.Dependencies {
			need, _, _ = strings.Cut(need, " (")
			if name, _, _ := strings.Cut(need, " "); e == nil {
				l.want(ids[need], forDev[[2]string{p.Name, name}])
			} else {
				e.needs = append(e.needs, ids[need])
			}
		}
	}
	return nil
}

// cargoDevOnly tells, for a crate of the project and one that it needs, whether only its tests do.
func cargoDevOnly(l *lock) map[[2]string]bool {
	type needs struct {
		Dependencies map[string]any
		Build        map[string]any `toml:"build-dependencies"`
		Dev          map[string]any `toml:"dev-dependencies"`
	}
	forDev := map[[2]string]bool{}
	for _, name := range l.manifests("Cargo.toml") {
		var manifest struct {
			needs
			Package struct{ Name string }
			Target  map[string]needs
		}
		l.manifest(name, toml.Unmarshal, &manifest)
		note := func(group map[string]any, dev bool) {
			for name, detail := range group {
				if table, _ := detail.(map[string]any); table["package"] != nil {
					name = fmt.Sprint(table["package"])
				}
				old, seen := forDev[[2]string{manifest.Package.Name, name}]
				forDev[[2]string{manifest.Package.Name, name}] = dev && (old || !seen)
			}
		}
		all := []needs{manifest.needs}
		for _, target := range manifest.Target {
			all = append(all, target)
		}
		for _, n := range all {
			note(n.Dependencies, false)
			note(n.Build, false)
			note(n.Dev, true)
		}
	}
	return forDev
}

func readComposer(l *lock, text []byte) error {
	type composerPackage struct {
		Name, Version string
		License       any
		Require       map[string]string
	}
	var file struct {
		Packages []composerPackage
		Dev      []composerPackage `json:"packages-dev"`
	}
	if err := nested.DecodeJSON(text, &file); err != nil {
		return err
	}
	for i, p := range slices.Concat(file.Packages, file.Dev) {
		e := l.add(p.Name, p.Name, p.Version)
		e.Dev, e.License, e.needs = i >= len(file.Packages), licenseOf(p.License), keys(p.Require)
	}
	var manifest struct {
		Require map[string]string
		Dev     map[string]string `json:"require-dev"`
	}
	l.manifest("composer.json", nested.DecodeJSON, &manifest)
	l.wanted = keys(manifest.Require, manifest.Dev) // The lock file has said which are for development.
	return nil
}

func readBundler(l *lock, text []byte) error {
	section, e := "", new(entry)
	for line := range strings.Lines(string(text)) {
		name, version, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch indent := len(line) - len(strings.TrimLeft(line, " ")); {
		case name == "":
		case indent == 0 && name != strings.ToUpper(name) || strings.HasPrefix(name, "<<<"):
			return fmt.Errorf("%.20q is no section of a lock file", name)
		case indent == 0:
			section = name
		case section == "DEPENDENCIES":
			l.want(strings.TrimSuffix(name, "!"), false)
		case section == "PATH" && indent == 6:
			l.want(name, false)
		case section != "GEM" && section != "GIT":
		case indent == 4:
			version, _, _ = strings.Cut(strings.Trim(version, "()"), "-") // A platform follows.
			if e = l.entries[name]; e == nil {
				e = l.add(name, name, version)
			}
		case indent == 6:
			e.needs = append(e.needs, name)
		}
	}
	return nil
}

func readNuGet(l *lock, text []byte) error {
	var file struct {
		Dependencies map[string]map[string]struct {
			Type, Resolved string
			Dependencies   map[string]string
		}
	}
	if err := nested.DecodeJSON(text, &file); err != nil {
		return err
	}
	for framework, packages := range file.Dependencies {
		idOf := func(name string) string { return framework + " " + strings.ToLower(name) }
		for _, name := range keys(packages) {
			p := packages[name]
			if p.Type == "Project" {
				continue
			}
			e := l.add(idOf(name), name, p.Resolved)
			for need := range p.Dependencies {
				e.needs = append(e.needs, idOf(need))
			}
			if e.Relation = Transitive; p.Type == "Direct" {
				l.want(idOf(name), false)
			}
		}
	}
	return nil
}

func readPub(l *lock, text []byte) error {
	var file struct {
		Packages entries[struct {
			Dependency, Source, Version string
			Description                 any
		}]
	}
	if err := yaml.Unmarshal(text, &file); err != nil {
		return err
	}
	for name, p := range file.Packages {
		if p.Source == "path" || p.Source == "sdk" {
			continue
		}
		e := l.add(name, name, p.Version)
		description, _ := p.Description.(map[string]any)
		e.setDigest(fmt.Sprint(description["sha256"]))
		if e.Relation = Transitive; strings.HasPrefix(p.Dependency, "direct") {
			l.want(name, p.Dependency == "direct dev")
		}
	}
	return nil
}
