// Package link resolves the names in facts to the declarations that they mean.
//
// One resolver serves every language: a language gives only its [Rules]. It
// works on demand and keeps nothing between runs but each file's [Segment], so
// linking one file again gives exactly what linking everything would.
package link

import (
	"maps"
	"slices"
	"sync"

	"github.com/trace/trace/core/internal/facts"
)

type (
	declID = facts.DeclID
	exprID = facts.ExprID
)

// A Checkout is what a Program knows of its project besides the sources.
type Checkout struct {
	Name     string // of the root folder
	Platform string // the preferred build variant, as "os/arch"
	// Manifests lists, sorted, the files that the IsManifest of some language accepts.
	Manifests []string
	// Read returns the decoded text of a manifest. It is called only when something is linked.
	Read func(path string) ([]byte, error)
}

// A Program is a set of linked files. It is immutable and safe for concurrent use.
type Program struct {
	checkout Checkout
	files    []*File
	ids      map[string]int // by path
	modules  map[string]*module
	layouts  *sync.Map // *Rules to func() Layout
}

// Restore returns the program of files that were linked together before. With
// no sources it returns the empty program. links[i] belongs to sources[i].
func Restore(checkout Checkout, sources []Source, links []*Segment) *Program {
	p := &Program{
		checkout: checkout,
		files:    make([]*File, len(sources)),
		ids:      make(map[string]int, len(sources)),
		modules:  map[string]*module{},
		layouts:  new(sync.Map),
	}
	for id, source := range sources {
		p.files[id] = &File{&Unit{Source: source, Module: links[id].Module}, links[id]}
		p.ids[source.Path] = id
	}
	p.regroup(nil, p.files)
	return p
}

// Files returns the files by id. A file keeps its id, and while nothing about it
// changes its pointer, from one program to the next. The ids of removed files hold nil.
// Ids depend on history, so nothing that users see may be ordered by them.
func (p *Program) Files() []*File { return p.files }

// File returns the file at path, or nil.
func (p *Program) File(path string) *File {
	if id, ok := p.ids[path]; ok {
		return p.files[id]
	}
	return nil
}

// Units returns the files of a module, sorted by path.
func (p *Program) Units(module string) []*Unit {
	if m := p.modules[module]; m != nil {
		return m.units
	}
	return nil
}

// Twins returns all the declarations that are one symbol with d, itself included.
func (p *Program) Twins(d Decl) []Decl { return p.modules[d.Unit.Module].appendDecls(nil, d.Key()) }

// ModuleName returns the short name of a unit's module, such as "http", and the
// full one that importers write, such as "net/http".
func (p *Program) ModuleName(u *Unit) (short, full string) { return p.layout(u.Rules).Name(u.Module) }

func (p *Program) layout(rules *Rules) Layout {
	layout, ok := p.layouts.Load(rules)
	if !ok {
		layout, _ = p.layouts.LoadOrStore(rules, sync.OnceValue(func() Layout { return rules.NewLayout(p.workspace(rules)) }))
	}
	return layout.(func() Layout)()
}

func (p *Program) workspace(rules *Rules) Workspace {
	w := Workspace{Name: p.checkout.Name, Platform: p.checkout.Platform, Read: p.checkout.Read, Sources: map[string]*facts.File{}}
	for _, f := range p.files {
		if f != nil && f.Rules == rules {
			w.Sources[f.Path] = f.Facts
		}
	}
	for _, path := range p.checkout.Manifests {
		if rules.IsManifest(path) {
			w.Manifests = append(w.Manifests, path)
		}
	}
	return w
}

// regroup replaces the modules that lose or gain files.
func (p *Program) regroup(gone, added []*File) {
	type moves struct {
		gone  map[*Unit]bool
		added []*Unit
	}
	moved := map[string]*moves{}
	for i, f := range slices.Concat(gone, added) {
		for _, id := range f.memberships() {
			m := moved[id]
			if m == nil {
				m = &moves{gone: map[*Unit]bool{}}
				moved[id] = m
			}
			if i < len(gone) {
				m.gone[f.Unit] = true
			} else {
				m.added = append(m.added, f.Unit)
			}
		}
	}
	p.modules = maps.Clone(p.modules)
	for id, m := range moved {
		before := p.modules[id]
		if before == nil {
			before = newModule(id, nil)
		}
		if p.modules[id] = before.edited(m.gone, m.added); len(p.modules[id].units) == 0 {
			delete(p.modules, id)
		}
	}
}

// extenders is the module of the files that declare extensions, besides their own.
const extenders = "<extenders>"

func (u *Unit) memberships() []string {
	if u.Facts.Traits&facts.Extending != 0 {
		return []string{u.Module, extenders}
	}
	return []string{u.Module}
}

// A Change is the difference between two states of a checkout.
type Change struct {
	Put    []Source // new and edited files
	Remove []string
	// Checkout is set when a manifest came, went or changed, or when the program
	// was restored from another checkout.
	Checkout *Checkout
	// Workers bounds the goroutines that link. Zero means one per processor.
	Workers int
}
