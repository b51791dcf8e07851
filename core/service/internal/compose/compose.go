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

// add lays an entry, whose paths start from a folder, over what s has.
func (s *Service) add(folder string, entry *yaml.Node) {
	if image := document.Text(entry, "image"); image != "" {
		s.Image, _, _ = strings.Cut(path.Base(expand(image)), ":")
	}
	if build := document.Get(entry, "build"); build != nil {
		if context := cmp.Or(document.Text(build), document.Text(build, "context")); context != "" || s.Context == "" {
			s.Context = below(folder, cmp.Or(context, "."))
		}
		if dockerfile := below(s.Context, document.Text(build, "dockerfile")); dockerfile != "" {
			s.Dockerfile = path.Dir(dockerfile)
		}
	}
	s.Hosts = append(s.Hosts, document.Text(entry, "container_name"), document.Text(entry, "hostname"))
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
