package lang_test

import (
	"bytes"
	"flag"
	"fmt"
	"io/fs"
	"log/slog"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/doccheck"
	"github.com/trace/trace/core/flow"
	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/inventory"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/core/refactor"
	"github.com/trace/trace/core/security"
	"github.com/trace/trace/core/service"
	"github.com/trace/trace/core/wiring"
)

// FuzzFactsAndLinks covers the extractors, the stored form of facts, the readers of manifests and the resolver.
func FuzzFactsAndLinks(f *testing.F) {
	projects := archives(f, "testdata/*/*.txtar")
	outlines := os.DirFS("outline/testdata/project")
	_ = fs.WalkDir(outlines, ".", func(name string, _ fs.DirEntry, _ error) error {
		if text, err := fs.ReadFile(outlines, name); err == nil {
			projects["outline"] = append(projects["outline"], txtar.File{Name: name, Data: text})
		}
		return nil
	})
	fuzzEdits(f, projects, func(t *testing.T, _ *core.Index, s *graph.Snapshot, edited string) any {
		if failure := failureOf(s); failure != "" {
			t.Fatal(failure)
		}
		got := links(s.Program())
		if diff := cmp.Diff(links(linkAfresh(t, s)), got); diff != "" {
			t.Fatalf("-fresh +incremental:\n%s", diff)
		}
		if file := s.Program().File(edited); file != nil {
			checkFacts(t, file.Facts, must(s.Checkout().Read(edited)))
		}
		return got
	})
}

func checkFacts(t *testing.T, f *facts.File, text []byte) {
	lines := uint32(bytes.Count(text, []byte("\n")) + 1)
	for id, d := range f.Decls[1:] {
		if int(d.Parent) > id || d.Start > d.End || d.Head > d.HeadEnd || int(max(d.End, d.HeadEnd)) > len(text) || d.FirstLine > d.LastLine || max(d.Line, d.LastLine) > lines {
			t.Fatalf("in %d bytes and %d lines, %q is %+v", len(text), lines, f.Names.Get(d.Name), d)
		}
	}
	for _, ref := range f.Code().Refs {
		if ref.Line < 1 || ref.Line > lines || int(ref.From) >= len(f.Decls) || int(ref.Expr) >= len(f.Code().Exprs) {
			t.Fatalf("in %d lines there is %+v", lines, ref)
		}
	}
	stored := must(facts.Decode(f.Encode()))
	if !slices.Equal(stored.Decls, f.Decls) || !slices.Equal(stored.Code().Exprs, f.Code().Exprs) || !bytes.Equal(stored.Encode(), f.Encode()) {
		t.Fatal("the facts changed in being stored")
	}
}

// FuzzAnalyses covers what reads bodies, templates, migrations and Compose files. What it finds must lie within its file.
func FuzzAnalyses(f *testing.F) {
	var log strings.Builder // Some analyses outlive a fault, and only log it.
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	projects := archives(f, "testdata/*/*.txtar", "../flow/testdata/*.txtar", "../framework/testdata/*.txtar", "../quality/testdata/*.txtar",
		"../security/testdata/*.txtar", "../service/testdata/*.txtar", "../wiring/testdata/*.txtar")
	fuzzEdits(f, projects, func(t *testing.T, _ *core.Index, s *graph.Snapshot, edited string) any {
		log.Reset()
		var found []string
		ctx, files := t.Context(), slices.Collect(s.Files())
		text, _ := s.Checkout().Read(edited)
		note := func(file string, line int, what ...any) {
			if found = append(found, fmt.Sprintln(file, line, what)); file == edited && (line < 1 || line > bytes.Count(text, []byte("\n"))+1) {
				t.Errorf("there is no line %d for %v", line, what)
			}
		}
		for _, one := range slices.Concat(must(security.Findings(ctx, s)), must(quality.Smells(ctx, files)), must(quality.Antipatterns(ctx, s, quality.Scope{}))) {
			note(one.Path, one.Line, one.Message)
		}
		for _, route := range must(framework.Routes(ctx, s)).Routes {
			note("", 0, route.String(), route.Handler.Name)
		}
		wired := must(wiring.Of(ctx, s))
		note("", 0, len(wired.Models), len(wired.Tables), len(wired.Events), len(must(service.Of(ctx, s, service.Options{})).Links), len(must(inventory.Artifacts(ctx, s, ""))))
		must(quality.LivenessOf(ctx, s))
		if file, ok := s.File(edited); ok {
			for _, render := range wired.Renders(ctx, file) {
				note(render.Path, render.Line, render.Name)
			}
			for _, symbol := range file.Within() {
				blocks, _ := flow.Control(ctx, symbol, true)
				note(edited, symbol.Line(), symbol.Signature(), symbol.Summary(), len(blocks))
			}
			for _, edge := range file.Outgoing() {
				conditions, _ := flow.Conditions(ctx, edge)
				note(edited, edge.Line, conditions)
			}
		}
		references, _ := doccheck.References(ctx, s, edited)
		for _, reference := range references {
			note(edited, reference.Line, reference.Text)
		}
		if strings.Contains(log.String(), " fault=") {
			t.Fatal(strings.ReplaceAll(log.String(), `\n`, "\n"))
		}
		return found
	})
}

