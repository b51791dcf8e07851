package service

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
)

// An address is a URL pattern in its parts.
type address struct {
	// host is the authority, or the hole that stands for a base URL. It is empty for a relative URL.
	host value.Text
	// hasBase is set if the start of the path may be missing.
	hasBase bool
	// segments are those of the path. They are in lower case, and one that varies is empty.
	segments []string
	// shown has no credentials and no query.
	shown string
}

func parseAddress(url value.Text) (a address) {
	// A hole's source may have any character, so the URL is cut up with a mark in place of each.
	const mark = "\x00"
	var holes []string
	plain := ""
	for _, part := range url.Parts() {
		if part.IsHole {
			holes, plain = append(holes, part.Text), plain+mark
		} else {
			plain += strings.ReplaceAll(part.Text, mark, "")
		}
	}
	plain = plain[:strings.IndexAny(plain+"?", "?#")]
	fill := func(text string, spell func(string) string) string {
		for strings.Contains(text, mark) {
			text, holes = strings.Replace(text, mark, spell(holes[0]), 1), holes[1:]
		}
		return text
	}
	if after, ok := strings.CutPrefix(plain, mark+"//"); ok { // location.protocol has the colon.
		plain = mark + "://" + after
	}
	scheme, rest, isAbsolute := strings.Cut(plain, "://")
	if isAbsolute = isAbsolute && !strings.Contains(scheme, "/"); !isAbsolute {
		scheme, rest = "", plain
	}
	host, path := "", rest
	if isAbsolute || strings.HasPrefix(rest, mark) {
		at := strings.IndexByte(rest+"/", '/')
		host, path = rest[:at], rest[at:]
		if !isAbsolute && !strings.Contains(host, ":") { // The base may end in a slash.
			host = rest[:len(rest)-len(strings.TrimLeft(rest, mark))]
			path = rest[len(host):]
		}
	}
	credentials := strings.LastIndexByte(host, '@') + 1
	holes, host = holes[strings.Count(scheme+host[:credentials], mark):], host[credentials:]
	a.hasBase = !isAbsolute || strings.HasSuffix(host, mark) && !strings.Contains(host, ":")
	hostHoles := holes
	a.host = value.Text(fill(host, func(name string) string { return string(value.Hole(name)) }))
	for segment := range strings.SplitSeq(path, "/") {
		// What follows the last word of a path is as a rule its query.
		if trimmed := strings.TrimSuffix(segment, mark); strings.HasSuffix(path, segment) && isWord(trimmed) {
			segment = trimmed
		}
		segment = strings.TrimSuffix(segment, "*") // as tests that intercept requests write any query
		if strings.ContainsAny(segment, mark+"{") || strings.HasPrefix(segment, ":") {
			a.segments = append(a.segments, "")
		} else if segment != "" {
			a.segments = append(a.segments, strings.ToLower(segment))
		}
	}
	holes = hostHoles
	a.shown = fill(host+path, func(source string) string { return "{" + nameIn(source) + "}" })
	return a
}

// nameIn shortens the source of a hole to the variable of the environment that it reads, or else to its last name.
func nameIn(source string) string {
	names := strings.FieldsFunc(source, func(r rune) bool { return !graph.IsNamePart(r) })
	isVariable := func(name string) bool { return strings.Contains(name, "_") && name == strings.ToUpper(name) }
	if i := slices.IndexFunc(names, isVariable); i >= 0 {
		return names[i]
	} else if len(names) == 0 {
		return "?"
	}
	return names[len(names)-1]
}

func isWord(text string) bool {
	return text != "" && !strings.Contains(text, "\x00") && fold(text[len(text)-1:]) != ""
}

// A destination is what the host of an address says of who gets the request.
type destination struct {
	service *Service
	// isGuess is set if only the name of a variable points at the service, and isOutside for a host that is no service's.
	isGuess, isOutside bool
	// isOwn is set if only the service that asks can be meant.
	isOwn bool
}

func (b *builder) destinationOf(from *Service, host value.Text) destination {
	var sources []string
	for _, part := range host.Parts() {
		if !part.IsHole && len(sources) == 0 {
			if d := b.atHost(string(host)); d.service != nil || !host.HasHoles() || strings.Contains(part.Text, ":") {
				return d
			}
		}
		sources = append(sources, part.Text)
	}
	text := strings.Join(sources, " ")
	for _, name := range strings.FieldsFunc(text, func(r rune) bool { return r != '_' && fold(string(r)) == "" }) {
		if d := b.atHost(from.addresses[name]); d.service != nil {
			return d
		}
	}
	if s := b.mentioned(text); s != nil {
		return destination{service: s, isGuess: true}
	}
	return destination{}
}

// atHost finds a service by a name such as "cart:8080" or "cart.shop.svc.cluster.local", or by the port that it publishes.
func (b *builder) atHost(authority string) destination {
	name, port, _ := strings.Cut(authority, ":")
	label, domain, _ := strings.Cut(name, ".")
	isLocal := slices.Contains([]string{"localhost", "127.0.0.1", "0.0.0.0", "host.docker.internal"}, name)
	isInternal := domain == "" || !strings.Contains(domain, ".") && len(domain) > len("com") || strings.Contains(domain+".", ".svc.") ||
		slices.ContainsFunc([]string{"local", "internal", "consul"}, func(ending string) bool { return strings.HasSuffix(domain, ending) })
	for _, s := range b.Services {
		if isLocal && slices.Contains(s.ports, port) || !isLocal && (slices.Contains(s.hosts, name) || isInternal && s.Name == label) {
			return destination{service: s.code()}
		}
	}
	if namesakes := b.stems[stem(label)]; len(namesakes) > 0 && !isLocal && (isInternal || strings.Contains(domain, ".") && label != "api" && label != "www") {
		return destination{service: namesakes[0].code(), isGuess: !isInternal}
	}
	return destination{isOutside: !isLocal && !isInternal}
}
