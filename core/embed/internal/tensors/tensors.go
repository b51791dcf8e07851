// Package tensors reads a safetensors file, a part at a time, so that a large table need not be in memory.
package tensors

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

// A File is safe for concurrent use.
type File struct {
	data    *io.SectionReader
	entries map[string]entry
}

type entry struct {
	DType   string
	Shape   []int
	Offsets [2]int64 `json:"data_offsets"`
}

// maxHeader is the format's own limit.
const maxHeader = 100_000_000

// Open reads the header of a file of that size.
func Open(r io.ReaderAt, size int64) (*File, error) {
	var length int64
	if err := binary.Read(io.NewSectionReader(r, 0, 8), binary.LittleEndian, &length); err != nil || length < 0 || length > min(size-8, maxHeader) {
		return nil, errors.New("it is no safetensors file; a clone made without git-lfs holds only a pointer to one")
	}
	f := &File{data: io.NewSectionReader(r, 8+length, size-8-length)}
	return f, json.NewDecoder(io.NewSectionReader(r, 8, length)).Decode(&f.entries)
}

// Shape returns that of a tensor, or nil if there is none of that name.
func (f *File) Shape(name string) []int { return f.entries[name].Shape }

// A Tensor is numbers in a File.
type Tensor struct {
	data   *io.SectionReader
	width  int
	decode func([]byte) float32
}

// Tensor returns one that must have a given shape.
func (f *File) Tensor(name string, shape ...int) (Tensor, error) {
	e, ok := f.entries[name]
	if !ok {
		return Tensor{}, fmt.Errorf("the weights lack %s", name)
	} else if !slices.Equal(e.Shape, shape) {
		return Tensor{}, fmt.Errorf("%s has the shape %v, not %v", name, e.Shape, shape)
	}
	start, size := e.Offsets[0], e.Offsets[1]-e.Offsets[0]
	t := Tensor{data: io.NewSectionReader(f.data, start, size)}
	if t.width, t.decode = decoder(e.DType); t.decode == nil {
		return t, fmt.Errorf("%s has the type %s, which is not supported", name, e.DType)
	}
	want := float64(t.width) // A float does not wrap around.
	for _, n := range shape {
		want *= float64(max(n, 0))
	}
	if start < 0 || size <= 0 || float64(size) != want || e.Offsets[1] > f.data.Size() {
		return t, fmt.Errorf("the weights are cut short or damaged at %s", name)
	}
	return t, nil
}

// All returns the numbers of a tensor that must have a given shape.
func (f *File) All(name string, shape ...int) ([]float32, error) {
	t, err := f.Tensor(name, shape...)
	if err != nil {
		return nil, err
	}
	all := make([]float32, t.data.Size()/int64(t.width))
	return all, t.Row(all, 0)
}

// Row fills row with the i-th run of that many numbers.
func (t Tensor) Row(row []float32, i int) error {
	data := make([]byte, len(row)*t.width)
	if _, err := t.data.ReadAt(data, int64(i)*int64(len(data))); err != nil {
		return fmt.Errorf("reading the weights: %w", err)
	}
	for j := range row {
		row[j] = t.decode(data[j*t.width:])
	}
	return nil
}

func decoder(dtype string) (width int, decode func([]byte) float32) {
	le := binary.LittleEndian
	switch dtype {
	case "F64":
		return 8, func(b []byte) float32 { return float32(math.Float64frombits(le.Uint64(b))) }
	case "F32":
		return 4, func(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
	case "BF16":
		return 2, func(b []byte) float32 { return math.Float32frombits(uint32(le.Uint16(b)) << 16) }
	case "F16": // The bits move to their places in a float32, and the factor corrects the exponent's bias.
		return 2, func(b []byte) float32 {
			half := uint32(le.Uint16(b))
			return math.Float32frombits(half&0x8000<<16|half&0x7fff<<13) * 0x1p112
		}
	case "I64":
		return 8, func(b []byte) float32 { return float32(int64(le.Uint64(b))) }
	case "I32":
		return 4, func(b []byte) float32 { return float32(int32(le.Uint32(b))) }
	case "I8":
		return 1, func(b []byte) float32 { return float32(int8(b[0])) }
	}
	return 0, nil
}
