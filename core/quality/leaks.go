package quality

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// The rules of leaks.
var (
	listenerLeak = &finding.Rule{ID: "event_listener_leak", Summary: "A component adds a listener or a timer and never removes it.", Fix: "Remove it when the component goes."}
	memoryLeak   = &finding.Rule{ID: "memory_leak", Summary: "A cache only grows.", Fix: "Bound its size, or drop old entries."}
)

// mounts are the functions that run each time that a component appears.
const mounts = "useEffect useLayoutEffect onMounted onMount mounted componentDidMount ngOnInit ngAfterViewInit connectedCallback"

// checkListener notes a call that ties a component to something that outlives it, in a file that never undoes that.
func (p *profiler) checkListener(call *syntax.Node) {
	var undo []string
	switch calleeOf(call) {
	case "window.addEventListener", "document.addEventListener":
		undo = []string{"removeEventListener", "signal", "once"}
	case "setInterval", "window.setInterval":
		undo = []string{"clearInterval"}
	default:
		return
	}
	if slices.ContainsFunc(undo, func(word string) bool { return strings.Contains(p.Tree.Source, word) }) {
		return
	}
	for n := call.Parent; n != nil; n = n.Parent {
		name := ""
		if id, ok := p.named[n]; ok {
			name = declared(p.Symbol, id).Name()
		} else if n.Is(syntax.Call) {
			name = lastWord(calleeOf(n))
		}
		if wordlist.Has(mounts, name) {
			p.antipatterns = append(p.antipatterns, p.finding(listenerLeak, finding.High, call, name+" adds it, and the file has no "+undo[0]))
			return
		}
	}
}

// checkCache notes a private, top-level cache that starts empty, is added to by key, and is never taken from.
func (p *profiler) checkCache(assignment *syntax.Node) {
	target, value := assignment.Get(syntax.Target), assignment.Get(syntax.Value).Text()
	name := target.Text()
	isEmpty := value == "{}" || value == "dict()" || strings.HasPrefix(value, "new Map") && strings.HasSuffix(value, "()") ||
		strings.HasPrefix(value, "make(map[") || strings.HasPrefix(value, "map[") && strings.HasSuffix(value, "{}")
	if !isEmpty || name != lastWord(name) || !strings.Contains(strings.ToLower(name), "cache") {
		return
	}
	if whole := strings.ToLower(assignment.Text()); strings.Contains(whole, "regex") || strings.Contains(whole, "template") {
		return // What is compiled comes from the program's own text, of which there is only so much.
	}
	if s := p.Enclosing(target); s.Name() != name || !s.Parent().IsFile() || isPublic(s) {
		return
	}
	grows, onlyGrows := false, true
	p.Tree.Root.Walk(func(n *syntax.Node) bool {
		if n.Role != syntax.Name || n == target || n.Text() != name {
			return onlyGrows
		}
		switch use := n.Parent; {
		case use.Is(syntax.Member) && use.Flags&syntax.Indexes != 0:
			line := strings.TrimSpace(p.Text.Line(p.LineOf(n)))
			grows, onlyGrows = grows || strings.HasPrefix(line, use.Text()+" = "), onlyGrows && !strings.HasPrefix(line, "del")
		case use.Is(syntax.Member):
			method := use.Get(syntax.Target).Text()
			grows, onlyGrows = grows || wordlist.Has("set setdefault", method), onlyGrows && wordlist.Has("set setdefault get has", method)
		default: // It is passed on, measured or replaced, unless it is searched.
			onlyGrows = onlyGrows && strings.HasSuffix(use.Text(), " in "+name)
		}
		return onlyGrows
	})
	if grows && onlyGrows {
		p.antipatterns = append(p.antipatterns, p.finding(memoryLeak, finding.Low, assignment, name+" is added to, and nothing in its file removes from it"))
	}
}
