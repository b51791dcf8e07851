package answer

import (
	"cmp"
	"strings"
)

// Options say how to render an answer.
type Options struct {
	JSON bool
	// WholePaths gives every place its path in text, where those of one file would share it.
	WholePaths bool
	// Budget is the most bytes that the result may have.
	Budget int
	// Redact hides secrets, and keeps every line's number.
	Redact func(string) string
}

// Render returns the answer as valid UTF-8, without secrets and within the budget.
func (a *Answer) Render(o Options) (string, error) {
	r := &renderer{Options: o}
	parts := a.Parts
	if len(a.Warnings) > 0 {
		warning := func(w string) (string, any) { return "warning: " + w, w }
		parts = append(parts[:len(parts):len(parts)], List(Section{Key: "_warnings"}, a.Warnings, warning))
	}
	drafts := make([]*draft, len(parts))
	for i := range parts {
		drafts[i] = &draft{Part: &parts[i], at: parts[i].open(r)}
	}
	taken := r.fill(drafts)
	// Headings and the notes on what was cut have yet to be paid for.
	for {
		out := r.write(drafts)
		excess := len(out) - o.Budget
		if excess <= 0 || r.err != nil {
			return out, r.err
		}
		if len(taken) == 0 {
			return r.noRoom(), nil
		}
		for excess > 0 && len(taken) > 0 {
			excess -= taken[len(taken)-1].drop()
			taken = taken[:len(taken)-1]
		}
	}
}

// Message returns a sentence for the client, such as an error, made safe as an answer is.
func Message(text string, o Options) string {
	r := renderer{Options: o}
	return r.clip(r.clean(text), o.Budget)
}

// A renderer holds the state of one rendering.
type renderer struct {
	Options
	err error
}

// A draft is a part with the items that have been kept so far, already rendered and redacted.
type draft struct {
	*Part
	at    func(int) item
	items []item
	costs []int
	spent int
	// groups holds those that an item has paid for.
	groups map[string]bool
	full   bool
}

// fill takes items while they fit, each time for the part that has had the least
// of its share. It returns the part of each item, in the order of taking.
func (r *renderer) fill(drafts []*draft) (taken []*draft) {
	for left := r.Budget; ; {
		var next *draft
		for _, d := range drafts {
			if !d.full && len(d.items) < d.count && (next == nil || d.share() < next.share()) {
				next = d
			}
		}
		if next == nil {
			return taken
		}
		cost := next.take(r)
		if next.full = cost > left; next.full {
			next.drop()
			continue
		}
		left, taken = left-cost, append(taken, next)
	}
}

func (d *draft) share() int { return d.spent / cmp.Or(d.Weight, 1) }

// take renders the next item and returns its cost.
func (d *draft) take(r *renderer) int {
	it, cost := d.at(len(d.items)), 1
	if r.JSON {
		it.text = r.encode(it.value)
	} else {
		it.text = r.clean(it.text)
	}
	if it.group != "" && !d.groups[it.group] {
		if d.groups == nil {
			d.groups = map[string]bool{}
		}
		d.groups[it.group], cost = true, len(it.group)
	} else if r.WholePaths {
		cost += len(it.group)
	}
	cost += len(it.text)
	d.items, d.costs, d.spent = append(d.items, it), append(d.costs, cost), d.spent+cost
	return cost
}

// drop gives up the last item and returns its cost.
func (d *draft) drop() int {
	last := len(d.items) - 1
	cost := d.costs[last]
	d.items, d.costs, d.spent = d.items[:last], d.costs[:last], d.spent-cost
	return cost
}

func (d *draft) total() int { return max(d.Total, d.Offset+d.count) }

// rest returns the number of items after those kept, and how to get them.
func (d *draft) rest() (count int, how string) {
	next := d.Offset + len(d.items)
	if d.More == nil || len(d.items) == 0 && d.count > 0 {
		return d.total() - next, "raise token_budget"
	}
	return d.total() - next, d.More(next)
}

// children returns, under one more than the index of each item, the indexes of those nested in it.
func (d *draft) children() map[int][]int {
	children := map[int][]int{}
	for i, it := range d.items {
		children[it.parent] = append(children[it.parent], i)
	}
	return children
}

func (r *renderer) write(drafts []*draft) string {
	if r.JSON {
		return r.writeJSON(drafts)
	}
	return r.writeText(drafts)
}

func (r *renderer) noRoom() string {
	const message = "nothing fits: raise token_budget"
	if r.JSON {
		return `{"_warnings":["` + message + `"]}`
	}
	return message
}

// clean makes text safe to send.
func (r *renderer) clean(text string) string { return r.Redact(strings.ToValidUTF8(text, "\uFFFD")) }

// clip shortens text to limit bytes. It redacts first, as half a secret would not be recognised.
func (r *renderer) clip(text string, limit int) string {
	const ellipsis = "…"
	if len(text) > limit {
		text = r.clean(text)
	}
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit-len(ellipsis)], "") + ellipsis
}
