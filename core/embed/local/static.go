package local

import (
	"context"
	"errors"
	"slices"

	"github.com/trace/trace/core/embed/internal/kernel"
	"github.com/trace/trace/core/embed/internal/tensors"
	"github.com/trace/trace/core/embed/internal/wordpiece"
)

// staticTokens is how much of a text model2vec reads.
const staticTokens = 512

// A static model has one vector for each token, and that of a text is their mean.
type static struct {
	tokenizer *wordpiece.Tokenizer
	table     kernel.Matrix
	// rows and weights, which may be nil, give each token its row and its weight, so that tokens can share a row.
	rows, weights []float32
}

// staticTable returns the name that model2vec or sentence-transformers gives the table, or "" for another kind of model.
func staticTable(file *tensors.File) string {
	for _, name := range []string{"embeddings", "embedding.weight"} {
		if len(file.Shape(name)) == 2 {
			return name
		}
	}
	return ""
}

func (s *static) read(file *tensors.File, table string) error {
	r, shape := weightReader{file: file}, file.Shape(table)
	numbers := r.all(table, shape...)
	if file.Shape("mapping") != nil {
		s.rows = r.all("mapping", s.tokenizer.Size)
	}
	if file.Shape("weights") != nil {
		s.weights = r.all("weights", s.tokenizer.Size)
	}
	if r.err != nil {
		return r.err
	}
	s.table = kernel.MatrixOf(numbers, shape[1])
	isRow := func(row float32) bool { return row >= 0 && row < float32(s.table.Rows) }
	if s.rows == nil && s.tokenizer.Size > s.table.Rows || slices.ContainsFunc(s.rows, func(row float32) bool { return !isRow(row) }) {
		return errors.New("its tokenizer is another model's")
	}
	return nil
}

func (s *static) tokens(text string) []int32 {
	return slices.DeleteFunc(s.tokenizer.Append(nil, text, staticTokens), func(id int32) bool { return id == s.tokenizer.Unknown })
}

func (s *static) encode(ctx context.Context, texts [][]int32, vectors [][]float32) error {
	for i, ids := range texts {
		vectors[i] = make([]float32, s.table.Columns)
		for _, id := range ids {
			row, weight := int(id), 1/float32(len(ids))
			if s.rows != nil {
				row = int(s.rows[id])
			}
			if s.weights != nil {
				weight *= s.weights[id]
			}
			kernel.AddScaled(vectors[i], s.table.Row(row), weight)
		}
	}
	return ctx.Err()
}
