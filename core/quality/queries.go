package quality

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// The rules of queries.
var (
	nPlusOne         = &finding.Rule{ID: "n_plus_one_risk", Summary: "A loop makes one query for each item.", Fix: "Fetch all the rows in one query before the loop."}
	missingEagerLoad = &finding.Rule{
		ID: "missing_eager_load", Summary: "A loop over rows loads a relation of each.", Fix: "Load it with the rows: select_related, prefetch_related, includes or with.",
	}
	unboundedQuery = &finding.Rule{ID: "unbounded_query", Summary: "A query reads a whole table.", Fix: "Give it a condition or a limit, or read it in pages."}
)

// isQuery reports whether a call reads from a database, by the spelling of the usual libraries.
func (p *profiler) isQuery(call *syntax.Node) bool {
	callee := calleeOf(call)
	method := lastWord(callee)
	receiver := strings.TrimRight(callee[:len(callee)-len(method)], ".:->?")
	holder := strings.ToLower(lastWord(receiver))
	isModel := receiver != "" && receiver == lastWord(receiver) && receiver[0] >= 'A' && receiver[0] <= 'Z' && receiver != strings.ToUpper(receiver)
	switch {
	case receiver == "":
		return false
	case p.conventions == &pythonConventions && (holder == "objects" || holder == "query" && receiver != "query" && !strings.Contains(receiver, "self")):
		return wordlist.Has("get filter filter_by exclude get_or_create", method)
	case p.conventions == &pythonConventions && holder == "session" && wordlist.Has("query get", method):
		args := call.Arguments()
		return len(args) > 0 && args[0].Value.Is(syntax.Name) && args[0].Value.Text()[0] <= 'Z'
	case p.conventions == &rubyConventions || p.conventions == &phpConventions && strings.Contains(callee, "::"):
		return isModel && !wordlist.Has("Arr Str Find Enumerable", receiver) && wordlist.Has("find find_by where findOrFail firstWhere", method)
	case wordlist.Has("findUnique findUniqueOrThrow findFirst findMany findByPk findOne findOneBy", method):
		return p.conventions == &jsConventions && len(call.Arguments()) > 0
	case strings.HasPrefix(method, "findBy") || strings.HasPrefix(method, "findAllBy"):
		return isModel && method == "findById" || strings.HasSuffix(holder, "repository") || strings.HasSuffix(holder, "repo")
	}
	return selectOf(call) != ""
}

// selectOf returns, in capitals, the SELECT statement that a call runs, or "".
func selectOf(call *syntax.Node) string {
	method := lastWord(calleeOf(call))
	if !wordlist.Has("query execute executeQuery fetch fetchrow Query QueryRow QueryContext QueryRowContext queryForObject queryForList", method) {
		return ""
	}
	for _, arg := range call.Arguments() {
		if text := strings.ToUpper(strings.Trim(arg.Value.Text(), "\"'` \t\r\n;")); arg.Value.Is(syntax.Literal) && strings.HasPrefix(text, "SELECT") {
			return text
		}
	}
	return ""
}

// checkQuery notes what is wrong with a call if it is a query.
func (p *profiler) checkQuery(call *syntax.Node) {
	callee := calleeOf(call)
	statement := strings.Fields(selectOf(call))
	if len(statement) == 4 && statement[1] == "*" || lastWord(callee) == "findMany" && len(call.Arguments()) == 0 {
		p.antipatterns = append(p.antipatterns, p.finding(unboundedQuery, finding.Low, call, "it has no condition and no limit"))
	}
	if len(p.loops) == 0 || !p.isQuery(call) {
		return
	}
	for _, loop := range slices.Backward(p.loops) {
		if p.isOverBatches(loop) {
			return
		} else if item := loop.itemIn(call); item != "" {
			p.antipatterns = append(p.antipatterns, p.finding(nPlusOne, finding.Medium, call, "one query for each "+item))
			return
		}
	}
}

// A loop binds items to those of a collection: a statement, or the lambda of a call such as forEach.
type loop struct{ items, collection *syntax.Node }

// loopOf returns the loop of which n is the body.
func loopOf(n *syntax.Node) (l loop, ok bool) {
	switch outer := n.Parent; {
	case n.Part != syntax.Body:
	case outer.Role == syntax.Loop:
		l = loop{outer.Get(syntax.Target), outer.Get(syntax.Value)}
		if l.collection.Is(syntax.Assign) {
			l = loop{l.collection.Get(syntax.Target), l.collection.Get(syntax.Value)}
		}
	case outer.Role == syntax.Function:
		call := outer.Parent
		if call.Is(syntax.Arguments) {
			call = call.Parent
		}
		if call.Is(syntax.Call) && wordlist.Has("map flatMap forEach each find_each flat_map collect", lastWord(calleeOf(call))) {
			l = loop{outer.Get(syntax.Target), call}
		}
	}
	return l, l.items != nil && l.collection != nil
}

