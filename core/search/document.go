package search

import (
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
	"github.com/trace/trace/core/internal/terms"
)

// A document is a source file with what ranking needs to know of it as a whole.
type document struct {
	*link.File
	index *facts.Terms
	// base and folders are the terms of the file's name and of the rest of its path.
	base, folders []terms.Term
	// words counts the words of the file, and parts the declarations that have any.
	words, parts int
	standing     float64
	screened     *atomic.Pointer[screening]
}

var documents = &sieve.Digest[[]document]{Make: func(files []*link.File) []document {
	var shelf []document
	folders := map[string][]terms.Term{}
	screenings := make([]atomic.Pointer[screening], len(files))
	for i, f := range files {
		if f == nil {
			continue
		}
		folder, base := subject(f.Path)
		if _, ok := folders[folder]; !ok {
			folders[folder] = termsOf(folder)
		}
		d := document{File: f, index: f.Facts.Terms(), base: termsOf(base), folders: folders[folder], standing: standing(f.Unit), screened: &screenings[i]}
		for _, length := range d.index.Lengths {
			d.words += int(length)
			d.parts += min(int(length), 1)
		}
		shelf = append(shelf, d)
	}
	return shelf
}}

// subject splits a path into its folder and the name that says what the file is
// about. That of a file which stands for its folder is the folder's.
func subject(file string) (folder, name string) {
	folder, name = path.Split(strings.TrimSuffix(file, path.Ext(file)))
	if name == "index" || name == "__init__" || name == "mod" {
		return path.Split(strings.TrimSuffix(folder, "/"))
	}
	return folder, name
}

func termsOf(text string) []terms.Term {
	var all []terms.Term
	for _, word := range terms.Split(text) {
		if term, ok := terms.Word(word); ok {
			all = append(all, term)
		}
	}
	return all
}

func (d *document) hasInPath(term terms.Term) bool {
	return slices.Contains(d.base, term) || slices.Contains(d.folders, term)
}

func (d *document) decl(id facts.DeclID) link.Decl { return link.Decl{Unit: d.Unit, ID: id} }
