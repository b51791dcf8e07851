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

// secretIn returns the name of a file of environment variables whose content would be shown.
func secretIn(looks []look) string {
	for _, l := range looks {
		if l.kind == listing {
			continue
		}
		for _, p := range slices.Concat(l.paths, l.filters, l.hiddenMatches()) {
			if info, err := os.Stat(p); err == nil && info.IsDir() { // It is a virtual environment.
				continue
			}
			if isEnvFile(filepath.Base(p)) || filepath.IsAbs(p) && isEnvFile(filepath.Base(config.RealPath(p))) {
				return filepath.Base(p)
			}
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

// hiddenMatches returns the .env files at the top of the searched folders from which a recursive grep would print a line.
func (l look) hiddenMatches() (files []string) {
	if !l.showsHidden {
		return nil
	}
	pattern, err := regexp.Compile("(?im)" + strings.ReplaceAll(l.pattern, `\|`, "|"))
	if err != nil {
		pattern = regexp.MustCompile("(?i)" + regexp.QuoteMeta(strings.ToValidUTF8(l.pattern, "")))
	}
	for _, folder := range l.paths {
		entries, _ := os.ReadDir(folder) // What cannot be read cannot be shown.
		for _, entry := range entries {
			picks := func(glob string) bool {
				matched, _ := filepath.Match(glob, entry.Name())
				return matched
			}
			if !isEnvFile(entry.Name()) || !entry.Type().IsRegular() || slices.ContainsFunc(l.excluded, picks) ||
				len(l.filters) > 0 && !slices.ContainsFunc(l.filters, picks) {
				continue
			}
			file := filepath.Join(folder, entry.Name())
			if content, err := os.ReadFile(file); err == nil && pattern.Match(content) {
				files = append(files, file)
			}
		}
	}
	return files
}
