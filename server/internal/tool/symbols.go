package tool

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
)

// A Target is the arguments that name a symbol or a file. Embed it in an input.
type Target struct {
	Symbol string `json:"symbol_id" also:"fqn,symbol,name,qualified_name" doc:"Model.save, pkg.Func, path:line or id"`
	File   string `json:"file_path" also:"path" doc:"the symbol's file; alone, the file itself"`
}

// Target returns what the arguments name, or an error that helps to name it better.
func (e *Env) Target(t Target) (graph.Symbol, error) {
	switch {
	case t.Symbol == "" && t.File == "":
		return graph.Symbol{}, errors.New("give symbol_id, such as Model.save, or file_path")
	case t.Symbol == "":
		return e.File(t.File)
	case t.File == "":
		return e.Symbol(t.Symbol)
	}
	file, err := e.File(t.File)
	if err != nil {
		return file, err
	}
	if s, err := e.Symbol(t.Symbol); err == nil && s.Path() == file.Path() {
		return s, nil
	}
	return e.Symbol(file.Path() + "::" + t.Symbol)
}

// Symbol returns the symbol of a name. Its error lists the choices, or the nearest names.
func (e *Env) Symbol(name string) (graph.Symbol, error) {
	if filepath.IsAbs(name) || strings.HasPrefix(name, "../") {
		file := name
		if drive := filepath.VolumeName(name); drive != "" { // Windows allows no other colon in a path, so it starts the line or the symbol.
			below, _, _ := strings.Cut(name[len(drive):], ":")
			file = drive + below
		}
		rel, err := e.Project.Rel(file)
		if err != nil {
			return graph.Symbol{}, err
		}
		name = rel + name[len(file):]
	}
	symbol, err := e.Snapshot.Lookup(name)
	failure, failed := errors.AsType[*graph.LookupError](err)
	if !failed {
		return symbol, err
	}
	if place, _, _ := strings.Cut(name, ":"); !failure.Ambiguous {
		if why := e.whyNoSource(place); why != "" {
			return symbol, errors.New(why)
		}
	}
	switch {
	case failure.Ambiguous:
		return symbol, fmt.Errorf("%w; pass one by its longer name or as path:line:\n%s", err, choices(failure.Choices))
	case len(failure.Choices) > 0:
		return symbol, fmt.Errorf("%w; the nearest are:\n%s", err, choices(failure.Choices))
	}
	return symbol, fmt.Errorf("%w, in the project or among the library names that it uses; try search, or get_outline of its file", err)
}

// maxChoices bounds those that an error lists.
const maxChoices = 20

func choices(symbols []graph.Symbol) string {
	var lines []string
	for _, s := range symbols[:min(len(symbols), maxChoices)] {
		place := answer.Place(s)
		place.Note = s.Kind()
		lines = append(lines, place.String())
	}
	if more := len(symbols) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("… %d more: add the class or the module to the name", more))
	}
	return strings.Join(lines, "\n")
}

// File returns the source file at a path, or the only one whose path ends so. Its error says why there is none.
func (e *Env) File(name string) (graph.Symbol, error) {
	rel, err := e.Project.Rel(name)
	if err != nil {
		return graph.Symbol{}, err
	}
	if file, ok := e.Snapshot.File(rel); ok {
		return file, nil
	}
	if why := e.whyNoSource(rel); why != "" {
		return graph.Symbol{}, errors.New(why)
	}
	paths := e.Snapshot.Checkout().Paths
	if len(e.Snapshot.Checkout().Below(rel)) > 0 {
		return graph.Symbol{}, fmt.Errorf("%s is a folder; name a file in it, which get_outline lists", rel)
	}
	if slices.ContainsFunc(paths, func(p string) bool { return strings.HasSuffix(p, "/"+rel) }) {
		return e.Symbol(rel)
	}
	namesakes := slices.DeleteFunc(slices.Clone(paths), func(p string) bool { return path.Base(p) != path.Base(rel) })
	if len(namesakes) == 1 {
		return graph.Symbol{}, fmt.Errorf("the project has no file %s (did you mean %s?)", rel, namesakes[0])
	}
	return graph.Symbol{}, fmt.Errorf("the project has no file %s%s; paths start at %s", rel, DidYouMean(rel, slices.Values(paths)), e.Project.Root)
}

// whyNoSource explains a path that exists and has no symbols. For any other it returns "".
func (e *Env) whyNoSource(rel string) string {
	checkout := e.Snapshot.Checkout()
	if _, isSource := e.Snapshot.File(rel); isSource {
		return ""
	} else if skip, ok := checkout.SkipOf(rel); ok && skip.Path == rel {
		return fmt.Sprintf("%s is not indexed: %s", rel, skip.Reason)
	} else if ok {
		return fmt.Sprintf("%s is not indexed, because %s is not: %s", rel, skip.Path, skip.Reason)
	} else if checkout.Has(rel) {
		return rel + " is in no language that trace parses; search_text finds text in it"
	}
	return ""
}
