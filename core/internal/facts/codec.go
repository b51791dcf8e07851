package facts

import (
	"sync"

	"github.com/trace/trace/core/internal/blob"
)

// Encode returns the stored form of f.
func (f *File) Encode() []byte {
	var outline, code, terms blob.Writer
	outline.String(f.Package)
	outline.String(f.Constraint)
	outline.Uint(uint64(f.Lines))
	outline.Uint(uint64(f.Traits))
	outline.String(f.Names.Text)
	blob.Put(&outline, f.Names.Ends)
	blob.Put(&outline, f.Decls)
	c := f.Code()
	blob.Put(&code, c.Exprs)
	blob.Put(&code, c.Lists)
	blob.Put(&code, c.Refs)
	t := f.Terms()
	blob.Put(&terms, t.Buckets)
	blob.Put(&terms, t.Entries)
	blob.Put(&terms, t.Lengths)
	terms.Uint(t.Sum)
	return blob.Seal(&outline, &code, &terms)
}

// Decode reverses Encode. The result keeps data, which must not change.
func Decode(data []byte) (*File, error) {
	sections, err := blob.Unseal(data, 3)
	if err != nil {
		return nil, err
	}
	r := sections[0].Open()
	return &File{
		Package:    r.String(),
		Constraint: r.String(),
		Lines:      uint32(r.Uint()),
		Traits:     Traits(r.Uint()),
		Names:      Names{Text: r.String(), Ends: blob.Get[uint32](r)},
		Decls:      blob.Get[Decl](r),
		Code: sync.OnceValue(func() *Code {
			r := sections[1].Open()
			return &Code{Exprs: blob.Get[Expr](r), Lists: blob.Get[ExprID](r), Refs: blob.Get[Ref](r)}
		}),
		Terms: sync.OnceValue(func() *Terms {
			r := sections[2].Open()
			return &Terms{Buckets: blob.Get[uint32](r), Entries: blob.Get[byte](r), Lengths: blob.Get[uint16](r), Sum: r.Uint()}
		}),
	}, nil
}
