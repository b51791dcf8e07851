package ai

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/ai/remote"
	"github.com/trace/trace/server/internal/tool"
)

func client(s *config.Settings) (*remote.Client, error) {
	extra := map[string]any{}
	if text := s.Getenv("TRACE_MCP_OPENAI_EXTRA_BODY"); text != "" && json.Unmarshal([]byte(text), &extra) != nil || extra == nil {
		return nil, errors.New("TRACE_MCP_OPENAI_EXTRA_BODY must be a JSON object")
	}
	a := &s.AI
	maps.Copy(extra, a.OpenAIExtraBody)
	options := remote.Options{
		Provider: a.Provider, BaseURL: a.BaseURL, Key: a.APIKey, Getenv: s.Getenv, Extra: extra, Project: a.VertexProject, Location: a.VertexLocation,
		EmbeddingModel: a.EmbeddingModel, TextModel: a.InferenceModel, FastModel: a.FastModel, Dimensions: a.EmbeddingDimensions, Concurrency: a.Concurrency,
	}
	if s.DataDir != "" {
		options.Pauses = &remote.Pauses{Path: filepath.Join(s.DataDir, "provider-pauses.json")}
	}
	return remote.New(options)
}

// consent returns an error unless a model's input stays on this machine, or the user has allowed its host.
func consent(s *config.Settings, c *remote.Client, model string) error {
	host := c.Destination(model)
	if host == "" || s.Getenv("TRACE_MCP_AI_CONSENT") == "1" {
		return nil
	}
	hosts, err := s.ConsentedHosts()
	if err == nil && !slices.Contains(hosts, host) {
		err = fmt.Errorf("this would send code to %s, which the user must first allow with `trace consent grant %[1]s`", host)
	}
	return err
}

// HostOf returns where a provider's input would go under some settings, or "" if it stays on this machine.
func HostOf(s config.Settings, provider string) (string, error) {
	if provider == config.LocalProvider {
		return "", nil
	} else if provider != s.AI.Provider {
		s.AI.Provider, s.AI.BaseURL, s.AI.InferenceModel = provider, "", ""
	}
	c, err := client(&s)
	if err != nil {
		return "", err
	}
	return c.Destination(c.TextModel), nil
}

// remoteEmbedder returns that of a provider in another process.
func remoteEmbedder(session *tool.Session) (embed.Embedder, error) {
	c, err := client(session.Settings)
	if err == nil {
		err = c.CanEmbed()
	}
	if err != nil {
		return nil, err
	}
	return c, consent(session.Settings, c, c.EmbeddingModel)
}

// Paused returns a *remote.Pause while the session's provider is left alone because it could not be reached.
func Paused(session *tool.Session) error {
	if c, err := client(session.Settings); err == nil {
		return c.Paused()
	}
	return nil
}

// Resume ends that pause.
func Resume(session *tool.Session) {
	if c, err := client(session.Settings); err == nil {
		c.Resume()
	}
}
