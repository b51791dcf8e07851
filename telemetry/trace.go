package telemetry

import (
	"context"
	"fmt"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
)

// A Trace is a summary with a page of events.
type Trace struct {
	Summary
	// Events are in the order of the tree: each span is followed by what is in it. The start is first, and the end last.
	Events []Event `json:"events"`
	// Total counts the events of all pages.
	Total int `json:"-"`
}

// A Page is part of a list. With no Limit it is all the rest.
type Page struct{ Offset, Limit int }

// Trace returns a trace with a page of its events.
func (s *Store) Trace(ctx context.Context, id string, page Page) (Trace, error) {
	return s.readTrace(ctx, id, func(nodes []*node) []*node {
		nodes = nodes[min(max(page.Offset, 0), len(nodes)):]
		if page.Limit > 0 {
			nodes = nodes[:min(page.Limit, len(nodes))]
		}
		return nodes
	})
}

// Outline returns a trace with only its start, its spans and its end.
func (s *Store) Outline(ctx context.Context, id string) (Trace, error) {
	return s.readTrace(ctx, id, func(nodes []*node) (kept []*node) {
		for _, n := range nodes {
			if !n.leaf {
				kept = append(kept, n)
			}
		}
		return kept
	})
}

// readTrace decodes only the events that choose picks.
func (s *Store) readTrace(ctx context.Context, id string, choose func([]*node) []*node) (t Trace, err error) {
	err = s.db.Read(ctx, func(tx *db.Tx) error {
		if t.Summary, err = findTrace(tx, id); err != nil {
			return err
		}
		nodes := readTree(tx, t.Summary)
		t.Total, t.Events = len(nodes), []Event{}
		for _, n := range choose(nodes) {
			for row := range tx.Rows("SELECT "+recordColumns+" FROM events WHERE seq = ?", n.seq) {
				r := scanRecord(row)
				data, err := decode(r.kind, r.body)
				if err != nil {
					return fmt.Errorf("event %d is damaged: %w", r.seq, err)
				}
				e := r.event("", data)
				e.From, e.To = n.from, n.to
				tx.Get("SELECT id FROM events WHERE seq = ?", r.span).Scan(&e.SpanID)
				t.Events = append(t.Events, e)
			}
		}
		return nil
	})
	return t, err
}

// A node is the place of an event in its tree.
type node struct {
	seq      int64
	from, to time.Time
	// leaf is set for tool calls and decisions.
	leaf     bool
	children []*node
}

// readTree returns the events of a trace, each before those within it.
func readTree(tx *db.Tx, trace Summary) []*node {
	root := &node{}
	spans := map[int64]*node{}
	for row := range trace.events(tx, "seq, span, at, at - duration, kind IN ('tool_call', 'decision')") {
		n, span := &node{}, int64(0)
		row.Scan(&n.seq, &span, &n.to, &n.from, &n.leaf)
		parent := spans[span]
		if parent == nil {
			parent = root
		}
		if parent.children = append(parent.children, n); !n.leaf {
			spans[n.seq] = n
		}
	}
	return root.flatten(nil)
}

// flatten appends the descendants of n, and stretches n over them.
func (n *node) flatten(list []*node) []*node {
	for _, child := range n.children {
		list = child.flatten(append(list, child))
		if child.from.Before(n.from) {
			n.from = child.from
		}
		if child.to.After(n.to) {
			n.to = child.to
		}
	}
	return list
}
