// Package kernel is the arithmetic of models and of vector search, with AVX2, NEON and portable versions.
//
// Products are taken in 16-bit integers, of which AVX2 multiplies twice as many a cycle as it does floats.
// Each row is first scaled to a length just under 2^15. By the Cauchy-Schwarz inequality no dot product of two
// such rows overflows 32 bits, and they keep about eleven bits a number, where 8-bit products would lose accuracy.
package kernel

import (
	"math"
	"slices"
)

const (
	// A tile is the part of a product that is summed in registers.
	tileRows, tileColumns = 6, 16
	// Lanes is how many numbers the assembly takes at a time.
	Lanes = 16
	// rowLength leaves room for rounding.
	rowLength = 32000
)

func roundUp(n, multiple int) int { return (n + multiple - 1) / multiple * multiple }

// Padded returns the room that n numbers need, in whole Lanes.
func Padded(n int) int { return roundUp(n, Lanes) }

func resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// A Matrix is rows of floats. The zero value is empty.
type Matrix struct {
	Rows, Columns int
	stride        int
	data          []float32
}

// MatrixOf returns a view of numbers that lie row after row.
func MatrixOf(data []float32, columns int) Matrix {
	return Matrix{len(data) / columns, columns, columns, data}
}

// Resize gives m a shape, with room for whole tiles. It reuses memory, so the numbers are arbitrary.
func (m *Matrix) Resize(rows, columns int) {
	stride := roundUp(columns, tileColumns)
	*m = Matrix{rows, columns, stride, resized(m.data, roundUp(rows, tileRows)*stride)}
}

// Row returns a view of one.
func (m *Matrix) Row(i int) []float32 { return m.data[i*m.stride:][:m.Columns] }

// Block returns a view of a part of m.
func (m *Matrix) Block(row, rows, column, columns int) Matrix {
	return Matrix{rows, columns, m.stride, m.data[row*m.stride+column:]}
}

// Transpose sets m to the columns of from.
func (m *Matrix) Transpose(from Matrix) {
	m.Resize(from.Columns, from.Rows)
	for i := range from.Rows {
		column := m.data[i:]
		for j, v := range from.Row(i) {
			column[j*m.stride] = v
		}
	}
}

// Quantize writes x to the start of to, and zeros after it. Multiplied by scale, they are x again.
func Quantize(to []int16, x []float32) (scale float32) {
	whole := len(x) &^ (Lanes - 1)
	length := float32(math.Sqrt(float64(SumSquares(x))))
	if length < 1e-18 {
		clear(to)
		return 0
	}
	round(to[:whole], x[:whole], rowLength/length)
	roundGo(to[whole:], x[whole:], rowLength/length)
	clear(to[len(x):])
	return length / rowLength
}

// Inputs are quantized rows, the left side of a product.
type Inputs struct {
	rows, depth int
	data        []int16
	scales      []float32
}

// Set quantizes the rows of m.
func (in *Inputs) Set(m Matrix) {
	rows, depth := roundUp(m.Rows, tileRows), Padded(m.Columns)
	*in = Inputs{m.Rows, depth, resized(in.data, rows*depth), resized(in.scales, rows)}
	for i := range m.Rows {
		in.scales[i] = Quantize(in.data[i*depth:][:depth], m.Row(i))
	}
}

// Weights are quantized rows, the right side of a product. They lie in panels of tileColumns rows,
// in the order in which a tile reads them: two numbers of each row, then the next two.
type Weights struct {
	rows, depth  int
	panels       []int16
	scales, bias []float32
	row          []int16
}

// Set quantizes the rows of m. bias has a number for each of them, or is nil.
func (w *Weights) Set(m Matrix, bias []float32) {
	rows, depth := roundUp(m.Rows, tileColumns), Padded(m.Columns)
	*w = Weights{m.Rows, depth, resized(w.panels, rows*depth), resized(w.scales, rows), resized(w.bias, rows), resized(w.row, depth)}
	clear(w.bias[copy(w.bias, bias):])
	for i := range m.Rows {
		w.scales[i] = Quantize(w.row, m.Row(i))
		panel := w.panels[i/tileColumns*tileColumns*depth+i%tileColumns*2:]
		for k := 0; k < depth; k += 2 {
			*(*[2]int16)(panel[k*tileColumns:]) = [2]int16(w.row[k:])
		}
	}
}

// Multiply sets row i, column j of out to the dot product of input i and row j of w, plus that row's bias.
func (w *Weights) Multiply(out *Matrix, in *Inputs) {
	if in.depth != w.depth {
		panic("kernel: the rows of a product differ in length")
	}
	out.Resize(in.rows, w.rows)
	for j := 0; j < w.rows; j += tileColumns {
		for i := 0; i < in.rows; i += tileRows {
			tile(out.data[i*out.stride+j:], out.stride, in.data[i*w.depth:], w.panels[j*w.depth:], w.depth, in.scales[i:], w.scales[j:], w.bias[j:])
		}
	}
}

// Dots sets each of out to the dot product of query with a row of the same length, which is in whole Lanes.
func Dots(out []float32, rows []int8, query []int16) {
	if len(out) > 0 && len(query) > 0 {
		dots(out, rows[:len(out)*len(query)], query[:Padded(len(query)):len(query)])
	}
}
