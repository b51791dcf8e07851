package service

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/service/internal/compose"
)

// addComposed reads the Compose files near the root, the nearest and plainest first. The later add to the services of the earlier.
func (b *builder) addComposed(marked []string) {
	checkout := b.project.Checkout()
	paths := slices.DeleteFunc(slices.Clone(checkout.Paths), func(file string) bool {
		return !compose.IsFile(file) || strings.Count(file, "/") > maxDepth || !IsProduct(file)
	})
	slices.SortStableFunc(paths, func(p, q string) int { return cmp.Or(strings.Count(p, "/")-strings.Count(q, "/"), len(p)-len(q)) })
	reader, rootIsShared := compose.NewReader(checkout.Read), false
	for _, file := range paths {
		entries := reader.Services(file)
		slices.SortStableFunc(entries, func(x, y compose.Service) int { return claim(y) - claim(x) })
		// Where several build their own folders from the root, that is only their context.
		fromRoot := 0
		for _, entry := range entries {
			if entry.Context == "." && b.ownFolder(entry, marked) != "" {
				fromRoot++
			}
		}
		rootIsShared = rootIsShared || fromRoot > 1
		for _, entry := range entries {
			dir := b.ownFolder(entry, marked)
			if dir == "" && (entry.Context != "." || !rootIsShared) && entry.Context != "" && len(checkout.Below(entry.Context)) > 0 {
				dir = entry.Context
			}
			if dir == "" || runsTests(entry) && fold(path.Base(dir)) != fold(entry.Name) {
				b.addEntry(entry, folder{})
			} else {
				b.addEntry(entry, folder{b.project, dir})
			}
		}
	}
	b.Problems = append(b.Problems, reader.Problems...)
}

// runsTests reports whether an entry is named as one that only tests the code that it is built from.
func runsTests(entry compose.Service) bool {
	return slices.ContainsFunc(terms.Split(entry.Name), func(word string) bool {
		return slices.Contains([]string{"test", "tests", "e2e", "playwright", "cypress"}, word)
	})
}

// claim orders the entries that share a folder. The first has its code: that which is reached from outside, unless it is a proxy.
func claim(entry compose.Service) int {
	if slices.Contains([]string{"nginx", "proxy", "caddy", "traefik", "envoy", "db", "postgres"}, entry.Name) {
		return -1
	}
	return min(len(entry.Ports), 1)
}

func (b *builder) addEntry(entry compose.Service, at folder) {
	s := b.named[entry.Name]
	switch owner := b.owners[at]; {
	case s == nil && owner != nil && owner.Origin == Added:
		s, b.named[entry.Name] = owner, owner
	case s == nil:
		s = b.add(entry.Name, FromCompose, at)
	case s.Path == "":
		b.settle(s, at)
	}
	s.hosts = slices.Concat(s.hosts, entry.Hosts, []string{entry.Name})
	s.ports, s.dependsOn = append(s.ports, entry.Ports...), append(s.dependsOn, entry.DependsOn...)
	maps.Copy(s.addresses, entry.Addresses)
}

// ownFolder returns that of an entry's Dockerfile or of its name, if it holds code and the context does not say better.
func (b *builder) ownFolder(entry compose.Service, marked []string) string {
	var namesakes []string
	for _, dir := range marked {
		for ; dir != "." && dir != entry.Context; dir = path.Dir(dir) {
			if name := fold(path.Base(dir)); (name == fold(entry.Name) || name == fold(entry.Image)) && (entry.Context == "" || entry.Context == "." || strings.HasPrefix(dir, entry.Context+"/")) {
				namesakes = append(namesakes, dir)
			}
		}
	}
	slices.SortStableFunc(namesakes, func(p, q string) int { return strings.Count(p, "/") - strings.Count(q, "/") })
	if entry.Context != "." && slices.Contains(marked, entry.Context) && (entry.Dockerfile == "" || entry.Dockerfile == entry.Context) {
		namesakes = nil
	}
	for _, dir := range slices.Concat(namesakes, []string{entry.Dockerfile}) {
		if dir != "" && dir != "." && b.holdsCode(dir) {
			return dir
		}
	}
	return ""
}
