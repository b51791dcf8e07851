// Package remote calls models that run in another process. Each provider is a row of data over one of
// a few protocols. All of those are one JSON POST, so the makers' SDKs would add only size and start-up time.
package remote

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
)

// Options choose a provider and its models. Those that are empty take the provider's defaults.
type Options struct {
	Provider, BaseURL, Key string
	// Getenv gives the provider's own variables, such as OPENAI_API_KEY.
	Getenv func(string) string

	EmbeddingModel, TextModel, FastModel string
	// Dimensions is asked of the models that can shorten their vectors.
	Dimensions int
	// Concurrency bounds the requests of one call.
	Concurrency int
	// Extra holds fields for each request for text to an OpenAI-compatible provider.
	Extra map[string]any
	// Project and Location are Google Cloud's.
	Project, Location string
	// Pauses may be nil.
	Pauses *Pauses
}

type provider struct {
	base, keyVariable string
	// embedding and text are the default models.
	embedding, text, fast string
	embed                 *embedProtocol
	generate              generateProtocol
	// looseJSON is set if it can be asked for JSON, but not for a schema.
	looseJSON bool
	// batch lowers the protocol's limits.
	batch limits
}

func providerNamed(name string) (p provider, ok bool) {
	compatible := func(base, keyVariable, embedding, text string) provider {
		// Such servers state few limits, and these fit the smallest known.
		return provider{base: base, keyVariable: keyVariable, embedding: embedding, text: text, embed: openAIEmbed, generate: openAIGenerate, batch: limits{64, 16_000}}
	}
	switch name {
	case "ollama":
		p = provider{base: "http://localhost:11434", keyVariable: "OLLAMA_API_KEY", embedding: "qwen3-embedding:0.6b", text: "gemma4:e4b", embed: ollamaEmbed, generate: ollamaGenerate}
	case "openai":
		p = compatible("https://api.openai.com/v1", "OPENAI_API_KEY", "text-embedding-3-small", "gpt-4o-mini")
		p.batch = limits{}
	case "azure":
		p = compatible("", "AZURE_API_KEY", "text-embedding-3-small", "")
		p.batch = limits{}
	case "gemini":
		p = provider{base: "https://generativelanguage.googleapis.com/v1beta", keyVariable: "GEMINI_API_KEY", embedding: "gemini-embedding-001", text: "gemini-flash-latest", embed: geminiEmbed, generate: googleGenerate}
	case "vertex":
		p = provider{keyVariable: "GOOGLE_ACCESS_TOKEN", embedding: "text-embedding-005", embed: vertexEmbed, generate: googleGenerate}
	case "voyage":
		p = provider{base: "https://api.voyageai.com/v1", keyVariable: "VOYAGE_API_KEY", embedding: "voyage-code-3", embed: voyageEmbed}
	case "anthropic":
		p = provider{base: "https://api.anthropic.com", keyVariable: "ANTHROPIC_API_KEY", text: "claude-sonnet-5-6", fast: "claude-haiku-5-5", generate: anthropicGenerate}
	case "lmstudio":
		p = compatible("http://localhost:1234/v1", "LMSTUDIO_API_KEY", "", "")
	case "mistral":
		p = compatible("https://api.mistral.ai/v1", "MISTRAL_API_KEY", "mistral-embed", "mistral-small-latest")
	case "together":
		p = compatible("https://api.together.xyz/v1", "TOGETHER_API_KEY", "", "")
	case "xai":
		p = compatible("https://api.x.ai/v1", "XAI_API_KEY", "", "")
	case "deepseek":
		p = provider{base: "https://api.deepseek.com", keyVariable: "DEEPSEEK_API_KEY", text: "deepseek-flash", generate: openAIGenerate, looseJSON: true}
	case "groq":
		p = provider{base: "https://api.groq.com/openai/v1", keyVariable: "GROQ_API_KEY", generate: openAIGenerate, looseJSON: true}
	default:
		return p, false
	}
	return p, true
}

