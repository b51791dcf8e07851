package tool

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"reflect"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/trace/trace/server/internal/answer"
)

// Budgets are stated in tokens and counted in bytes.
const (
	DefaultTokens = 2000
	MinTokens     = 50
	// MaxTokens stays below the size at which clients refuse an answer.
	MaxTokens     = 20000
	BytesPerToken = 4
)

// A Result is what a client gets for a call.
type Result struct {
	Text    string
	IsError bool
	// JSON is set when Text is a JSON object.
	JSON bool
	// Summary says in one line what such an object holds.
	Summary string
}

// Call runs the tool or alias of that name, listed or not.
func (s *Session) Call(ctx context.Context, name string, args Args) Result {
	return s.CallWithin(ctx, name, args, MaxTokens)
}

// CallWithin is Call for an answer that is part of another, and may have at most that many tokens.
func (s *Session) CallWithin(ctx context.Context, name string, args Args, tokens int) Result {
	return s.call(ctx, name, args, tokens)
}

func (s *Session) dispatch(ctx context.Context, name string, args Args, tokens int) (result Result) {
	output := answer.Options{Budget: min(tokens, DefaultTokens) * BytesPerToken, Redact: s.redactor.Text}
	fail := func(err error) Result { return Result{Text: answer.Message(err.Error(), output), IsError: true} }
	defer func() { // A fault in one tool must not end the sessions of others.
		if fault := recover(); fault != nil {
			slog.Error("tool panicked", "tool", name, "fault", fault, "stack", string(debug.Stack()))
			result = fail(fmt.Errorf("internal error in %s: %v", name, fault))
		}
	}()

	call, common, err := s.prepare(name, args)
	if err != nil {
		return fail(err)
	}
	output.Budget = max(MinTokens, min(tokens, common.tokens)) * BytesPerToken
	output.JSON = common.format == "json" || common.format == "sarif"
	output.WholePaths = common.wholePaths
	call.Env.Output = output
	a, err := s.run(ctx, call)
	if call.Tool.Effect == Adds || call.Tool.Effect == Overwrites {
		s.Host.written.raise()
	}
	if err != nil {
		return fail(err)
	}
	a.KeepMeta(s.Settings.Tools.ShowsMeta)
	output.JSON = output.JSON || a.JSON && common.format == "auto"
	text, err := a.Render(output)
	if err != nil {
		return fail(err)
	}
	if result = (Result{Text: text, JSON: output.JSON}); output.JSON {
		result.Summary = call.Tool.Name + ": " + a.Summary()
	}
	if call.Rendered != nil {
		call.Rendered(result)
	}
	return result
}

// commonInput holds the arguments that every tool takes. The server's instructions
// mention them once, in place of each schema. A tool may declare them too, and then also gets them.
type commonInput struct {
	Format string `json:"output_format" enum:"auto,text,json,compact,toon,markdown"`
	Tokens int    `json:"token_budget"`
	// WholePaths is for the command line, where each place must be one that an editor can follow.
	WholePaths bool `json:"whole_paths"`
}

var commonSchema = sync.OnceValue(func() *Schema { return schemaOf(reflect.TypeFor[commonInput]()) })

type commonArgs struct {
	format     string
	tokens     int
	wholePaths bool
}

// prepare finds the tool of a name and checks the arguments.
func (s *Session) prepare(name string, given Args) (*Call, commonArgs, error) {
	alias, err := s.Find(name)
	if err != nil {
		return nil, commonArgs{}, err
	}
	if alias.By != "" {
		chosen, err := alias.choose(given)
		if err != nil {
			return nil, commonArgs{}, err
		}
		return s.prepare(chosen.Name, alias.translate(given))
	}
	var target string
	if target, given = s.relocate(alias, given); target != name {
		return s.prepare(target, given)
	}
	schema, own, common := alias.Tool.Handler.Schema(), alias.translate(given), Args{}
	for key := range commonSchema().fields {
		if _, declared := schema.names[key]; !declared {
			common[key] = own[key]
			delete(own, key)
		}
	}
	s.applyDetailLevel(schema, own)
	common, err = commonSchema().acceptFields("", common)
	if err == nil {
		own, err = schema.acceptFields("", own)
	}
	if err != nil {
		return nil, commonArgs{}, fmt.Errorf("%s: %w", name, err)
	}
	format, _ := cmp.Or(common["output_format"], own["output_format"]).(string)
	tokens, _ := cmp.Or(common["token_budget"], own["token_budget"]).(float64)
	return &Call{Tool: alias.Tool, Args: own, Env: &Env{Session: s, Settings: s.Settings}}, commonArgs{
		format:     cmp.Or(format, s.Settings.Tools.DefaultFormat, "auto"),
		tokens:     cmp.Or(int(tokens), alias.Tool.Tokens, DefaultTokens),
		wholePaths: common["whole_paths"] == true,
	}, nil
}

// Find returns what a name runs in this session, or an error that says what to call instead.
func (s *Session) Find(name string) (Alias, error) {
	catalog := s.Host.Catalog
	if s.fault != nil {
		return Alias{}, s.fault
	} else if alias, ok := catalog.find(name); ok && s.allows(alias) {
		return alias, nil
	} else if ok && s.Remote {
		return alias, fmt.Errorf("%s is turned off for remote callers, or by the server's tools.exclude", name)
	} else if ok {
		return alias, fmt.Errorf("%s is turned off by the setting tools.exclude", name)
	}
	if i := slices.IndexFunc(catalog.Retired, func(r Retired) bool { return r.Name == name }); i >= 0 {
		return Alias{}, fmt.Errorf("%s is retired; %s", name, catalog.Retired[i].Successor)
	}
	known := slices.DeleteFunc(catalog.Names(), s.excludes)
	return Alias{}, fmt.Errorf("unknown tool %q%s; load_tools lists them", name, DidYouMean(name, slices.Values(known)))
}

// applyDetailLevel gives the setting's level to a call that takes one and has none, under any of its names.
func (s *Session) applyDetailLevel(schema *Schema, args Args) {
	level, field := s.Settings.Tools.DefaultDetailLevel, schema.names["detail_level"]
	if level == "" || field == "" {
		return
	}
	for name, value := range args {
		if schema.names[name] == field && value != nil && value != "" {
			return
		}
	}
	args[field] = level
}
