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

var resolutions = map[string]struct {
	sources   string
	manifests files
	imports   [][3]string // importer, specifier, file
}{
	"relative paths": {
		"a.ts a.js a/index.ts b.jsx c.mts d.d.ts d.js e.service.ts f/main.cjs index.js g.vue",
		files{"f/package.json": `{"main": "main.cjs"}`},
		[][3]string{
			{"x.ts", "./a", "a.ts"}, {"x.ts", "./a.js", "a.ts"}, {"x.ts", "./a/", "a/index.ts"}, {"a/x.ts", ".", "a/index.ts"}, {"a/x.ts", "..", "index.js"},
			{"x.ts", "./b", "b.jsx"}, {"x.ts", "./c.mjs", "c.mts"}, {"x.ts", "./c.js", ""}, {"x.ts", "./d", "d.d.ts"}, {"x.js", "./d", "d.js"},
			{"x.ts", "./e.service", "e.service.ts"}, {"x.js", "./f", "f/main.cjs"}, {"x.ts", "./g.vue", "g.vue"}, {"x.ts", "./a?worker", "a.ts"},
			{"x.ts", "./a.css", ""}, {"x.ts", "../a", ""}, {"x.ts", "a", ""},
		},
	},
	"paths and extends": {
		"lib/a.ts lib/deep/b.ts special/b.ts app/src/c.ts app/gen/d.ts web/src/e.ts js/src/f.js",
		files{
			"base.json":          `{"compilerOptions": {"paths": {"@/*": ["./none/*", "./lib/*"], "@/deep/*": ["./special/*"], "~/*": ["${configDir}/src/*"],},}} // end`,
			"other.json":         `{"extends": "./app/tsconfig.json", "compilerOptions": {"paths": {}}}`,
			"app/tsconfig.json":  `{"extends": ["../other.json", "../base", "@absent/config"], "compilerOptions": {"rootDirs": ["src", "gen"]}}`,
			"web/tsconfig.json":  `{"extends": "@w/config/web.json"}`,
			"cfg/package.json":   `{"name": "@w/config"}`,
			"cfg/web.json":       `{"compilerOptions": {"baseUrl": "../web", "paths": {"e": ["src/e.ts"]}}}`,
			"js/jsconfig.json":   `{"compilerOptions": {"baseUrl": "src"}}`,
			"js/x/tsconfig.json": `{broken`,
			"js/x/jsconfig.json": strings.Repeat("[", 20<<20),
		},
		[][3]string{
			{"app/src/c.ts", "@/a", "lib/a.ts"}, {"app/src/c.ts", "@/deep/b", "special/b.ts"}, {"app/src/c.ts", "~/c", "app/src/c.ts"},
			{"app/src/c.ts", "./d", "app/gen/d.ts"}, {"web/x.ts", "e", "web/src/e.ts"}, {"js/x/y.js", "f", "js/src/f.js"}, {"lib/a.ts", "@/a", ""},
		},
	},
	"SvelteKit's alias": {
		"web/src/lib/api.ts web/src/lib/index.ts",
		files{"web/package.json": `{}`},
		[][3]string{{"web/src/a.ts", "$lib/api", "web/src/lib/api.ts"}, {"web/src/a.ts", "$lib", "web/src/lib/index.ts"}, {"web/src/a.ts", "$library", ""}},
	},
	"references": {
		"src/a.ts tools/a.ts",
		files{
			"tsconfig.json":      `{"files": [], "references": [{"path": "./tsconfig.node.json"}, {"path": "./tsconfig.app.json"}, {"path": "."}]}`,
			"tsconfig.app.json":  `{"include": ["src"], "compilerOptions": {"paths": {"@/*": ["./src/*"]}}}`,
			"tsconfig.node.json": `{"include": ["*.config.*"], "compilerOptions": {"paths": {"@/*": ["./tools/*"]}}}`,
		},
		[][3]string{{"src/x/y.tsx", "@/a", "src/a.ts"}, {"vite.config.ts", "@/a", "tools/a.ts"}, {"x.ts", "@/a", ""}},
	},
	"exports and imports": {
		"p/a/src/main.ts p/a/src/web.ts p/a/src/f/x.ts p/a/src/f/private/y.ts p/b/index.js test/react/index.js p/old/index.js",
		files{
			"package.json": `{"workspaces": ["./p/*", "!p/old"]}`,
			"p/a/package.json": `{"name": "@w/a", "imports": {"#f/*": "./src/f/*.js", "#b": "b"}, "exports": {
				".": {"browser": "./src/web.ts", "import": {"default": "./src/main.ts"}}, "./f/*": "./src/f/*.ts", "./f/private/*": null}}`,
			"p/b/package.json":        `{"name": "b", "exports": "./index.js"}`,
			"p/old/package.json":      `{"name": "old"}`,
			"test/react/package.json": `{"name": "react"}`,
		},
		[][3]string{
			{"x.ts", "@w/a", "p/a/src/main.ts"}, {"x.ts", "@w/a/f/x", "p/a/src/f/x.ts"}, {"x.ts", "@w/a/f/private/y", ""}, {"x.ts", "@w/a/src/web", ""},
			{"p/a/x.ts", "#f/x", "p/a/src/f/x.ts"}, {"p/a/x.ts", "#b", "p/b/index.js"}, {"x.ts", "#b", ""},
			{"x.ts", "react", ""}, {"x.ts", "old", ""}, {"test/react/x.js", "react", "test/react/index.js"},
		},
	},
	"unbuilt output": {
		"p/a/code/entry.ts p/b/src/index.tsx p/b/src/sub/index.ts p/c/src/index.ts p/c/src/util.ts x/linked/i.js",
		files{
			"package.json":            `{"dependencies": {"alias": "file:x/linked", "a": "npm:a", "a1": "npm:a@1", "mine": "workspace:a@*"}}`,
			"pnpm-workspace.yaml":     "packages:\n  - 'p/**'\n",
			"p/a/package.json":        `{"name": "a", "types": "target/entry.d.ts"}`,
			"p/a/tsconfig.build.json": `{"compilerOptions": {"outDir": "target", "rootDir": "code"}}`,
			"p/b/package.json":        `{"name": "b", "exports": {".": "./dist/esm/index.min.mjs", "./sub": {"types": "./dist/types/sub.d.ts"}}}`,
			"p/c/package.json":        `{"name": "c", "main": "dist/c.bundle.js"}`,
			"x/linked/package.json":   `{"main": "i"}`,
		},
		[][3]string{
			{"x.ts", "a", "p/a/code/entry.ts"}, {"x.ts", "b", "p/b/src/index.tsx"}, {"x.ts", "b/sub", "p/b/src/sub/index.ts"}, {"x.ts", "c", "p/c/src/index.ts"},
			{"x.ts", "c/lib/util", "p/c/src/util.ts"}, {"p/c/test/t.js", "../dist/util.js", "p/c/src/util.ts"}, {"x.ts", "alias", "x/linked/i.js"},
			{"x.ts", "a1", ""}, {"x.ts", "mine", "p/a/code/entry.ts"},
		},
	},
}

