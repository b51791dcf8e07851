package quality

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/wordlist"
)

// Confidence is how sure it is that a symbol is dead. The values order verdicts, and are no measured odds.
type Confidence float64

// The degrees of confidence.
const (
	// Live symbols are in use.
	Live Confidence = 0
	// Low is for what has no use in the graph, but may be used in a way that the graph cannot show.
	Low Confidence = 0.3
	// Medium is for what shows no sign of use, but is public or protected, is a field, has an initialiser that runs, or must go with the dead code that uses it.
	Medium Confidence = 0.7
	// High is for what shows no sign of use, cannot be used from outside, and can be deleted by itself.
	High Confidence = 0.95
)

func (c Confidence) String() string {
	return map[Confidence]string{Live: "live", Low: "low", Medium: "medium", High: "high"}[c]
}

// A Verdict says whether a symbol is dead, and why or why not.
type Verdict struct {
	Symbol     graph.Symbol
	Confidence Confidence
	// Reason is a clause such as "nothing uses it".
	Reason string
	// User is a symbol that uses it, if there is one. That of a dead symbol is dead too, and must go with it.
	User graph.Symbol
	// Written is set for a variable that live code assigns to and nothing reads. It cannot go without those statements.
	Written bool
}

// IsDead reports whether there is no sign of any use.
func (v Verdict) IsDead() bool { return v.Confidence >= Medium && !v.Written }

var deadCode = &finding.Rule{ID: "dead_code", Summary: "Nothing that runs uses a symbol.", Fix: "Delete it: remove_dead_code."}

// Finding returns the verdict as one.
func (v Verdict) Finding() finding.Finding {
	f := finding.Finding{Rule: deadCode, Place: finding.At(v.Symbol), Message: v.Reason}
	if v.Confidence == High {
		f.Severity = finding.Medium
	}
	return f
}

// Findings returns each verdict as one.
func Findings(verdicts []Verdict) []finding.Finding {
	findings := make([]finding.Finding, len(verdicts))
	for i, v := range verdicts {
		findings[i] = v.Finding()
	}
	return findings
}

// The stages in which nodes are reached. What is left has high confidence.
const (
	surely uint8 = iota + 1
	possibly
	publicly
)

// Liveness says of each symbol of a snapshot whether it is in use. It is safe for concurrent use.
type Liveness struct {
	*doubter
	// reasons holds why each root is one.
	reasons map[int32]string
	// written holds the variables that are never read.
	written map[int32]bool
}

var livenessOf = &derive.Whole[*Liveness]{Make: func(ctx context.Context, s *graph.Snapshot) (*Liveness, error) {
	return judge(ctx, s, false, nil)
}}

// LivenessOf judges all of a snapshot. Every file counts as loaded, and tests count as users.
func LivenessOf(ctx context.Context, s *graph.Snapshot) (*Liveness, error) {
	return livenessOf.Of(ctx, s)
}

// ErrNoEntryPoints is what [LivenessFrom] says of a project in which it finds none.
var ErrNoEntryPoints = errors.New("no entry point was found")

// LivenessFrom counts as live only what the entry points lead to: not tests, nor the users of a library.
// A file stands for its exports. With none given, they are the main functions, the scripts that are loaded by path and what frameworks run.
func LivenessFrom(ctx context.Context, s *graph.Snapshot, entries []graph.Symbol) (*Liveness, error) {
	return judge(ctx, s, true, entries)
}

func judge(ctx context.Context, s *graph.Snapshot, closed bool, entries []graph.Symbol) (*Liveness, error) {
	u, err := usesOf.Of(ctx, s)
	if err != nil {
		return nil, err
	}
	l := &Liveness{doubter: &doubter{reach: newReach(u, true), closed: closed}, reasons: map[int32]string{}, written: map[int32]bool{}}
	for _, entry := range entries {
		l.enter(entry)
	}
	if len(entries) == 0 {
		l.findRoots()
	}
	if closed && len(l.reasons) == 0 {
		return nil, ErrNoEntryPoints
	}
	l.spread()
	var candidates []int32
	for n := range int32(len(u.nodes)) {
		if l.has(n) && u.isOnlyWritten(n) {
			l.written[n] = true
		}
		if (!l.has(n) || l.written[n]) && u.nodes[n].ID != 0 && (!closed || !graph.IsTestPath(u.nodes[n].Unit.Path)) {
			candidates = append(candidates, n)
		}
	}
	if l.doubter, err = newDoubter(ctx, l.reach, candidates, closed); err != nil {
		return nil, err
	}
	l.stage = possibly
	if err = l.settle(ctx, candidates); err != nil {
		return nil, err
	}
	l.stage = publicly
	for _, n := range candidates {
		if !l.has(n) && l.caveat(n) != "" {
			l.add(n)
		}
	}
	l.spread()
	l.findDeadUsers()
	return l, nil
}

