package framework

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/spawn"
)

// Artisan runs Laravel's console. That boots the application, and so runs the project's code.
type Artisan struct {
	// Trusted must be set for anything to run.
	Trusted bool
	// Environ is the whole environment of php.
	Environ []string
	Timeout time.Duration
}

// ErrUntrusted is the error of an [Artisan] that is not trusted.
var ErrUntrusted = errors.New("artisan runs the project's code, so the project must be trusted")

// artisanCommands are the only ones that run. Each only lists something.
var artisanCommands = [...]string{"route:list"}

// HasArtisan reports whether the root of a project is that of a Laravel application.
func HasArtisan(s *graph.Snapshot) bool {
	return s.Checkout().Has("artisan") && s.Checkout().Has("composer.json")
}

// Run returns the JSON that one of the allowed commands prints.
func (a Artisan) Run(ctx context.Context, root, command string) ([]byte, error) {
	if !a.Trusted {
		return nil, ErrUntrusted
	} else if !slices.Contains(artisanCommands[:], command) {
		return nil, fmt.Errorf("artisan %q is not allowed; only %s is", command, strings.Join(artisanCommands[:], ", "))
	}
	ctx, cancel := context.WithTimeout(ctx, a.Timeout)
	defer cancel()
	cmd, tail, err := spawn.Site{Dir: root, Env: a.Environ}.Command(ctx, "php", "artisan", command, "--json", "--no-interaction")
	if err != nil {
		return nil, err
	}
	out, err := cmd.Output()
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return nil, fmt.Errorf("artisan %s took longer than %v", command, a.Timeout)
	} else if err != nil {
		_, _ = tail.Write(out) // It tells of an exception on its standard output.
		return nil, fmt.Errorf("artisan %s: %w", command, tail.Explain(err))
	}
	return out, nil
}

// Routes returns those that the application lists, its packages' too. Their In is the handler, or zero if that is not the project's.
func (a Artisan) Routes(ctx context.Context, s *graph.Snapshot) (*Routing, error) {
	out, err := a.Run(ctx, s.Checkout().Root, "route:list")
	if err != nil {
		return nil, err
	}
	var listed []struct {
		Method, URI, Action string
		Middleware          []string
	}
	if err := json.Unmarshal(out, &listed); err != nil {
		return nil, fmt.Errorf("artisan route:list printed no list of routes: %w", err)
	}
	routing := &Routing{Frameworks: []string{"laravel"}}
	for _, l := range listed {
		route := Route{Framework: "laravel", Path: "/" + strings.TrimPrefix(l.URI, "/"), Handler: phpStep(s, l.Action)}
		if route.In = route.Handler.Symbol; !route.In.IsZero() {
			route.Line = route.In.Line()
		}
		for _, name := range l.Middleware {
			route.Middleware = append(route.Middleware, phpStep(s, name))
		}
		for route.Method = range strings.SplitSeq(strings.Replace(l.Method, "GET|HEAD", "GET", 1), "|") {
			routing.Routes = append(routing.Routes, route)
		}
	}
	return routing, nil
}

// phpStep finds "Namespace\Class@method" by the file that autoloading gives the class.
func phpStep(s *graph.Snapshot, name string) Step {
	_, below, _ := strings.Cut(strings.ReplaceAll(strings.Split(name, "@")[0], `\`, "/"), "/")
	for _, symbol := range s.Matches(strings.ReplaceAll(name[strings.LastIndexByte(name, '\\')+1:], "@", ".")) {
		if below != "" && strings.HasSuffix(symbol.Path(), "/"+below+".php") {
			return Step{Name: symbol.QualifiedName(), Symbol: symbol}
		}
	}
	return Step{Name: name}
}
