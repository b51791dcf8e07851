// Package tool says what a tool is, and dispatches calls to a catalog of them.
// MCP, batch and `trace call` all go through [Session.Call].
//
// To add a tool, declare one value in a file under package tools and list it there:
//
//	var GetOutline = &tool.Tool{
//		Name:        "get_outline",
//		Description: "What does this file declare? ...",
//		Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Core,
//		Handler:     tool.Handle(getOutline),
//	}
//
//	type outlineInput struct {
//		Path string `json:"path" arg:"required" doc:"file or folder"`
//	}
//
//	func getOutline(ctx context.Context, env *tool.Env, in outlineInput) (*answer.Answer, error)
//
// Then run `make tool-docs`. An error becomes a tool error, so it should name the next step. [Schema] lists the tags.
package tool

import (
	"context"
	"encoding/json"
	"reflect"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/project"
)

// A Tool is all that there is to know of one tool.
type Tool struct {
	Name string
	// Description opens with the question that the tool answers.
	Description string
	Scope       Scope
	Effect      Effect
	// Presets are those that list the tool, besides "full".
	Presets Preset
	// When, if set, keeps the tool out of those lists until it holds. It can be called anyway.
	When Condition
	// Tokens is the default budget of an answer. Zero means DefaultTokens.
	Tokens  int
	Handler Handler
}

// Scope is what a tool needs. Nothing more is opened for it.
type Scope uint8

// The scopes. A tool must state one.
const (
	// Global tools need no project.
	Global Scope = iota + 1
	// Project tools get Env.Project, whose index is opened only if they ask for it.
	Project
	// Graph tools also get a current Env.Snapshot.
	Graph
)

// Effect is what a call may change. Clients see it as the tool's annotations.
type Effect uint8

// The effects. A tool must state one.
const (
	// Reads changes nothing but caches.
	Reads Effect = iota + 1
	// Adds stores something, and loses nothing.
	Adds
	// Overwrites may change or delete the user's files or data.
	Overwrites
	// Relays calls other tools, and so may do whatever they do.
	Relays
)

// An Env is what a handler works with during one call.
type Env struct {
	Session  *Session
	Settings *config.Settings
	// Project and Snapshot are set as the tool's Scope asks.
	Project  *project.Project
	Snapshot *graph.Snapshot
	// Output says how the answer will be rendered, for the tools that size their work by it.
	Output answer.Options
}

// Args are the arguments of a call, as encoding/json decodes an object.
type Args = map[string]any

// A Handler is a function together with the schema of its input.
type Handler struct {
	// Schema is derived on first use.
	Schema func() *Schema
	// run takes arguments that the schema has accepted.
	run func(ctx context.Context, env *Env, args Args) (*answer.Answer, error)
}

// Handle returns the handler of a function whose input is a struct.
func Handle[In any](run func(context.Context, *Env, In) (*answer.Answer, error)) Handler {
	return Handler{
		Schema: sync.OnceValue(func() *Schema { return schemaOf(reflect.TypeFor[In]()) }),
		run: func(ctx context.Context, env *Env, args Args) (*answer.Answer, error) {
			var in In
			data, err := json.Marshal(args)
			if err == nil {
				err = json.Unmarshal(data, &in)
			}
			if err != nil {
				return nil, err
			}
			return run(ctx, env, in)
		},
	}
}
