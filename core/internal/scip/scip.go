// Package scip reads the occurrences of a SCIP index. The field numbers are those of scip.proto.
package scip

import (
	"errors"
	"strings"

	"github.com/VictoriaMetrics/easyproto"
)

// An Index shares its strings with the data that it was read from.
type Index struct {
	// ProjectRoot is the URI of the folder in which it was made.
	ProjectRoot string
	Documents   []Document
}

// A Document is one file.
type Document struct {
	Path string
	// Text is mostly left out.
	Text string
	// Encoding says what columns count.
	Encoding    Encoding
	Occurrences []Occurrence
}

// Encoding is a unit of columns.
type Encoding int32

// The encodings.
const (
	Unspecified Encoding = iota
	UTF8
	UTF16
	UTF32
)

// An Occurrence is a name on one line. Its numbers count from 0.
type Occurrence struct {
	Symbol           string
	Line, Start, End int32
	IsDefinition     bool
}

// IsLocal reports whether the symbol means something only within its document.
func (o Occurrence) IsLocal() bool { return strings.HasPrefix(o.Symbol, "local ") }

var errMalformed = errors.New("it is not a SCIP index, or is cut short")

// Read decodes an index.
func Read(data []byte) (*Index, error) {
	var index Index
	var r reader
	r.fields(data, func(f *easyproto.FieldContext) {
		switch f.FieldNum {
		case 1:
			r.message(f, func(f *easyproto.FieldContext) {
				if f.FieldNum == 3 {
					index.ProjectRoot, _ = f.String()
				}
			})
		case 2:
			index.Documents = append(index.Documents, r.document(f))
		}
	})
	if r.failed || len(index.Documents) == 0 && index.ProjectRoot == "" {
		return nil, errMalformed
	}
	return &index, nil
}

type reader struct{ failed bool }

func (r *reader) fields(data []byte, visit func(*easyproto.FieldContext)) {
	var f easyproto.FieldContext
	for len(data) > 0 && !r.failed {
		var err error
		if data, err = f.NextField(data); err != nil {
			r.failed = true
			return
		}
		visit(&f)
	}
}

func (r *reader) message(f *easyproto.FieldContext, visit func(*easyproto.FieldContext)) {
	data, ok := f.MessageData()
	r.failed = r.failed || !ok
	r.fields(data, visit)
}

func (r *reader) document(f *easyproto.FieldContext) (d Document) {
	r.message(f, func(f *easyproto.FieldContext) {
		switch f.FieldNum {
		case 1:
			d.Path, _ = f.String()
		case 2:
			if o, ok := r.occurrence(f); ok {
				d.Occurrences = append(d.Occurrences, o)
			}
		case 5:
			d.Text, _ = f.String()
		case 6:
			encoding, _ := f.Int32()
			d.Encoding = Encoding(encoding)
		}
	})
	return d
}

// occurrence takes a range as a list of numbers, or as the message that has replaced that.
func (r *reader) occurrence(f *easyproto.FieldContext) (o Occurrence, onOneLine bool) {
	var listed []int32
	var typed [4]int32
	r.message(f, func(f *easyproto.FieldContext) {
		switch f.FieldNum {
		case 1:
			listed, _ = f.UnpackInt32s(listed)
		case 2:
			o.Symbol, _ = f.String()
		case 3:
			roles, _ := f.Int32()
			o.IsDefinition = roles&1 != 0
		case 8:
			r.message(f, func(f *easyproto.FieldContext) {
				if f.FieldNum <= 3 {
					typed[f.FieldNum], _ = f.Int32()
				}
			})
		}
	})
	switch {
	case typed[3] > 0:
		o.Line, o.Start, o.End = typed[1], typed[2], typed[3]
	case len(listed) == 3:
		o.Line, o.Start, o.End = listed[0], listed[1], listed[2]
	case len(listed) == 4 && listed[0] == listed[2]:
		o.Line, o.Start, o.End = listed[0], listed[1], listed[3]
	}
	return o, o.Symbol != "" && o.Line >= 0 && 0 <= o.Start && o.Start < o.End
}