func (l *Liveness) root(n int32, reason string) {
	if _, known := l.reasons[n]; !known {
		l.add(n)
		l.reasons[n] = reason
	}
}

// enter makes a symbol an entry point, with all that is public in it.
func (l *Liveness) enter(entry graph.Symbol) {
	for _, s := range append(entry.Within(), entry) {
		if n, ok := l.nodeOf(s); ok && (s == entry || isPublic(s) || wordlist.Has(conventionsOf(s).mains, s.Name())) {
			l.root(n, "it is an entry point")
		}
	}
}

func (l *Liveness) findRoots() {
	for i, f := range l.files {
		file := l.snapshot.Symbol(link.Decl{Unit: f.Unit})
		own, isTest, language := isOwn(file), graph.IsTestPath(f.Path), conventionsOf(file)
		if !l.closed {
			l.add(l.holders[i][0])
		} else if isTest {
			continue
		} else if language.script && isLoadedByPath(f.Path) {
			l.enter(file)
		}
		for id, n := range l.holders[i] {
			switch s := declared(file, facts.DeclID(id)); {
			case id == 0 || l.nodes[n].Key() != f.Keys()[id]:
			case !own && !l.closed:
				l.root(n, "it is in generated or vendored code, or a fixture")
			case isTest && (isPublic(s) || !language.complete && (!language.script || !s.Parent().IsFile())):
				l.root(n, "a test runner may find it")
			case s.IsCallable() && wordlist.Has(language.mains, s.Name()):
				l.root(n, "it is an entry point")
			case l.routing.RunBy(s) != "":
				l.root(n, l.routing.RunBy(s)+" runs it")
			case l.wiring.RunBy(s) != "":
				l.root(n, l.wiring.RunBy(s)+" runs or reads it")
			}
		}
	}
}

// settle makes roots of the candidates that are in doubt. Members come up once their type is reached.
func (l *Liveness) settle(ctx context.Context, candidates []int32) error {
	ask := func(nodes []int32, question func(int32) string) error {
		answers := make([]string, len(nodes))
		err := derive.InParallel(ctx, len(nodes), func(i int) { answers[i] = question(nodes[i]) })
		for i, n := range nodes {
			if answers[i] != "" {
				l.root(n, answers[i])
			}
		}
		l.spread()
		return err
	}
	err := ask(candidates, l.registered)
	for waiting := slices.Clone(candidates); err == nil; {
		var due []int32
		waiting = slices.DeleteFunc(waiting, func(n int32) bool {
			isDue := !l.has(n) && (!l.isMember(n) || l.has(l.nodes[n].owner))
			if isDue {
				due = append(due, n)
			}
			return isDue || l.has(n)
		})
		if len(due) == 0 {
			break
		}
		err = ask(due, l.doubt)
	}
	return err
}

// caveat says what keeps the confidence in a symbol without any sign of use from being high, or returns "".
func (l *Liveness) caveat(n int32) string {
	switch s := l.symbol(n); {
	case l.isMember(n) && !l.has(l.nodes[n].owner):
		return "" // It goes with its type.
	case isPublic(s) && (!conventionsOf(s).complete || !s.IsCallable() || !isInternal(s)):
		return "it is public"
	case l.isMember(n) && headOf(s).says("protected"):
		return "a subclass outside the project may use it"
	case !holdsValue(s.Decl().Facts()):
		return ""
	case l.isMember(n):
		return "a field may be read by reflection"
	case len(s.Outgoing(graph.Calls)) > 0:
		return "its initialiser makes a call"
	}
	return ""
}

// findDeadUsers gives the nodes that were never reached their users.
func (l *Liveness) findDeadUsers() {
	for user := range int32(len(l.nodes)) {
		if l.has(user) {
			continue
		}
		for _, n := range slices.Concat(l.out.of(user), l.imports.of(user)) {
			if l.users[n] == none && l.stages[n] != possibly && !l.isWithin(user, n) {
				l.users[n] = user
			}
		}
	}
}

// Of returns the verdict on a symbol of the snapshot.
func (l *Liveness) Of(s graph.Symbol) Verdict {
	n, ok := l.nodeOf(s)
	if !ok || s.IsFile() || s.IsLocal() {
		return Verdict{Symbol: s, Reason: "only the top-level symbols and members of linked code are judged"}
	}
	v := l.verdict(n)
	v.Symbol = s
	return v
}

