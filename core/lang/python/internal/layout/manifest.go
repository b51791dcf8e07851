package layout

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

// A packageDir is a folder that a manifest puts on the search path or, with a name, makes that package.
type packageDir struct{ name, path string }

var manifestReaders = map[string]func(text []byte) []packageDir{
	"pyproject.toml": readPyproject,
	"setup.cfg":      readSetupCfg,
	"setup.py":       readSetupPy,
}

// IsManifest reports whether the file at path marks the folder of a Python project.
func IsManifest(path string) bool { return manifestReaders[folders.Base(path)] != nil }

func readPackageDirs(w link.Workspace, path string) []packageDir {
	text, err := w.Read(path)
	if err != nil {
		return nil
	}
	return manifestReaders[folders.Base(path)](text)
}

// rootSettings are the settings under [tool] that hold a folder or a list of folders.
var rootSettings = []string{
	"setuptools.packages.find.where",
	"poetry.packages.from",
	"hatch.build.sources",
	"hatch.build.targets.wheel.sources",
	"pdm.build.package-dir",
	"maturin.python-source",
	"uv.build-backend.module-root",
	"pytest.pythonpath",
	"pytest.ini_options.pythonpath",
	"pyright.extraPaths",
	"mypy.mypy_path",
}

// packageSettings hold the folders of packages, whose parents are thus roots.
var packageSettings = []string{"hatch.build.packages", "hatch.build.targets.wheel.packages", "scikit-build.wheel.packages"}

func readPyproject(text []byte) []packageDir {
	var file struct{ Tool map[string]any }
	if toml.Unmarshal(text, &file) != nil {
		return nil
	}
	var dirs []packageDir
	for _, setting := range rootSettings {
		for _, path := range stringsAt(file.Tool, setting) {
			dirs = append(dirs, packageDir{path: path})
		}
	}
	for _, setting := range packageSettings {
		for _, path := range stringsAt(file.Tool, setting) {
			dirs = append(dirs, packageDir{path: path + "/.."})
		}
	}
	setuptools, _ := file.Tool["setuptools"].(map[string]any)
	named, _ := setuptools["package-dir"].(map[string]any)
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if path, ok := named[name].(string); ok {
			dirs = append(dirs, packageDir{name, path})
		}
	}
	return dirs
}

// stringsAt returns the strings under a dotted key, looking through lists.
func stringsAt(value any, key string) []string {
	var found []string
	switch value := value.(type) {
	case string:
		if key == "" {
			found = []string{value}
		}
	case []any:
		for _, item := range value {
			found = append(found, stringsAt(item, key)...)
		}
	case map[string]any:
		if first, rest, _ := strings.Cut(key, "."); key != "" {
			found = stringsAt(value[first], rest)
		}
	}
	return found
}

var (
	cfgPackageDir = regexp.MustCompile(`(?m)^package_dir[ \t]*[=:](.*(?:\n[ \t]+.*)*)`)
	cfgEntry      = regexp.MustCompile(`([\w.]*)[ \t]*=[ \t]*([^\s,]+)`)
	cfgWhere      = regexp.MustCompile(`(?m)^where[ \t]*[=:]()\s*(\S+)`)

	pyPackageDir = regexp.MustCompile(`package_dir["']?\s*[=:]\s*\{([^}]*)`)
	pyEntry      = regexp.MustCompile(`["']([\w.]*)["']\s*:\s*["']([^"']*)["']`)
	pyWhere      = regexp.MustCompile(`find_(?:namespace_)?packages\(()\s*(?:where\s*=\s*)?["']([^"']*)["']`)
)

func readSetupCfg(text []byte) []packageDir { return scan(text, cfgPackageDir, cfgEntry, cfgWhere) }

// readSetupPy finds the settings that are written as literals. The program is never run.
func readSetupPy(text []byte) []packageDir { return scan(text, pyPackageDir, pyEntry, pyWhere) }

// scan returns the entries within each match of table, and the matches of where.
// Both entry and where capture a name and a path.
func scan(text []byte, table, entry, where *regexp.Regexp) []packageDir {
	matches := where.FindAllSubmatch(text, -1)
	for _, body := range table.FindAllSubmatch(text, -1) {
		matches = append(matches, entry.FindAllSubmatch(body[1], -1)...)
	}
	dirs := make([]packageDir, len(matches))
	for i, match := range matches {
		dirs[i] = packageDir{string(match[1]), string(match[2])}
	}
	return dirs
}
