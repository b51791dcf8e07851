package ai

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/core/embed/local"
	"github.com/trace/trace/server/internal/tool"
)

// localModels are those of one process, which all its projects share.
type localModels struct {
	mu     sync.Mutex
	models map[local.Options]*local.Model
}

var localStore = &tool.Store[*localModels]{ForRemote: true, Open: func(string) (*localModels, error) {
	return &localModels{models: map[local.Options]*local.Model{}}, nil
}}

func (l *localModels) Close() (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, model := range l.models {
		err = errors.Join(err, model.Close())
	}
	return err
}

func localEmbedder(session *tool.Session) (embed.Embedder, error) {
	options, err := localOptions(session)
	if err != nil {
		return nil, err
	}
	l, _ := localStore.Get(session) // Opening it cannot fail.
	model := local.New(options)
	options.Model = model.Model() // A folder whose weights were replaced is another model.
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.models[options] == nil {
		l.models[options] = model
	}
	return l.models[options], nil
}

func localOptions(session *tool.Session) (local.Options, error) {
	s := session.Settings
	offline, _ := strconv.ParseBool(s.Getenv("HF_HUB_OFFLINE"))
	seconds, _ := strconv.ParseUint(s.Getenv("HF_HUB_DOWNLOAD_TIMEOUT"), 10, 16)
	options := local.Options{Model: s.ExpandHome(s.AI.EmbeddingModel), Hub: local.Hub{
		Endpoint: s.Getenv("HF_ENDPOINT"), Token: s.Getenv("HF_TOKEN"), Offline: offline || session.Remote, Patience: time.Duration(seconds) * time.Second,
	}}
	if s.DataDir != "" {
		options.Hub.Folder = filepath.Join(s.DataDir, "models")
	}
	if name, ok := strings.CutPrefix(options.Model, "Xenova/all-MiniLM-"); ok { // trace-mcp's default is a conversion of that one.
		options.Model = "sentence-transformers/all-MiniLM-" + name
	} else if strings.HasPrefix(options.Model, ".") {
		p, err := session.Project()
		if err != nil {
			return options, err
		}
		options.Model = filepath.Join(p.Root, options.Model)
	}
	return options, nil
}
