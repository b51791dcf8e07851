package telemetry

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trace/trace/telemetry/internal/scrub"
)

// The limits of an event. Texts are counted in characters.
const (
	MaxName         = 256
	MaxPreview      = 500
	MaxText         = 20_000
	MaxAlternatives = 100
	// MaxJSON is the most bytes of arguments or metadata.
	MaxJSON = 1 << 20
	// MaxDepth is the most spans around an event.
	MaxDepth = 200

	maxTokens     = 1e12
	maxDurationMS = 365 * 24 * 3600 * 1000
)

// A checker validates and redacts the fields of an event, and collects what is wrong with them.
type checker struct {
	Recorder
	faults []string
}

func (c *checker) require(ok bool, format string, args ...any) {
	if !ok {
		c.faults = append(c.faults, fmt.Sprintf(format, args...))
	}
}

func (c *checker) err() error {
	if len(c.faults) == 0 {
		return nil
	}
	return errors.New(strings.Join(c.faults, "; "))
}

func (c *checker) optional(name, text string, limit int) string {
	if length := utf8.RuneCountInString(text); length > limit {
		c.require(false, "%s has %d characters, and may have at most %d", name, length, limit)
		return ""
	}
	return scrub.Text(c.Redactor, text)
}

func (c *checker) text(name, text string, limit int) string {
	c.require(strings.TrimSpace(text) != "", "%s is empty", name)
	return c.optional(name, text, limit)
}

func (c *checker) json(name string, document json.RawMessage) json.RawMessage {
	if len(document) > MaxJSON {
		c.require(false, "%s has %d bytes, and may have at most %d", name, len(document), MaxJSON)
		return nil
	}
	document, err := scrub.JSON(c.Redactor, document)
	c.require(err == nil, "%s is not JSON: %v", name, err)
	return document
}

func (c *checker) status(name string, status Status, allowed ...Status) {
	if !slices.Contains(allowed, status) {
		c.require(false, "%s must be one of %v, not %q", name, allowed, status)
	}
}

func (s Start) checked(c *checker) Data {
	s.AgentID = c.text("agent_id", s.AgentID, MaxName)
	s.Task = c.text("task_description", s.Task, MaxText)
	s.Metadata = c.json("metadata", s.Metadata)
	c.require(len(s.TraceParent)+len(s.TraceState) <= MaxText, "traceparent and tracestate are too long")
	s.TraceParent, s.TraceState = scrub.Text(nil, s.TraceParent), scrub.Text(nil, s.TraceState)
	return s
}

func (s Span) checked(c *checker) Data {
	s.Name = c.text("span_name", s.Name, MaxName)
	s.Metadata = c.json("metadata", s.Metadata)
	return s
}

func (t ToolCall) checked(c *checker) Data {
	t.Tool = c.text("tool_name", t.Tool, MaxName)
	t.Model = c.optional("model", t.Model, MaxName)
	t.Args = c.json("args", t.Args)
	t.Preview = c.optional("result_preview", t.Preview, MaxPreview)
	c.status("status", t.Status, Success, Error, Timeout)
	c.require(t.DurationMS >= 0 && t.DurationMS <= maxDurationMS, "duration_ms must be from 0 to a year, not %v", t.DurationMS)
	c.require(t.Tokens >= 0 && t.Tokens <= maxTokens, "tokens_used must be from 0 to a trillion, not %d", t.Tokens)
	if t.Cost = nil; t.Tokens > 0 && c.Prices != nil {
		if cost, ok := c.Prices.Cost(t.Model, t.Tokens); ok {
			t.Cost = new(roundCost(cost))
		}
	}
	return t
}

func (d Decision) checked(c *checker) Data {
	d.Reasoning = c.text("reasoning", d.Reasoning, MaxText)
	d.Action = c.text("chosen_action", d.Action, MaxText)
	c.require(d.Confidence >= 0 && d.Confidence <= 1, "confidence must be from 0 to 1, not %v", d.Confidence)
	c.require(len(d.Alternatives) <= MaxAlternatives, "alternatives_considered may have at most %d items", MaxAlternatives)
	d.Alternatives = append([]string{}, d.Alternatives[:min(len(d.Alternatives), MaxAlternatives)]...)
	for i, alternative := range d.Alternatives {
		d.Alternatives[i] = c.optional("an alternative", alternative, MaxText)
	}
	return d
}

func (e End) checked(c *checker) Data {
	c.status("outcome", e.Outcome, Success, Failure, Partial, Timeout)
	e.Summary = c.optional("summary", e.Summary, MaxText)
	return e
}
