package wiring

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/folders"
)

// A Screen is a place that a user interface can navigate to.
type Screen struct {
	// Name is a path, except in React Navigation. Alias is the name that a Vue route may have besides.
	Name, Alias, Framework string
	Site
	// Navigator is the stack, the tabs or the drawer that lists it, if it is in one.
	Navigator string
	// Component is zero if it is not the project's, or is written in place.
	Component graph.Symbol
	// From has the places that navigate to it.
	From []Site

	component Ref
}

// A navigation is a call or a link that may lead to a screen.
type navigation struct {
	Site
	framework, to string
}

func (w *Wiring) joinScreens(found *findings) {
	w.Screens = copies(found.screens)
	byFramework := map[string][]*Screen{}
	mounts := map[string]use{}
	for _, m := range found.mounts {
		if table := w.Symbol(m.of); !table.IsZero() {
			mounts[table.Path()] = m
		}
	}
	for _, s := range w.Screens {
		for file, depth := s.Path, 0; mounts[file].name != "" && depth < len(mounts); file, depth = mounts[file].Path, depth+1 {
			s.Name = path.Join(mounts[file].name, s.Name)
		}
		s.Component = w.component(s.component)
		byFramework[s.Framework] = append(byFramework[s.Framework], s)
		w.link(s.Site, graph.References, s.Component)
	}
	for _, n := range slices.Concat(found.navigations, w.routerLinks(found.components)) {
		var best []*Screen
		most := 0
		for _, s := range byFramework[n.framework] {
			if fit := s.fit(n.to); fit > most {
				best, most = []*Screen{s}, fit
			} else if fit == most && fit > 0 {
				best = append(best, s)
			}
		}
		for _, s := range folders.AllNearest(n.Path, best, (*Screen).path) {
			s.From = append(s.From, n.Site)
			w.link(n.Site, graph.References, cmp.Or(s.Component, w.At(s.Site)))
		}
	}
}

// fit is 0 unless a name or a link leads to s, and is higher the fewer parameters that takes.
func (s *Screen) fit(to string) int {
	const exact = 1000
	if to == s.Name || to == s.Alias {
		return exact
	} else if !strings.HasPrefix(to, "/") || !strings.HasPrefix(s.Name, "/") {
		return 0
	}
	to, _, _ = strings.Cut(to, "?")
	given, wanted, fit := segments(to), segments(s.Name), exact
	if len(given) != len(wanted) {
		return 0
	}
	for i, segment := range wanted {
		if segment[0] == ':' || segment[0] == '[' {
			fit--
		} else if segment != given[i] {
			return 0
		}
	}
	return fit
}

// segments returns the parts of a path, without the (groups) that only arrange files.
func segments(link string) []string {
	return slices.DeleteFunc(strings.Split(link, "/"), func(s string) bool { return s == "" || s[0] == '(' })
}

// routerLinks returns those of Angular's templates.
func (w *Wiring) routerLinks(components []component) (links []navigation) {
	for _, c := range components {
		top, marks := w.templateOf(c)
		for _, mark := range marks {
			for _, a := range mark.Attributes {
				switch a.Name {
				case "routerLink":
					links = append(links, navigation{top.below(a.Line), angularRouter.framework, a.Value})
				case "[routerLink]":
					parts := strings.Split(strings.Trim(a.Value, "[] \r\n"), ",")
					for i, part := range parts {
						parts[i] = strings.Trim(part, "' \r\n")
					}
					links = append(links, navigation{top.below(a.Line), angularRouter.framework, strings.Join(parts, "/")})
				}
			}
		}
	}
	return links
}
