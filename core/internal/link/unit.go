package link

import (
	"sync"

	"github.com/trace/trace/core/internal/facts"
)

// A Source is a file as it is handed to the linker.
type Source struct {
	Path    string // relative, with forward slashes
	Dialect string // such as "python" or "tsx"
	Label   string // what people call its language
	Rules   *Rules
	Facts   *facts.File
}

// A Unit is a Source in its module, which gives its declarations their keys. It is immutable.
type Unit struct {
	Source
	Module string
	// Derived holds what package derive has worked out of the file, so that it goes when the file does.
	Derived sync.Map

	library bool
	once    sync.Once
	file    uint64 // the hash of Path
	keys    []Key
	hashes  []uint64 // of each name
}

// Keys returns the key of each declaration.
func (u *Unit) Keys() []Key {
	u.once.Do(u.makeKeys)
	return u.keys
}

func (u *Unit) makeKeys() {
	names, decls := u.Facts.Names, u.Facts.Decls
	u.file = facts.Hash(u.Path)
	u.hashes = make([]uint64, len(names.Ends))
	for i := range u.hashes {
		u.hashes[i] = facts.Hash(names.Get(facts.Name(i)))
	}
	u.keys = make([]Key, len(decls))
	u.keys[0] = ModuleKey(u.Module)
	for i := 1; i < len(decls); i++ {
		d := &decls[i]
		parent := u.keys[d.Parent]
		switch {
		case d.Is(facts.Local):
			parent = parent.member(u.file + uint64(d.Ordinal) + 1)
		case d.Is(facts.FileScoped):
			parent = parent.member(u.file)
		case d.Receiver != 0 && u.Rules.ImplBlocks: // its parent is the block, and a field may have the same name
			parent = u.keys[decls[d.Parent].Parent].member(^u.hashes[d.Owner])
		case d.Owner != 0:
			parent = u.keys[0].member(u.hashes[d.Owner])
		}
		name := u.hashes[d.Name]
		if u.Rules.Arity && d.TypeParams != 0 && d.Kind.IsType() {
			name = facts.Hash(facts.WithArity(names.Get(d.Name), len(u.Facts.Code().List(d.TypeParams))))
		}
		u.keys[i] = parent.member(name)
	}
	if u.Rules.Includes { // files are included one by one, so each is a symbol of its own
		u.keys[0] = u.keys[0].member(u.file)
	}
}

// Variant tells a declaration from the others of its key.
func (u *Unit) Variant(id facts.DeclID) uint32 {
	u.once.Do(u.makeKeys)
	d := &u.Facts.Decls[id]
	// Extensions are numbered apart from the members whose key they share.
	return uint32(mix(u.file, uint64(d.Ordinal)|uint64(rank(d.Owner != 0 && d.Receiver != 0))<<16))
}

// A Decl is one declaration of one unit.
type Decl struct {
	Unit *Unit
	ID   facts.DeclID
}

// Facts returns what the extractor recorded of d.
func (d Decl) Facts() *facts.Decl { return &d.Unit.Facts.Decls[d.ID] }

// Key returns the key of d.
func (d Decl) Key() Key { return d.Unit.Keys()[d.ID] }

// Name returns the simple name of d.
func (d Decl) Name() string { return d.Unit.Facts.Names.Get(d.Facts().Name) }

// identity tells d from every other declaration, and survives edits around it.
func (d Decl) identity() uint64 { return mix(uint64(d.Key()), uint64(d.Unit.Variant(d.ID))) }

// children yields the named members that are written within d.
func (d Decl) children(yield func(Decl) bool) {
	decls := d.Unit.Facts.Decls
	for id := d.ID + 1; int(id) < len(decls) && decls[id].Start < decls[d.ID].End; id++ {
		child := &decls[id]
		if child.Parent == d.ID && child.Kind != facts.TypeParam && !child.Is(facts.Local) && !yield(Decl{d.Unit, id}) {
			return
		}
	}
}

// A File is a Unit with its links. It is immutable, and shared between programs while it is current.
type File struct {
	*Unit
	Links *Segment
}
