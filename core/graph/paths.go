package graph

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/files"
)

var (
	testFolders    = []string{"tests", "__tests__", "testdata"}
	testSourceSets = []string{"androidTest", "commonTest", "jvmTest", "integrationTest"} // Gradle's
	testEndings    = []string{"_test", ".test", ".spec", "-spec", "_spec"}
)

// IsTestPath reports whether the file at a path holds tests, by the usual conventions.
func IsTestPath(name string) bool {
	dir, base := path.Split(name)
	base = strings.TrimSuffix(base, path.Ext(base))
	for folder := range strings.SplitSeq(dir, "/") {
		if slices.Contains(testFolders, folder) || strings.HasSuffix(folder, "Tests") || slices.Contains(testSourceSets, folder) {
			return true
		}
	}
	// Deeper down, a folder "test" is as often a library for writing tests.
	return strings.HasPrefix(dir, "test/") || strings.Contains(dir, "src/test/") ||
		strings.HasPrefix(base, "test_") || base == "tests" || base == "conftest" ||
		slices.ContainsFunc(testEndings, func(ending string) bool { return strings.HasSuffix(base, ending) })
}

// IsManifestPath reports whether the file at a path may declare dependencies.
func IsManifestPath(name string) bool {
	base := path.Base(name)
	return files.IsProjectMarker(base) || strings.HasPrefix(base, "requirements") || path.Ext(base) == ".csproj"
}

// Has reports whether path is one of Paths.
func (c Checkout) Has(path string) bool {
	_, found := slices.BinarySearch(c.Paths, path)
	return found
}

// Below returns those of Paths that are in a folder, at any depth. The root is ".".
func (c Checkout) Below(folder string) []string {
	if folder == "." {
		return c.Paths
	}
	first, _ := slices.BinarySearch(c.Paths, folder+"/")
	end, _ := slices.BinarySearch(c.Paths, folder+"0") // the character after the slash
	return c.Paths[first:end]
}

// SkipOf returns why a path, or a folder that it is in, was left out.
func (c Checkout) SkipOf(path string) (Skip, bool) {
	for _, skip := range c.Skipped {
		if rest, ok := strings.CutPrefix(path, skip.Path); ok && (rest == "" || rest[0] == '/') {
			return skip, true
		}
	}
	return Skip{}, false
}
