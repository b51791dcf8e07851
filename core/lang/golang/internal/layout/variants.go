package layout

import (
	"cmp"
	"go/build/constraint"
	"go/version"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/memo"
)

// The names that the go command knows, past and reserved ones included.
var (
	unixes  = strings.Fields("aix android darwin dragonfly freebsd hurd illumos ios linux netbsd openbsd solaris")
	systems = slices.Concat(unixes, strings.Fields("js nacl plan9 wasip1 windows zos"))
	arches  = strings.Fields(`386 amd64 amd64p32 arm armbe arm64 arm64be loong64 mips mipsle mips64 mips64le
	mips64p32 mips64p32le ppc ppc64 ppc64le riscv riscv64 s390 s390x sparc sparc64 wasm`)
	// implied gives the system whose files another builds too.
	implied = map[string]string{"android": "linux", "illumos": "solaris", "ios": "darwin"}
)

// ports lists the platforms that Go builds for, and last those that are broken or kept elsewhere.
var ports = strings.Fields(`
	aix/ppc64 android/386 android/amd64 android/arm android/arm64 darwin/amd64 darwin/arm64 dragonfly/amd64
	freebsd/386 freebsd/amd64 freebsd/arm freebsd/arm64 illumos/amd64 ios/amd64 ios/arm64 js/wasm linux/386
	linux/amd64 linux/arm linux/arm64 linux/loong64 linux/mips linux/mips64 linux/mips64le linux/mipsle
	linux/ppc64 linux/ppc64le linux/riscv64 linux/s390x netbsd/386 netbsd/amd64 netbsd/arm netbsd/arm64
	openbsd/386 openbsd/amd64 openbsd/arm openbsd/arm64 openbsd/ppc64 openbsd/riscv64 plan9/386 plan9/amd64
	plan9/arm solaris/amd64 wasip1/wasm windows/386 windows/amd64 windows/arm64
	freebsd/riscv64 hurd/386 linux/sparc64 openbsd/mips64 nacl/amd64p32 zos/s390x`)

// maxFreeTags bounds the search for the tags that a file needs.
const maxFreeTags = 8

// A target is one build: a platform, and the tags that differ from their defaults.
type target struct {
	os, arch string
	flipped  []string
}

func (t *target) has(tag string) bool {
	switch {
	case tag == t.os || tag == t.arch || tag == implied[t.os]:
		return true
	case tag == "unix":
		return slices.Contains(unixes, t.os)
	case version.IsValid(tag):
		return !slices.ContainsFunc(t.flipped, func(off string) bool { return version.IsValid(off) && version.Compare(off, tag) <= 0 })
	case tag == "gc":
		return !slices.Contains(t.flipped, "gc") && !slices.Contains(t.flipped, "gccgo")
	}
	return slices.Contains(t.flipped, tag)
}

// A condition is all that must hold for a file to be built.
type condition []constraint.Expr

func (c condition) holds(has func(tag string) bool) bool {
	return !slices.ContainsFunc(c, func(x constraint.Expr) bool { return !x.Eval(has) })
}

// freeTags returns the tags of c that the platform does not settle.
func (c condition) freeTags() []string {
	var tags []string
	for _, x := range c {
		x.Eval(func(tag string) bool { // Eval visits every tag
			if tag != "unix" && !slices.Contains(systems, tag) && !slices.Contains(arches, tag) && !slices.Contains(tags, tag) {
				tags = append(tags, tag)
			}
			return false
		})
	}
	return tags[:min(len(tags), maxFreeTags)]
}

// variants ranks the files that declare one name under different build constraints.
type variants struct {
	platforms []target // the preferred one first, then those most like it
	condition func(path string) condition
	target    func(path string) *target
}

func newVariants(w link.Workspace) *variants {
	v := &variants{platforms: platforms(cmp.Or(w.Platform, "linux/amd64"))}
	v.condition = memo.Func(func(path string) condition {
		c := nameCondition(path)
		if file := w.Sources[path]; file != nil && file.Constraint != "" {
			if x, err := constraint.Parse("//go:build " + file.Constraint); err == nil {
				c = append(c, x)
			}
		}
		return c
	})
	v.target = memo.Func(func(path string) *target { return v.satisfy(v.condition(path)) })
	return v
}

func platforms(preferred string) []target {
	all := make([]target, 1+len(ports))
	for i, port := range append([]string{preferred}, ports...) {
		all[i].os, all[i].arch, _ = strings.Cut(port, "/")
	}
	first := all[0]
	likeness := func(t target) int {
		common := t.os == "linux" || t.os == "darwin" || t.os == "windows"
		return bits(t.os == first.os, implied[t.os] == "", t.arch == first.arch, common, t.arch == "amd64" || t.arch == "arm64")
	}
	slices.SortStableFunc(all[1:], func(a, b target) int { return likeness(b) - likeness(a) })
	return all
}

// nameCondition returns what a name such as file_linux_arm64_test.go demands.
func nameCondition(path string) condition {
	name, _, _ := strings.Cut(folders.Base(path), ".")
	parts := strings.Split(strings.TrimSuffix(name, "_test"), "_")[1:]
	var c condition
	for _, known := range [][]string{arches, systems} {
		if last := len(parts) - 1; last >= 0 && slices.Contains(known, parts[last]) {
			c, parts = append(c, &constraint.TagExpr{Tag: parts[last]}), parts[:last]
		}
	}
	return c
}

// satisfy returns the build nearest to the preferred one under which c holds.
func (v *variants) satisfy(c condition) *target {
	tags := c.freeTags()
	for _, t := range v.platforms {
		// Counting upward tries each set of tags after all of its subsets.
		for set := range 1 << len(tags) {
			t.flipped = nil
			for i, tag := range tags {
				if set>>i&1 != 0 {
					t.flipped = append(t.flipped, tag)
				}
			}
			if c.holds(t.has) {
				return &t
			}
		}
	}
	return &v.platforms[0]
}

// Fit ranks a file's own declarations first, since the ignored programs of one
// folder all build under the same tags.
func (v *variants) Fit(from, path string) int {
	return bits(from == path, isTest(from) || !isTest(path), v.condition(path).holds(v.target(from).has))
}
