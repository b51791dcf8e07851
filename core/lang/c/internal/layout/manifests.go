package layout

import (
	"regexp"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
)

// IsManifest reports whether a file may name the folders in which includes are searched.
func IsManifest(path string) bool {
	name := folders.Base(path)
	return name == "CMakeLists.txt" || name == "meson.build" || name == "Makefile" || name == "Makefile.am" || name == "compile_flags.txt"
}

var (
	searchPaths = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:target_include_directories\s*\(\s*\S+|include_directories\s*\()([^)]*)\)|(?m:^|[\s=])-I\s*(\S+)`)
	})
	// variable is one that stands for a folder of the source.
	variable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^.*\$[({](\w*(?:SOURCE_DIR|LIST_DIR|srcdir))[)}]/?`) })
)

// searchedFolders returns the folders that manifests put on the search path, each with the folders of those manifests.
func searchedFolders(w link.Workspace) map[string][]string {
	searched := map[string][]string{}
	for _, manifest := range w.Manifests {
		text, err := w.Read(manifest)
		if err != nil {
			continue
		}
		dir := folders.Parent(manifest)
		for _, match := range searchPaths().FindAllSubmatch(text, -1) {
			for word := range strings.FieldsSeq(string(match[1]) + string(match[2])) {
				base, word := dir, strings.Trim(word, `"',>`)
				if found := variable().FindStringSubmatch(word); found != nil {
					if word = word[len(found[0]):]; !strings.Contains(found[1], "CURRENT") && found[1] != "srcdir" {
						base = ""
					}
				}
				folder := folders.Join(base, word)
				searched[folder] = append(searched[folder], dir)
			}
		}
	}
	return searched
}
