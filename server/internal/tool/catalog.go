package tool

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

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

// An Alias is another product's name for what a tool does. It can be called, and is never listed.
type Alias struct {
	Name string
	Tool *Tool
	// Rename maps the alias's arguments to the tool's. Those that map to "" are dropped.
	Rename map[string]string
	// Set holds arguments that the alias implies.
	Set Args
	// By, if set, is the argument whose value picks one of Choices to run in place of Tool.
	By      string
	Choices []Choice
}

// A Choice is the tool that an alias runs for one value of an argument.
type Choice struct {
	Value string
	Tool  *Tool
}

// choose returns the tool that the arguments pick.
func (a Alias) choose(given Args) (*Tool, error) {
	var values []string
	for _, c := range a.Choices {
		if values = append(values, c.Value); given[a.By] == c.Value {
			return c.Tool, nil
		}
	}
	return nil, fmt.Errorf("%s: %s must be one of %s", a.Name, a.By, strings.Join(values, ", "))
}

// Retired is a name that another product once had. Calling it gets an error that says what to do instead.
type Retired struct{ Name, Successor string }

// A Call is one use of a tool.
type Call struct {
	Tool *Tool
	// Args have been checked, and have their defaults.
	Args Args
	Env  *Env
	// Rendered, which middleware may set, is told the result if the call succeeds.
	Rendered func(Result)
}

// A Runner answers a call.
type Runner func(ctx context.Context, call *Call) (*answer.Answer, error)

// A Caller is [Session.CallWithin].
type Caller func(ctx context.Context, name string, args Args, tokens int) Result

// Middleware does something around every call.
type Middleware func(next Runner) Runner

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

// translate returns the tool's arguments for those of the alias, in a new map.
func (a Alias) translate(given Args) Args {
	args := make(Args, len(given))
	maps.Copy(args, a.Set)
	for name, value := range given {
		if renamed, ok := a.Rename[name]; !ok {
			args[name] = value
		} else if renamed != "" {
			args[renamed] = value
		}
	}
	return args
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
