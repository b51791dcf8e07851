package compose

import (
	"cmp"
	"fmt"
	"path"

	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/service/internal/document"
)

// A Reader reads Compose files, and those of the project that they include or extend.
type Reader struct {
	// Problems says what is wrong with the parts that were left out.
	Problems []document.Problem

	read   func(path string) ([]byte, error)
	parsed map[string]*file
	listed map[string]bool
}

type file struct {
	top *yaml.Node
	// names are those of the entries, in order.
	names   []string
	entries map[string]*yaml.Node
}

// NewReader returns one that gets its texts from a function.
func NewReader(read func(path string) ([]byte, error)) *Reader {
	return &Reader{read: read, parsed: map[string]*file{}, listed: map[string]bool{}}
}

// Services returns those of a file and of what it includes, but for the files whose services it has returned before.
func (r *Reader) Services(name string) []Service {
	return r.services(name, path.Dir(name), document.Problem{Path: name, Line: 1})
}

// services is for a file whose paths start from a folder. from is the place that names it.
func (r *Reader) services(name, folder string, from document.Problem) (services []Service) {
	if name == "" || r.listed[name] {
		return nil
	}
	r.listed[name] = true
	f := r.file(name, from)
	for _, entry := range f.names {
		s := Service{Name: entry, Addresses: map[string]string{}}
		r.extend(&s, name, folder, f.entries[entry], 0)
		services = append(services, s)
	}
	for _, include := range list(document.Get(f.top, "include")) {
		base := below(folder, document.Text(include, "project_directory"))
		for _, one := range list(cmp.Or(document.Get(include, "path"), include)) {
			other := below(folder, document.Text(one))
			base = cmp.Or(base, path.Dir(other))
			services = append(services, r.services(other, base, document.Problem{Path: name, Line: one.Line})...)
		}
	}
	return services
}

const maxExtends = 20

// extend adds to a service what an entry extends, and then the entry.
func (r *Reader) extend(s *Service, name, folder string, entry *yaml.Node, depth int) {
	defer s.add(folder, entry)
	extends := document.Get(entry, "extends")
	if extends == nil {
		return
	}
	from, base := document.Problem{Path: name, Line: extends.Line}, cmp.Or(document.Text(extends), document.Text(extends, "service"))
	if other := document.Text(extends, "file"); other != "" {
		if name = below(folder, other); name == "" {
			return
		}
		folder = path.Dir(name)
	}
	switch f := r.file(name, from); {
	case depth == maxExtends:
		r.report(from, fmt.Sprintf("extends leads in a circle, or through more than %d services", maxExtends))
	case f.entries[base] != nil:
		r.extend(s, name, folder, f.entries[base], depth+1)
	case f.top != nil:
		r.report(from, name+" has no service "+base+" to extend")
	}
}

func (r *Reader) file(name string, from document.Problem) *file {
	if f := r.parsed[name]; f != nil {
		return f
	}
	f := &file{entries: map[string]*yaml.Node{}}
	r.parsed[name] = f
	text, err := r.read(name)
	if err != nil {
		r.report(from, err.Error())
		return f
	}
	var problem *document.Problem
	if f.top, _, problem = document.Parse(name, text); problem != nil {
		r.Problems = append(r.Problems, *problem)
	}
	isMapping := func(n *yaml.Node, what string) bool {
		if n != nil && n.Kind != yaml.MappingNode && n.Tag != "!!null" {
			r.report(document.Problem{Path: name, Line: n.Line}, what+" must be a mapping")
		}
		return n != nil && n.Kind == yaml.MappingNode
	}
	if all := document.Get(f.top, "services"); isMapping(f.top, "a Compose file") && isMapping(all, "services") {
		for key, entry := range document.Entries(all) {
			if isMapping(entry, "the service "+key.Value) && f.entries[key.Value] == nil {
				f.names, f.entries[key.Value] = append(f.names, key.Value), entry
			}
		}
	}
	return f
}

func (r *Reader) report(at document.Problem, message string) {
	at.Message = message
	r.Problems = append(r.Problems, at)
}

// list returns the items of a sequence, or any other node by itself.
func list(n *yaml.Node) []*yaml.Node {
	if n == nil {
		return nil
	} else if n.Kind == yaml.SequenceNode {
		return n.Content
	}
	return []*yaml.Node{n}
}
