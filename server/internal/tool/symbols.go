package tool

import (
	"errors"
	"fmt"
	"path/filepath"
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
	place, _, _ := strings.Cut(name, ":")
	place, rest := e.asOnDisk(place), name[len(place):]
	symbol, err := e.Snapshot.Lookup(place + rest)
	failure, failed := errors.AsType[*graph.LookupError](err)
	if !failed {
		return symbol, err
	}
	if !failure.Ambiguous {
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

// Targets is a [Target], or several symbols. Embed it in an input.
type Targets struct {
	Target
	Symbols []string `json:"symbol_ids" max:"200" doc:"several at once"`
}

// Targets returns what the arguments name.
func (e *Env) Targets(t Targets) ([]graph.Symbol, error) {
	var targets []Target
	if t.Target != (Target{}) || len(t.Symbols) == 0 {
		targets = append(targets, t.Target)
	}
	for _, name := range t.Symbols {
		targets = append(targets, Target{Symbol: name})
	}
	var err error
	symbols := make([]graph.Symbol, len(targets))
	for i := 0; i < len(targets) && err == nil; i++ {
		symbols[i], err = e.Target(targets[i])
	}
	return symbols, err
}
