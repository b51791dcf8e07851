package main

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// goToolchain is fetched and verified by the go command, unless it is the one installed.
const goToolchain = "go1.26.8"

// loadGo returns one file for each package that the public API of the standard library reaches.
func loadGo(string) (*library, error) {
	locate := exec.Command("go", "env", "GOROOT")
	locate.Env = append(os.Environ(), "GOTOOLCHAIN="+goToolchain)
	root, err := output(locate)
	if err != nil {
		return nil, err
	}
	tree := newGoTree(root)
	api := newAPI()
	err = fs.WalkDir(os.DirFS(tree.src), ".", func(dir string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir():
			return err
		case dir == "cmd" || dir == "builtin" || dir == "unsafe" || entry.Name()[0] == '_' ||
			slices.Contains([]string{"internal", "vendor", "testdata"}, entry.Name()):
			return fs.SkipDir
		}
		pkg, err := tree.Import(dir)
		if pkg != nil {
			api.addPackage(pkg)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	files := api.files()
	files["go.mod"] = "module std\n"
	for _, name := range []string{"builtin", "unsafe"} {
		if files[path.Join(name, name+".go")], err = documentedPackage(filepath.Join(tree.src, name, name+".go")); err != nil {
			return nil, err
		}
	}
	licence, err := os.ReadFile(filepath.Join(root, "LICENSE"))
	return &library{files, string(licence)}, err
}

// A goTree type-checks the declarations of the standard library for linux/amd64, without cgo.
type goTree struct {
	src      string
	context  build.Context
	fset     *token.FileSet
	packages map[string]*types.Package
}

func newGoTree(root string) *goTree {
	context := build.Context{GOOS: "linux", GOARCH: "amd64", Compiler: "gc", ReleaseTags: build.Default.ReleaseTags}
	return &goTree{filepath.Join(root, "src"), context, token.NewFileSet(), map[string]*types.Package{"unsafe": types.Unsafe}}
}

// Import returns the package at an import path, or nil if its folder has none.
func (t *goTree) Import(importPath string) (*types.Package, error) {
	if pkg, ok := t.packages[importPath]; ok {
		return pkg, nil
	}
	dir := filepath.Join(t.src, importPath)
	if first, _, _ := strings.Cut(importPath, "/"); first != "." && strings.Contains(first, ".") {
		dir = filepath.Join(t.src, "vendor", importPath)
	}
	files, err := t.parse(dir)
	if err != nil || len(files) == 0 {
		return nil, err
	}
	config := types.Config{Importer: t, IgnoreFuncBodies: true, Sizes: types.SizesFor("gc", t.context.GOARCH)}
	pkg, err := config.Check(importPath, t.fset, files, nil)
	t.packages[importPath] = pkg
	return pkg, err
}

func (t *goTree) parse(dir string) ([]*ast.File, error) {
	names, err := fs.Glob(os.DirFS(dir), "*.go")
	if err != nil {
		return nil, err
	}
	var files []*ast.File
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		if builds, err := t.context.MatchFile(dir, name); err != nil {
			return nil, err
		} else if !builds {
			continue
		}
		file, err := parser.ParseFile(t.fset, filepath.Join(dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(file.Imports, func(i *ast.ImportSpec) bool { return i.Path.Value == `"C"` }) {
			files = append(files, file)
		}
	}
	return files, nil
}
