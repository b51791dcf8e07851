package layout

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/link/linktest"
)

type files = linktest.Files

// workspace reads each source's text as its package clause and then its constraint.
func workspace(f files) link.Workspace {
	return f.Workspace(IsManifest, func(text string) *facts.File {
		clause, constraint, _ := strings.Cut(text, " ")
		return &facts.File{Package: clause, Constraint: constraint}
	})
}

var goTree = files{
	"go.mod": "module std", "fmt/print.go": "fmt", "builtin/builtin.go": "builtin", "vendor/x.org/net/idna/a.go": "idna",
	"cmd/go.mod": "module cmd", "cmd/go/main.go": "main", "cmd/internal/obj/a.go": "obj",
}

func TestResolve(t *testing.T) {
	for name, c := range map[string]struct {
		files   files
		imports [][3]string // importer, specifier, a file of the package
	}{
		"one module": {
			files{
				"go.mod": "module a.test/m // note\r\n", "m.go": "m", "p/a_test.go": "p_test", "p/gen.go": "main ignore",
				"p/doc.go": "documentation", "p/z.go": "other", "tool/main.go": "main", "tool/a_test.go": "main_test", "fmt/f.go": "fmt",
			},
			[][3]string{
				{"m.go", "a.test/m/p", "p/z.go"}, {"p/z.go", "a.test/m", "m.go"}, {"tool/a_test.go", "a.test/m/tool", "tool/main.go"},
				{"m.go", "fmt", ""}, {"m.go", "a.test/m/none", ""}, {"m.go", "b.test/c/d/p", ""},
			},
		},
		"nested and repeated modules": {
			files{
				"go.mod": "module a.test/m", "m.go": "m", "in/go.mod": "module b.test/n", "in/p/p.go": "p",
				"x/go.mod": "module c.test/twin", "x/x.go": "x", "x/p/p.go": "p", "y/go.mod": "module c.test/twin", "y/y.go": "y", "y/p/p.go": "p",
				"stray/go.mod": "module log", "stray/log.go": "log", "broken/go.mod": "((", "broken/b.go": "b",
			},
			[][3]string{
				{"m.go", "b.test/n/p", "in/p/p.go"}, {"m.go", "a.test/m/in/p", ""}, {"m.go", "log", ""}, {"m.go", "a.test/m/broken", "broken/b.go"},
				{"x/x.go", "c.test/twin/p", "x/p/p.go"}, {"y/y.go", "c.test/twin/p", "y/p/p.go"},
			},
		},
		"go.work and replace": {
			files{
				"go.work": "use (\n./app\n./z\n./kit\n)\nreplace w.test/w => ./w", "app/go.mod": "module app\nreplace up.test/lib => ../fork", "app/a.go": "main",
				"fork/go.mod": "module me.test/fork", "fork/p/p.go": "p", "copy/go.mod": "module up.test/lib", "copy/p/p.go": "p",
				"b/go.mod": "module d.test/d", "b/d.go": "d", "z/go.mod": "module d.test/d", "z/d.go": "d",
				"kit/go.mod": "module kit", "kit/k.go": "kit", "w/w.go": "w",
			},
			[][3]string{{"app/a.go", "up.test/lib/p", "fork/p/p.go"}, {"app/a.go", "d.test/d", "z/d.go"}, {"app/a.go", "kit", "kit/k.go"}, {"app/a.go", "w.test/w", "w/w.go"}},
		},
		"the Go tree": {goTree, [][3]string{
			{"cmd/go/main.go", "fmt", "fmt/print.go"}, {"cmd/go/main.go", "cmd/internal/obj", "cmd/internal/obj/a.go"}, {"fmt/print.go", "builtin", ""},
			{"fmt/print.go", "x.org/net/idna", "vendor/x.org/net/idna/a.go"}, {"cmd/go/main.go", "x.org/net/idna", ""},
		}},
		"no go.mod": {
			files{"main.go": "main", "errors/e.go": "errors", "pkg/db/db.go": "db", "t/src/a/a.go": "a", "t/src/b/b.go": "b"},
			[][3]string{
				{"main.go", "h.test/me/repo/pkg/db", "pkg/db/db.go"}, {"main.go", "project/errors", "errors/e.go"}, {"main.go", "./errors", "errors/e.go"},
				{"main.go", "errors", ""}, {"main.go", "h.test/pkg/errors", ""}, {"t/src/a/a.go", "b", "t/src/b/b.go"},
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(workspace(c.files))
			for _, i := range c.imports {
				want := ""
				if i[2] != "" {
					want = l.ModuleOf(i[2])
				}
				if got := l.Resolve(i[0], i[1]); got != want {
					t.Errorf("%s imports %q: got %q, want %q", i[0], i[1], got, want)
				}
			}
		})
	}
}

