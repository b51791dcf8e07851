// Package blob stores arrays of pointer-free records as compressed, checksummed bytes.
//
// Records keep their layout in memory, so they must have no padding, and a blob
// suits little-endian machines only, which all supported platforms are.
package blob

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"unsafe"

	"github.com/klauspost/compress/s2"
)

// ErrDamaged reports bytes that Seal did not write.
var ErrDamaged = errors.New("stored record is damaged")

const wordSize = 8

// A Writer collects the values of one section. Each starts at a multiple of
// wordSize, so that a Reader can use arrays in place.
type Writer struct{ data []byte }

// Uint appends a number.
func (w *Writer) Uint(v uint64) { w.data = binary.LittleEndian.AppendUint64(w.data, v) }

// String appends a string.
func (w *Writer) String(s string) { Put(w, unsafe.Slice(unsafe.StringData(s), len(s))) }

// Put appends an array.
func Put[T any](w *Writer, records []T) {
	size := len(records) * int(unsafe.Sizeof(records[0]))
	w.Uint(uint64(len(records)))
	w.data = append(w.data, unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(records))), size)...)
	w.data = append(w.data, make([]byte, padded(size)-size)...)
}

func padded(size int) int { return (size + wordSize - 1) &^ (wordSize - 1) }

// Section compresses what was written.
func (w *Writer) Section() Section {
	return s2.Encode(nil, w.data) //nolint:staticcheck // Its successor would be one more dependency for the same job.
}

// Seal joins sections under one checksum.
func Seal(sections ...Section) []byte {
	var data []byte
	for _, packed := range sections {
		data = append(binary.LittleEndian.AppendUint32(data, uint32(len(packed))), packed...)
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// A Section is a part of a blob, compressed.
type Section []byte

// Unseal verifies a blob and splits it into the count sections that it must have.
func Unseal(data []byte, count int) ([]Section, error) {
	end := len(data) - 4
	if end < 0 || crc32.ChecksumIEEE(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return nil, ErrDamaged
	}
	sections := make([]Section, 0, count)
	for data = data[:end]; len(data) >= 4; {
		size := 4 + int(binary.LittleEndian.Uint32(data))
		if size > len(data) {
			break
		}
		sections, data = append(sections, data[4:size]), data[size:]
	}
	if len(data) != 0 || len(sections) != count {
		return nil, ErrDamaged
	}
	return sections, nil
}

// A Reader returns the values of a section in the order that they were written.
type Reader struct{ data []byte }

// Open decompresses s.
func (s Section) Open() *Reader {
	data, err := s2.Decode(nil, s)
	if err != nil {
		panic(err) // the checksum held, so Seal wrote these bytes
	}
	return &Reader{data}
}

// Uint reads a number.
func (r *Reader) Uint() uint64 {
	v := binary.LittleEndian.Uint64(r.data)
	r.data = r.data[wordSize:]
	return v
}

// String reads a string.
func (r *Reader) String() string {
	text := Get[byte](r)
	return unsafe.String(unsafe.SliceData(text), len(text))
}

// Get reads an array.
func Get[T any](r *Reader) []T {
	count := int(r.Uint())
	if count == 0 {
		return nil
	}
	size := count * int(unsafe.Sizeof(*new(T)))
	records := unsafe.Slice((*T)(unsafe.Pointer(&r.data[:size][0])), count)
	r.data = r.data[padded(size):]
	return records
}
