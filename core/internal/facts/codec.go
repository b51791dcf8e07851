package facts

import (
	"slices"

	"github.com/trace/trace/core/internal/blob"
)

// Encode returns the stored form of f.
func (f *File) Encode() []byte {
	var w blob.Writer
	w.String(f.Package)
	w.String(f.Constraint)
	w.Uint(uint64(f.Lines))
	w.Uint(uint64(f.Traits))
	w.Uint(f.Sum)
	w.String(f.Names.Text)
	blob.Put(&w, f.Names.Ends)
	blob.Put(&w, f.Decls)
	return blob.Seal(w.Section(), f.code.section(writeCode, false), f.terms.section(writeTerms, false))
}

// Decode reverses Encode. The result does not keep data.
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
		Sum:        r.Uint(),
		Names:      Names{Text: r.String(), Ends: blob.Get[uint32](r)},
		Decls:      blob.Get[Decl](r),
		code:       &part[Code]{packed: slices.Clone(sections[1])},
		terms:      &part[Terms]{packed: slices.Clone(sections[2])},
	}, nil
}

func writeCode(c *Code) blob.Section {
	var w blob.Writer
	blob.Put(&w, c.Exprs)
	blob.Put(&w, c.Lists)
	blob.Put(&w, c.Refs)
	return w.Section()
}

func readCode(r *blob.Reader) *Code {
	return &Code{Exprs: blob.Get[Expr](r), Lists: blob.Get[ExprID](r), Refs: blob.Get[Ref](r)}
}

func writeTerms(t *Terms) blob.Section {
	var w blob.Writer
	blob.Put(&w, t.Buckets)
	blob.Put(&w, t.Entries)
	blob.Put(&w, t.Lengths)
	return w.Section()
}

func readTerms(r *blob.Reader) *Terms {
	return &Terms{Buckets: blob.Get[uint32](r), Entries: blob.Get[byte](r), Lengths: blob.Get[uint16](r)}
}