// KeyOf returns a provider's key: the one that is given, or else that in its own variable.
func KeyOf(provider, given string, getenv func(string) string) string {
	if p, ok := providerNamed(provider); ok {
		given = cmp.Or(given, getenv(p.keyVariable))
	}
	if provider == "azure" {
		given = cmp.Or(given, getenv("AZURE_OPENAI_API_KEY"))
	}
	return strings.TrimSpace(given)
}

// IsPlaceholder tells a word such as "ollama", which people give to a server that needs no key, from a key.
func IsPlaceholder(key string) bool { return len(key) < 12 }

// Writes reports whether a provider has models that write text.
func Writes(provider string) bool {
	p, _ := providerNamed(provider)
	return p.generate != nil
}

// A Client calls one provider. It is safe for concurrent use.
type Client struct {
	Options
	provider
	address *url.URL
}

// New returns a client, and sends nothing.
func New(o Options) (*Client, error) {
	p, ok := providerNamed(o.Provider)
	if !ok {
		return nil, fmt.Errorf("%q is no provider in another process", o.Provider)
	}
	o.Key = KeyOf(o.Provider, o.Key, o.Getenv)
	o.EmbeddingModel, o.FastModel, o.TextModel = cmp.Or(o.EmbeddingModel, p.embedding), cmp.Or(o.FastModel, o.TextModel, p.fast, p.text), cmp.Or(o.TextModel, p.text)
	switch o.Provider {
	case "azure":
		p.base = cmp.Or(o.Getenv("AZURE_ENDPOINT"), o.Getenv("AZURE_OPENAI_ENDPOINT"))
	case "vertex":
		p.base = "https://" + strings.TrimPrefix(url.PathEscape(o.Location)+"-aiplatform.googleapis.com", "global-") + "/v1"
	}
	address, err := url.Parse(strings.TrimRight(cmp.Or(o.BaseURL, p.base), "/"))
	if err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, fmt.Errorf("ai.base_url must be the http or https address of %s", o.Provider)
	}
	switch {
	case o.Provider == "azure" && address.Path == "":
		address.Path = "/openai/v1"
	case o.Provider == "ollama":
		address.Path = strings.TrimSuffix(address.Path, "/v1")
	case o.Provider == "openai" && address.Hostname() != "api.openai.com":
		p.batch = limits{64, 16_000}
	}
	return &Client{o, p, address}, nil
}

// Destination returns the host outside this machine that a model's input goes to, or "" if it stays here.
func (c *Client) Destination(model string) string {
	host := strings.ToLower(c.address.Hostname())
	switch ip := net.ParseIP(host); {
	case host != "localhost" && !ip.IsLoopback():
		return host
	case strings.HasSuffix(model, ":cloud") || strings.HasSuffix(model, "-cloud"): // A local Ollama passes those on.
		return "ollama.com"
	}
	return ""
}

// ready returns what is missing to call a model that a setting names.
func (c *Client) ready(model, setting string) error {
	switch {
	case model == "":
		return fmt.Errorf("%s has no default model for this; set ai.%s", c.Provider, setting)
	case c.Provider == "vertex" && c.Project == "":
		return errors.New("vertex needs ai.vertex_project or GOOGLE_CLOUD_PROJECT")
	case c.Key == "" && c.BaseURL == "" && c.address.Scheme == "https":
		return fmt.Errorf("%s needs a key: set ai.api_key or %s", c.Provider, c.keyVariable)
	}
	return nil
}

// CanEmbed returns why the provider cannot make vectors, or nil.
func (c *Client) CanEmbed() error {
	if c.embed == nil {
		return fmt.Errorf("the provider %s makes no embeddings", c.Provider)
	}
	return c.ready(c.EmbeddingModel, "embedding_model")
}

// CanGenerate returns why the provider cannot write text with a model, or nil.
func (c *Client) CanGenerate(model string) error {
	if c.generate == nil {
		return fmt.Errorf("the provider %s writes no text", c.Provider)
	}
	return c.ready(model, "inference_model")
}
