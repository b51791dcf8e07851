package usage

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/trace/trace/agents/history"
)

// BytesPerToken turns the size of a tool's result into tokens. Logs count only those of whole responses.
const BytesPerToken = 4

// Totals add up the responses of models.
type Totals struct {
	// Name is the model, agent or day that they are of.
	Name      string `json:"name,omitempty"`
	Sessions  int    `json:"sessions"`
	Responses int    `json:"responses"`
	ToolCalls int    `json:"tool_calls"`
	history.Usage
	// Cost, in US dollars, leaves out the Unpriced tokens, whose models have no price. It is nil if that is all of them.
	Cost     *float64 `json:"cost_usd"`
	Unpriced int64    `json:"unpriced_tokens,omitempty"`
}

// Calls add up the results of tools.
type Calls struct {
	// Name is the tool, server or file that they are of.
	Name   string `json:"name"`
	Calls  int    `json:"calls"`
	Tokens int64  `json:"result_tokens"`
}

// A Report splits activity in several ways, each with the most tokens first.
type Report struct {
	Totals                Totals
	Models, Agents        []Totals
	Servers, Tools, Files []Calls
}

// Report adds up all of the activity.
func (a *Activity) Report(prices Prices) Report {
	r := Report{
		Models:  a.totals(prices, func(s *setting, _ int64) string { return cmp.Or(s.model, "unknown") }),
		Agents:  a.totals(prices, func(s *setting, _ int64) string { return s.agent }),
		Servers: a.results(func(c *call) string { return cmp.Or(history.MCPServer(c.Tool), "built-in") }),
		Tools:   a.results(func(c *call) string { return c.Tool }),
		Files:   a.results((*call).fileRead),
	}
	if all := a.totals(prices, func(*setting, int64) string { return "" }); len(all) > 0 {
		r.Totals = all[0]
	}
	return r
}

// Days returns the totals of each day from first to last, in the zone of first.
func (a *Activity) Days(prices Prices, first, last time.Time) (days []Totals) {
	// Every zone's offset is a multiple of a quarter of an hour.
	const quarter = 15 * 60
	names, byName := map[int64]string{}, map[string]Totals{}
	for _, t := range a.totals(prices, func(_ *setting, t int64) string {
		if names[t/quarter] == "" {
			names[t/quarter] = time.Unix(t, 0).In(first.Location()).Format(time.DateOnly)
		}
		return names[t/quarter]
	}) {
		byName[t.Name] = t
	}
	for day := first; !day.After(last); day = day.AddDate(0, 0, 1) {
		t := byName[day.Format(time.DateOnly)]
		t.Name = day.Format(time.DateOnly)
		days = append(days, t)
	}
	return days
}

// totals groups responses and calls by name.
func (a *Activity) totals(prices Prices, name func(s *setting, time int64) string) (all []Totals) {
	type group struct {
		Totals
		bySetting map[*setting]history.Usage
	}
	groups := map[string]*group{}
	of := func(name string) *group {
		if groups[name] == nil {
			groups[name] = &group{Totals{Name: name}, map[*setting]history.Usage{}}
		}
		return groups[name]
	}
	for _, r := range a.responses {
		g := of(name(r.setting, r.time))
		g.Responses++
		g.bySetting[r.setting] = g.bySetting[r.setting].With(r.Usage, add)
	}
	for i := range a.calls {
		c := &a.calls[i]
		g := of(name(c.setting, c.time))
		if g.ToolCalls++; g.bySetting[c.setting] == (history.Usage{}) {
			g.bySetting[c.setting] = history.Usage{} // Its session counts, though it logged no tokens.
		}
	}
	for _, g := range groups {
		sessions, byModel := map[string]bool{}, map[string]history.Usage{}
		for s, u := range g.bySetting {
			sessions[s.session], byModel[s.model] = true, byModel[s.model].With(u, add)
		}
		g.Sessions = len(sessions)
		for _, model := range slices.Sorted(maps.Keys(byModel)) {
			g.add(byModel[model], model, prices)
		}
		all = append(all, g.Totals)
	}
	slices.SortFunc(all, func(a, b Totals) int { return cmp.Or(cmp.Compare(b.Tokens(), a.Tokens()), cmp.Compare(a.Name, b.Name)) })
	return all
}

func (t *Totals) add(u history.Usage, model string, prices Prices) {
	t.Usage = t.With(u, add)
	if price, ok := prices.Price(model); ok {
		t.Cost = new(*cmp.Or(t.Cost, new(0.0)) + price.Cost(u))
	} else {
		t.Unpriced += u.Tokens()
	}
}

func add(a, b int64) int64 { return a + b }

// results groups calls by name, and leaves out those that have none.
func (a *Activity) results(name func(*call) string) []Calls {
	groups := map[string]Calls{}
	for i := range a.calls {
		if name := name(&a.calls[i]); name != "" {
			g := groups[name]
			groups[name] = Calls{name, g.Calls + 1, g.Tokens + a.calls[i].tokens()}
		}
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b Calls) int { return cmp.Or(cmp.Compare(b.Tokens, a.Tokens), cmp.Compare(a.Name, b.Name)) })
}

func (c *call) tokens() int64 { return (c.bytes + BytesPerToken - 1) / BytesPerToken }

func (c *call) file() string {
	if c.Path == "" || filepath.IsAbs(c.Path) {
		return c.Path
	}
	return filepath.Join(c.setting.dir, c.Path)
}

func (c *call) fileRead() string {
	if !c.Reads() {
		return ""
	}
	return c.file()
}

// WholeReads returns the files that were read from start to end.
func (a *Activity) WholeReads() []Calls {
	return a.results(func(c *call) string {
		if c.Partial {
			return ""
		}
		return c.fileRead()
	})
}

// ByServer splits the totals into those of the sessions that called any of some MCP servers, and those of the rest.
func (a *Activity) ByServer(prices Prices, servers ...string) (with, without Totals) {
	used := a.sessionsUsing(servers)
	with.Name, without.Name = "with", "without"
	names := map[bool]string{true: with.Name, false: without.Name}
	for _, t := range a.totals(prices, func(s *setting, _ int64) string { return names[used[s.session]] }) {
		if t.Name == with.Name {
			with = t
		} else {
			without = t
		}
	}
	return with, without
}

func (a *Activity) sessionsUsing(servers []string) map[string]bool {
	used := map[string]bool{}
	for i := range a.calls {
		if slices.Contains(servers, history.MCPServer(a.calls[i].Tool)) {
			used[a.calls[i].setting.session] = true
		}
	}
	return used
}
