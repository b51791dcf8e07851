package wiring

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring/internal/read"
)

// A Render is one place where a component, a template or a handler shows another.
type Render struct {
	Site
	// Name is as it is written, and Via how: "include", "extends", "view", "inertia", "livewire", "template", or "" for a tag.
	Name, Via string
	// To is zero for a library's component, and for a name that nothing has.
	To    graph.Symbol
	Props []string
}

// A view is a Render as a file has it.
type view struct {
	Site
	to    Ref
	via   string
	props []string
	// specifier is that of an import which was not resolved, as a bundler's alias is not.
	specifier string
}

func (w *Wiring) render(v view, to graph.Symbol) {
	w.renders[v.Path] = append(w.renders[v.Path], Render{v.Site, v.to.Name, v.via, to, v.props})
	w.link(v.Site, graph.Calls, to)
}

// Renders returns, by place, what is shown by a component, a template or a function, or by all that a file has.
func (w *Wiring) Renders(ctx context.Context, s graph.Symbol) []Render {
	if !s.InProject() {
		return nil
	}
	if isSingleFile(s) {
		s, _ = w.snapshot.File(s.Path())
	}
	all := slices.Clone(w.renders[s.Path()])
	if wordlist.Has(script+" astro", s.Dialect()) {
		for _, v := range tags.Of(ctx, s) {
			if !slices.ContainsFunc(w.renders[s.Path()], func(known Render) bool { return known.Site == v.Site }) {
				all = append(all, Render{v.Site, v.to.Name, v.via, w.component(v.to), v.props})
			}
		}
	}
	from, to := s.Lines()
	all = slices.DeleteFunc(all, func(r Render) bool { return !s.IsFile() && (r.Line < from || r.Line > to) })
	slices.SortStableFunc(all, func(a, b Render) int { return a.compare(b.Site) })
	return all
}

// component returns what a Ref names, which for a component that has a file of its own is that file.
func (w *Wiring) component(r Ref) graph.Symbol {
	s := w.Symbol(r)
	if !s.IsZero() && isSingleFile(s) {
		s, _ = w.snapshot.File(s.Path())
	}
	return s
}

func isSingleFile(s graph.Symbol) bool {
	return wordlist.Has("vue svelte astro", s.Dialect()) && (s.IsFile() || s.Name() == "default")
}

// tags has the components that a script's JSX or a single-file component's markup names.
var tags = &derive.PerFile[[]view]{Make: func(ctx context.Context, f *source.File) []view {
	return (&reader{File: read.New(ctx, f)}).tags()
}}

func (r *reader) tags() (views []view) {
	r.Tree.Root.Walk(func(n node) bool {
		switch name := read.Child(n, ""); {
		case read.Is(n, "jsx_opening_element jsx_self_closing_element") && name != nil:
			if text := name.Text(); unicode.IsUpper(rune(text[0])) || strings.Contains(text, ".") {
				views = append(views, view{Site: r.site(name), to: Ref{Name: read.Text(name), key: r.componentOf(name).key}, props: read.Keys(r.attributes(n))})
			}
		case read.Is(n, "unary_expression") && strings.HasPrefix(n.Text(), "<"): // The parser saw an operator in place of the bracket.
			v := view{Site: r.site(name), to: Ref{Name: read.Text(name), key: r.componentOf(name).key}}
			for _, a := range r.markupAttributes(n.Start) {
				if !strings.HasPrefix(a.Name, "v-") || strings.HasPrefix(a.Name, "v-model") {
					v.props = append(v.props, strings.Clone(a.Name))
				}
			}
			views = append(views, v)
		case n.Is(syntax.Call) && (read.Is(n.Parent, "export_statement") || n.Parent.Is(syntax.Assign) && unicode.IsUpper(rune(n.Parent.Text()[0]))):
			// A component that only wraps or loads another shows that one.
			if inner := r.wrapped(n); inner.key != 0 {
				views = append(views, view{Site: r.site(n), to: inner, via: cmp.Or(r.Call(n).Name, "wrapped")})
			}
		}
		return true
	})
	return views
}

// markupAttributes returns those of the tag that starts at an offset of a single-file component.
func (r *reader) markupAttributes(start uint32) []read.Attribute {
	const maxTagLength = 2000
	rest := r.Tree.Source[start:]
	return first(read.Marks(rest[:min(len(rest), maxTagLength)])).Attributes
}

// attributes returns those of a JSX tag.
func (r *reader) attributes(tag node) (entries []read.Entry) {
	for child := range tag.Code() {
		if read.Is(child, "jsx_attribute") {
			name := read.Child(child, "")
			entries = append(entries, read.Entry{Key: read.Text(name), Name: name, Value: read.Unwrap(child.Children[len(child.Children)-1])})
		}
	}
	return entries
}

