package local

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/core/embed/internal/tensors"
	"github.com/trace/trace/core/embed/internal/wordpiece"
	"github.com/trace/trace/core/internal/dotted"
)

// The files of a model. The first two must be there.
const (
	weightsFile   = "model.safetensors"
	tokenizerFile = "tokenizer.json"
	configFile    = "config.json"
	modulesFile   = "modules.json"
	lengthFile    = "sentence_bert_config.json"
	promptsFile   = "config_sentence_transformers.json"
	poolingFile   = "1_Pooling/config.json"
	// staticFolder is where sentence-transformers may keep the first two.
	staticFolder = "0_StaticEmbedding/"
)

// An encoder is a kind of model.
type encoder interface {
	tokens(text string) []int32
	// encode sets a vector for each text.
	encode(ctx context.Context, texts [][]int32, vectors [][]float32) error
}

// A loaded model is ready to run.
type loaded struct {
	encoder
	weights *os.File
	// The prompts go before each text, as they did in training.
	queryPrompt, documentPrompt string
}

// weightsFolder returns the folder of a model that has its weights and its tokenizer.
func weightsFolder(folder string) string {
	if _, err := os.Stat(filepath.Join(folder, staticFolder, weightsFile)); err == nil {
		return filepath.Join(folder, staticFolder)
	}
	return folder
}

// readFolder loads the model of that name.
func readFolder(folder, name string) (_ *loaded, err error) {
	l := &loaded{}
	if l.weights, err = os.Open(filepath.Join(weightsFolder(folder), weightsFile)); err != nil {
		return nil, err
	}
	var file struct{ Prompts map[string]string }
	if l.encoder, err = readEncoder(folder, l.weights); err == nil {
		err = readJSON(folder, promptsFile, &file)
	}
	if err != nil {
		return nil, errors.Join(err, l.weights.Close())
	}
	l.queryPrompt, l.documentPrompt = file.Prompts["query"], cmp.Or(file.Prompts["document"], file.Prompts["passage"])
	if l.queryPrompt == "" && strings.HasPrefix(filepath.Base(name), "e5-") { // Only their model cards say so.
		l.queryPrompt, l.documentPrompt = "query: ", "passage: "
	}
	return l, nil
}

func readEncoder(folder string, weights *os.File) (encoder, error) {
	info, err := weights.Stat()
	if err != nil {
		return nil, err
	}
	file, err := tensors.Open(weights, info.Size())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", weightsFile, err)
	}
	data, err := os.ReadFile(filepath.Join(weightsFolder(folder), tokenizerFile))
	if err != nil {
		return nil, err
	}
	tokenizer, err := wordpiece.Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", tokenizerFile, err)
	}
	if table := staticTable(file); table != "" {
		s := &static{tokenizer: tokenizer}
		return s, s.read(file, table)
	}
	b := &bert{tokenizer: tokenizer}
	if err := b.configure(folder); err != nil {
		return nil, err
	}
	return b, b.read(file)
}

// configure reads what the encoder is, and what sentence-transformers does around it.
func (b *bert) configure(folder string) error {
	var modules []struct{ Type string }
	var pooling map[string]any
	var length struct {
		Tokens int `json:"max_seq_length"`
	}
	if err := errors.Join(readJSON(folder, configFile, &b.bertConfig), readJSON(folder, modulesFile, &modules),
		readJSON(folder, poolingFile, &pooling), readJSON(folder, lengthFile, &length)); err != nil {
		return err
	}
	for _, m := range modules {
		if step := dotted.Last(m.Type); !slices.Contains([]string{"Transformer", "Pooling", "Normalize"}, step) {
			return fmt.Errorf("its step %s is not supported", step)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(pooling)) {
		value := pooling[key]
		mode, isMode := strings.CutPrefix(key, "pooling_mode_")
		if key == "pooling_mode" {
			mode, isMode, value = fmt.Sprint(value), true, true
		}
		switch {
		case !isMode || value != true || strings.HasPrefix(mode, "mean"):
		case strings.HasPrefix(mode, "cls"):
			b.firstOnly = true
		default:
			return fmt.Errorf("its pooling, %s, is not supported", mode)
		}
	}
	b.longest = min(max(cmp.Or(length.Tokens, b.Positions), 3), b.Positions)
	return b.check()
}

// readJSON leaves value alone if the file is missing.
func readJSON(folder, name string, value any) error {
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err == nil {
		err = json.Unmarshal(data, value)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
