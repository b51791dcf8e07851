package main

import "context"

// measureRefresh times bringing an index up to date from the command line.
func measureRefresh(ctx context.Context, t *trial) error {
	unchanged := t.table.row("refresh with no change, ms", median)
	edited := t.table.row("refresh after one edit, ms", median)
	return t.rounds(t.runs, func(s *subject) error {
		if err := s.ensureIndex(ctx); err != nil {
			return err
		}
		c, err := s.update(ctx)
		if err != nil {
			return err
		}
		unchanged.add(s, milliseconds(c.wall))
		if _, err := t.edit(s); err != nil {
			return err
		}
		if c, err = s.update(ctx); err != nil {
			return err
		}
		edited.add(s, milliseconds(c.wall))
		return nil
	})
}