func TestResolve(t *testing.T) {
	for name, c := range resolutions {
		t.Run(name, func(t *testing.T) {
			l := New(workspace(c.sources, c.manifests))
			for _, i := range c.imports {
				if got := strings.TrimPrefix(l.Resolve(i[0], i[1]), idPrefix); got != i[2] {
					t.Errorf("%s imports %q: got %q, want %q", i[0], i[1], got, i[2])
				}
			}
		})
	}
}

func TestScriptsShareOneModule(t *testing.T) {
	w := workspace("m.ts", nil)
	if got := New(w).Resolve("m.ts", Global); got != "" {
		t.Errorf("with no scripts, got %q", got)
	}
	w.Sources["a.js"], w.Sources["b/c.d.ts"] = &facts.File{Traits: facts.Script}, &facts.File{Traits: facts.Script}
	l := New(w)
	if global := l.Resolve("m.ts", Global); global != l.ModuleOf("a.js") || global != l.ModuleOf("b/c.d.ts") || global == l.ModuleOf("m.ts") {
		t.Errorf("%q is not the module of the scripts alone", global)
	}
}

func BenchmarkLayout(b *testing.B) {
	var sources, specifiers []string
	for i := range 5000 {
		sources = append(sources, fmt.Sprintf("src/dir%d/file%d.ts", i/10, i))
		specifiers = append(specifiers, fmt.Sprintf("../dir%d/file%d", i/10, i), "react", fmt.Sprintf("@/dir%d/file%d", i/10, i))
	}
	manifests := files{"package.json": "{}", "tsconfig.json": `{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}`}
	linktest.Benchmark(b, New, workspace(strings.Join(sources, " "), manifests), specifiers)
}
