package main

import (
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strings"
)

// An api writes Go declarations back as source with every type spelled out, so
// that none needs an initialiser. It adds the hidden types that those mention.
type api struct {
	packages map[*types.Package]*apiFile
	added    map[types.Object]bool
}

type apiFile struct {
	pkg     *types.Package
	decls   []string
	imports map[string]*types.Package // by the name that the file uses
}

func newAPI() *api { return &api{map[*types.Package]*apiFile{}, map[types.Object]bool{}} }

func (a *api) addPackage(pkg *types.Package) {
	for _, name := range pkg.Scope().Names() {
		if token.IsExported(name) {
			a.add(pkg.Scope().Lookup(name))
		}
	}
}

func (a *api) add(object types.Object) {
	pkg := object.Pkg()
	if pkg == nil || pkg == types.Unsafe || a.added[object] {
		return
	}
	a.added[object] = true
	f := a.packages[pkg]
	if f == nil {
		f = &apiFile{pkg: pkg, imports: map[string]*types.Package{}}
		a.packages[pkg] = f
	}
	name, t := object.Name(), object.Type()
	switch object.(type) {
	case *types.Const:
		a.declare(f, "const %s %s = 0", name, a.spell(f, types.Default(t)))
	case *types.Var:
		a.declare(f, "var %s %s", name, a.spell(f, t))
	case *types.Func:
		a.declare(f, "func %s%s", name, strings.TrimPrefix(a.spell(f, t), "func"))
	case *types.TypeName:
		a.addType(f, name, t)
	}
}

func (a *api) declare(f *apiFile, format string, args ...any) {
	f.decls = append(f.decls, fmt.Sprintf(format, args...))
}

func (a *api) addType(f *apiFile, name string, t types.Type) {
	if alias, ok := t.(*types.Alias); ok {
		a.declare(f, "type %s%s = %s", name, a.typeParams(f, alias.TypeParams()), a.spell(f, alias.Rhs()))
		return
	}
	named := t.(*types.Named)
	underlying := named.Underlying()
	if s, ok := underlying.(*types.Struct); ok {
		visible := slices.DeleteFunc(slices.Collect(s.Fields()), func(v *types.Var) bool { return !v.Exported() && !v.Embedded() })
		underlying = types.NewStruct(visible, nil)
	}
	a.declare(f, "type %s%s %s", name, a.typeParams(f, named.TypeParams()), a.spell(f, underlying))
	for method := range named.Methods() {
		if method.Exported() || sealsInterface(method) {
			s := method.Signature()
			a.declare(f, "func (%s) %s%s", a.spell(f, s.Recv().Type()), method.Name(), strings.TrimPrefix(a.spell(f, s), "func"))
		}
	}
}

// sealsInterface reports whether an exported interface, such as ast.Expr, asks for an unexported method.
func sealsInterface(method *types.Func) bool {
	scope := method.Pkg().Scope()
	return slices.ContainsFunc(scope.Names(), func(name string) bool {
		t := scope.Lookup(name).Type()
		if !token.IsExported(name) || !types.IsInterface(t) {
			return false
		}
		found, _, _ := types.LookupFieldOrMethod(t, false, method.Pkg(), method.Name())
		return found != nil
	})
}

func (a *api) typeParams(f *apiFile, list *types.TypeParamList) string {
	var params []string
	for param := range list.TypeParams() {
		params = append(params, param.Obj().Name()+" "+a.spell(f, param.Constraint()))
	}
	if params == nil {
		return ""
	}
	return "[" + strings.Join(params, ", ") + "]"
}

// spell returns a type as f must write it.
func (a *api) spell(f *apiFile, t types.Type) string {
	a.reach(t)
	return types.TypeString(t, func(pkg *types.Package) string {
		if pkg == f.pkg {
			return ""
		}
		name := pkg.Name()
		for f.imports[name] != nil && f.imports[name] != pkg || f.pkg.Scope().Lookup(name) != nil {
			name += "_"
		}
		f.imports[name] = pkg
		return name
	})
}

// reach adds the named types that t mentions.
func (a *api) reach(t types.Type) {
	switch t := t.(type) {
	case interface {
		Obj() *types.TypeName
		TypeArgs() *types.TypeList
	}:
		a.add(t.Obj())
		for argument := range t.TypeArgs().Types() {
			a.reach(argument)
		}
	case *types.Map:
		a.reach(t.Key())
		a.reach(t.Elem())
	case interface{ Elem() types.Type }:
		a.reach(t.Elem())
	case *types.Signature:
		for param := range t.TypeParams().TypeParams() {
			a.reach(param.Constraint())
		}
		for _, v := range slices.AppendSeq(slices.Collect(t.Params().Variables()), t.Results().Variables()) {
			a.reach(v.Type())
		}
	case *types.Struct:
		for field := range t.Fields() {
			a.reach(field.Type())
		}
	case *types.Interface:
		for method := range t.ExplicitMethods() {
			a.reach(method.Type())
		}
		for embedded := range t.EmbeddedTypes() {
			a.reach(embedded)
		}
	case *types.Union:
		for term := range t.Terms() {
			a.reach(term.Type())
		}
	}
}

func (a *api) files() map[string]string {
	files := map[string]string{}
	for pkg, f := range a.packages {
		lines := []string{"package " + pkg.Name()}
		for _, name := range slices.Sorted(maps.Keys(f.imports)) {
			lines = append(lines, fmt.Sprintf("import %s %q", name, f.imports[name].Path()))
		}
		files[path.Join(pkg.Path(), pkg.Name()+".go")] = strings.Join(append(lines, f.decls...), "\n") + "\n"
	}
	return files
}

// documentedPackage returns a package that only the compiler defines, as its documentation declares it.
func documentedPackage(path string) (string, error) {
	fset := token.NewFileSet()
	file, err := parser.ParseFile(fset, path, nil, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = format.Node(&text, fset, file)
	return text.String(), err
}
