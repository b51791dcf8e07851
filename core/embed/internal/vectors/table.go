// Package vectors keeps vectors by key, in memory and on disk, and compares a query with all of them.
//
// There is no approximate index. At a byte a number, one pass over 200,000 vectors takes
// a few milliseconds, needs no building, and gives every vector its score.
package vectors

import (
	"math"
	"runtime"
	"sync"

	"github.com/trace/trace/core/embed/internal/kernel"
)

// A Key is a hash of the text of a vector.
type Key uint64

// Rows are unit vectors of one length, at a byte a number.
type Rows struct {
	Dimensions int
	Keys       []Key
	// Numbers holds the rows one after another, each padded. Times its scale, a row is its vector.
	Numbers []int8
	Scales  []float32
}

// Append adds a vector of any magnitude, which has r.Dimensions finite numbers.
func (r *Rows) Append(key Key, vector []float32) {
	var top, scale float64
	for _, v := range vector {
		top = max(top, math.Abs(float64(v)))
	}
	row := make([]int8, kernel.Padded(r.Dimensions))
	if top > 0 {
		for i, v := range vector {
			row[i] = int8(math.Round(float64(v) / top * math.MaxInt8))
			scale += float64(row[i]) * float64(row[i])
		}
		scale = 1 / math.Sqrt(scale)
	}
	r.Keys, r.Numbers, r.Scales = append(r.Keys, key), append(r.Numbers, row...), append(r.Scales, float32(scale))
}

// Slice returns a view of the rows from first up to end.
func (r *Rows) Slice(first, end int) Rows {
	width := kernel.Padded(r.Dimensions)
	return Rows{r.Dimensions, r.Keys[first:end], r.Numbers[first*width : end*width], r.Scales[first:end]}
}

// Vector returns that of a row.
func (r *Rows) Vector(row int) []float32 {
	vector, numbers := make([]float32, r.Dimensions), r.Slice(row, row+1).Numbers
	for i := range vector {
		vector[i] = float32(numbers[i]) * r.Scales[row]
	}
	return vector
}

// threadRows is the fewest rows that are worth a thread.
const threadRows = 16 << 10

// Cosines returns that of a query with each row.
func (r *Rows) Cosines(query []float32) []float32 {
	if len(r.Keys) == 0 { // Then there are no dimensions either.
		return nil
	}
	cosines, rounded := make([]float32, len(r.Keys)), make([]int16, kernel.Padded(r.Dimensions))
	scale := kernel.Quantize(rounded, query)
	if scale == 0 {
		return cosines
	}
	scale /= float32(math.Sqrt(float64(kernel.SumSquares(query))))
	var threads sync.WaitGroup
	step := max(threadRows, len(cosines)/runtime.GOMAXPROCS(0)+1)
	for first := 0; first < len(cosines); first += step {
		threads.Go(func() {
			part := r.Slice(first, min(first+step, len(cosines)))
			kernel.Dots(cosines[first:][:len(part.Keys)], part.Numbers, rounded)
			for i, s := range part.Scales {
				cosines[first+i] *= s * scale
			}
		})
	}
	threads.Wait()
	return cosines
}

// A Table has one row for each key. It only grows, so a copy of its Rows stays valid.
type Table struct {
	Rows
	places map[Key]int32
}

// Find returns the row of a key.
func (t *Table) Find(key Key) (row int32, ok bool) {
	row, ok = t.places[key]
	return row, ok
}

// Add takes in those of some rows whose keys are new. They must have its Dimensions, unless it is empty.
func (t *Table) Add(r Rows) {
	if t.places == nil {
		t.places, t.Dimensions = map[Key]int32{}, r.Dimensions
	}
	for i, key := range r.Keys {
		if _, ok := t.places[key]; !ok {
			t.places[key] = int32(len(t.Keys))
			t.Keys, t.Numbers, t.Scales = append(t.Keys, key), append(t.Numbers, r.Slice(i, i+1).Numbers...), append(t.Scales, r.Scales[i])
		}
	}
}
