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

func workspace(sources string, manifests files) link.Workspace {
	w := manifests.Workspace(IsManifest, nil)
	for path := range strings.FieldsSeq(sources) {
		w.Sources[path] = &facts.File{}
	}
	return w
}

func TestResolve(t *testing.T) {
	for name, c := range map[string]struct {
		sources   string
		manifests files
		imports   [][3]string // importer, specifier, the place of the module or "-"
	}{
		"packages": {
			"main.py a/__init__.py a/json.py a/requests.py a/b/__init__.py a/b/c.py a/b/c.pyi a/data/x.py", nil,
			[][3]string{
				{"main.py", "a.b.c", "a/b/c"}, {"a/b/c.py", ".", "a/b"}, {"a/b/__init__.py", "..json", "a/json"}, {"a/b/c.py", ".....x", "-"},
				{"a/json.py", "json", "-"}, {"a/__init__.py", "requests", "-"}, {"main.py", "a.data", "a/data"}, {"main.py", "a.none", "-"},
				{"a/__init__.py", "a", "a"}, {"main.py", Submodule("py:a", "b"), "a/b"}, {"main.py", Submodule("py:", "a"), "a"},
			},
		},
		"scripts and tests": {
			"util.py tools/run.py tools/util.py tools/queue.py tools/redis.py tests/app/__init__.py tests/app/t.py tests/base.py api/app/routes/r.py api/app/db.py", nil,
			[][3]string{
				{"tools/run.py", "util", "tools/util"}, {"tools/run.py", "queue", "tools/queue"}, {"util.py", "queue", "-"}, {"tools/redis.py", "redis", "-"},
				{"tests/app/t.py", "base", "tests/base"}, {"tests/app/t.py", "util", "util"}, {"api/app/routes/r.py", "app.db", "api/app/db"},
			},
		},
		"namespaces": {
			"main.py html/gen.py lib/x.py src/lib/__init__.py src/ns/logging.py src/ns/a.py other/src/ns/b.py", nil,
			[][3]string{
				{"main.py", "html", "-"}, {"main.py", "lib", "src/lib"}, {"main.py", "ns", "src/ns"},
				{"src/ns/a.py", "logging", "-"}, {"main.py", "ns.b", "other/src/ns/b"},
				{"main.py", Submodule("py:src/ns", "b"), "other/src/ns/b"}, {"src/ns/a.py", ".b", "other/src/ns/b"},
			},
		},
		"packages within a namespace or a plain folder": {
			"src/ns/grpc/__init__.py src/ns/grpc/a.py p/__init__.py p/backends/redis.py p/backends/a.py loose/src/job/app/__init__.py",
			files{"pyproject.toml": ""},
			[][3]string{{"src/ns/grpc/a.py", "grpc", "-"}, {"p/backends/a.py", "redis", "-"}, {"loose/src/job/app/__init__.py", "app", "loose/src/job/app"}},
		},
		"a root that is a package": {
			"__init__.py http.py db/__init__.py db/models.py", nil,
			[][3]string{{"http.py", "project.db.models", "db/models"}, {"db/models.py", "http", "-"}, {"db/models.py", "db", "-"}, {"db/models.py", "..", ""}},
		},
		"several projects": {
			"a/core/__init__.py a/t/t.py b/core/__init__.py b/t/t.py b/only.py b/types.py",
			files{"a/pyproject.toml": "[[broken", "b/setup.cfg": ""},
			[][3]string{{"a/t/t.py", "core", "a/core"}, {"b/t/t.py", "core", "b/core"}, {"a/t/t.py", "only", "b/only"}, {"a/t/t.py", "types", "-"}},
		},
		"configured roots": {
			"t.py a/l/m1.py a/p/m2.py a/h/m3/__init__.py a/code/__init__.py b/l/m4.py c/l/m5.py c/impl/x.py",
			files{
				"a/pyproject.toml": `[tool]
					setuptools = {packages.find.where = ["l"], package-dir = {named = "code"}}
					poetry.packages = [{include = "m2", from = "p"}]
					hatch.build.targets.wheel.packages = ["h/m3"]`,
				"b/setup.cfg": "[options]\r\npackage_dir =\r\n    = l\r\npackages = find:\r\n",
				"c/setup.py":  `setup(packages=find_packages(where="l"), package_dir={'m6': 'impl'})`,
			},
			[][3]string{
				{"t.py", "m1", "a/l/m1"}, {"t.py", "m2", "a/p/m2"}, {"t.py", "m3", "a/h/m3"}, {"t.py", "named", "a/code"},
				{"t.py", "m4", "b/l/m4"}, {"t.py", "m5", "c/l/m5"}, {"t.py", "m6.x", "c/impl/x"},
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := New(workspace(c.sources, c.manifests))
			for _, i := range c.imports {
				want := idPrefix + i[2]
				if i[2] == "-" {
					want = ""
				}
				if got := l.Resolve(i[0], i[1]); got != want {
					t.Errorf("%s imports %q: got %q, want %q", i[0], i[1], got, want)
				}
			}
		})
	}
}

func TestModules(t *testing.T) {
	l := New(workspace("x.py x.pyi p.py p/__init__.py src/ns/a/__init__.py tests/app/__init__.py tests/app/t.py tools/run.py", nil))
	if l.ModuleOf("x.py") != l.ModuleOf("x.pyi") || l.ModuleOf("p.py") == l.ModuleOf("p/__init__.py") {
		t.Error("a stub is one module with its code, and a package is not one with the file that it hides")
	}
	for path, want := range map[string]string{
		"x.pyi": "x x", "p.py": "p p", "src/ns/a/__init__.py": "a ns.a", "tests/app/t.py": "t app.t", "tools/run.py": "run tools.run",
	} {
		if short, full := l.Name(l.ModuleOf(path)); short+" "+full != want {
			t.Errorf("%s: got %s %s, want %s", path, short, full, want)
		}
	}
}

func BenchmarkLayout(b *testing.B) {
	sources := []string{"app/__init__.py"}
	var specifiers []string
	for i := range 5000 {
		sources = append(sources, fmt.Sprintf("app/pkg%d/file%d.py", i/10, i), fmt.Sprintf("app/pkg%d/__init__.py", i/10))
		specifiers = append(specifiers, fmt.Sprintf("app.pkg%d.file%d", i/10, i), "os", ".file1")
	}
	linktest.Benchmark(b, New, workspace(strings.Join(sources, " "), nil), specifiers)
}