func (l *Liveness) verdict(n int32) Verdict {
	v, user, owner := Verdict{Symbol: l.symbol(n)}, l.users[n], l.nodes[n].owner
	if user != none && user != owner || user != none && l.nodes[owner].ID == 0 && l.comesWithOwner(n) == "" {
		v.User = l.symbol(user)
	}
	switch stage := l.stages[n]; {
	case l.written[n] && l.mentioned(v.Symbol, false) == "":
		v.Confidence, v.Reason, v.Written = Medium, "it is written, and never read", true
	case stage == possibly && user == none && l.reasons[n] != "":
		v.Confidence, v.Reason = Low, "nothing is seen to use it, but "+l.reasons[n]
	case (stage == surely || stage == possibly) && !v.User.IsZero():
		v.Reason = v.User.QualifiedName() + " uses it"
	case stage == surely || stage == possibly:
		v.Reason = cmp.Or(l.reasons[n], l.comesWithOwner(n), "its type, its base or one of its members is in use")
	case l.isMember(n) && l.isDead(owner):
		v.Confidence, v.Reason = l.verdictOnDead(owner, graph.Symbol{}).Confidence, "its type "+l.nodes[owner].Name()+" is dead"
	default:
		return l.verdictOnDead(n, v.User)
	}
	return v
}

func (l *Liveness) isDead(n int32) bool { return l.stages[n] == 0 || l.stages[n] == publicly }

func (l *Liveness) verdictOnDead(n int32, user graph.Symbol) Verdict {
	v := Verdict{Symbol: l.symbol(n), Confidence: High, Reason: "nothing uses it", User: user}
	if l.closed {
		v.Reason = "no entry point leads to it"
	} else if !user.IsZero() {
		v.Confidence, v.Reason = Medium, "only dead code uses it, such as "+user.QualifiedName()
		return v
	}
	if l.stages[n] == publicly {
		if v.Confidence = Medium; l.caveat(n) != "" {
			v.Reason += ", though " + l.caveat(n)
		}
	}
	return v
}

// Dead returns the verdicts of at least some confidence in a scope, the surest first, then the largest.
// The members of a type that is listed are not.
func (l *Liveness) Dead(scope Scope, least Confidence) (dead []Verdict) {
	scope.Tests = scope.Tests && !l.closed
	for n := range int32(len(l.nodes)) {
		node := l.nodes[n]
		if node.ID == 0 || l.stages[n] == surely && !l.written[n] || l.stages[n] == possibly && least > Low || node.Facts().Kind == facts.Namespace ||
			l.isMember(n) && l.nodes[node.owner].ID != 0 && l.isDead(node.owner) || !scope.has(l.symbol(n)) {
			continue
		}
		if v := l.verdict(n); v.Confidence >= max(least, Low) {
			dead = append(dead, v)
		}
	}
	sortVerdicts(dead)
	return dead
}

func sortVerdicts(verdicts []Verdict) {
	slices.SortStableFunc(verdicts, func(a, b Verdict) int {
		return cmp.Or(cmp.Compare(b.Confidence, a.Confidence), Size(b.Symbol)-Size(a.Symbol))
	})
}

// Size counts the lines of a symbol.
func Size(s graph.Symbol) int {
	first, last := s.Lines()
	return last - first + 1
}

// Exports returns the verdicts of at least some confidence on the top-level exports that no other module uses,
// in the order of [Liveness.Dead], and the number of all exports. One that its own module uses has low confidence.
func (l *Liveness) Exports(scope Scope, least Confidence) (unused []Verdict, total int) {
	for n := range int32(len(l.nodes)) {
		node := l.nodes[n]
		if node.ID == 0 || !node.Facts().Is(facts.Exported) || node.Facts().Kind == facts.Namespace || l.isMember(n) || !scope.has(l.symbol(n)) {
			continue
		}
		total++
		v := l.verdict(n)
		if v.Confidence == Live && node.marks&usedElsewhere == 0 && !v.User.IsZero() && least <= Low && !l.isAPI(n) && !isInExportedSignature(l.symbol(n)) {
			v.Confidence, v.Reason = Low, "only its own module uses it, so it need not be exported"
		}
		if v.Confidence >= max(least, Low) {
			unused = append(unused, v)
		}
	}
	sortVerdicts(unused)
	return unused, total
}

// isInExportedSignature reports whether s is a type that other modules may handle without naming it.
func isInExportedSignature(s graph.Symbol) bool {
	return s.IsType() && slices.ContainsFunc(s.Incoming(graph.References), func(e graph.Edge) bool {
		return !e.From.IsFile() && e.From.IsExported() && e.From.Owner() != s && e.Line <= e.From.HeadEnd()
	})
}
