package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A corpus is a pinned body of real code, with the questions to ask of it.
type corpus struct {
	name, version string
	// fetch returns a folder with the corpus in it. It may use the empty folder scratch.
	fetch func(ctx context.Context, version, scratch string) (string, error)
	keep  []string // top-level names, or nil for all
	drop  []string // patterns of names at any depth
	runs  int
	// folder, if set, is the corpus, and nothing is fetched.
	folder string
	// symbols are each declared once, so that every program takes them for the same thing.
	// Without them, only the row everything is measured.
	symbols []string
	edit    edit
}

// An edit appends to a file a function that calls callee. The same file declares
// that, so every program can resolve the call, and a miss means a stale answer.
type edit struct {
	path, callee string
	function     string // a format that takes the new function's name and the callee
}

const goFunction = "\nfunc %s() { %s(\"\") }\n"

var corpora = []*corpus{
	{
		name: "django", version: "5.2.9", runs: 3,
		fetch: fromPyPI("django", "3a4ea88a70370557ab1930b332fd2887a9f48654261cdffda663fef5976bb00a"),
		keep:  []string{"django"}, drop: []string{"*.mo", "*.po"},
		symbols: strings.Fields(`import_string mark_safe force_str format_html get_random_string
			constant_time_compare iri_to_uri conditional_escape patch_vary_headers make_hashable`),
		edit: edit{"django/db/models/options.py", "normalize_together", "\n\ndef %s():\n    return %s(\"\")\n"},
	},
	{
		name: "gotools", version: "v0.50.0", runs: 3,
		fetch: fromGoModule("golang.org/x/tools", "h1:c2ifzfcuY7L90lZ2aKd8S4K2NpASF08SZx9ZuJkHmSU="),
		drop:  []string{"testdata"},
		symbols: strings.Fields(`emitLoad emitJump emitConv emitStore NeedsGoPackages
			AddNamedImport IntuitiveMethodSet ImportPathToAssumedName CreateProgram MustDeref`),
		edit: edit{"go/packages/packages.go", "splitIntoChunks", goFunction},
	},
	{
		name: "rxjs", version: "7.8.2", runs: 3,
		fetch: fromNPM("rxjs", "2312f8ffd9726ffd7bd53ea12c5f13663d09a3dc3326f448c70b88f5ef6fac82"),
		keep:  []string{"src", "package.json", "tsconfig.json"},
		symbols: strings.Fields(`operate createOperatorSubscriber innerFrom isFunction executeSchedule
			arrRemove popScheduler mergeInternals createErrorClass mapOneOrManyArgs`),
		edit: edit{"src/internal/Observable.ts", "getPromiseCtor", "\nexport function %s() {\n  return %s(Promise);\n}\n"},
	},
	{
		name: "gotree", version: "go1.26.8", runs: 1,
		fetch: fromGoToolchain,
		drop:  []string{"testdata", "vendor"},
		symbols: strings.Fields(`QueryEscape MustCompile ParseDuration SplitHostPort MkdirTemp
			EvalSymlinks NewServeMux ParseCertificate CanonicalMIMEHeaderKey LimitReader`),
		edit: edit{"net/http/server.go", "validNextProto", goFunction},
	},
	{
		name: "wagtail", version: "6.4.2",
		fetch: fromPyPI("wagtail", "1ceff33a6edae02668d8cd08ea77fc7c1d9835986cb1b75a8fa1b353535ddd90"),
		keep:  []string{"wagtail"}, drop: []string{"*.mo", "*.po"},
	},
	{ // C++, JavaScript, Kotlin, Java, Objective-C, TypeScript and Ruby
		name: "react-native", version: "0.76.9",
		fetch: fromNPM("react-native", "aef5ca9b8a621db566488b82e46c86ed5662d48b7a1080f8a14a86d5454b97b3"),
		drop:  []string{"hermesc"},
	},
}

// materialize returns the folder of the corpus, which it fetches the first time.
func (c *corpus) materialize(ctx context.Context, cache string) (string, error) {
	if c.folder != "" {
		return c.folder, nil
	}
	dir := filepath.Join(cache, "corpora", c.name+"-"+c.version)
	return dir, once(dir, func() error {
		scratch, err := os.MkdirTemp("", "trace-bench-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(scratch)
		source, err := c.fetch(ctx, c.version, scratch)
		if err != nil {
			return err
		}
		return os.CopyFS(dir, selection{os.DirFS(source), c})
	})
}

// A selection is the files of a package that belong to a corpus.
type selection struct {
	fs.FS
	*corpus
}

func (s selection) ReadDir(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(s.FS, dir)
	return slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		matches := func(pattern string) bool {
			matched, _ := path.Match(pattern, entry.Name())
			return matched
		}
		return slices.ContainsFunc(s.drop, matches) || dir == "." && s.keep != nil && !slices.Contains(s.keep, entry.Name())
	}), err
}

type fetcher = func(ctx context.Context, version, scratch string) (string, error)

func fromPyPI(name, sum string) fetcher {
	return func(ctx context.Context, version, scratch string) (string, error) {
		wheel, err := download(ctx, scratch, sum, "python3", "-m", "pip", "download", "--no-deps", "--only-binary=:all:", name+"=="+version)
		if err == nil {
			_, err = setUp(ctx, scratch, nil, "python3", "-m", "zipfile", "--extract", wheel, ".")
		}
		return scratch, err
	}
}

func fromNPM(name, sum string) fetcher {
	return func(ctx context.Context, version, scratch string) (string, error) {
		tarball, err := download(ctx, scratch, sum, "npm", "pack", name+"@"+version)
		if err == nil {
			_, err = setUp(ctx, scratch, nil, "tar", "xzf", tarball)
		}
		return filepath.Join(scratch, "package"), err
	}
}

// download runs a command that leaves one file in an empty folder, and checks that file's SHA-256.
func download(ctx context.Context, dir, want string, command ...string) (string, error) {
	if _, err := setUp(ctx, dir, nil, command...); err != nil {
		return "", err
	}
	entries, err := os.ReadDir(dir)
	if err != nil || len(entries) != 1 {
		return "", fmt.Errorf("%s did not leave one file", strings.Join(command, " "))
	}
	name := entries[0].Name()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		return "", err
	}
	return name, checkSum(name, fmt.Sprintf("%x", sha256.Sum256(data)), want)
}

func checkSum(name, got, want string) error {
	if got != want {
		return fmt.Errorf("%s has the checksum %s, not the pinned %s", name, got, want)
	}
	return nil
}

func fromGoModule(name, sum string) fetcher {
	return func(ctx context.Context, version, scratch string) (string, error) {
		report, err := setUp(ctx, scratch, nil, "go", "mod", "download", "-json", name+"@"+version)
		if err != nil {
			return "", err
		}
		var module struct{ Dir, Sum string }
		if err := json.Unmarshal([]byte(report), &module); err != nil {
			return "", err
		}
		return module.Dir, checkSum(name, module.Sum, sum)
	}
}

// fromGoToolchain has the go command fetch and verify that release, unless it is the one installed.
func fromGoToolchain(ctx context.Context, version, scratch string) (string, error) {
	root, err := setUp(ctx, scratch, []string{"GOTOOLCHAIN=" + version}, "go", "env", "GOROOT")
	return filepath.Join(root, "src"), err
}
