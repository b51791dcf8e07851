//go:build real

package refactor_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"sort"
	"strings"
	"testing"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/quality"
	"github.com/trace/trace/core/refactor"
)

var (
	full   = flag.Bool("full", false, "make 100 renames and 20 of each other edit, anywhere in each project")
	seed   = flag.Uint64("seed", 1, "chooses the edits")
	only   = flag.String("edits", "", "the kinds of edit to make, if not all")
	locals = flag.Bool("locals", true, "also rename what is declared within functions, such as the members of object literals")
	scale  = flag.Int("scale", 1, "multiplies the number of edits")
	bisect = flag.Bool("bisect", true, "find the edit after which the compiler fails")
	keep   = flag.String("keep", "", "a folder to work in, which is not removed")
)

// A corpus is a real project with its compiler.
type corpus struct {
	// text is the name of the type of strings.
	name, extension, text string
	// folders are those that a short run edits and checks.
	folders []string
	// idioms are structural patterns, each with a replacement that means the same.
	idioms [][2]string
	// unexport matches the exports, and the comments that name them, which go before dead code is sought, in a project that has little.
	unexport string
	install  func(t *testing.T, cache string) (source string)
	check    func(cache string, folders []string) []string
}

var corpora = []corpus{
	{
		name: "gotools", extension: ".go", text: "string", folders: []string{"present", "cover", "txtar", "benchmark"},
		idioms: [][2]string{{"len($A) == 0", "0 == len($A)"}, {"$A != nil", "!($A == nil)"}, {"append($A, $$$B)", "append(($A), $$$B)"}},
		install: func(t *testing.T, cache string) string {
			return strings.TrimSpace(run(t, cache, "sh", "-c", "go mod download "+goTools+" && go list -m -f {{.Dir}} "+goTools))
		},
		check: func(_ string, folders []string) []string {
			command := []string{"go", "vet"}
			for _, folder := range folders {
				command = append(command, "./"+path.Join(folder, "..."))
			}
			return command
		},
	},
	{
		name: "rxjs", extension: ".ts", text: "string", folders: []string{"src"}, unexport: `^export .* from .*/operators/.*|^ \* .*`,
		idioms: [][2]string{{"$A.next($B)", "$A.next(($B))"}, {"$A === $B", "$B === $A"}, {"new $A($$$B)", "(new $A($$$B))"}, {"!$A", "!!!$A"}},
		install: func(t *testing.T, cache string) string {
			if _, err := os.Stat(filepath.Join(cache, "node_modules", "rxjs")); err != nil {
				run(t, cache, "npm", "install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", "rxjs@7.8.2", "typescript@5.6.3")
			}
			return filepath.Join(cache, "node_modules", "rxjs")
		},
		check: func(cache string, _ []string) []string {
			return []string{filepath.Join(cache, "node_modules", ".bin", "tsc"), "-p", ".", "--incremental", "false", "--skipLibCheck"}
		},
	},
}

const goTools = "golang.org/x/tools@v0.50.0"

func command(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, args[0], args[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func run(t *testing.T, dir string, args ...string) string {
	t.Helper()
	out, err := command(t.Context(), dir, args...)
	if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, out)
	}
	return out
}

// TestRealEdits makes random edits to real projects, one after another, and then asks the compiler.
func TestRealEdits(t *testing.T) {
	cache, err := os.UserCacheDir()
	if cache = filepath.Join(cache, "trace-real", "refactor-1"); err != nil || os.MkdirAll(cache, 0o755) != nil {
		t.Fatal("no cache folder: ", err)
	}
	for _, c := range corpora {
		t.Run(c.name, func(t *testing.T) {
			p := testkit.Project{T: t, Root: filepath.Join(t.TempDir(), c.name)}
			if *keep != "" {
				p.Root = filepath.Join(*keep, c.name)
				p.Remove(".")
			}
			p.Must(os.CopyFS(p.Root, os.DirFS(c.install(t, cache))))
			p.Remove("dist")
			p.Remove("package.json") // which makes every file public, and so nothing dead
			if *full {
				c.folders = []string{"."}
			}
			d := &driver{corpus: c, T: t, p: p, random: rand.New(rand.NewPCG(*seed, 0))}
			d.makeEdits()
			d.compile(c.check(cache, c.folders))
		})
	}
}

