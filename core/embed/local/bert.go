package local

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/trace/trace/core/embed/internal/kernel"
	"github.com/trace/trace/core/embed/internal/tensors"
	"github.com/trace/trace/core/embed/internal/wordpiece"
)

// bertConfig is what config.json says of a BERT encoder.
type bertConfig struct {
	Type       string  `json:"model_type"`
	Width      int     `json:"hidden_size"`
	Inner      int     `json:"intermediate_size"`
	Heads      int     `json:"num_attention_heads"`
	Layers     int     `json:"num_hidden_layers"`
	Positions  int     `json:"max_position_embeddings"`
	Words      int     `json:"vocab_size"`
	Segments   int     `json:"type_vocab_size"`
	Epsilon    float32 `json:"layer_norm_eps"`
	Activation string  `json:"hidden_act"`
	Placing    string  `json:"position_embedding_type"`
}

func (c bertConfig) check() error {
	switch {
	case c.Type != "bert":
		return fmt.Errorf("its type is %q, and only BERT and static models run locally", c.Type)
	case c.Activation != "gelu" || cmp.Or(c.Placing, "absolute") != "absolute":
		return fmt.Errorf("it has the activation %q and the positions %q, and only gelu and absolute are supported", c.Activation, c.Placing)
	case c.Heads < 1 || c.Width%c.Heads != 0 || c.Positions < 3:
		return errors.New("the sizes in config.json do not fit together")
	}
	return nil
}

// A bert is a transformer encoder, and the pooling of its last layer.
type bert struct {
	bertConfig
	tokenizer   *wordpiece.Tokenizer
	open, close int32 // [CLS] and [SEP]
	longest     int   // in tokens
	// firstOnly takes the vector of the first token, not the mean of all.
	firstOnly bool

	// words stays on disk: it is half of a small model, and most of it is never used.
	words tensors.Tensor
	// places has the vector of each position, with that of the first segment added.
	places kernel.Matrix
	entry  layerNorm
	layers []layer

	benches sync.Pool // of *bench
}

type layer struct {
	// project gives the queries, keys and values side by side.
	project, mix, expand, shrink kernel.Weights
	mixed, shrunk                layerNorm
}

type layerNorm struct{ gain, bias []float32 }

// A weightReader remembers its first error, and reads nothing after it.
type weightReader struct {
	file   *tensors.File
	prefix string
	err    error
}

func (r *weightReader) all(name string, shape ...int) (numbers []float32) {
	if r.err == nil {
		numbers, r.err = r.file.All(r.prefix+name, shape...)
	}
	return numbers
}

// linear reads layers that have the same input as one.
func (r *weightReader) linear(outputs, inputs int, names ...string) (w kernel.Weights) {
	var weights, bias []float32
	for _, name := range names {
		weights, bias = append(weights, r.all(name+".weight", outputs, inputs)...), append(bias, r.all(name+".bias", outputs)...)
	}
	if r.err == nil {
		w.Set(kernel.MatrixOf(weights, inputs), bias)
	}
	return w
}

func (r *weightReader) norm(name string, width int) layerNorm {
	gain, bias := name+".LayerNorm.weight", name+".LayerNorm.bias"
	if r.file.Shape(r.prefix+gain) == nil { // as Google's own checkpoints name them
		gain, bias = name+".LayerNorm.gamma", name+".LayerNorm.beta"
	}
	return layerNorm{r.all(gain, width), r.all(bias, width)}
}

func (b *bert) read(file *tensors.File) error {
	const words = "embeddings.word_embeddings.weight"
	var hasOpen, hasClose bool
	b.open, hasOpen = b.tokenizer.ID("[CLS]")
	if b.close, hasClose = b.tokenizer.ID("[SEP]"); !hasOpen || !hasClose || b.tokenizer.Size > b.Words {
		return errors.New("its tokenizer is another model's")
	}
	r := weightReader{file: file}
	if file.Shape(words) == nil {
		r.prefix = "bert."
	}
	b.words, r.err = file.Tensor(r.prefix+words, b.Words, b.Width)
	places := r.all("embeddings.position_embeddings.weight", b.Positions, b.Width)
	segments := r.all("embeddings.token_type_embeddings.weight", b.Segments, b.Width)
	b.entry = r.norm("embeddings", b.Width)
	for i := 0; i < b.Layers && r.err == nil; i++ {
		at := fmt.Sprintf("encoder.layer.%d.", i)
		b.layers = append(b.layers, layer{
			project: r.linear(b.Width, b.Width, at+"attention.self.query", at+"attention.self.key", at+"attention.self.value"),
			mix:     r.linear(b.Width, b.Width, at+"attention.output.dense"),
			mixed:   r.norm(at+"attention.output", b.Width),
			expand:  r.linear(b.Inner, b.Width, at+"intermediate.dense"),
			shrink:  r.linear(b.Width, b.Inner, at+"output.dense"),
			shrunk:  r.norm(at+"output", b.Width),
		})
	}
	if r.err != nil {
		return r.err
	}
	b.places = kernel.MatrixOf(places, b.Width)
	for i := range b.Positions {
		kernel.AddScaled(b.places.Row(i), segments, 1)
	}
	b.benches.New = func() any { return new(bench) }
	return nil
}

