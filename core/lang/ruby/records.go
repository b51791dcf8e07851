package ruby

import (
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
)

// The methods by which a model of Rails gives its records. A query has the class methods of its model, so the class stands for it.
const (
	finders = "find find_by find_by! find_or_create_by find_or_create_by! find_or_initialize_by first first! last create create!"
	queries = "all where order reorder limit offset includes preload eager_load joins distinct unscoped lock"
)

// queried returns the result of a method, which is that of a model's if nothing else is known.
func (x *extractor) queried(callee expr, method string, result expr) expr {
	switch {
	case wordlist.Has(finders, method):
		return x.OrElse(result, x.record(callee))
	case wordlist.Has(queries, method):
		return x.OrElse(result, x.Wrap(facts.OpClassOf, x.record(callee)))
	}
	return result
}

// yielder returns the type of the block that a method takes, which for a query's each is given records.
func (x *extractor) yielder(callee expr, method string, block node, expected expr) expr {
	if !wordlist.Has("each find_each map", method) {
		return expected
	}
	return x.OrElse(expected, x.FunctionType(block, []expr{x.record(callee)}, unknown))
}

// record returns an instance of the class that a method is called on, or unknown if it is called on anything else.
func (x *extractor) record(callee expr) expr {
	return x.With(facts.OpInstance, x.Receiver(callee), 0)
}