type driver struct {
	corpus
	*testing.T
	p      testkit.Project
	random *rand.Rand
	index  *core.Index
	editor *refactor.Editor
	serial int
	chosen map[string]bool
	// made lists the edits that were applied, in order, and plans what each did.
	made  []string
	plans []*refactor.Plan
}

func (d *driver) makeEdits() {
	d.index, d.chosen = openIndex(d.T, d.p.Root), map[string]bool{}
	d.reopen()
	for _, kind := range []struct {
		name        string
		short, full int
		choose      func() (string, *refactor.Plan, error)
	}{
		{"rename", 20, 100, d.rename}, {"signature", 5, 20, d.signature}, {"extract", 5, 20, d.extract},
		{"move-symbol", 3, 20, d.moveSymbol}, {"move-file", 2, 20, d.moveFile}, {"move-away", 1, 20, d.moveAway}, {"codemod", 2, 20, d.codemod}, {"remove", 2, 20, d.remove},
	} {
		if *only != "" && !strings.Contains(*only, kind.name) {
			continue
		}
		clear(d.chosen)
		count, refused := kind.short, 0
		if *full {
			count = kind.full
		}
		tried := 0
		for range count * *scale {
			d.serial++
			what, plan, err := kind.choose()
			if what == "" {
				break
			} else if tried++; err == nil && len(plan.Doubtful) > 0 {
				err = fmt.Errorf("%d doubtful, such as %v", len(plan.Doubtful), plan.Doubtful[0])
			}
			if err != nil {
				refused++
				d.Logf("refused: %s %s: %v", kind.name, what, err)
				continue
			}
			d.apply(kind.name+" "+what, plan)
		}
		if d.Logf("%s: %d of %d refused", kind.name, refused, tried); kind.name == "rename" && refused == tried {
			d.Error("no rename was applied, so the compiler has nothing to judge")
		}
	}
}

func (d *driver) reopen() {
	var err error
	d.editor, err = refactor.Open(d.Context(), d.index)
	d.p.Must(err)
}

func (d *driver) apply(what string, plan *refactor.Plan) {
	d.p.Must(plan.Apply(d.Context()))
	d.made, d.plans = append(d.made, what), append(d.plans, plan)
	d.reopen()
}

// compile fails the test if the compiler does, and names the first edit that it rejects.
func (d *driver) compile(check []string) {
	out, err := command(d.Context(), d.p.Root, check...)
	if err == nil {
		return
	}
	if d.Errorf("after %d edits:\n%s", len(d.made), out); !*bisect {
		return
	}
	applied := len(d.plans)
	first := sort.Search(len(d.plans), func(count int) bool {
		for ; applied > count; applied-- {
			for _, f := range d.plans[applied-1].Files {
				d.replace(f.NewPath, f.Path, f.Before)
			}
		}
		for ; applied < count; applied++ {
			for _, f := range d.plans[applied].Files {
				d.replace(f.Path, f.NewPath, f.After)
			}
		}
		_, err := command(d.Context(), d.p.Root, check...)
		return err != nil
	})
	if first == 0 {
		d.Fatal("the compiler rejects the project as it came")
	}
	d.Errorf("the first to fail is %s\n%s", d.made[first-1], show(d.plans[first-1], nil))
}

func (d *driver) replace(gone, file, text string) {
	if gone != "" {
		d.p.Remove(gone)
	}
	if file != "" {
		d.p.Write(file, text)
	}
}

// files returns the sources that the compiler checks.
func (d *driver) files() (files []graph.Symbol) {
	for file := range d.editor.Snapshot().Files() {
		isChosen := slices.ContainsFunc(d.folders, func(folder string) bool { return folder == "." || strings.HasPrefix(file.Path(), folder+"/") })
		if isChosen && path.Ext(file.Path()) == d.extension && !strings.Contains(file.Path(), "testdata/") && !strings.Contains(file.Decl().Unit.Facts.Constraint, "ignore") {
			files = append(files, file)
		}
	}
	return files
}