func TestLibraryHasBuiltin(t *testing.T) {
	w := workspace(goTree)
	w.Name = link.LibraryName
	if got := New(w).Resolve("some/project/file.go", "builtin"); got != "go:builtin:builtin" {
		t.Errorf("got %q", got)
	}
}

func TestName(t *testing.T) {
	l := New(workspace(files{"m/go.mod": "module a.test/m", "m/m.go": "m", "m/go-x/x.go": "x", "m/go-x/x_test.go": "x_test", "main.go": "main"}))
	for path, want := range map[string]string{
		"m/m.go": "m a.test/m", "m/go-x/x.go": "x a.test/m/go-x", "m/go-x/x_test.go": "x_test a.test/m/go-x_test", "main.go": "main main",
	} {
		if short, full := l.Name(l.ModuleOf(path)); short+" "+full != want {
			t.Errorf("%s: got %s %s, want %s", path, short, full, want)
		}
	}
}

func TestFit(t *testing.T) {
	l := New(workspace(files{
		"unix.go": "p unix", "other.go": "p !unix", "cgo.go": "p cgo", "nocgo.go": "p !cgo", "tag.go": "p tag", "notag.go": "p !tag",
		"new.go": "p go1.22", "old.go": "p !go1.22", "older.go": "p !go1.20", "gen1.go": "main ignore", "gen2.go": "main ignore", "both.go": "p cgo && tag",
	}))
	for _, c := range [][3]string{ // importer, winner, loser
		{"a.go", "b_linux.go", "b_windows.go"}, {"a.go", "b_amd64.go", "b_linux_arm64.go"}, {"a.go", "windows.go", "b_windows.go"},
		{"a_windows.go", "b_windows_amd64.go", "b_linux.go"}, {"a_windows_test.go", "other.go", "unix.go"}, {"a_android.go", "b_linux.go", "b_darwin.go"},
		{"a_js.go", "b_wasm.go", "b_amd64.go"}, {"a_arm64.go", "b_linux.go", "b_darwin.go"}, {"other.go", "b_windows.go", "b_plan9.go"},
		{"a.go", "nocgo.go", "cgo.go"}, {"a.go", "notag.go", "tag.go"}, {"both.go", "cgo.go", "nocgo.go"}, {"both.go", "tag.go", "notag.go"},
		{"a.go", "new.go", "old.go"}, {"older.go", "old.go", "new.go"}, {"gen2.go", "gen2.go", "gen1.go"}, {"a.go", "b_windows.go", "b_test.go"},
	} {
		if l.Fit(c[0], c[1]) <= l.Fit(c[0], c[2]) {
			t.Errorf("%s does not prefer %s to %s", c[0], c[1], c[2])
		}
	}
}

func BenchmarkLayout(b *testing.B) {
	f := files{"go.mod": "module a.test/m"}
	var specifiers []string
	for i := range 5000 {
		f[fmt.Sprintf("area%d/pkg%d/file%d.go", i/100, i/10, i)] = "p"
		specifiers = append(specifiers, fmt.Sprintf("a.test/m/area%d/pkg%d", i/100, i/10), "fmt")
	}
	linktest.Benchmark(b, New, workspace(f), specifiers)
}
