package quality

import (
	"context"
	"slices"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// Complex is the cyclomatic complexity above which a function counts as complex.
const Complex = 10

// Metrics measure one function, with its lambdas but without the named functions inside it.
type Metrics struct {
	// Cyclomatic is one more than the number of decisions.
	Cyclomatic int `json:"cyclomatic"`
	// Nesting is the greatest depth of branches, loops and try blocks.
	Nesting int `json:"nesting"`
	Params  int `json:"params"`
	// Lines counts those of the body that have code. A literal counts as one.
	Lines int `json:"lines"`
}

// A Function is one that has a body.
type Function struct {
	// Symbol is the function or, for a lambda that is in none, the symbol or file around it.
	Symbol graph.Symbol
	*measured
}

// measured is a Function without its snapshot.
type measured struct {
	Metrics
	// Line is that of the name, or the first of a lambda.
	Line, EndLine int
	// Anonymous is set for a lambda.
	Anonymous bool

	decl facts.DeclID
	body fingerprint
	// wraps is set for a lambda with named functions in it, which is how scripts make modules.
	wraps bool
}

// Place returns where the function is.
func (f Function) Place() finding.Place {
	place := finding.At(f.Symbol)
	if place.Line = f.Line; f.Anonymous && place.Symbol == "" {
		place.Symbol = "lambda"
	} else if f.Anonymous {
		place.Symbol = "lambda in " + place.Symbol
	}
	return place
}

// A FileComplexity is the functions of a file, in order.
type FileComplexity struct {
	File      graph.Symbol
	Functions []Function
	// Total is the sum of their cyclomatic complexities, and Max the greatest.
	Total, Max int
}

// FileComplexityOf measures the file that declares s, in a current or a past snapshot.
// A file in a language that is only outlined has no functions.
func FileComplexityOf(ctx context.Context, s graph.Symbol) FileComplexity {
	c := FileComplexity{File: declared(s, 0)}
	if conventionsOf(s) == nil {
		return c
	}
	functions := profiles.Of(ctx, s).functions
	c.Functions = make([]Function, len(functions))
	for i := range functions {
		m := &functions[i]
		c.Functions[i], c.Total, c.Max = Function{declared(s, m.decl), m}, c.Total+m.Cyclomatic, max(c.Max, m.Cyclomatic)
	}
	return c
}

// Complexity measures the files, such as those of a [Scope], on all processors.
func Complexity(ctx context.Context, files []graph.Symbol) ([]FileComplexity, error) {
	all := make([]FileComplexity, len(files))
	return all, derive.InParallel(ctx, len(files), func(i int) { all[i] = FileComplexityOf(ctx, files[i]) })
}

// Functions is [Complexity] as one list.
func Functions(ctx context.Context, files []graph.Symbol) (functions []Function, err error) {
	all, err := Complexity(ctx, files)
	for _, c := range all {
		functions = append(functions, c.Functions...)
	}
	return functions, err
}

// ComplexityOf measures one function. It reports false for any other symbol, and for one without a body.
func ComplexityOf(ctx context.Context, s graph.Symbol) (Function, bool) {
	if s.IsExternal() {
		return Function{}, false
	}
	for _, candidate := range []graph.Symbol{s, s.Body()} {
		functions := FileComplexityOf(ctx, candidate).Functions
		if i := slices.IndexFunc(functions, func(f Function) bool { return f.Symbol == candidate && !f.Anonymous }); i >= 0 {
			return functions[i], true
		}
	}
	return Function{}, false
}

// declared returns a symbol of the file of s.
func declared(s graph.Symbol, id facts.DeclID) graph.Symbol {
	return s.Snapshot().Symbol(link.Decl{Unit: s.Decl().Unit, ID: id})
}
