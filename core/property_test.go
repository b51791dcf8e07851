package core_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/testkit"
)

var seeds = flag.Uint64("seeds", 12, "the number of random projects to edit")

// A dice language writes random files from few names, so that they meet often:
// in inheritance, re-exports, inferred results and cycles of all three.
type diceLanguage struct {
	paths     []string
	headers   []string // the first lines of a file
	lines     []string
	manifests map[string][]string
}

// In a template, {a|b} is one of the choices, and each of $C, $f, $m and $v a class, function, method or variable.
var diceLanguages = []diceLanguage{{
	paths:   []string{"py/a.py", "py/b.py", "py/c.py", "py/p/__init__.py", "py/p/a.py", "py/p/b.py", "py/a/__init__.py", "py/src/c.py", "py/b.pyi"},
	headers: []string{"import a, b, p\nfrom {a|b|c|p} import *"},
	lines: []string{
		"from {a|b|c|p|p.a|.a|.b|.} import {$C|$f|$v|*|$C as $C|$f as $f}",
		"class $C({|$C|$C|a.$C|$C, b.$C}):\n  def $m(self): return {self|$C()|$f()|self.$m()|super().$m()|self.x}",
		"class $C({|$C|p.$C}):\n  def __init__(self): self.x = {$C()|$f()|$v}\n  def $m(self) -> {$C|a.$C}: self.x.$m()",
		"def $f(): return {$C()|$f()|a.$f()|b.$f().$m()|$v|p.$C()}",
		"def $f(x: $C):\n  if x: return $f()\n  return x.$m()",
		"$v = {$C()|$f()|a.$v|[$C()]}",
		"{$f()|$C()|$v|a.$f()|p.b.$v|$v[0]}.$m().$m()",
		"__all__ = ['$C', '$f']",
	},
	manifests: map[string][]string{"py/pyproject.toml": {"[project]\nname = 'x'\n", "[tool.setuptools]\npackage-dir = {'' = 'src'}\n"}},
}, {
	paths:   []string{"go/a/x.go", "go/a/y.go", "go/a/y_windows.go", "go/a/x_test.go", "go/b/x.go", "go/b/y.go", "go/main.go"},
	headers: []string{"{|||//go:build linux\n\n}package {a|a|a|b|b|a_test}\nimport (a \"m/a\"; {b|b|.} \"{m|m|n}/b\"; \"os\")"},
	lines: []string{
		"type $C struct ⟨ {$C|*$C|a.$C|b.$C|}; X {$C|b.$C} ⟩",
		"type $C interface ⟨ $m() {$C|a.$C}; {|$C} ⟩",
		"type $C {= |}{$C|a.$C|[]b.$C}",
		"func (r {|*}$C) $m() {$C|*b.$C} ⟨ r.$m().$m(); r.X.$m() ⟩",
		"func $f() {$C|a.$C|*b.$C} ⟨ {$f()|a.$f()|$v|b.$v|$v[0]}.$m().X.$m(); os.Exit(1) ⟩",
		"var $v = {$f()|b.$f()|a.$v|$v.X|$C⟨⟩}",
	},
	manifests: map[string][]string{"go/go.mod": {"module m\n", "module m\n", "module n\n"}, "go/b/go.mod": {"module n/b\n"}},
}, {
	paths:   []string{"ts/a.ts", "ts/b.ts", "ts/c.tsx", "ts/b.js", "ts/a/index.ts", "ts/lib/a.ts", "ts/lib/index.ts", "ts/global.d.ts"},
	headers: []string{"import * as a from '{./a|./b|@x/a|lib}'", "import ⟨ $C, $f ⟩ from '{./a|./b|./c}'", "declare function $f(): $C"},
	lines: []string{
		"import {⟨ $C ⟩|⟨ $f ⟩|⟨ $v ⟩|⟨ $f as $f ⟩|$C} from '{./a|./b|./c|./lib|../a|@x/a|lib}'",
		"export {*|*|⟨ $C ⟩|⟨ $f as $f ⟩|⟨ default as $C ⟩} from '{./a|./b|./c|./lib|../b|@x/a}'",
		"{export |export |export default |}class $C {|extends $C|extends a.$C|implements $C} ⟨ x = {new $C()|$f()}; $m() ⟨ return {this|this.x|this.$m()|super.$m()|$f()} ⟩ ⟩",
		"export interface $C {|extends $C} ⟨ $m(): {$C|a.$C} ⟩",
		"export function $f() ⟨ return {new $C()|$f()|a.$f()|$f().$m()|$v} ⟩",
		"export const $v = {new $C()|$f()|a.$v|⟨ $m: () => $f() ⟩};",
		"{$f()|new $C()|$v|a.$f()}.$m().$m();",
	},
	manifests: map[string][]string{
		"ts/tsconfig.json":      {`{"compilerOptions": {"paths": {"@x/*": ["./lib/*"]}}}`, `{"extends": "./tsconfig.base.json"}`, `{"compilerOptions": {"baseUrl": "."}}`},
		"ts/tsconfig.base.json": {`{"compilerOptions": {"paths": {"@x/*": ["./*"]}}}`, `{"compilerOptions": {"paths": {"@x/a": ["./b"]}}}`},
		"ts/lib/package.json":   {`{"name": "lib", "main": "a.ts"}`, `{"name": "lib"}`, `{`},
	},
}, { // One module, with files enough that an edit patches its tables instead of replacing them.
	paths: strings.Fields(`c/a.h c/b.h c/c.h c/x/a.h c/x/b.h c/include/d.h c/a.cc c/b.cc c/c.cc c/d.cc
		c/x/a.cc c/x/b.cc c/x/win.cc c/test/a.cc c/e.cc c/y/d.h`),
	headers: []string{"#include \"{a|b|c|x/a}.h\"\n#include {<d.h>|\"b.h\"|\"../a.h\"}{||\nusing namespace n;}"},
	lines: []string{
		"struct $C {|: $C|: n::$C} ⟨ {virtual |}$C* $m(); $C* x; ⟩;",
		"namespace {n|n|k} ⟨ struct $C ⟨ $C* $m() ⟨ return $f()->$m(); ⟩ ⟩; $C* $f(); ⟩",
		"$C* $C::$m() ⟨ return {x|this|$f()}->$m(); ⟩",
		"{static ||}$C* $f(){;| ⟨ return {$f()|n::$f()|$v|$v->x}->$m(); ⟩}",
		"{extern |static |}{$C|n::$C}* $v;",
		"typedef {$C|n::$C} $C;",
		"#define $f() $f()",
	},
	manifests: map[string][]string{"c/CMakeLists.txt": {"include_directories(y)\n", "include_directories(x include)\n"}},
}}

