package service

import (
	"cmp"
	"math"
	"net/http"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/terms"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/service/internal/request"
)

// What becomes of a library's confidence, as a factor or for namedHost as a gain.
const (
	namedHost     = 0.1
	maxConfidence = 0.95
	// viaGateway is for a prefix that names the service and that its routes lack, and viaPrefix for one that one side has and the other has not.
	viaGateway = 0.9
	viaPrefix  = 0.6
	// elsewhere is for an endpoint of another service than the URL seems to name.
	elsewhere     = 0.6
	unknownMethod = 0.8
)

// A matcher finds the endpoints that a request fits.
type matcher struct {
	*builder
	// routes holds each under the last fixed segment of its path, or under "" if it has none.
	routes map[string][]route
	fields map[string][]*Endpoint
	// registrations are the lines that declare routes, which look much like requests.
	registrations map[Place]bool
	// routed holds the services that have routes.
	routed map[*Service]bool
}

type route struct {
	*Endpoint
	// segments are like an address's. isOpen is set if the last stands for any number of them.
	segments []string
	isOpen   bool
}

func newMatcher(b *builder) *matcher {
	m := &matcher{b, map[string][]route{}, map[string][]*Endpoint{}, map[Place]bool{}, map[*Service]bool{}}
	for _, e := range b.endpoints {
		if e.Protocol == GraphQL {
			m.fields[e.String()] = append(m.fields[e.String()], e)
		}
		if e.Protocol == HTTP {
			m.addRoute(e)
		}
	}
	return m
}

func (m *matcher) addRoute(e *Endpoint) {
	r, last := route{Endpoint: e}, ""
	path := e.Path
	if e.hasOpenPrefix {
		_, path, _ = strings.Cut(path[1:], "/")
	}
	for segment := range strings.SplitSeq(strings.ToLower(path), "/") {
		if strings.HasSuffix(segment, "?}") {
			m.routes[last] = append(m.routes[last], r)
		}
		if strings.Contains(segment, "{") {
			r.segments, r.isOpen = append(r.segments, ""), strings.Contains(segment, "...}")
		} else if segment != "" {
			r.segments, r.isOpen, last = append(r.segments, segment), false, segment
		}
	}
	m.routes[last], m.registrations[e.registered], m.routed[e.Service] = append(m.routes[last], r), true, true
}

// A fit is how well a request fits an endpoint.
type fit struct {
	endpoints  []*Endpoint
	confidence float64
	// isPlain is set if the paths agree as they are, and in more than "api". That counts before the confidence.
	isPlain bool
	// closeness orders those that are equally likely: a fixed segment comes before a parameter, as in routers.
	closeness int
	shown     string
}

func (f fit) compare(g fit) int {
	if f.isPlain != g.isPlain {
		return map[bool]int{true: 1, false: -1}[f.isPlain]
	}
	return cmp.Or(cmp.Compare(f.confidence, g.confidence), f.closeness-g.closeness)
}

func (m *matcher) match(call Call, r request.Request) {
	call.Method = cmp.Or(r.Method, AnyMethod)
	var fits []fit
	var missed *Call
	for _, url := range r.URLs {
		a := parseAddress(url)
		to := m.destinationOf(call.Service, a.host)
		if to == (destination{}) && m.testsItsOwnService(call) {
			to.isOwn = true
		}
		if f := m.best(call, r, a, to); len(f.endpoints) > 0 {
			fits = append(fits, f)
		} else if (missed == nil || missed.Target == "") && (r.IsSure || to.service != nil && !to.isGuess) {
			missed = new(call)
			missed.Target, missed.To, missed.Confidence = a.shown, to.service, math.Round(r.Confidence*elsewhere*100)/100
		}
	}
	// The URLs of one call are mostly one path with and without a default for the host, of which the surer says it all.
	slices.SortStableFunc(fits, func(f, g fit) int { return g.compare(f) })
	var reached []*Endpoint
	for _, f := range fits {
		if !slices.ContainsFunc(f.endpoints, func(e *Endpoint) bool { return slices.Contains(reached, e) }) && (reached == nil || f.endpoints[0].Service == reached[0].Service) {
			call.Confidence, call.Target, reached = f.confidence, f.shown, append(reached, f.endpoints...)
			call.reaches(f.endpoints...)
		}
	}
	if len(fits) == 0 && missed != nil {
		m.Unmatched = append(m.Unmatched, missed)
	}
}

// testsItsOwnService reports whether a call is in a test that lies in a server, and not in a suite for the whole project.
// Tests in scripts are left out, since those of a front end ask its back end.
func (m *matcher) testsItsOwnService(call Call) bool {
	isProduct := func(file graph.Symbol) bool { return !graph.IsTestPath(file.Path()) }
	s := call.Service
	return !isProduct(call.From) && !wordlist.Has(link.ScriptDialects, call.From.Dialect()) && s.Origin != AtRoot && m.answersItself(s) && slices.ContainsFunc(s.files, isProduct)
}