// isOverBatches reports whether the loop is the cure rather than the fault, or is over a fixed few.
func (p *profiler) isOverBatches(l loop) bool {
	items, collection := strings.ToLower(l.items.Text()), l.collection.Text()
	if value := p.assigned(l.collection); strings.HasPrefix(value, "[") && value != "[]" && !strings.Contains(value, " for ") && !strings.Contains(value, "...") {
		collection = value
	}
	return strings.Contains(items, "batch") || strings.Contains(items, "chunk") || strings.HasSuffix(items, "ids") || strings.ContainsAny(collection[:min(len(collection), 1)], "[(")
}

// itemIn returns the name of the loop's item if it is in n, or else "".
func (l loop) itemIn(n *syntax.Node) (item string) {
	l.items.Walk(func(bound *syntax.Node) bool {
		if bound.Role == syntax.Name && item == "" && bound.Text() != "_" {
			n.Walk(func(used *syntax.Node) bool {
				if used.Role == syntax.Name && used.Text() == bound.Text() && (used.Part != syntax.Target || !used.Parent.Is(syntax.Keyword, syntax.Member)) {
					item = strings.Clone(used.Text())
				}
				return item == ""
			})
		}
		return true
	})
	return item
}

// A rowRead is a member that a loop reads of each row of a query which loads no relations.
// It is a fault if the member is a relation, which only the model can tell.
type rowRead struct {
	model, member string
	finding.Finding
}

// checkRows notes the members that the body of a loop reads of its rows.
func (p *profiler) checkRows(l loop, body *syntax.Node) {
	query := p.assigned(l.collection)
	model, _, _ := strings.Cut(strings.Replace(query, "::", ".", 1), ".")
	rest := strings.TrimLeft(query[len(model):], ".:")
	has := func(word string) bool { return strings.Contains(rest, word) }
	if model == "" || model != lastWord(model) || model[0] < 'A' || model[0] > 'Z' ||
		!slices.ContainsFunc([]string{"objects.", "all", "where", "order", "find_each"}, func(start string) bool { return strings.HasPrefix(rest, start) }) ||
		slices.ContainsFunc([]string{"_related", "includes", "preload", "eager_load", "with(", "load(", "values", "pluck"}, has) {
		return
	}
	var seen []string
	body.Walk(func(n *syntax.Node) bool {
		if name := n.Get(syntax.Target); n.Is(syntax.Member, syntax.Call) && n.Flags&syntax.Indexes == 0 && name != nil && name != n.Children[0] &&
			n.Children[0].Role == syntax.Name && l.itemIn(n.Children[0]) != "" && !slices.Contains(seen, name.Text()) &&
			(n.Part != syntax.Target || !n.Parent.Is(syntax.Assign)) {
			seen = append(seen, name.Text())
			f := p.finding(missingEagerLoad, finding.Medium, n, "each "+model+" loads its "+name.Text()+" with a query of its own")
			p.rowReads = append(p.rowReads, rowRead{strings.Clone(model), strings.Clone(name.Text()), f})
		}
		return true
	})
}

// assigned returns the text of an expression or, for a variable that its function assigns once, of its value.
func (p *profiler) assigned(n *syntax.Node) string {
	if n.Is(syntax.Call) && len(n.Children) > 0 && n.Children[0].Is(syntax.Name) && p.conventions == &rubyConventions {
		n = n.Children[0]
	}
	if !n.Is(syntax.Name) || !p.script {
		return n.Text()
	}
	function := n
	for ; function.Parent != nil && !function.Is(syntax.Function); function = function.Parent {
	}
	if p.valuesOf != function {
		p.valuesOf, p.values = function, map[string]string{}
		function.Walk(func(a *syntax.Node) bool {
			if target := a.Get(syntax.Target); a.Role == syntax.Assign && target.Is(syntax.Name) {
				_, again := p.values[target.Text()]
				if p.values[target.Text()] = a.Get(syntax.Value).Text(); again {
					p.values[target.Text()] = ""
				}
			}
			return true
		})
	}
	return p.values[n.Text()]
}
