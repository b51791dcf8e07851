package compiler

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/nested"
)

// A checker has the name of its program. It must write nothing in the project.
type checker struct {
	name     string
	dialects []string
	run      func(context.Context, job) ([]Diagnostic, error)
}

// checkers returns those of each language, the preferred one first.
func checkers() [][]checker {
	python := []string{"python"}
	return [][]checker{
		{{"tsc", []string{"typescript", "tsx"}, runTSC}},
		{{"pyright", python, runPyright}, {"mypy", python, runMypy}},
		{{"go", []string{"go"}, runGo}},
	}
}

// byLine returns the parser of output that has a complaint on each line that matches. Indented lines go on with the one above.
func byLine(pattern string) func(string) []Diagnostic {
	re := regexp.MustCompile(`(?m)^` + pattern + `$(?P<more>(?:\n[ \t].*)*)`)
	return func(output string) (found []Diagnostic) {
		for _, m := range re.FindAllStringSubmatch(output, -1) {
			group := func(name string) string {
				if i := re.SubexpIndex(name); i >= 0 {
					return m[i]
				}
				return ""
			}
			d := Diagnostic{Path: group("path"), Severity: cmp.Or(group("severity"), "error"), Code: group("code"), Message: oneLine(group("message") + group("more"))}
			d.Line, _ = strconv.Atoi(group("line")) // Absent, it is 0.
			d.Column, _ = strconv.Atoi(group("column"))
			found = append(found, d)
		}
		return found
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// manifests returns the files of a name that bear on the job's path: the nearest above it, and all below it.
func (j job) manifests(name string) (found []string) {
	for dir := range folders.Upward(j.path) {
		if file := folders.Child(dir, name); j.snapshot.Checkout().Has(file) {
			found = append(found, file)
			break
		}
	}
	for _, file := range filesNamed(j.snapshot, name) {
		if folders.Holds(j.path, file) && !slices.Contains(found, file) && !strings.Contains("/"+strings.TrimPrefix(file, j.path), "/testdata/") {
			found = append(found, file)
		}
	}
	return found
}

// scratch returns a folder for a checker's cache, and what removes it if it cannot be kept.
func (j job) scratch(name string) (dir string, done func(), err error) {
	if dir = j.kept(name); dir != "" {
		return dir, func() {}, os.MkdirAll(dir, 0o700)
	}
	dir, err = os.MkdirTemp("", "trace-"+name)
	return dir, func() { os.RemoveAll(dir) }, err
}

func runTSC(ctx context.Context, j job) (found []Diagnostic, err error) {
	configs := j.manifests("tsconfig.json")
	if len(configs) == 0 {
		return nil, errors.New("there is no tsconfig.json")
	}
	cache, done, err := j.scratch("tsc")
	if err != nil {
		return nil, err
	}
	defer done()
	parse := byLine(`(?:(?P<path>\S.*?)\((?P<line>\d+),(?P<column>\d+)\): )?(?P<severity>error|warning) (?P<code>TS\d+): (?P<message>.*)`)
	for i := 0; i < len(configs); i++ {
		// tsc does not check the projects that one refers to, and many a tsconfig.json has nothing else.
		for _, other := range j.references(configs[i]) {
			if !slices.Contains(configs, other) {
				configs = append(configs, other)
			}
		}
		state := filepath.Join(cache, fmt.Sprintf("%016x.tsbuildinfo", facts.Hash(configs[i])))
		more, err := j.check(ctx, path.Dir(configs[i]), parse, "tsc",
			"--project", "./"+path.Base(configs[i]), "--noEmit", "--pretty", "false", "--incremental", "--tsBuildInfoFile", state)
		if err != nil {
			return nil, err
		}
		found = append(found, more...)
	}
	return found, nil
}

func (j job) references(config string) (others []string) {
	var parsed struct{ References []struct{ Path string } }
	data, _ := j.snapshot.Checkout().Read(config) // tsc says what is wrong with it.
	_ = nested.DecodeJSON(data, &parsed)
	for _, r := range parsed.References {
		other := folders.Join(folders.Parent(config), r.Path)
		if path.Ext(other) != ".json" {
			other = folders.Child(other, "tsconfig.json")
		}
		if j.snapshot.Checkout().Has(other) {
			others = append(others, other)
		}
	}
	return others
}

// pythonArgs names the job's path. Without one, the checker's own configuration says what to check.
func (j job) pythonArgs(args ...string) []string {
	if j.path == "" {
		return args
	}
	return append(args, "./"+j.path)
}

func runPyright(ctx context.Context, j job) ([]Diagnostic, error) {
	return j.check(ctx, "", func(output string) (found []Diagnostic) {
		var report struct {
			GeneralDiagnostics []struct {
				File, Severity, Message, Rule string
				Range                         struct{ Start struct{ Line, Character int } }
			}
		}
		_ = json.Unmarshal([]byte(output), &report) // Then its exit status tells of the failure.
		for _, d := range report.GeneralDiagnostics {
			if start := d.Range.Start; d.Severity != "information" {
				found = append(found, Diagnostic{Path: d.File, Line: start.Line + 1, Column: start.Character + 1, Severity: d.Severity, Code: d.Rule, Message: oneLine(d.Message)})
			}
		}
		return found
	}, "pyright", j.pythonArgs("--outputjson")...)
}

func runMypy(ctx context.Context, j job) ([]Diagnostic, error) {
	cache, done, err := j.scratch("mypy")
	if err != nil {
		return nil, err
	}
	defer done()
	parse := byLine(`(?P<path>\S.*?):(?:(?P<line>\d+):)?(?:(?P<column>\d+):)? (?P<severity>error|warning): (?P<message>.*?)(?:  \[(?P<code>[\w-]+)\])?`)
	j.path = cmp.Or(j.path, ".")
	return j.check(ctx, "", parse, "mypy", j.pythonArgs("--cache-dir", cache, "--show-column-numbers", "--hide-error-end", "--no-pretty", "--no-color-output")...)
}

// runGo compiles packages and their tests, and links nothing.
func runGo(ctx context.Context, j job) (found []Diagnostic, err error) {
	modules := j.manifests("go.mod")
	if len(modules) == 0 {
		return nil, errors.New("there is no go.mod")
	}
	parse := byLine(`(?:(?P<path>[^\s#].*?\.go):(?P<line>\d+):(?:(?P<column>\d+):)? )?(?P<message>[^\s#].*)`)
	for _, module := range modules {
		more, err := j.check(ctx, path.Dir(module), parse, "go", "list", "-e", "-export", "-test", "-buildvcs=false", "-gcflags=-e", "-f", "{{with .Error}}{{.}}{{end}}", "./...")
		if err != nil {
			return nil, err
		}
		found = append(found, more...)
	}
	return found, nil
}
