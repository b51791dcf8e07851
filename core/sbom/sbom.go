// Package sbom lists the packages that a project depends on, from its lock files, and writes them as CycloneDX or SPDX.
// It runs no package manager and uses no network.
package sbom

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/wordlist"
)

// The relations of a package to the project. It has neither where its lock file does not tell.
const (
	Direct     = "direct"
	Transitive = "transitive"
)

// A Package is one version of a dependency.
type Package struct {
	// Ecosystem is the type of its package URL, such as "npm" or "pypi".
	Ecosystem string `json:"ecosystem"`
	// Name has any scope or group, as "@types/node" and "junit:junit" do.
	Name string `json:"name"`
	// Version is empty if nothing pins it.
	Version  string `json:"version,omitempty"`
	Relation string `json:"relation,omitempty"`
	// Dev is set if it is known to be needed only for development.
	Dev     bool   `json:"dev,omitempty"`
	License string `json:"license,omitempty"`
	// Algorithm is "SHA-1", "SHA-256" or "SHA-512", and Digest that of the package's archive, in hexadecimal.
	Algorithm, Digest string `json:"-"`
	// Needs has the URLs of the packages that it depends on, sorted.
	Needs []string `json:"-"`
}

// URL returns the package URL, which identifies p.
func (p Package) URL() string {
	escape := func(part string) string { return strings.ReplaceAll(url.QueryEscape(part), "+", "%20") }
	parts := strings.FieldsFunc(p.Name, func(r rune) bool { return r == '/' || r == ':' })
	for i := range parts {
		parts[i] = escape(parts[i])
	}
	return strings.TrimSuffix("pkg:"+p.Ecosystem+"/"+strings.Join(parts, "/")+"@"+escape(p.Version), "@")
}

// Options say what to list.
type Options struct {
	// Dev adds the packages that only development needs, and DirectOnly leaves out those that are known to be transitive.
	Dev, DirectOnly bool
	// Files tells which lock files to read. Without it, all are read but those of tests.
	Files func(path string) bool
}

// A Bill is the packages of a project.
type Bill struct {
	// Name is that of the project's folder.
	Name string
	// Packages is sorted by URL.
	Packages []Package
	// Files lists those that were read.
	Files []string
	// Failures name the lock files that could not be read, and why. Gaps name the manifests that have none, and the lock files that are passed over.
	Failures, Gaps []string
}

// readerOf returns the ecosystem and the reader of a file, if it lists packages.
func readerOf(name string) (string, func(*lock, []byte) error) {
	switch base := path.Base(name); base {
	case "package-lock.json", "npm-shrinkwrap.json":
		return "npm", readNPM
	case "pnpm-lock.yaml":
		return "npm", readPNPM
	case "bun.lock":
		return "npm", readBun
	case "yarn.lock":
		return "npm", readYarn
	case "go.mod":
		return "golang", readGoMod
	case "Cargo.lock":
		return "cargo", readCargo
	case "poetry.lock":
		return "pypi", readPoetry
	case "uv.lock":
		return "pypi", readUV
	case "Pipfile.lock":
		return "pypi", readPipfile
	case "composer.lock":
		return "composer", readComposer
	case "Gemfile.lock", "gems.locked":
		return "gem", readBundler
	case "gradle.lockfile":
		return "maven", readGradle
	case "pom.xml":
		return "maven", readPOM
	case "packages.lock.json":
		return "nuget", readNuGet
	case "pubspec.lock":
		return "pub", readPub
	default:
		if path.Ext(base) == ".txt" && (strings.HasPrefix(base, "requirements") || strings.HasSuffix(base, "requirements.txt") || path.Base(path.Dir(name)) == "requirements") {
			return "pypi", readRequirements
		}
		return "", nil
	}
}

// unreadLocks are the lock files that have no reader.
const unreadLocks = "Package.resolved Podfile.lock Cartfile.resolved mix.lock conan.lock deno.lock pdm.lock paket.lock"

