// Package embed finds code by meaning. An [Embedder] turns text into vectors.
package embed

import "context"

// An Embedder turns texts into vectors that point the same way when the texts mean the same.
// The vectors may have any magnitude. It is safe for concurrent use.
type Embedder interface {
	// Model names the space of the vectors: those of one name can be compared, and are stored together. It does not block.
	Model() string
	// Documents returns a vector for each text, in order. It splits the texts into as many requests as it needs.
	Documents(ctx context.Context, texts []string) ([][]float32, error)
	// Query returns the vector of a question, to be compared with those of documents.
	Query(ctx context.Context, text string) ([]float32, error)
}