func (b *bert) tokens(text string) []int32 {
	return append(b.tokenizer.Append([]int32{b.open}, text, b.longest-1), b.close)
}

// A bench is the memory that one pass works in.
type bench struct {
	state, wide, narrow  kernel.Matrix
	scores, values, head kernel.Matrix
	sums                 []float32
	inputs               kernel.Inputs
	weights              kernel.Weights
}

// encode puts the tokens of all the texts in one matrix, without padding. Only attention tells the texts apart.
func (b *bert) encode(ctx context.Context, texts [][]int32, vectors [][]float32) error {
	w := b.benches.Get().(*bench)
	defer b.benches.Put(w)
	if err := b.enter(w, texts); err != nil {
		return err
	}
	pace := paceOf(ctx)
	apply := func(weights *kernel.Weights, out *kernel.Matrix, in kernel.Matrix) {
		pace.Yield()
		w.inputs.Set(in)
		weights.Multiply(out, &w.inputs)
	}
	absorb := func(norm layerNorm, change *kernel.Matrix) {
		for i := range w.state.Rows {
			kernel.AddAndNormalize(w.state.Row(i), change.Row(i), norm.gain, norm.bias, b.Epsilon)
		}
	}
	for i := range b.layers {
		if err := ctx.Err(); err != nil {
			return err
		}
		l, first := &b.layers[i], 0
		apply(&l.project, &w.wide, w.state)
		w.narrow.Resize(w.state.Rows, b.Width)
		for _, ids := range texts {
			b.attend(w, first, len(ids))
			first += len(ids)
		}
		apply(&l.mix, &w.wide, w.narrow)
		absorb(l.mixed, &w.wide)
		apply(&l.expand, &w.wide, w.state)
		w.wide.GELU()
		apply(&l.shrink, &w.narrow, w.wide)
		absorb(l.shrunk, &w.narrow)
	}
	first := 0
	for i, ids := range texts {
		count := len(ids)
		if b.firstOnly {
			count = 1
		}
		vectors[i] = make([]float32, b.Width)
		for row := range count {
			kernel.AddScaled(vectors[i], w.state.Row(first+row), 1/float32(count))
		}
		first += len(ids)
	}
	return nil
}

// enter sets the state to the vectors of the tokens at their places.
func (b *bert) enter(w *bench, texts [][]int32) error {
	rows := 0
	for _, ids := range texts {
		rows += len(ids)
	}
	w.state.Resize(rows, b.Width)
	row := 0
	for _, ids := range texts {
		for place, id := range ids {
			if err := b.words.Row(w.state.Row(row), int(id)); err != nil {
				return err
			}
			kernel.AddAndNormalize(w.state.Row(row), b.places.Row(place), b.entry.gain, b.entry.bias, b.Epsilon)
			row++
		}
	}
	return nil
}

// attend works out the self-attention of one text, from its rows of w.wide into those of w.narrow.
func (b *bert) attend(w *bench, first, count int) {
	size := b.Width / b.Heads
	factor := float32(1 / math.Sqrt(float64(size)))
	for column := 0; column < b.Width; column += size {
		w.inputs.Set(w.wide.Block(first, count, column, size))
		w.weights.Set(w.wide.Block(first, count, b.Width+column, size), nil)
		w.weights.Multiply(&w.scores, &w.inputs)
		w.sums = w.sums[:0]
		for i := range count {
			w.sums = append(w.sums, w.scores.Softmax(i, factor))
		}
		w.values.Transpose(w.wide.Block(first, count, 2*b.Width+column, size))
		w.inputs.Set(w.scores)
		w.weights.Set(w.values, nil)
		w.weights.Multiply(&w.head, &w.inputs)
		for i, sum := range w.sums {
			out := w.narrow.Row(first + i)[column:][:size]
			clear(out)
			kernel.AddScaled(out, w.head.Row(i), 1/sum)
		}
	}
}
