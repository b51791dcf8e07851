package ai

import (
	"errors"

	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/server/internal/tool"
)

func localEmbedder(*tool.Session) (embed.Embedder, error) {
	return nil, errors.New("this build has no local model")
}