// symbol returns any that passes a test, with equal odds.
func (d *driver) symbol(test func(graph.Symbol) bool) graph.Symbol {
	var symbols []graph.Symbol
	for _, file := range d.files() {
		symbols = append(symbols, graph.Distinct(file.Within())...)
	}
	d.random.Shuffle(len(symbols), func(a, b int) { symbols[a], symbols[b] = symbols[b], symbols[a] })
	if at := slices.IndexFunc(symbols, func(s graph.Symbol) bool { return s.Name() != "_" && !d.chosen[s.ID()] && test(s) }); at >= 0 {
		d.chosen[symbols[at].ID()] = true
		return symbols[at]
	}
	return graph.Symbol{}
}

func pick[T any](d *driver, choices []T) T { return choices[d.random.IntN(len(choices))] }

// isNamed leaves out what nobody would ask to rename: the names that the language fixes, and computed ones.
func isNamed(s graph.Symbol) bool {
	return !slices.Contains([]string{"init", "main", "constructor"}, s.Name()) && !strings.HasPrefix(s.Name(), "[") && !strings.HasPrefix(s.Name(), "Example")
}

func (d *driver) rename() (string, *refactor.Plan, error) {
	s := d.symbol(func(s graph.Symbol) bool { return isNamed(s) && (*locals || !s.IsLocal()) })
	plan, err := d.editor.Rename(d.Context(), s, fmt.Sprint(s.Name(), "R", d.serial))
	return s.ID(), plan, err
}

func (d *driver) remove() (string, *refactor.Plan, error) {
	if d.unexport != "" {
		plan, err := d.editor.Rewrite(d.Context(), refactor.Codemod{Pattern: d.unexport, Replacement: "export {};", Regex: true, Keep: func(file string) bool { return path.Ext(file) == d.extension }})
		d.p.Must(err)
		d.apply("unexport", plan)
		d.unexport = ""
	}
	liveness, err := quality.LivenessOf(d.Context(), d.editor.Snapshot())
	d.p.Must(err)
	s := d.symbol(func(s graph.Symbol) bool {
		v := liveness.Of(s)
		return v.IsDead() && v.User.IsZero() && s.UseCount() == 0
	})
	if s.IsZero() {
		return "", nil, nil
	}
	plan, err := d.editor.Remove(d.Context(), s)
	return s.ID(), plan, err
}

func (d *driver) signature() (string, *refactor.Plan, error) {
	s := d.symbol(func(s graph.Symbol) bool {
		return s.IsCallable() && !s.IsLocal() && len(s.Incoming(graph.Calls, graph.Constructs)) > 0
	})
	var names []string
	if node, err := s.Syntax(d.Context()); err == nil {
		for _, parameter := range node.Find(syntax.Function).Get(syntax.Target).All(syntax.Other) {
			for _, name := range parameter.All(syntax.Target) {
				if s.Parameters().Has(name.Text()) && name.Text() != "_" {
					names = append(names, name.Text())
				}
			}
		}
	}
	added := refactor.Add{Name: fmt.Sprint("added", d.serial), Type: d.text, Value: `"a"`, Position: new(0)}
	changes := []refactor.Change{added}
	switch choice := d.random.IntN(4); {
	case choice == 0 && len(names) > 0:
		changes = []refactor.Change{refactor.Relabel{Name: pick(d, names), NewName: added.Name}}
	case choice == 1 && len(names) == 2 && !strings.ContainsAny(s.Signature(), "?="):
		changes = []refactor.Change{refactor.Reorder{names[1], names[0]}}
	case choice == 2: // One is added first, so that there is one to drop.
		plan, err := d.editor.ChangeSignature(d.Context(), s, added)
		if err != nil || len(plan.Doubtful) > 0 {
			return s.ID(), plan, err
		}
		d.apply("signature "+s.ID(), plan)
		s, err = d.editor.Snapshot().Lookup(s.ID())
		d.p.Must(err)
		changes = []refactor.Change{refactor.Drop{Name: added.Name}}
	}
	plan, err := d.editor.ChangeSignature(d.Context(), s, changes...)
	return fmt.Sprintf("%s %T", s.ID(), changes[0]), plan, err
}

