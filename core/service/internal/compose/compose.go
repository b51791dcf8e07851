// Package compose reads what a Compose file says of its services. It reads no environment and no .env file, so a variable has only its default.
package compose

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/service/internal/document"
)

// A Service is one entry of a file.
type Service struct {
	Name string
	// Image is the last part of the image's name, without its tag.
	Image string
	// Context and Dockerfile are folders from the project's root. They are empty if the service is not built, or a variable hides them.
	Context, Dockerfile string
	// Hosts are the other names by which it is reached, and Ports those that it publishes.
	Hosts, Ports []string
	DependsOn    []string
	// Addresses holds the host, and any port, of each variable that may name one. Nothing else of a value is kept.
	Addresses map[string]string
}

// IsFile reports whether a path is named as a Compose file is, or as one that is laid over it.
func IsFile(file string) bool {
	name := path.Base(file)
	extension := path.Ext(name)
	if extension != ".yml" && extension != ".yaml" {
		return false
	}
	return strings.HasPrefix(name, "docker-compose") || strings.HasPrefix(name, "compose.") || strings.HasPrefix(name, "compose-")
}

// Read returns the services of a file, and what is wrong with the rest.
func Read(file string, text []byte) (services []Service, problems []document.Problem) {
	top, _, problem := document.Parse(file, text)
	if problem != nil {
		return nil, []document.Problem{*problem}
	}
	isMapping := func(n *yaml.Node, what string) bool {
		if n != nil && n.Kind != yaml.MappingNode && n.Tag != "!!null" {
			problems = append(problems, document.Problem{Path: file, Line: n.Line, Message: what + " must be a mapping"})
		}
		return n != nil && n.Kind == yaml.MappingNode
	}
	if all := document.Get(top, "services"); isMapping(top, "a Compose file") && isMapping(all, "services") {
		for name, entry := range document.Entries(all) {
			if isMapping(entry, "the service "+name.Value) {
				services = append(services, service(path.Dir(file), name, entry))
			}
		}
	}
	return services, problems
}

func service(folder string, name, entry *yaml.Node) Service {
	s := Service{Name: name.Value, Addresses: map[string]string{}}
	s.Image, _, _ = strings.Cut(path.Base(expand(document.Text(entry, "image"))), ":")
	if build := document.Get(entry, "build"); build != nil {
		s.Context = below(folder, cmp.Or(document.Text(build), document.Text(build, "context"), "."))
		if dockerfile := below(s.Context, document.Text(build, "dockerfile")); dockerfile != "" {
			s.Dockerfile = path.Dir(dockerfile)
		}
	}
	s.Hosts = []string{document.Text(entry, "container_name"), document.Text(entry, "hostname")}
	for _, network := range document.Entries(document.Get(entry, "networks")) {
		s.Hosts = append(s.Hosts, items(document.Get(network, "aliases"), "")...)
	}
	s.Hosts = slices.DeleteFunc(s.Hosts, func(host string) bool { return host == "" })
	for _, other := range slices.Concat(items(document.Get(entry, "depends_on"), ""), items(document.Get(entry, "links"), "")) {
		other, _, _ = strings.Cut(other, ":")
		s.DependsOn = append(s.DependsOn, other)
	}
	if ports := document.Get(entry, "ports"); ports != nil {
		for _, port := range ports.Content {
			parts := strings.Split(":"+expand(document.Text(port)), ":")
			if published := cmp.Or(document.Text(port, "published"), parts[len(parts)-2]); published != "" {
				s.Ports = append(s.Ports, published)
			}
		}
	}
	for _, variable := range items(document.Get(entry, "environment"), "=") {
		if name, value, _ := strings.Cut(variable, "="); value != "" {
			s.Addresses[name] = authority(expand(value))
		}
	}
	return s
}

// items returns those of a list, or the keys of a mapping, each with the separator and its value.
func items(n *yaml.Node, separator string) (all []string) {
	for key, value := range document.Entries(n) {
		if all = append(all, key.Value); separator != "" {
			all[len(all)-1] += separator + document.Text(value)
		}
	}
	for i := 0; n != nil && n.Kind == yaml.SequenceNode && i < len(n.Content); i++ {
		all = append(all, document.Text(n.Content[i]))
	}
	return all
}

func authority(address string) string {
	if _, rest, ok := strings.Cut(address, "://"); ok {
		address = rest
	}
	address, _, _ = strings.Cut(address, "/")
	return address[strings.LastIndexByte(address, '@')+1:]
}

// below returns a path from the root, or "" if it is unknown or outside the project.
func below(folder, relative string) string {
	relative = strings.ReplaceAll(expand(relative), `\`, "/")
	joined := path.Join(folder, relative)
	if folder == "" || relative == "" || strings.ContainsAny(relative, "$:") || path.IsAbs(relative) || strings.HasPrefix(joined+"/", "../") {
		return ""
	}
	return joined
}

// expand puts the defaults in place of "${A:-x}" and "${A-x}". Other variables stay.
func expand(text string) string {
	var out strings.Builder
	for {
		before, rest, opens := strings.Cut(text, "${")
		variable, after, closes := strings.Cut(rest, "}")
		if !opens || !closes {
			return out.String() + text
		}
		out.WriteString(before)
		if name, fallback, ok := strings.Cut(variable, "-"); ok && !strings.ContainsAny(name, "?+") {
			out.WriteString(fallback)
		} else {
			out.WriteString("$")
		}
		text = after
	}
}
