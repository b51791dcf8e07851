// Package service finds the services of a project, the endpoints that they offer, and the calls by which they use one another's.
//
// All is worked out from snapshots when it is asked for, so it is as current as they are.
package service

import (
	"cmp"
	"path/filepath"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/service/contract"
)

// A Map is the services of one snapshot of a project. It must not be changed.
type Map struct {
	// Services are sorted by name.
	Services []*Service
	// Links are sorted by the names at their ends.
	Links []Link
	// Unmatched are the requests that fit no endpoint.
	Unmatched []*Call
	// Problems are the broken contracts and Compose files.
	Problems []contract.Problem

	rpcServices []*rpcService
}

// A Service is a subproject, or something that a Compose file runs beside them.
type Service struct {
	Name string
	// Path is its folder: from the project's root, or absolute if it has a snapshot of its own. It is empty for one without code.
	Path   string
	Origin Origin
	// Language is that of most of its Files.
	Language string
	Files    int
	// Contracts are those that it serves, wherever they lie.
	Contracts []*Contract
	Endpoints []*Endpoint

	home   *home
	folder string
	files  []graph.Symbol
	// runs is the service whose code it runs, as a worker does that of the web server.
	runs                    *Service
	hosts, ports, dependsOn []string
	addresses               map[string]string
	declared                []string
}

// An Origin says how a service was found.
type Origin string

// The origins.
const (
	FromCompose   Origin = "compose"
	FromWorkspace Origin = "workspace"
	Added         Origin = "added"
	// AtRoot is the code that lies in no other service.
	AtRoot Origin = "root"
)

// A home is a snapshot that services lie in.
type home struct {
	*graph.Snapshot
	// prefix is its root, unless it is the project's own.
	prefix string
}

func (h *home) path(file string) string {
	if h.prefix == "" {
		return file
	}
	return filepath.Join(h.prefix, filepath.FromSlash(file))
}

// A Place is a line of a file, whose path is like that of a [Service].
type Place struct {
	Path string `json:"path"`
	Line int    `json:"line"`
}

func (p Place) compare(q Place) int { return cmp.Or(cmp.Compare(p.Path, q.Path), p.Line-q.Line) }

// A Protocol is how one service reaches another.
type Protocol string

// The protocols.
const (
	HTTP    Protocol = "http"
	GRPC    Protocol = "grpc"
	GraphQL Protocol = "graphql"
	// DependsOn is only what a Compose file declares.
	DependsOn Protocol = "depends_on"
)

// An Endpoint is a route, a remote procedure or a root field of GraphQL.
type Endpoint struct {
	Service  *Service
	Protocol Protocol
	// Method and Path are like those of a [contract.Operation]. A route for all methods has [AnyMethod].
	Method, Path string
	// Handler is zero if it is not known. For a function without a name it is the symbol
	// that this is written in, and the function runs from Code to LastLine.
	Handler  graph.Symbol
	LastLine int
	// Code is where it is implemented, and Declared where a contract has it. Either may be zero.
	Code, Declared Place
	// Clients come surest first.
	Clients []*Call

	// registered is where a route is, and mayLackPrefix is set if nothing was seen to mount it.
	registered    Place
	mayLackPrefix bool
	// hasOpenPrefix is set if the first segment of Path is a setting, which may be any number of segments.
	hasOpenPrefix bool
}

// AnyMethod is the method of a route that takes all, and of a request whose own is not known.
const AnyMethod = "ANY"

func (e *Endpoint) String() string { return e.Method + " " + e.Path }

// A Call is one place where a service makes a request.
type Call struct {
	Service *Service
	Place
	// From is the symbol around the place.
	From     graph.Symbol
	Protocol Protocol
	// Method and Target are what is asked for. What is not known of a URL is in braces.
	Method, Target string
	// Confidence, below 1, says how sure it is that the call reaches the endpoint that lists it.
	Confidence float64
	// To is the service that it reaches. Of an unmatched call it may be nil.
	To *Service
}

// A Link sums up the calls from one service to another.
type Link struct {
	From, To *Service
	Protocol Protocol
	Calls    int
	// Confidence is that of the surest call.
	Confidence float64
}

// Service returns the one of that name or path, or nil.
func (m *Map) Service(nameOrPath string) *Service {
	var atPath *Service
	for _, s := range m.Services {
		if s.Name == nameOrPath {
			return s
		} else if s.Path != "" && s.runs == nil && filepath.Clean(s.Path) == filepath.Clean(nameOrPath) {
			atPath = s
		}
	}
	return atPath
}