// needsLock returns the ecosystem of a manifest that pins nothing by itself.
func needsLock(name string) string {
	switch base := path.Base(name); {
	case base == "package.json":
		return "npm"
	case base == "Cargo.toml":
		return "cargo"
	case base == "pyproject.toml" || base == "Pipfile" || base == "setup.py":
		return "pypi"
	case base == "composer.json":
		return "composer"
	case base == "Gemfile":
		return "gem"
	case base == "build.gradle" || base == "build.gradle.kts":
		return "maven"
	case path.Ext(base) == ".csproj":
		return "nuget"
	case base == "pubspec.yaml":
		return "pub"
	}
	return ""
}

func isOfProject(name string) bool {
	return !graph.IsTestPath(name) && !strings.Contains("/"+name, "/testdata/") && !strings.Contains("/"+name, "/fixtures/")
}

// Read returns the packages that the lock files of a checkout list.
func Read(c graph.Checkout, o Options) Bill {
	if o.Files == nil {
		o.Files = isOfProject
	}
	bill, all, locked := Bill{Name: path.Base(strings.ReplaceAll(c.Root, `\`, "/"))}, map[string]Package{}, map[[2]string]bool{}
	for _, name := range c.Paths {
		ecosystem, read := readerOf(name)
		if read == nil || !o.Files(name) {
			continue
		}
		locked[[2]string{ecosystem, path.Dir(name)}] = true
		l := &lock{checkout: c, path: name, ecosystem: ecosystem, entries: map[string]*entry{}}
		text, err := c.Read(name)
		if err == nil && len(text) == 0 && path.Ext(name) != ".txt" {
			err = errors.New("it is empty")
		} else if err == nil {
			err = read(l, text)
		}
		if err = cmp.Or(err, l.err); err != nil {
			bill.Failures = append(bill.Failures, fmt.Sprintf("%s cannot be read: %v", name, err))
			continue
		}
		bill.Files = append(bill.Files, name)
		for _, p := range l.packages() {
			all[p.URL()] = merge(all[p.URL()], p)
		}
	}
	for _, skip := range c.Skipped {
		if _, read := readerOf(skip.Path); read != nil && o.Files(skip.Path) {
			bill.Gaps = append(bill.Gaps, fmt.Sprintf("%s is left out of the index: %s", skip.Path, skip.Reason))
		}
	}
	for _, name := range c.Paths {
		if wordlist.Has(unreadLocks, path.Base(name)) && o.Files(name) {
			bill.Gaps = append(bill.Gaps, name+" is of a kind that is not read, so its packages are not listed")
		}
		ecosystem, covered := needsLock(name), false
		for folder := name; ecosystem != "" && folder != "."; {
			folder = path.Dir(folder)
			covered = covered || locked[[2]string{ecosystem, folder}]
		}
		if ecosystem != "" && !covered && o.Files(name) {
			bill.Gaps = append(bill.Gaps, name+" has no lock file, so its packages are not listed")
		}
	}
	maps.DeleteFunc(all, func(_ string, p Package) bool { return p.Dev && !o.Dev || p.Relation == Transitive && o.DirectOnly })
	for _, id := range slices.Sorted(maps.Keys(all)) {
		p := all[id]
		slices.Sort(p.Needs)
		p.Needs = slices.DeleteFunc(slices.Compact(p.Needs), func(need string) bool { return all[need].Name == "" || need == id })
		bill.Packages = append(bill.Packages, p)
	}
	return bill
}

// merge returns one package for two entries of it.
func merge(old, p Package) Package {
	if old.Name == "" {
		return p
	}
	if p.Relation == Direct || old.Relation == "" {
		old.Relation = p.Relation
	}
	if old.Digest == "" {
		old.Algorithm, old.Digest = p.Algorithm, p.Digest
	}
	old.Dev, old.License, old.Needs = old.Dev && p.Dev, cmp.Or(old.License, p.License), append(old.Needs, p.Needs...)
	return old
}
