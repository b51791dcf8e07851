package main

import (
	"context"
	"time"
	"unicode/utf8"
)

// queryPasses is how often one server is asked about each symbol. The first pass counts too.
const queryPasses = 5

// measureQueries times the everyday questions over MCP, and sizes their answers.
func measureQueries(ctx context.Context, t *trial) error {
	var times, sizes [3]*row
	labels := [...]string{"lookup", "usages", "impact"}
	for i, label := range labels {
		times[i] = t.table.row(label+" p50, ms", median)
	}
	for i, label := range labels {
		sizes[i] = t.table.row(label+" answer, characters", median)
	}
	return t.rounds(t.runs, func(s *subject) error {
		return s.serving(ctx, func(c *session, _ time.Time) error {
			for range queryPasses {
				for _, symbol := range t.corpus.symbols {
					for i, q := range [...]question{s.lookup, s.usages, s.impact} {
						answer, took, err := c.ask(q, symbol)
						if err != nil {
							return err
						}
						times[i].add(s, milliseconds(took))
						sizes[i].add(s, float64(utf8.RuneCountInString(answer)))
					}
				}
			}
			return nil
		})
	})
}
