package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/link"
	parsers "github.com/trace/trace/parsers-wasm"
)

// samples holds, for each table, a program whose types flow through it, and names that it must be found to use.
var samples = map[string]struct{ path, text, uses string }{
	"csharp": {"a.cs", `class A { void F(Dictionary<int, Exception> d) { d.Values.Select(e => e.Message).First().Trim(); } }`, "System.String.Trim"},
	"dart":   {"a.dart", `void f(Map<int, Future<String>> m) async { (await m.values.first).trim(); }`, "String.trim"},
	"swift":  {"a.swift", `func f(d: [Int: String]) { d.map { $0.value }.first?.lowercased() }`, "StringProtocol.lowercased"},
	"golang": {"a.go", `package a
import ("net/http"; "os"; "sync/atomic"; "time"; "math/rand/v2")
func f(p *atomic.Pointer[os.File]) {
	r, err := http.DefaultClient.Get("")
	r.Body.Close()
	_ = err.Error()
	time.Second.Hours()
	p.Load().Sync()
	rand.New(nil).IntN(1)
}`, "net/http.Client.Get io.Closer.Close error.Error time.Duration.Hours os.File.Sync math/rand/v2.Rand.IntN"},
	"java": {"A.java", `import java.util.*;
class A { void f(Map<String, List<Thread>> m) {
	m.get("a").stream().map(t -> t.getName()).findFirst().get().strip();
	for (var e : m.entrySet()) e.getValue().get(0).join();
} }`, "Thread.getName String.strip Thread.join"},
	"kotlin": {"a.kt", `fun f(m: Map<String, List<Thread>>) { for ((_, v) in m) v.map { it.name }.first().let { it.strip() } }`, "Thread.getName String.strip"},
	"scala":  {"a.scala", `def f(m: Map[String, List[Thread]]) = for ((_, v) <- m) v.map(_.getName).headOption.get.strip`, "Thread.getName String.strip"},
	"python": {"a.py", `import os, re, pathlib
def f():
    "a b".split()[0].upper()
    re.compile("a").match("a").span()
    pathlib.Path().parent.full_match("*")
    os.path.basename("a").title()
`, "str.upper re.Match.span pathlib.PurePath.full_match str.title"},
	"typescript": {"a.ts", `export function f() {
	"a b".split(" ").at(0).toUpperCase()
	document.createElement("canvas").toDataURL()
	new Map<string, Date>().get("a").getTime()
}`, "String.toUpperCase HTMLCanvasElement.toDataURL Date.getTime"},
}

// linker returns a function that links a file against a committed table that nothing has opened yet.
func linker(tb testing.TB, t table, path, text string) func() *link.Segment {
	runtime := parsers.NewRuntime(parsers.Options{})
	defer runtime.Close()
	tree, err := runtime.NewParser().Parse(tb.Context(), t.language.Dialects[0].Grammar, []byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	file := new(extract.Builder).Build(tree, t.language.Extract)
	return func() *link.Segment {
		rules := *t.language.Rules
		rules.Library = &link.Library{Archive: rules.Library.Archive, Platform: rules.Library.Platform}
		change := link.Change{Put: []link.Source{{Path: path, Rules: &rules, Facts: file}}}
		program, err := link.Restore(link.Checkout{}, nil, nil).Update(tb.Context(), change)
		if err != nil {
			tb.Fatal(err)
		}
		return program.File(path).Links
	}
}

func TestTypesFlowThroughTables(t *testing.T) {
	for _, table := range tables {
		sample, ok := samples[table.folder]
		if !ok {
			continue // the cases of package lang cover it
		}
		t.Run(table.folder, func(t *testing.T) {
			links := linker(t, table, sample.path, sample.text)()
			for name := range strings.FieldsSeq(sample.uses) {
				if !slices.Contains(links.Externals, name) {
					t.Errorf("%s is not among %q %s", name, links.Externals, links.Failure)
				}
			}
		})
	}
}

// BenchmarkFirstUse times opening a table and reading its built-in names.
func BenchmarkFirstUse(b *testing.B) {
	texts := map[string]string{
		"golang":     "package a\nfunc f(err error) { err.Error() }",
		"python":     `"a b".split().count("a").__abs__()` + "\nfor x in [1]: x.conjugate()",
		"typescript": `document.title.trim()`,
	}
	for _, table := range tables {
		if texts[table.folder] == "" {
			continue
		}
		b.Run(table.folder, func(b *testing.B) {
			link := linker(b, table, samples[table.folder].path, texts[table.folder])
			for b.Loop() {
				link()
			}
		})
	}
}
