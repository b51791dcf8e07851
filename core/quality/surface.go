package quality

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/memo"
	"github.com/trace/trace/core/internal/wordlist"
)

// isPublic reports whether code outside the module or class of s may use it.
func isPublic(s graph.Symbol) bool {
	if conventionsOf(s) == &pythonConventions { // __all__ hides nothing from those who import by name.
		return s.IsExported() || !strings.HasPrefix(s.Name(), "_")
	}
	return s.Dialect() == "h" && s.Parent().IsFile() || s.IsExported()
}

// A packageKind says who uses a package.
type packageKind uint8

const (
	unstated packageKind = iota
	application
	library
)

// packages returns a function that tells the kind of package that a symbol is in. The nearest manifest of its language decides.
func packages(checkout graph.Checkout) func(graph.Symbol) packageKind {
	type question struct {
		folder   string
		language *conventions
	}
	manifests := map[string][]string{}
	for _, name := range checkout.Paths {
		if ext := path.Ext(name); graph.IsManifestPath(name) || ext == ".gemspec" || path.Base(name) == "__init__.py" {
			manifests[path.Dir(name)] = append(manifests[path.Dir(name)], name)
		}
	}
	var ask func(question) packageKind
	ask = memo.Func(func(q question) (kind packageKind) {
		for _, name := range manifests[q.folder] {
			if language, publishes := readManifest(checkout, name); language == q.language && publishes {
				return library
			} else if language == q.language {
				kind = application
			}
		}
		if kind == unstated && q.folder != "." {
			return ask(question{path.Dir(q.folder), q.language})
		}
		return kind
	})
	return func(s graph.Symbol) packageKind {
		if conventionsOf(s) == &goConventions { // Any module may import any other.
			return library
		}
		return ask(question{path.Dir(s.Path()), conventionsOf(s)})
	}
}

// readManifest returns the language of a manifest, and whether it describes a library.
func readManifest(checkout graph.Checkout, name string) (language *conventions, publishes bool) {
	says := func(phrases ...string) bool {
		data, _ := checkout.Read(name) // One that cannot be read says nothing.
		text := strings.Join(strings.Fields(string(data)), "")
		return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
	}
	beside := func(other string) bool { return checkout.Has(path.Join(path.Dir(name), other)) }
	switch base := path.Base(name); {
	case base == "package.json":
		return &jsConventions, !says(`"private":true`) && says(`"main":`, `"exports":`, `"module":`, `"types":`)
	case base == "setup.py" || base == "pyproject.toml":
		return &pythonConventions, !beside("manage.py") && (base == "setup.py" || says("[build-system]") && !says("package-mode=false"))
	case base == "__init__.py" && strings.Count(name, "/") <= 1 && says("__version__"): // a package as it is installed
		return &pythonConventions, true
	case base == "Cargo.toml":
		return &rustConventions, !says("publish=false") && (beside("src/lib.rs") || says("[lib]"))
	case base == "composer.json":
		return &phpConventions, says(`"name":`) && !says(`"type":"project"`)
	case base == "pubspec.yaml":
		return &dartConventions, !says("publish_to:none", "publish_to:'none'", `publish_to:"none"`)
	case base == "Package.swift":
		return &swiftConventions, says(".library(")
	case base == "pom.xml":
		return &jvmConventions, !says("spring-boot-maven-plugin", "<packaging>war", "ainClass>", "quarkus-maven-plugin")
	case strings.HasPrefix(base, "build."):
		return &jvmConventions, !says("application", "org.springframework.boot", "ainClass")
	case base == "CMakeLists.txt":
		return &cConventions, says("add_library(")
	case path.Ext(base) == ".gemspec":
		return &rubyConventions, true
	case path.Ext(base) == ".csproj":
		return &csharpConventions, !says("Exe</OutputType>", "Sdk.Web", "Sdk.Worker", "<IsPackable>false")
	}
	return nil, false
}

// isInternal reports whether a file is, by its path, not for the users of its package.
func isInternal(s graph.Symbol) bool {
	return isUnder(s.Path(), "internal", "_internal") || s.Dialect() == "go" && s.Decl().Unit.Facts.Package == "main"
}

// The folders and file names from which frameworks and tools load scripts by their path.
const (
	loadedFolders = "pages app routes api commands migrations migrate seeds seeders controllers templatetags plugins middleware layouts " +
		"hooks tasks jobs bin scripts config initializers backends locale functions stories docs"
	loadedStems = "index main app server cli handler middleware __init__ __main__ setup conf settings urls wsgi asgi apps admin models manage " +
		"tasks noxfile fabfile gulpfile Gruntfile"
)

// isLoadedByPath reports whether a script has a path by which something other than an import may load it.
func isLoadedByPath(file string) bool {
	stem, rest, _ := strings.Cut(path.Base(file), ".")
	return wordlist.Has(loadedStems, stem) || strings.Contains(rest, ".") || strings.HasPrefix(stem, "+") || isUnder(file, strings.Fields(loadedFolders)...)
}

func stemOf(file string) string {
	stem, _, _ := strings.Cut(path.Base(file), ".")
	return lastWord(stem)
}
