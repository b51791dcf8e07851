package files_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/testkit"
)

// A view applies the changes that a tree reports.
type view struct {
	*files.Tree
	t     testing.TB
	files map[string]files.File
}

func newView(p testkit.Project, rules files.Rules) *view {
	rules.MaxFileSize, rules.MaxFiles = cmp.Or(rules.MaxFileSize, 1<<20), cmp.Or(rules.MaxFiles, 1<<20)
	tree := files.NewTree(files.Disk{Root: p.Root, MaxFileSize: rules.MaxFileSize}, rules, func(notice string) { p.T.Log(notice) })
	p.T.Cleanup(tree.Close)
	return &view{tree, p.T, map[string]files.File{}}
}

// scan returns the reason to skip each path, which is empty for a selected file.
func (v *view) scan() map[string]string {
	changes, err := v.Scan(2, nil)
	if err != nil {
		v.t.Fatal(err)
	}
	for _, path := range changes.Gone {
		delete(v.files, path)
	}
	reasons := map[string]string{}
	for _, file := range changes.Found {
		v.files[file.Path] = file
	}
	for path, file := range v.files {
		reasons[path] = file.Skip
	}
	return reasons
}

func selected(reasons map[string]string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(reasons)), func(path string) bool { return reasons[path] != "" })
}

