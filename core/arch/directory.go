package arch

import (
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// A directory finds the declarations of all targets at once, where a snapshot looks up one.
type directory struct {
	first map[link.Key]place
	twins map[link.Target]place
}

// A place is a declaration, with the index of its file.
type place struct {
	file int32
	decl facts.DeclID
}

// newDirectory leaves out the modules that several files make up, since no one of them is what an import means.
func newDirectory(program *link.Program, files []*link.File) directory {
	size := 0
	for _, f := range files {
		size += len(f.Facts.Decls)
	}
	d := directory{make(map[link.Key]place, size), map[link.Target]place{}}
	for i, f := range files {
		for id, key := range f.Keys() {
			at := place{int32(i), facts.DeclID(id)}
			if id == 0 && key == link.ModuleKey(f.Module) && len(program.Units(f.Module)) > 1 || id > 0 && !f.Facts.IsSymbol(at.decl) {
				continue
			}
			if _, taken := d.first[key]; taken {
				d.twins[link.Target{Key: key, Variant: f.Variant(at.decl)}] = at
			} else {
				d.first[key] = at
			}
		}
	}
	return d
}

func (d directory) find(t link.Target) (at place, ok bool) {
	if t.Key.IsOpen() || t.Key.IsExternal() {
		return at, false
	} else if at, ok = d.twins[link.Target{Key: t.Key, Variant: t.Variant}]; !ok {
		at, ok = d.first[t.Key]
	}
	return at, ok
}