// extract takes one to three whole statements of some block, which no jump leaves early.
func (d *driver) extract() (string, *refactor.Plan, error) {
	for {
		file := pick(d, d.files())
		root, err := file.Syntax(d.Context())
		d.p.Must(err)
		var blocks [][]*syntax.Node
		root.Walk(func(n *syntax.Node) bool {
			statements, function := slices.Collect(n.Code()), n
			for function != nil && !function.Is(syntax.Function) {
				function = function.Parent
			}
			if n.Is(syntax.Block) && function != nil && len(statements) > 0 && !statements[0].Is(syntax.Block) {
				blocks = append(blocks, statements)
			}
			return true
		})
		if len(blocks) == 0 {
			continue
		}
		statements := pick(d, blocks)
		statements = statements[d.random.IntN(len(statements)):]
		statements = statements[:min(len(statements), 1+d.random.IntN(3))]
		final, jumps := statements[len(statements)-1], false
		for _, statement := range statements {
			statement.Walk(func(n *syntax.Node) bool {
				jumps = jumps || n.Is(syntax.Break, syntax.Continue, syntax.Goto) || n.Kind == "defer_statement" || n.Is(syntax.Return) && !final.Is(syntax.Return)
				return !n.Is(syntax.Function)
			})
		}
		text, _ := file.Snapshot().Text(file.Path())
		first, last := text.LineAt(statements[0].Start), text.LineAt(final.End-1)
		if !jumps && first > text.LineAt(final.Parent.Parent.Start) && strings.TrimSpace(text.String()[text.Offset(first):statements[0].Start]) == "" {
			plan, err := d.editor.Extract(d.Context(), file, first, last, fmt.Sprint("extracted", d.serial))
			return fmt.Sprintf("%s:%d-%d", file.Path(), first, last), plan, err
		}
	}
}

func isTopLevel(s graph.Symbol) bool {
	return s.Parent().IsFile() && s.Kind() != "method" && s.Kind() != "property" && !s.IsLocal()
}

// moveSymbol moves one to a new file beside its own, or to another of its folder.
func (d *driver) moveSymbol() (string, *refactor.Plan, error) {
	s := d.symbol(func(s graph.Symbol) bool { return isTopLevel(s) })
	to := d.newPath(path.Dir(s.Path()), s.Path())
	siblings := slices.DeleteFunc(d.files(), func(file graph.Symbol) bool {
		return path.Dir(file.Path()) != path.Dir(to) || file.Path() == s.Path() || graph.IsTestPath(file.Path()) || graph.IsTestPath(to)
	})
	if len(siblings) > 0 && d.random.IntN(2) == 0 {
		to = pick(d, siblings).Path()
	}
	plan, err := d.editor.Move(d.Context(), s, to)
	return s.ID() + " " + to, plan, err
}

// moveAway moves an exported symbol to a new folder, and so in Go to a new package. Most need something that is not exported.
func (d *driver) moveAway() (string, *refactor.Plan, error) {
	s := d.symbol(func(s graph.Symbol) bool {
		return isTopLevel(s) && s.IsExported() && !graph.IsTestPath(s.Path())
	})
	to := path.Join(path.Dir(s.Path()), fmt.Sprint("away", d.serial), path.Base(s.Path()))
	plan, err := d.editor.Move(d.Context(), s, to)
	return s.ID() + " " + to, plan, err
}

func (d *driver) newPath(folder, like string) string {
	return path.Join(folder, fmt.Sprint("moved", d.serial, path.Base(like)))
}

// moveFile renames a Go file within its package, and takes any other to a new folder.
func (d *driver) moveFile() (string, *refactor.Plan, error) {
	file := pick(d, d.files())
	to := d.newPath(path.Dir(file.Path()), file.Path())
	if d.extension != ".go" {
		to = d.newPath(path.Join(path.Dir(pick(d, d.files()).Path()), "sub"), file.Path())
	}
	plan, err := d.editor.Move(d.Context(), file, to)
	return file.Path() + " " + to, plan, err
}

func (d *driver) codemod() (string, *refactor.Plan, error) {
	for range 1000 {
		idiom, file := pick(d, d.idioms), pick(d, d.files())
		plan, err := d.editor.Rewrite(d.Context(), refactor.Codemod{Pattern: idiom[0], Replacement: idiom[1], Keep: func(path string) bool { return path == file.Path() }})
		if err != nil || len(plan.Files) > 0 {
			return idiom[0] + " in " + file.Path(), plan, err
		}
	}
	return "anything", nil, errors.New("nothing matches")
}