var choices, placeholders = regexp.MustCompile(`\{[^{}]*\}`), regexp.MustCompile(`\$.`)

// A project holds the statements of each file.
type project map[string][]string

// A gambler edits a project at random.
type gambler struct {
	*rand.Rand
	testkit.Project
	files project
}

func (g *gambler) pick(among []string) string { return among[g.IntN(len(among))] }

func (g *gambler) fill(templates []string) string {
	text := choices.ReplaceAllStringFunc(g.pick(templates), func(s string) string { return g.pick(strings.Split(s[1:len(s)-1], "|")) })
	text = placeholders.ReplaceAllStringFunc(text, func(s string) string { return fmt.Sprint(strings.ToUpper(s[1:]), g.IntN(3)) })
	return strings.NewReplacer("⟨", "{", "⟩", "}").Replace(text)
}

func (g *gambler) save(file string, statements []string) {
	if g.files[file] = statements; statements == nil {
		delete(g.files, file)
		g.Remove(file)
	} else {
		g.Write(file, strings.Join(statements, "\n")+"\n")
	}
}

func (g *gambler) create(l diceLanguage, file string) {
	statements := []string{g.fill(l.headers)}
	for range 2 + g.IntN(6) {
		statements = append(statements, g.fill(l.lines))
	}
	g.save(file, statements)
}