// expect checks the reason to skip each path, which is empty for a selected file.
func expect(t *testing.T, p testkit.Project, rules files.Rules, want map[string]string) {
	t.Helper()
	if diff := gocmp.Diff(want, newView(p, rules).scan()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func touch(p testkit.Project, paths string) {
	for path := range strings.FieldsSeq(paths) {
		p.Write(path, "")
	}
}

func pick[T any](r *rand.Rand, among ...T) T { return among[r.IntN(len(among))] }

func randomFolder(r *rand.Rand) (folder string) {
	for range r.IntN(4) {
		folder = path.Join(folder, pick(r, "a", "b", "ab", "c d"))
	}
	return folder
}

func randomFile(r *rand.Rand) string {
	return path.Join(randomFolder(r), pick(r, "x", "x.c", "y.c", "a.h", "b1", "#n", "!n", "[x]", "-", "é.c"))
}

func randomRules(r *rand.Rand) string {
	var rules strings.Builder
	for range r.IntN(5) {
		rules.WriteString(pick(r, "", "", "", "!", "!", "/", "!/", "#"))
		for more := true; more; {
			rules.WriteString(pick(r, "a", "b", "ab", "c d", "x", "*", "*", "**", "**", "***", "*.c", "?", "?.?", "??.c", "a*", "*b*", "[ab]", "[!a]*", "[^x-y].c",
				"[a-c]?", "b[[:digit:]]", "[[:alpha:]-]", "[]x]", "[a", `\#n`, `\!n`, `\[x]`, "[[]x]", `x\`, "[[:odd:]]", `c\ d`, "[b-a]", "*a**"))
			if more = r.IntN(3) == 0; more {
				rules.WriteString("/")
			}
		}
		rules.WriteString(pick(r, "", "", "", "/", "  ", `\ `) + pick(r, "\n", "\n", "\r\n"))
	}
	return rules.String()
}

func TestSelectionIsThatOfGit(t *testing.T) {
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 0))
		p := testkit.New(t)
		p.Git("init", "-q")
		for i := range 120 {
			file := randomFile(r)
			if p.Write(file, "", "a/b/x", ""); i%30 == 0 {
				p.Git("--literal-pathspecs", "add", "-f", "--", file)
			}
		}
		global := p.Path("../global")
		for round := range 60 {
			rules := []string{"../global", randomRules(r), ".git/info/exclude", randomRules(r), ".gitignore", pick(r, "", "\uFEFF") + randomRules(r),
				"a/.gitignore", randomRules(r), "a/b/.gitignore", randomRules(r)}
			p.Write(rules...)
			want := strings.Split(p.Git("-c", "core.excludesFile="+global, "ls-files", "-z", "--cached", "--others", "--exclude-standard"), "\x00")
			slices.Sort(want)
			if diff := gocmp.Diff(want[1:], selected(newView(p, files.Rules{GlobalGitignore: global}).scan())); diff != "" {
				t.Fatalf("seed %d, round %d, rules %q (-git +ours):\n%s", seed, round, rules, diff)
			}
		}
	}
}

func TestAFolderNameAloneHidesNoTrackedSource(t *testing.T) {
	p := testkit.New(t)
	touch(p, "package.json build/tool.js shop/vendor/list.js vendor/modules.txt test/node_modules/fake.js node_modules/left/pad.js")
	p.Commit()
	touch(p, "dist/app.js coverage/__init__.py src/build/step.js src/vendor/copied.js web/vendor/jquery.js env/pyvenv.cfg target/CACHEDIR.TAG src/__pycache__/a.pyc")
	expect(t, p, files.Rules{}, map[string]string{
		"package.json": "", "build/tool.js": "", "shop/vendor/list.js": "", "test/node_modules/fake.js": "", "coverage/__init__.py": "", "src/build/step.js": "", "src/vendor/copied.js": "",
		"dist": "build output", "env": "virtual environment", "target": "a tool's cache", "src/__pycache__": "a tool's cache",
		"node_modules": "installed packages", "vendor": "installed packages", "web/vendor": "installed packages",
	})
}

func TestARuleForEverythingDoesNotEmptyAnUnpackedArchive(t *testing.T) {
	p := testkit.New(t, ".gitignore", "*.o\n/*\n!/debian/\n", "cache/.gitignore", "*\n")
	touch(p, "kernel/fork.c kernel/fork.o cache/a.c")
	expect(t, p, files.Rules{}, map[string]string{
		".gitignore": "", "kernel/fork.c": "", "kernel/fork.o": "ignored by .gitignore:1",
		"cache/.gitignore": "ignored by cache/.gitignore:1", "cache/a.c": "ignored by cache/.gitignore:1",
	})
}

func TestTraceignoreHidesAndBringsBack(t *testing.T) {
	p := testkit.New(t, ".gitignore", "gen/\nlogs/\n", ".traceignore", "\uFEFF*.pb.go\r\n!*/\r\n!dist\r\n!gen/\r\n!.env\r\n")
	touch(p, "go.mod a.pb.go dist/a.js gen/b.go logs/c.txt .env node_modules/x.js fixtures/a.go")
	p.Commit()
	expect(t, p, files.Rules{IgnoreDirectories: []string{"fixtures"}, IgnorePatterns: []string{".*ignore"}, Exclude: []string{"./node_*/**"}}, map[string]string{
		"go.mod": "", "dist/a.js": "", "gen/b.go": "", "logs": "ignored by .gitignore:2", "a.pb.go": "ignored by .traceignore:1", ".env": "may hold secrets",
		".gitignore": "ignored by ignore.patterns:1", ".traceignore": "ignored by ignore.patterns:1",
		"node_modules": "excluded by ./node_*/**", "fixtures": "on the configured skip list",
	})
}

func TestFilesAreSkippedWithTheirReason(t *testing.T) {
	p := testkit.New(t, "src/big.ts", strings.Repeat("x", 101), ".gitignore", "src")
	touch(p, "src/a.ts src/b.vue src/c.md src/d.min.js src/e.PNG tsconfig.json src/.env.local src/prod.env src/.env~ src/.flaskenv src/env.bak src/.netrc")
	p.Must(os.Symlink(".", p.Path("src/loop")))
	p.Must(os.Symlink("../..", p.Path("src/out.ts")))
	rules := files.Rules{NoGitignore: true, Include: []string{"src/**/*.{ts,vue,js,PNG}"}, MaxFileSize: 100, Needed: func(path string) bool { return path == "tsconfig.json" }}
	expect(t, p, rules, map[string]string{
		"src/a.ts": "", "src/b.vue": "", "tsconfig.json": "", "src/c.md": "not included", ".gitignore": "not included",
		"src/big.ts": "larger than 100 bytes", "src/d.min.js": "minified", "src/e.PNG": "binary", "src/loop": "symbolic link", "src/out.ts": "symbolic link",
		"src/.env.local": "may hold secrets", "src/prod.env": "may hold secrets",
		"src/.env~": "may hold secrets", "src/.flaskenv": "may hold secrets", "src/env.bak": "may hold secrets", "src/.netrc": "holds credentials",
	})
	if err := (&files.Rules{Exclude: []string{"a[b"}}).Check(); !strings.Contains(fmt.Sprint(err), `"a[b"`) {
		t.Errorf("got %v for a malformed glob", err)
	}
	if _, err := newView(p, files.Rules{NoGitignore: true, MaxFiles: 2}).Scan(1, nil); !strings.Contains(fmt.Sprint(err), "more than 2 files") {
		t.Errorf("got %v for too many files", err)
	}
}

func TestRepositoriesWithinAndAround(t *testing.T) {
	p := testkit.New(t, "one/.gitignore", "*.log\n/app/tmp\n/scratch/\n", "two/a.log", "", "other/a.go", "")
	touch(p, "one/app/a.go one/app/a.log one/app/tmp/b.go one/scratch/mine/c.log")
	one := p.At("one")
	one.Commit()
	one.Git("worktree", "add", "-q", "nested")
	one.Git("worktree", "add", "-q", "../beside")
	touch(p, "one/clone/a.log")
	p.At("one/clone").Commit()
	p.At("two").Commit()

	want := map[string]string{
		"one/.gitignore": "", "one/app/a.go": "", "one/app/a.log": "ignored by one/.gitignore:1", "one/app/tmp": "ignored by one/.gitignore:2",
		"one/scratch": "ignored by one/.gitignore:3", "one/clone/a.log": "", "one/nested": "another worktree", "two/a.log": "",
	}
	expect(t, p, files.Rules{Members: []string{"one", "two"}}, want)
	want["beside"], want["other/a.go"] = "another worktree", ""
	expect(t, p, files.Rules{}, want)
	expect(t, p.At("one/nested"), files.Rules{}, map[string]string{".gitignore": "", "app/a.go": ""})
	expect(t, p.At("one/app"), files.Rules{}, map[string]string{"a.go": "", "a.log": "ignored by ../.gitignore:1", "tmp": "ignored by ../.gitignore:2"})
	expect(t, p.At("one/scratch/mine"), files.Rules{}, map[string]string{"c.log": ""})
}

func FuzzIgnoreRules(f *testing.F) {
	p, r := testkit.New(f), rand.New(rand.NewPCG(1, 0))
	p.Git("init", "-q")
	for range 60 {
		p.Write(randomFile(r), "", "a/b/x", "")
	}
	for range 8 {
		f.Add(randomRules(r), randomRules(r))
	}
	f.Fuzz(func(t *testing.T, outer, inner string) {
		for _, rules := range []string{outer, inner} {
			if !utf8.ValidString(rules) || strings.ContainsAny(strings.ReplaceAll(rules, "\r\n", ""), "\x00\r") {
				t.Skip("we read other encodings and line ends, which git does not")
			}
		}
		p := testkit.Project{T: t, Root: p.Root}
		p.Write(".gitignore", outer, "a/.gitignore", inner)
		want := strings.Split(p.Git("ls-files", "-z", "--others", "--exclude-standard"), "\x00")
		slices.Sort(want)
		if diff := gocmp.Diff(want[1:], selected(newView(p, files.Rules{}).scan()), cmpopts.EquateEmpty()); diff != "" {
			t.Errorf("(-git +ours):\n%s", diff)
		}
	})
}