// FuzzRefactorings plans each kind for the symbols and lines of a file. One is refused, or starts from the text that is there, and leaves it.
func FuzzRefactorings(f *testing.F) {
	projects := archives(f, "testdata/*/*.txtar", "../refactor/testdata/*.txtar")
	fuzzEdits(f, projects, func(t *testing.T, index *core.Index, s *graph.Snapshot, edited string) any {
		var planned []string
		note := func(plan *refactor.Plan, err error) {
			for i := 0; err == nil && i < len(plan.Files); i++ {
				file := plan.Files[i]
				if text, _ := s.Checkout().Read(file.Path); string(text) != file.Before {
					t.Errorf("%s is not, or no longer, what a plan starts from", file.Path)
				}
				planned = append(planned, file.NewPath, file.After)
			}
		}
		file, ok := s.File(edited)
		if !ok {
			return nil
		}
		const samples = 3
		ctx, editor, elsewhere := t.Context(), must(refactor.Open(t.Context(), index)), "other/moved"+path.Ext(edited)
		symbols, random := file.Within(), rand.New(rand.NewPCG(s.Program().File(edited).Facts.Sum, 0))
		note(editor.Move(ctx, file, elsewhere))
		for range min(samples, len(symbols)) {
			symbol := symbols[random.IntN(len(symbols))]
			first, last := symbol.Lines()
			first += random.IntN(last - first + 1)
			note(editor.Rename(ctx, symbol, "Renamed"))
			note(editor.Move(ctx, symbol, elsewhere))
			note(editor.Remove(ctx, symbol))
			note(editor.ChangeSignature(ctx, symbol, refactor.Add{Name: "added", Type: "int", Value: "1"}))
			note(editor.Extract(ctx, file, first, first+random.IntN(last-first+1), "extracted"))
		}
		return planned
	})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func archives(f *testing.F, patterns ...string) map[string][]txtar.File {
	projects := map[string][]txtar.File{}
	for _, pattern := range patterns {
		names := must(filepath.Glob(pattern))
		if len(names) == 0 {
			f.Fatalf("nothing matches %s", pattern)
		}
		for _, name := range names {
			projects[filepath.ToSlash(name)] = must(txtar.ParseFile(name)).Files
		}
	}
	return projects
}

// fuzzEdits gives one file of one of some projects another text, and has check look at the result.
// Once the edit is undone, check must return what it did before.
func fuzzEdits(f *testing.F, projects map[string][]txtar.File, check func(t *testing.T, index *core.Index, s *graph.Snapshot, edited string) any) {
	type sample struct {
		index *core.Index
		txtar.File
	}
	samples := map[string]sample{}
	for project, files := range projects {
		p := testkit.New(f)
		index := must(core.Open(p.Root, core.Options{Languages: all.Languages(), Platform: platform}))
		f.Cleanup(func() { p.Must(index.Close()) })
		for _, file := range files {
			if name := path.Join(project, file.Name); file.Name != "want" {
				p.Write(file.Name, string(file.Data))
				samples[name] = sample{index, file}
				if testFlag("fuzz") != "" { // A plain run has other tests of these files, and tries only the inputs that once failed.
					f.Add(name, string(file.Data), []byte("\x02same\x05size"))
				}
			}
		}
		if testFlag("fuzzworker") == "true" {
			must(index.Snapshot(f.Context())) // To compile a grammar may take longer than one input is given.
		}
	}
	f.Fuzz(func(t *testing.T, name, text string, script []byte) {
		file, ok := samples[name]
		if !ok {
			t.Skip("there is no such file")
		}
		put := func(text string) any {
			testkit.Project{T: t, Root: file.index.Root()}.Write(file.Name, text)
			return check(t, file.index, must(file.index.Reindex(t.Context(), false, file.Name)), file.Name)
		}
		before := put(string(file.Data))
		text = testkit.Shuffle(text, script)
		t.Logf("%s becomes\n%s", name, text)
		put(text)
		if diff := cmp.Diff(before, put(string(file.Data))); diff != "" {
			t.Errorf("-before the edit +after it was undone:\n%s", diff)
		}
	})
}

func testFlag(name string) string { return flag.Lookup("test." + name).Value.String() }