func (g *gambler) edit(l diceLanguage) {
	file := g.pick(l.paths)
	statements := slices.Clone(g.files[file])
	switch roll := g.IntN(16); {
	case roll == 0:
		manifest := g.pick(slices.Sorted(maps.Keys(l.manifests)))
		g.save(manifest, [][]string{nil, {g.pick(l.manifests[manifest])}}[min(g.IntN(3), 1)])
	case statements == nil || roll == 1:
		g.create(l, file)
	case roll == 2:
		g.save(file, nil)
	case roll == 3:
		to := g.pick(l.paths)
		g.Must(os.MkdirAll(g.Path(path.Dir(to)), 0o755))
		g.Must(os.Rename(g.Path(file), g.Path(to)))
		delete(g.files, file)
		g.files[to] = statements
	case roll == 4:
		statements[0] = g.fill(l.headers)
		g.save(file, statements)
	case roll == 5:
		statements[len(statements)-1] += g.pick([]string{"\n", " (", "\n}"})
		g.save(file, statements)
	default: // add, replace or delete a statement
		at := 1 + g.IntN(len(statements))
		g.save(file, slices.Replace(statements, at, min(at+g.IntN(2), len(statements)), []string{g.fill(l.lines)}[:min(g.IntN(4), 1)]...))
	}
}

func TestAfterAnyEditsTheGraphEqualsAFreshBuild(t *testing.T) {
	dataDir := t.TempDir()
	for seed := range *seeds {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			g := &gambler{Rand: rand.New(rand.NewPCG(seed, 0)), Project: testkit.New(t), files: project{}}
			g.save("go/go.mod", []string{"module m"})
			for _, l := range diceLanguages {
				for _, file := range l.paths[:len(l.paths)-2] {
					g.create(l, file)
				}
			}
			options := core.Options{DataDir: dataDir, Watch: seed%2 == 0}
			x := open(g.Project, options)
			x.snapshot()
			for step := range 60 {
				before := maps.Clone(g.files)
				for range 1 + g.IntN(4)/3*g.IntN(8) {
					g.edit(diceLanguages[g.IntN(len(diceLanguages))])
				}
				if g.IntN(10) == 0 {
					g.Must(x.Close())
					x = open(g.Project, options)
				}
				if diff := differenceFromFresh(g.Project, x.snapshot()); diff != "" {
					t.Fatalf("step %d: %s", step, shrink(g.At("../replay"), before, g.files, diff))
				}
			}
		})
	}
}

// shrink cuts two states of a project down to what it takes for the step between them to go wrong.
func shrink(p testkit.Project, before, after project, diff string) string {
	replay := func(before, after project) string {
		g := &gambler{Project: p, files: project{}}
		g.Remove(".")
		g.Must(os.Mkdir(g.Root, 0o755))
		x := start(p, core.Options{Workers: 1})
		defer func() { p.Must(x.Close()) }()
		for _, state := range []project{before, after} {
			for file := range g.files {
				g.save(file, nil)
			}
			for file, statements := range state {
				g.save(file, statements)
			}
			x.snapshot()
		}
		return differenceFromFresh(p, x.snapshot())
	}
	for cut := true; cut; {
		cut = false
		for _, state := range []project{before, after} {
			for file, statements := range state {
				for _, statement := range append([]string{""}, statements...) {
					b, a := before.without(file, statement), after.without(file, statement)
					if b.String()+a.String() == before.String()+after.String() {
						continue
					}
					if d := replay(b, a); d != "" {
						before, after, diff, cut = b, a, d, true
					}
				}
			}
		}
	}
	return fmt.Sprintf("from\n%s\nto\n%s\n(-fresh +got):\n%s", before, after, diff)
}

// without returns p without one statement of a file, or without the file if that is empty.
func (p project) without(file, statement string) project {
	p = maps.Clone(p)
	if p[file] = slices.DeleteFunc(slices.Clone(p[file]), func(s string) bool { return s == statement || statement == "" }); len(p[file]) == 0 {
		delete(p, file)
	}
	return p
}

func (p project) String() (text string) {
	for _, file := range slices.Sorted(maps.Keys(p)) {
		text += fmt.Sprintf("-- %s --\n%s\n", file, strings.Join(p[file], "\n"))
	}
	return text
}
