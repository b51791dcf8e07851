package wiring

import (
	"cmp"
	"path"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring/internal/read"
)

const bladeSuffix = ".blade.php"

// viewCalls are those that take the name of a template or a page, and then its data.
var viewCalls = [...]struct {
	// from is empty for a global function, and "*" for a method of anything.
	from, names, via, name, data string
}{
	{"", "view", "view", "0 view", "1 data"},
	{"Illuminate.Support.Facades.Route", "view", "view", "1", "2"},
	{"Illuminate.Support.Facades.View", "make", "view", "0", "1"},
	{"Illuminate.Mail.Mailables.Content", "Content", "view", "view markdown html", "with"},
	{"Livewire.Attributes.Layout", "Layout", "layout", "0", "1"},
	{"", "inertia", "inertia", "0", "1"},
	{"Inertia.Inertia", "render", "inertia", "0", "1"},
	{"Illuminate.Support.Facades.Route", "inertia", "inertia", "1", "2"},
	{"*", "view markdown layout", "view", "0", "1"},
}

var laravelViews = pass{
	framework: "laravel", dialects: "php", needs: "Illuminate Inertia Livewire", names: "view markdown layout inertia",
	packages: "Inertia.Inertia Illuminate.Support.Facades.View Illuminate.Mail.Mailables.Content Livewire.Attributes.Layout",
	read: func(r *reader) {
		var names string
		for _, known := range viewCalls {
			names += known.names + " "
		}
		for c := range r.calls(names) {
			for _, known := range viewCalls {
				isIt := known.from == "" && c.IsGlobal() || known.from == "*" && c.Receiver != nil && !c.To.InProject() || c.From(known.from)
				if !isIt || !wordlist.Has(known.names, c.Name) {
					continue
				}
				if name := c.String(known.name); name != "" {
					props := read.Keys(r.Entries(c.Arg(known.data)))
					if compact := r.Call(c.Arg(known.data)); compact.Name == "compact" {
						variables, _ := compact.Arguments()
						for _, n := range variables {
							props = append(props, r.Strings(n)...)
						}
					}
					r.found.views = append(r.found.views, view{Site: r.site(c.Arg(known.name)), to: Ref{Name: name}, via: known.via, props: props})
				}
				break
			}
		}
	},
}

// laravelIndex finds what the names of views stand for.
type laravelIndex struct {
	*Wiring
	// views and livewire have them by their dotted names.
	views, livewire map[string][]graph.Symbol
}

func (w *Wiring) joinBlade(found *findings) laravelIndex {
	x := laravelIndex{w, map[string][]graph.Symbol{}, map[string][]graph.Symbol{}}
	templates := filesEnding(w.snapshot, bladeSuffix)
	for _, file := range templates {
		if _, below, ok := strings.Cut("/"+file.Path(), "/views/"); ok {
			name := strings.ReplaceAll(strings.TrimSuffix(below, bladeSuffix), "/", ".")
			x.views[name] = append(x.views[name], file)
		}
	}
	w.Livewire = copies(found.livewire)
	for _, l := range w.Livewire {
		x.livewire[l.Name] = append(x.livewire[l.Name], w.At(l.Site))
	}
	for _, file := range templates {
		for _, mark := range templateMarks.Of(file) {
			if v := bladeView(mark); v.to.Name != "" {
				v.Site = siteOf(file).below(mark.Line)
				w.render(v, x.find(v))
			}
		}
	}
	for _, l := range w.Livewire {
		x.joinLivewire(l)
	}
	return x
}

func bladeView(mark read.Mark) (v view) {
	for _, a := range mark.Attributes {
		v.props = append(v.props, a.Name)
	}
	if name, ok := strings.CutPrefix(mark.Tag, "x-"); ok && !strings.HasPrefix(name, "slot") && name != "dynamic-component" {
		v.via, v.to.Name = "component", name
	} else if name, ok := strings.CutPrefix(mark.Tag, "livewire:"); ok {
		v.via, v.to.Name = "livewire", name
	}
	switch mark.Directive {
	case "extends", "livewire":
		v.via, v.to.Name = mark.Directive, mark.StringArgument(0)
	case "include", "includeIf", "each", "component":
		v.via, v.to.Name = "include", mark.StringArgument(0)
	case "includeWhen", "includeUnless":
		v.via, v.to.Name = "include", mark.StringArgument(1)
	}
	return v
}

func (x laravelIndex) find(v view) graph.Symbol {
	name := strings.ReplaceAll(v.to.Name, "/", ".")
	pick := func(candidates []graph.Symbol) graph.Symbol {
		return folders.FirstNearest(v.Path, candidates, graph.Symbol.Path)
	}
	switch v.via {
	case "livewire":
		return cmp.Or(pick(x.livewire[name]), pick(x.views["livewire."+name]))
	case "component":
		class := strings.ReplaceAll(strings.ReplaceAll(titled(name), "-", ""), ".", "/")
		if file := x.above(v.Path, "app/View/Components/"+class+".php"); !file.IsZero() {
			return cmp.Or(first(file.Public()), file)
		}
		name = "components." + name
		return cmp.Or(pick(x.views[name]), pick(x.views[name+".index"]), pick(x.views[name+"."+read.Last(name)]))
	case "inertia":
		for _, folder := range [...]string{"resources/js/Pages/", "resources/js/pages/", "resources/ts/Pages/", "resources/ts/pages/"} {
			for _, extension := range [...]string{".vue", ".tsx", ".jsx", ".svelte", ".js"} {
				if file := x.above(v.Path, folder+v.to.Name+extension); !file.IsZero() {
					return file
				}
			}
		}
		return graph.Symbol{}
	}
	return pick(x.views[name])
}

// titled puts a capital at the start of each word of "forms.text-input".
func titled(name string) string {
	letters := []byte(name)
	for i, b := range letters {
		if b >= 'a' && b <= 'z' && (i == 0 || name[i-1] == '.' || name[i-1] == '-') {
			letters[i] -= 'a' - 'A'
		}
	}
	return string(letters)
}

// above returns the file at a relative path from the nearest folder above another that has one.
func (w *Wiring) above(from, relative string) graph.Symbol {
	for folder := path.Dir(from); ; folder = path.Dir(folder) {
		if file, ok := w.snapshot.File(path.Join(folder, relative)); ok || folder == "." {
			return file
		}
	}
}
