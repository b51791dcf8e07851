package files

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trace/trace/core/redact"
)

// ReasonSecrets is why environment files are skipped.
const ReasonSecrets = "may hold secrets"

const (
	reasonBinary   = "binary"
	reasonMinified = "minified"
	reasonSpecial  = "not a regular file"
	reasonPackages = "installed packages"
)

func reasonSize(limit int64) string {
	if limit%(1<<20) == 0 {
		return fmt.Sprintf("larger than %d MiB", limit>>20)
	}
	return fmt.Sprintf("larger than %d bytes", limit)
}

// IsProjectMarker reports whether a file of this name makes its folder a project.
func IsProjectMarker(name string) bool {
	switch name {
	case "go.work", "go.mod", "package.json", "deno.json", "tsconfig.json", "pyproject.toml", "setup.py", "setup.cfg",
		"requirements.txt", "Cargo.toml", "pom.xml", "settings.gradle", "settings.gradle.kts", "build.gradle",
		"build.gradle.kts", "composer.json", "Gemfile", "mix.exs", "Package.swift", "pubspec.yaml", "CMakeLists.txt":
		return true
	}
	return false
}

// barred returns why nothing can bring an entry into the index, or "".
func barred(e Entry) string {
	switch {
	case !utf8.ValidString(e.Name) || strings.ContainsFunc(e.Name, unicode.IsControl):
		return "its name is not printable UTF-8"
	case e.Type&fs.ModeSymlink != 0:
		return "symbolic link"
	case e.Type.IsDir():
		return ""
	case e.Type&^fs.ModeIrregular != 0: // Windows calls the files of cloud drives irregular
		return reasonSpecial
	}
	return secretName(e.Name)
}

// secretName returns why a file of this name, or an editor's copy of one, is never read, or "".
func secretName(name string) string {
	switch strings.Trim(strings.ToLower(name), "~#") {
	case ".netrc", "_netrc", ".pgpass", ".htpasswd", ".git-credentials":
		return "holds credentials"
	}
	if redact.IsEnvFile(name) {
		return ReasonSecrets
	}
	return ""
}

// unfitName returns why a file of this name is not worth opening, or "".
func unfitName(name string) string {
	extension := path.Ext(name)
	switch strings.ToLower(extension) {
	case ".png", ".jpg", ".jpeg", ".gif", ".ico", ".webp", ".avif", ".pdf", ".woff", ".woff2", ".ttf", ".otf", ".eot",
		".zip", ".gz", ".tgz", ".xz", ".bz2", ".zst", ".jar", ".class", ".pyc", ".wasm", ".exe", ".dll", ".so", ".dylib",
		".o", ".a", ".mp3", ".mp4", ".mov", ".wav", ".sqlite", ".sqlite3":
		return reasonBinary
	case ".js", ".mjs", ".css":
		if strings.HasSuffix(name[:len(name)-len(extension)], ".min") {
			return reasonMinified
		}
	case ".map":
		if strings.HasSuffix(name, ".js.map") || strings.HasSuffix(name, ".css.map") || strings.HasSuffix(name, ".ts.map") {
			return "source map"
		}
	}
	return ""
}

// toolFolder returns what tools keep in a folder of this name, or "".
func toolFolder(name string) string {
	switch name {
	case "node_modules", "bower_components", "vendor", ".venv", "site-packages", ".pnpm-store", ".yarn":
		return reasonPackages
	case "__pycache__", ".next", ".nuxt", ".svelte-kit", ".turbo", ".tox", ".nox", ".gradle", ".terraform", ".trace-mcp", ".codegraph":
		return "a tool's cache"
	}
	return ""
}

func isOutputName(name string) bool { return name == "build" || name == "dist" || name == "coverage" }

// givenAway returns the reason to skip a folder that its entries give, or "".
// output says that it would be build output unless it is plainly a package.
func givenAway(name string, entries []Entry, output bool) string {
	switch {
	case has(entries, "pyvenv.cfg") || has(entries, "conda-meta"):
		return "virtual environment"
	case has(entries, "CACHEDIR.TAG"):
		return "a tool's cache"
	case name == "vendor" && (has(entries, "modules.txt") || has(entries, "autoload.php")):
		return reasonPackages
	case output && !slices.ContainsFunc(entries, func(e Entry) bool { return e.Name == "__init__.py" || path.Ext(e.Name) == ".go" }):
		return "build output"
	}
	return ""
}

func find(entries []Entry, name string) (int, bool) {
	return slices.BinarySearchFunc(entries, name, func(e Entry, name string) int { return strings.Compare(e.Name, name) })
}

func has(entries []Entry, name string) bool {
	_, ok := find(entries, name)
	return ok
}
