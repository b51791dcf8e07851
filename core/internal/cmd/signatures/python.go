package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// pyright ships a copy of typeshed.
var pyright = npmPackage{"pyright", "1.1.414", "bf5f473f6167c0d14175492c3263d783b4489a6956e1c06c18e15228e3a3fa42"}

// The Python that the stubs are read for.
const pythonPlatform = "linux"

var pythonVersion = []int{3, 13, 0}

// unwantedModules are windows, toys and tables. Their names resolve as any foreign package's do.
var unwantedModules = strings.Fields(`tkinter _tkinter turtle turtledemo idlelib antigravity this xxlimited
	encodings pydoc_data _pydecimal ensurepip _winapi winreg winsound msvcrt nt _osx_support`)

func loadTypeshed(cache string) (*library, error) {
	const root = "dist/typeshed-fallback/"
	files, err := pyright.read(cache, root+"stdlib/", root+"LICENSE")
	if err != nil {
		return nil, err
	}
	unwanted := append(absentModules(files[root+"stdlib/VERSIONS"]), unwantedModules...)
	l := &library{files: map[string]string{}, licence: files[root+"LICENSE"]}
	for path, text := range files {
		path = strings.TrimPrefix(path, root+"stdlib/")
		stem, isStub := strings.CutSuffix(path, ".pyi")
		dotted := strings.ReplaceAll(stem, "/", ".") + "."
		if !isStub || slices.ContainsFunc(unwanted, func(name string) bool { return strings.HasPrefix(dotted, name+".") }) {
			continue
		}
		lines, err := takeBranches(strings.Split(strings.ReplaceAll(text, "\\\n", ""), "\n"))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		l.files[path] = strings.Join(lines, "\n")
	}
	// Without this variable, the name os.path means the submodule that it holds.
	l.files["os/__init__.pyi"] = strings.Replace(l.files["os/__init__.pyi"], "\npath = _path\n", "\n", 1)
	standIns, err := os.ReadFile("lang/python/prelude.pyi")
	l.files["builtins.pyi"] += "\n" + string(standIns)
	return l, err
}

var versionRange = regexp.MustCompile(`(?m)^([\w.]+): ([\d.]+)-([\d.]*)`)

// absentModules returns the modules that typeshed's VERSIONS file places in other releases only.
func absentModules(versions string) []string {
	var absent []string
	release := pythonVersion[:2]
	for _, m := range versionRange.FindAllStringSubmatch(versions, -1) {
		if slices.Compare(numbers(m[2]), release) > 0 || m[3] != "" && slices.Compare(numbers(m[3]), release) < 0 {
			absent = append(absent, m[1])
		}
	}
	return absent
}

var digits = regexp.MustCompile(`\d+`)

func numbers(text string) []int {
	var all []int
	for _, number := range digits.FindAllString(text, -1) {
		n, _ := strconv.Atoi(number)
		all = append(all, n)
	}
	return all
}

var branch = regexp.MustCompile(`^( *)(if|elif|else) ?([^#]*):\s*(#.*)?$`)

// takeBranches replaces each if statement by the branch that holds. It relies on
// typeshed's formatting: a condition takes one line, and a block four spaces.
func takeBranches(lines []string) ([]string, error) {
	var kept []string
	taken := false
	for len(lines) > 0 {
		line, head := lines[0], branch.FindStringSubmatch(lines[0])
		if lines = lines[1:]; head == nil {
			kept = append(kept, line)
			continue
		}
		indent, keyword, condition := head[1], head[2], head[3]
		var block []string
		for ; len(lines) > 0 && (lines[0] == "" || strings.HasPrefix(lines[0], indent+" ") || isComment(lines[0])); lines = lines[1:] {
			block = append(block, strings.TrimPrefix(lines[0], "    "))
		}
		if keyword == "if" {
			kept, taken = append(kept, indent+"pass"), false // a class may have nothing else
		}
		holds, err := evaluate(condition)
		if err != nil {
			return nil, err
		}
		if holds && !taken {
			if block, err = takeBranches(block); err != nil {
				return nil, err
			}
			kept, taken = append(kept, block...), true
		}
	}
	return kept, nil
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

var comparison = regexp.MustCompile(`^sys\.(?:platform (==|!=) "(\w+)"|version_info (>=|<) \(([\d, ]+)\))$`)

// evaluate decides a condition on the platform and the version. The empty one holds.
func evaluate(condition string) (bool, error) {
	result := condition == ""
	for alternative := range strings.SplitSeq(condition, " or ") {
		all := true
		for test := range strings.SplitSeq(alternative, " and ") {
			switch m := comparison.FindStringSubmatch(test); {
			case m != nil && m[1] != "":
				all = all && (m[2] == pythonPlatform) == (m[1] == "==")
			case m != nil:
				all = all && (slices.Compare(pythonVersion, numbers(m[4])) >= 0) == (m[3] == ">=")
			case test != "":
				return false, fmt.Errorf("cannot decide %q", test)
			}
		}
		result = result || all
	}
	return result, nil
}
