// Package ai connects the settings of the section "ai" to models.
package ai

import (
	"context"
	"errors"

	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/core/redact"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/tool"
)

// ErrNoEmbeddings says that the settings ask for no vectors.
var ErrNoEmbeddings = errors.New("embeddings are off; `trace config set ai.enabled true` turns them on, unless ai.features.embedding is false")

// Embedder returns the one that a session's settings choose. Every search calls it, so it must
// not load a model or send a request. One that is not local is given no secrets.
func Embedder(session *tool.Session) (embed.Embedder, error) {
	switch settings := &session.Settings.AI; {
	case !settings.Embeds():
		return nil, ErrNoEmbeddings
	case settings.Provider == config.LocalProvider:
		return localEmbedder(session)
	case session.Remote:
		return nil, errors.New("a remote caller cannot use the server's provider, only a model that runs within trace")
	}
	e, err := remoteEmbedder(session)
	if err != nil {
		return nil, err
	}
	return redacting{e, session.Redactor()}, nil
}

// redacting removes the secrets from all that its Embedder is given.
type redacting struct {
	embed.Embedder
	redactor *redact.Redactor
}

func (r redacting) Documents(ctx context.Context, texts []string) ([][]float32, error) {
	clean := make([]string, len(texts))
	for i, text := range texts {
		clean[i] = r.redactor.Text(text)
	}
	return r.Embedder.Documents(ctx, clean)
}

func (r redacting) Query(ctx context.Context, text string) ([]float32, error) {
	return r.Embedder.Query(ctx, r.redactor.Text(text))
}
