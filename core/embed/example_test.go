package embed_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/search"
)

// topics is a toy Embedder, with one dimension for each list of words. Package local has real ones.
type topics []string

var shop = topics{"bill invoice money", "login password", "pass"}

func (topics) Model() string { return "topics" }

func (t topics) Query(_ context.Context, text string) ([]float32, error) {
	vector := make([]float32, len(t))
	for i, topic := range t {
		for word := range strings.FieldsSeq(topic) {
			vector[i] += float32(strings.Count(text, word))
		}
	}
	return vector, nil
}

func (t topics) Documents(ctx context.Context, texts []string) (vectors [][]float32, _ error) {
	for _, text := range texts {
		vector, _ := t.Query(ctx, text)
		vectors = append(vectors, vector)
	}
	return vectors, nil
}

func Example() {
	ctx := context.Background()
	root, _ := os.MkdirTemp("", "shop")
	defer os.RemoveAll(root)
	_ = os.WriteFile(filepath.Join(root, "shop.py"), []byte("def login(): ...\ndef send_invoice(): ...\n"), 0o644)
	project, _ := core.Open(root, core.Options{Languages: all.Languages()})
	defer project.Close()
	snapshot, _ := project.Snapshot(ctx)

	index := embed.NewIndex(embed.Options{Embedder: shop})
	_ = index.Update(ctx, snapshot, embed.UpdateOptions{})
	const question = "ask for money"
	vector, _ := shop.Query(ctx, question)
	meaning, _, _ := index.Meaning(ctx, snapshot, vector)
	for hit := range search.Symbols(snapshot, search.Query{Text: question, Meaning: meaning}) {
		fmt.Println(hit.Symbol.Name())
	}
	// Output: send_invoice
}
