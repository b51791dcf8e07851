package jvm

import (
	"bytes"
	"encoding/xml"
	"io"
	"regexp"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/memo"
)

func isManifest(path string) bool {
	switch folders.Base(path) {
	case "pom.xml", "build.gradle", "build.gradle.kts", "build.sbt":
		return true
	}
	return false
}

// builds knows the modules of a workspace, each by its folder.
type builds struct {
	needs map[string][]string // the names of what each depends on
	// reaches returns the modules that one depends on, directly or not.
	reaches func(project string) map[string]bool
}

func (b builds) has(dir string) bool {
	_, ok := b.needs[dir]
	return ok
}

// gradleProject matches project(":a:b") and projects.a.b.
var gradleProject = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\bproject\s*\(\s*(?:path\s*[:=]\s*)?["']([^"']+)["']|\bprojects(\.[\w.]+)`)
})

// gradleName spells a folder, a project path and a type-safe accessor alike.
func gradleName(path string) string {
	return strings.ToLower(strings.NewReplacer(":", "/", ".", "/", "-", "", "_", "").Replace(path))
}

func readBuilds(w link.Workspace) builds {
	needs, named := map[string][]string{}, map[string][]string{}
	for _, path := range w.Manifests {
		dir := folders.Parent(path)
		text, _ := w.Read(path) // one that cannot be read still marks a module
		if folders.Base(path) == "pom.xml" {
			artifact, dependencies := readPOM(text)
			named[artifact], needs[dir] = append(named[artifact], dir), append(needs[dir], dependencies...)
			continue
		}
		// A project path starts at the root of its build, which may be any folder above.
		for root := range folders.Upward(folders.Parent(dir)) {
			name := gradleName("/" + strings.TrimPrefix(dir[len(root):], "/"))
			named[name] = append(named[name], dir)
		}
		dependencies := needs[dir]
		for _, match := range gradleProject().FindAllSubmatch(text, -1) {
			dependencies = append(dependencies, gradleName(":"+strings.TrimLeft(string(match[1])+string(match[2]), ":.")))
		}
		needs[dir] = dependencies
	}
	return builds{needs, memo.Func(func(project string) map[string]bool {
		reached := map[string]bool{}
		for queue := []string{project}; len(queue) > 0; queue = queue[1:] {
			for _, name := range needs[queue[0]] {
				if dir, ok := folders.Nearest(project, named[name]); ok && !reached[dir] {
					reached[dir], queue = true, append(queue, dir)
				}
			}
		}
		return reached
	})}
}

// readPOM returns as much as can be read of a module's name and those of its dependencies.
func readPOM(text []byte) (artifact string, dependencies []string) {
	var pom struct {
		Artifact     string   `xml:"artifactId"`
		Dependencies []string `xml:"dependencies>dependency>artifactId"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	_ = decoder.Decode(&pom)
	return pom.Artifact, pom.Dependencies
}
