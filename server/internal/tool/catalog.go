package tool

import (
	"context"
	"slices"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
)

// A Catalog is the tools of the program. It never changes.
type Catalog struct {
	Tools     []*Tool
	Aliases   []Alias
	Retired   []Retired
	Resources []Resource
	Prompts   []Prompt
	// Middleware wraps every call whose arguments were accepted, the first outermost.
	Middleware []Middleware
	// Observe, if set, wraps the calls of a session whole: it sees refused ones too, and answers as they are sent.
	Observe func(s *Session, next Caller) Caller
	// Secrets, if set, gives the patterns of those that settings lead to, which a session then hides.
	Secrets func(*config.Settings) []string
}

// Retired is a name that another product once had. Calling it gets an error that says what to do instead.
type Retired struct{ Name, Successor string }

// Names returns every name that can be called.
func (c *Catalog) Names() []string {
	names := make([]string, 0, len(c.Tools)+len(c.Aliases))
	for _, t := range c.Tools {
		names = append(names, t.Name)
	}
	for _, a := range c.Aliases {
		names = append(names, a.Name)
	}
	return names
}

// Tool returns the tool that a name or an alias runs, or nil.
func (c *Catalog) Tool(name string) *Tool {
	alias, _ := c.find(name)
	return alias.Tool
}

// find returns the alias of a name. A tool's own name is an alias that changes nothing, and a resource is one too.
func (c *Catalog) find(name string) (Alias, bool) {
	if i := slices.IndexFunc(c.Tools, func(t *Tool) bool { return t.Name == name }); i >= 0 {
		return Alias{Name: name, Tool: c.Tools[i]}, true
	}
	if i := slices.IndexFunc(c.Aliases, func(a Alias) bool { return a.Name == name }); i >= 0 {
		return c.Aliases[i], true
	}
	if i := slices.IndexFunc(c.Resources, func(r Resource) bool { return r.URI == name }); i >= 0 {
		return c.Resources[i].alias(), true
	}
	return Alias{}, false
}

func (c *Catalog) runner() Runner {
	run := func(ctx context.Context, call *Call) (*answer.Answer, error) {
		return call.Tool.Handler.run(ctx, call.Env, call.Args)
	}
	for _, wrap := range slices.Backward(c.Middleware) {
		run = wrap(run)
	}
	return run
}
