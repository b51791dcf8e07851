package hook

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/core/redact"
	"github.com/trace/trace/server/config"
)

// secretIn returns the name or the path of a file of environment variables whose content would be shown.
func secretIn(looks []look) string {
	for _, l := range looks {
		if l.kind == listing {
			continue
		}
		for _, p := range slices.Concat(l.paths, l.filters) {
			if info, err := os.Stat(p); err == nil && info.IsDir() { // It is a virtual environment.
				continue
			}
			if isEnvFile(filepath.Base(p)) || filepath.IsAbs(p) && isEnvFile(filepath.Base(config.RealPath(p))) {
				return filepath.Base(p)
			}
		}
		if file := l.hiddenMatch(); file != "" {
			return file
		}
	}
	return ""
}

func isEnvFile(name string) bool {
	name = strings.TrimRight(strings.ToLower(name), "*")
	harmless := []string{".example", ".sample", ".template", ".dist", ".defaults", ".schema", ".md", ".js", ".ts", ".py"}
	return redact.IsEnvFile(name) && !slices.ContainsFunc(harmless, func(ext string) bool {
		return filepath.Ext(name) == ext || slices.Contains([]string{ext[1:] + ".env", ".env-" + ext[1:], ".env_" + ext[1:]}, name)
	})
}

// maxFolders bounds the search for hidden files, which takes the shallowest folders first.
const maxFolders = 10_000

// hiddenMatch returns a .env file below the searched folders from which a recursive grep would print a line, or "".
func (l look) hiddenMatch() string {
	if !l.showsHidden {
		return ""
	}
	pattern, err := regexp.Compile("(?im)" + strings.ReplaceAll(l.pattern, `\|`, "|"))
	if err != nil {
		pattern = regexp.MustCompile("(?i)" + regexp.QuoteMeta(strings.ToValidUTF8(l.pattern, "")))
	}
	var folders []string
	for _, p := range l.paths {
		folders = append(folders, expanded(p)...)
	}
	skipped := append([]string{".git", "node_modules"}, l.excludedFolders...) // Neither holds the user's secrets.
	for left := maxFolders; left > 0 && len(folders) > 0; left, folders = left-1, folders[1:] {
		entries, _ := os.ReadDir(folders[0]) // What cannot be read cannot be shown.
		for _, entry := range entries {
			switch name := entry.Name(); {
			case entry.IsDir() && !picks(skipped, name):
				folders = append(folders, filepath.Join(folders[0], name))
			case entry.Type().IsRegular() && isEnvFile(name) && !picks(l.excluded, name) && (len(l.filters) == 0 || picks(l.filters, name)):
				file := filepath.Join(folders[0], name)
				if content, err := os.ReadFile(file); err == nil && (l.inverted || pattern.Match(content)) {
					return file
				}
			}
		}
	}
	return ""
}

// expanded returns the paths that a shell makes of a word, in which a wildcard does not match a leading dot.
func expanded(word string) []string {
	if _, err := os.Lstat(word); err == nil {
		return []string{word}
	}
	paths, _ := filepath.Glob(word) // A broken pattern names nothing.
	return slices.DeleteFunc(paths, func(p string) bool { return filepath.Base(p)[0] == '.' && filepath.Base(word)[0] != '.' })
}

func picks(globs []string, name string) bool {
	return slices.ContainsFunc(globs, func(glob string) bool {
		matched, _ := filepath.Match(glob, name)
		return matched
	})
}
