// Package mining finds decisions in conversations.
package mining

import (
	"context"

	"github.com/trace/trace/agents/history"
)

// An Extractor finds decisions. [Rules] is one that needs no model.
type Extractor interface {
	// Name keeps its place in the logs apart from that of other extractors.
	Name() string
	// Extract gets turns in the order in which they were said, one session after another.
	Extract(ctx context.Context, turns []history.Turn) ([]Find, error)
}

// A Find is a passage that may be a decision.
type Find struct {
	// Turn is the index of the turn that it comes from.
	Turn                 int
	Title, Content, Type string
	Tags                 []string
	// Mentions are the names and paths in it that may be code, the likeliest first.
	Mentions []string
	// Confidence runs from 0 to 1.
	Confidence float64
}

// The types of decision.
const (
	Architecture = "architecture_decision"
	TechChoice   = "tech_choice"
	RootCause    = "bug_root_cause"
	Preference   = "preference"
	Tradeoff     = "tradeoff"
	Discovery    = "discovery"
	Convention   = "convention"
)
