package tool

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Rel is Project.Rel for a file or a folder that should exist. Its accents may be composed or not.
func (e *Env) Rel(name string) (string, error) {
	rel, err := e.Project.Rel(name)
	return e.asOnDisk(rel), err
}

// asOnDisk returns a path, a folder or the end of a path with its accents in the form that the project has them in.
func (e *Env) asOnDisk(name string) string {
	checkout := e.Snapshot.Checkout()
	if utf8.RuneCountInString(name) == len(name) || checkout.Has(name) || len(checkout.Below(name)) > 0 {
		return name
	}
	composed, depth := norm.NFC.String(name), strings.Count(name, "/")+1
	end := ""
	for _, path := range checkout.Paths {
		whole := norm.NFC.String(path)
		if whole == composed || strings.HasPrefix(whole, composed+"/") {
			return strings.Join(strings.Split(path, "/")[:depth], "/")
		} else if end != name && strings.HasSuffix(whole, "/"+composed) {
			parts := strings.Split(path, "/")
			end = strings.Join(parts[len(parts)-depth:], "/")
		}
	}
	return cmp.Or(end, name)
}
