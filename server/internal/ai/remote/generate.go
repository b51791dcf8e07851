package remote

import (
	"context"
	"errors"
	"strings"
)

// A Prompt asks a model for text.
type Prompt struct {
	System string
	// Turns are the user's and the model's in turn, starting and ending with the user's.
	Turns []string
	// Schema, if set, is that of the JSON object to answer with. System must describe it too, since not every provider enforces it.
	Schema    map[string]any
	MaxTokens int
}

// A generateProtocol returns a request, and how to read its reply.
type generateProtocol func(c *Client, model string, p Prompt) (path string, body object, reply func(data []byte) (string, error))

// Generate returns a model's answer.
func (c *Client) Generate(ctx context.Context, model string, p Prompt) (text string, err error) {
	path, body, reply := c.generate(c, model, p)
	err = c.post(ctx, attempts, path, body, func(data []byte) (err error) {
		text, err = reply(data)
		if strings.HasPrefix(strings.TrimSpace(text), "<think>") { // Thoughts that were cut short leave nothing.
			_, text, _ = strings.Cut(text, "</think>")
		}
		if err == nil && strings.TrimSpace(text) == "" {
			err = errNoText
		}
		return err
	})
	if !IsPlaceholder(c.Key) {
		text = c.withoutKey(text)
	}
	return strings.TrimSpace(text), err
}

var errNoText = errors.New("it has no text; the model may have refused, or used all its tokens to think")

// thinkingTokens are allowed beyond MaxTokens where a model's thoughts count against the limit.
const thinkingTokens = 4000

// messages returns the turns in the form that most providers take, after those given.
func (p Prompt) messages(first ...object) []object {
	for i, text := range p.Turns {
		first = append(first, object{"role": [...]string{"user", "assistant"}[i%2], "content": text})
	}
	return first
}

func (p Prompt) system() object { return object{"role": "system", "content": p.System} }