// componentOf returns the component that an expression names, shows or loads.
func (r *reader) componentOf(n node) Ref {
	switch n = read.Unwrap(n); {
	case read.Is(n, "jsx_element jsx_opening_element jsx_self_closing_element"):
		return r.componentOf(read.Child(n, ""))
	case n.Is(syntax.Function):
		return r.componentOf(read.Result(n))
	case n.Is(syntax.Call):
		return r.wrapped(n)
	}
	if in, value := r.Follow(n); in.File == r.File.File && value.Is(syntax.Function) && first(r.Chain(read.Result(value))).Callee.Text() == "import" {
		return r.wrapped(read.Result(value))
	}
	to := r.ref(n)
	if b := r.binding(to.Name); to.key == 0 && b.Member == "default" { // That of a single-file component need not be written.
		to.key = r.imported(b.Line, b.Line).key
	}
	return to
}

// binding returns the import of a component, whose tag may be in kebab case.
func (r *reader) binding(name string) graph.Binding {
	return first(slices.DeleteFunc(r.Bindings(), func(b graph.Binding) bool { return plain(b.Name) != plain(name) }))
}

// wrapped returns the component in memo(X), connect(…)(X), lazy(() => import("./X")) and import("./X").then(m => m.X).
func (r *reader) wrapped(n node) Ref {
	c := r.Call(n)
	if first(r.Chain(n)).Callee.Text() == "import" {
		if member := r.ref(c.Arg("0")); c.Name == "then" && member.key != 0 {
			return member
		}
		return r.imported(r.LineOf(n), r.Text.LineAt(n.End))
	}
	if arg := c.Arg("0"); arg.Is(syntax.Function) && !read.Result(arg).Is(syntax.Call) {
		return Ref{}
	} else if to := r.componentOf(arg); arg != nil && (arg.Is(syntax.Function, syntax.Call) || to.Name != "" && unicode.IsUpper(rune(to.Name[0]))) {
		return to
	}
	return Ref{}
}

// imported returns the file of the project that is imported between two lines.
func (r *reader) imported(from, to int) Ref {
	for _, e := range r.Outgoing(graph.Imports) {
		if e.Line >= from && e.Line <= to && e.To.InProject() && e.To.IsFile() {
			return refTo(e.To)
		}
	}
	return Ref{}
}

// Vue's components may be registered for all, or by Nuxt, so that no import tells what a tag means.
var vueTags = pass{framework: "vue", dialects: "vue", marker: ".vue", needs: "vue", read: func(r *reader) {
	for _, v := range r.tags() {
		if v.specifier = r.binding(v.to.Name).Specifier; v.via == "" && v.to.key == 0 && (v.specifier == "" || path.Ext(v.specifier) == ".vue") {
			r.found.views = append(r.found.views, v)
		}
		if plain(v.to.Name) == "routerlink" {
			r.routerLink(v.Site)
		}
	}
}}

// vueFiles returns them by their files' names, and by the plain names that they may be registered by: their own, and Nuxt's, which starts with their folders.
func (w *Wiring) vueFiles() map[string][]graph.Symbol {
	files := map[string][]graph.Symbol{}
	for _, file := range filesEnding(w.snapshot, ".vue") {
		files[file.Name()] = append(files[file.Name()], file)
		if _, below, ok := strings.Cut("/"+file.Path(), "/components/"); ok {
			below = strings.TrimSuffix(strings.TrimSuffix(below, ".vue"), "/index")
			own, long := plain(path.Base(below)), plain(strings.ReplaceAll(below, "/", ""))
			if files[own] = append(files[own], file); long != own {
				files[long] = append(files[long], file)
			}
		}
	}
	return files
}

func (w *Wiring) joinTemplates(found *findings) {
	w.joinAngular(found.components)
	laravel := w.joinBlade(found)
	vue := w.vueFiles()
	for _, v := range found.views {
		if _, rest, _ := strings.Cut(v.specifier, "/"); rest != "" {
			fitting := slices.DeleteFunc(slices.Clone(vue[path.Base(rest)]), func(file graph.Symbol) bool { return !strings.HasSuffix("/"+file.Path(), "/"+rest) })
			w.render(v, folders.FirstNearest(v.Path, fitting, graph.Symbol.Path))
		} else if v.via == "" {
			w.render(v, folders.FirstNearest(v.Path, vue[plain(v.to.Name)], graph.Symbol.Path))
		} else {
			w.render(v, cmp.Or(w.Symbol(v.to), laravel.find(v)))
		}
	}
}
