package wiring

import (
	"path"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/wiring/internal/read"
)

// A component is one of Angular's, or a directive.
type component struct {
	Site
	selector string
	// template is where that is given: as the path of a file, or in place as marks.
	template Site
	file     string
	marks    []read.Mark
}

var templateMarks = &derive.PerText[[]read.Mark]{Make: func(_, text string) []read.Mark { return read.Marks(text) }}

func (r *reader) angularComponents() {
	for _, class := range r.Classes() {
		decorator := read.Find(class.Decorators(), "@angular/core", "Component Directive")
		if decorator.Node == nil {
			continue
		}
		c := component{Site: r.declared(class), selector: decorator.String("selector"), marks: read.Marks(decorator.String("template"))}
		if template := decorator.Arg("template templateUrl"); template != nil {
			c.template = r.site(template)
			c.template.around = c.around
		}
		if file := decorator.String("templateUrl"); file != "" {
			c.file = path.Join(path.Dir(r.Path()), file)
		}
		r.found.components = append(r.found.components, c)
	}
}

func (w *Wiring) joinAngular(components []component) {
	bySelector := map[string][]graph.Symbol{} // "tag" or "[attribute]"
	for _, c := range components {
		for selector := range strings.SplitSeq(c.selector, ",") {
			selector = strings.TrimSpace(selector)
			if _, attribute, ok := strings.Cut(selector, "["); ok {
				selector = "[" + strings.Split(attribute, "]")[0] + "]"
			}
			bySelector[selector] = append(bySelector[selector], w.At(c.Site))
		}
	}
	for _, c := range components {
		top, marks := w.templateOf(c)
		if top.Path != c.template.Path {
			w.render(view{Site: c.template, to: Ref{Name: path.Base(c.file)}, via: "template"}, w.At(top))
		}
		members := membersByName(w.At(c.Site))
		for _, mark := range marks {
			w.angularMark(top, mark, members, bySelector)
		}
	}
}

// templateOf returns where that of a component starts, and its marks.
func (w *Wiring) templateOf(c component) (Site, []read.Mark) {
	if file, ok := w.snapshot.File(c.file); ok {
		return siteOf(file), templateMarks.Of(file)
	}
	return c.template, c.marks
}

func (w *Wiring) angularMark(top Site, mark read.Mark, members map[string]graph.Symbol, bySelector map[string][]graph.Symbol) {
	uses := func(code string, line int) {
		for _, name := range read.FreeNames(code) {
			w.linkMember(top.below(line), members[name])
			w.keep(members[name], angular.framework) // A template is no code that something reaches.
		}
	}
	uses(mark.Code, mark.Line)
	v, selectors := view{Site: top.below(mark.Line)}, []string{mark.Tag}
	for _, a := range mark.Attributes {
		selectors = append(selectors, "["+strings.Trim(a.Name, "[]()*")+"]")
		if strings.ContainsAny(a.Name[:1], "[(*") {
			v.props = append(v.props, a.Name)
			uses(a.Value, a.Line)
			continue
		}
		for _, inner := range read.Marks(a.Value) {
			uses(inner.Code, a.Line)
		}
	}
	for _, selector := range selectors {
		if to := folders.FirstNearest(top.Path, bySelector[selector], graph.Symbol.Path); selector != "" && !to.IsZero() {
			v.to.Name = selector
			w.render(v, to)
		}
	}
}