func (m *matcher) best(call Call, r request.Request, a address, to destination) (best fit) {
	if to.isOutside {
		return best
	}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(append([]string{""}, a.segments...)))) {
		for _, candidate := range m.routes[key] {
			if r.Method != "" && candidate.Method != AnyMethod && candidate.Method != r.Method || to.isOwn && candidate.Service != call.Service {
				continue
			}
			f := m.fit(call.Service, r, a, to, candidate)
			if order := f.compare(best); f.confidence > 0 && order > 0 {
				best = f
			} else if f.confidence > 0 && order == 0 {
				best.endpoints = append(best.endpoints, candidate.Endpoint)
			}
		}
	}
	return best
}

// answersItself reports whether a service has routes, or else code that may have some which are not known.
// Any other is taken for a proxy: one without code, one that is named so, and the server of a front end's scripts.
func (m *matcher) answersItself(s *Service) bool {
	isNamedProxy := slices.ContainsFunc(terms.Split(s.Name), func(word string) bool { return wordlist.Has("gateway proxy edge ingress router zuul", word) })
	return m.routed[s] || !isNamedProxy && wordlist.Has("go java kotlin scala csharp python ruby php rust elixir", s.Language)
}

func (m *matcher) fit(from *Service, r request.Request, a address, to destination, candidate route) fit {
	isProxy := to.service != nil && !m.answersItself(to.service)
	if to.service != nil && to.service != candidate.Service && !to.isGuess && !isProxy {
		return fit{}
	}
	p, ok := m.align(a, candidate, to.service == candidate.Service, to.service == nil || isProxy)
	if !ok {
		return fit{}
	}
	asked, offered, isNamed, confidence := p.asked, p.offered, p.isNamed, r.Confidence*p.trust
	fixed, closeness := 0, 0
	for i, segment := range offered {
		switch {
		case segment != "" && segment != asked[i]:
			return fit{}
		case segment != "":
			fixed, closeness = fixed+1, closeness+segmentWorth
		}
	}
	if fixed == 0 && (!isNamed || candidate.isOpen) || candidate.isOpen && !isNamed && isGenericPrefix(offered) {
		return fit{}
	}
	isPlain := confidence == r.Confidence && (isNamed || !isGenericPrefix(slices.DeleteFunc(slices.Clone(offered), func(segment string) bool { return segment == "" })))
	switch {
	case isNamed:
		confidence += namedHost
	case to.service != nil && !isProxy:
		confidence, isPlain = confidence*elsewhere, false
	}
	if r.Method == "" && candidate.Method != AnyMethod {
		confidence *= unknownMethod
	}
	if !candidate.isOpen {
		closeness += segmentWorth / 2
	}
	// A page asks its own server by a relative URL, and a base URL leads away from it.
	if (candidate.Service == from) == (a.host == "") {
		closeness++
	}
	return fit{[]*Endpoint{candidate.Endpoint}, min(confidence, maxConfidence), isPlain, closeness, a.shown}
}

// An alignment is the segments of a request and of a route that stand against each other, without the prefix that only one has.
type alignment struct {
	asked, offered []string
	// trust is what is left of the confidence.
	trust float64
	// isNamed is set if the host or the prefix names the route's service.
	isNamed bool
}

// align fails if nothing explains why one path is longer. mayBeRouted is set if something on the way may take a prefix off.
func (m *matcher) align(a address, candidate route, isNamed, mayBeRouted bool) (alignment, bool) {
	asked, offered := a.segments, candidate.segments
	switch extra := len(asked) - len(offered); {
	case candidate.isOpen && extra >= -1:
		return alignment{asked[:len(offered)-1], offered[:len(offered)-1], 1, isNamed}, true
	case extra > 0 && (mayBeRouted || isNamed) && m.mentioned(strings.Join(asked[:extra], " ")) == candidate.Service:
		if isNamed { // Only a context path that is set outside its code explains that.
			return alignment{asked[extra:], offered, viaPrefix, true}, extra == 1 || candidate.mayLackPrefix || candidate.hasOpenPrefix
		}
		// By itself "/cart" is likelier some page than the root of the service of that name, unless it is written to.
		isRead := candidate.Method == http.MethodGet || candidate.Method == AnyMethod
		return alignment{asked[extra:], offered, viaGateway, true}, len(offered) > 0 || isGenericPrefix(asked[:1]) || !isRead
	case extra > 0:
		return alignment{asked[extra:], offered, viaPrefix, isNamed}, candidate.mayLackPrefix || candidate.hasOpenPrefix || mayBeRouted && isGenericPrefix(asked[:extra])
	case extra < 0:
		return alignment{asked, offered[-extra:], viaPrefix, isNamed}, a.hasBase && isGenericPrefix(offered[:-extra])
	case len(asked) == 0 && a.hasBase: // A variable that is the whole URL may have any path.
		return alignment{asked, offered, viaPrefix, isNamed}, true
	}
	return alignment{asked, offered, 1, isNamed}, true
}

const segmentWorth = 4

// isGenericPrefix reports whether segments are only such as a base URL or a proxy adds: "api", "v2".
func isGenericPrefix(segments []string) bool {
	return !slices.ContainsFunc(segments, func(segment string) bool {
		isVersion := len(segment) > 1 && segment[0] == 'v' && '0' <= segment[1] && segment[1] <= '9'
		return !isVersion && segment != "api" && segment != "rest"
	})
}
