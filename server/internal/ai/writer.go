package ai

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/ai/remote"
	"github.com/trace/trace/server/internal/tool"
)

// A Prompt asks a Writer for text.
type Prompt = remote.Prompt

// A Writer is a model that writes text. It is given no secrets, and is safe for concurrent use.
type Writer struct {
	// Model is its name.
	Model   string
	session *tool.Session
	client  *remote.Client
}

// IsConfigured reports whether the settings choose a Thinker for the session. It may yet lack a key or consent.
func IsConfigured(session *tool.Session) bool {
	a := &session.Settings.AI
	return a.Enabled && a.Features.Inference && remote.Writes(a.Provider) && !session.Remote
}

// IsRefusal reports whether an error of a Writer may be due to that one prompt.
func IsRefusal(err error) bool { return errors.As(err, new(remote.Refusal)) }

// Thinker returns the model that answers questions, or why there is none. It sends nothing.
func Thinker(session *tool.Session) (*Writer, error) { return newWriter(session, false, "") }

// Labeller is Thinker for summaries and labels.
func Labeller(session *tool.Session) (*Writer, error) { return newWriter(session, true, "") }

// newWriter takes the model of the settings unless one is named.
func newWriter(session *tool.Session, fast bool, model string) (*Writer, error) {
	switch a := &session.Settings.AI; {
	case session.Remote:
		return nil, errors.New("a remote caller cannot use the server's language model")
	case !a.Enabled || a.Provider == config.LocalProvider:
		return nil, errors.New("this needs a language model: set ai.enabled, and ai.provider to one such as ollama, openai or anthropic")
	case fast && !a.Features.FastInference:
		return nil, errors.New("this needs a language model, and ai.features.fast_inference is off")
	case !fast && !a.Features.Inference:
		return nil, errors.New("this needs a language model, and ai.features.inference is off")
	}
	c, err := client(session.Settings)
	if err != nil {
		return nil, err
	}
	w := &Writer{cmp.Or(model, c.TextModel), session, c}
	if fast {
		w.Model = cmp.Or(model, c.FastModel)
	}
	if err := c.CanGenerate(w.Model); err != nil {
		return nil, err
	}
	return w, consent(session.Settings, c, w.Model)
}

// Write returns the model's answer.
func (w *Writer) Write(ctx context.Context, p Prompt) (string, error) {
	if err := consent(w.session.Settings, w.client, w.Model); err != nil { // It may have been revoked since.
		return "", err
	}
	p.Turns = slices.Clone(p.Turns)
	for i, turn := range p.Turns {
		p.Turns[i] = w.session.Redactor().Text(turn)
	}
	return w.client.Generate(ctx, w.Model, p)
}

// ErrUnreadable is wrapped by the error for an answer that is not the JSON that was asked for.
var ErrUnreadable = errors.New("the model's answer is not the JSON that was asked for")

// Fill decodes the JSON object in the model's answer. The prompt needs a Schema.
func (w *Writer) Fill(ctx context.Context, p Prompt, into any) error {
	schema, _ := json.Marshal(p.Schema) // It holds only plain values.
	p.System += "\nReply with one JSON object of this schema, and nothing else: " + string(schema)
	text, err := w.Write(ctx, p)
	if err != nil {
		return err
	}
	// A provider that enforces no schema may put words or a fence around it.
	if err := json.NewDecoder(strings.NewReader(text[max(strings.IndexByte(text, '{'), 0):])).Decode(into); err != nil {
		return fmt.Errorf("%w: %w", ErrUnreadable, err)
	}
	return nil
}
