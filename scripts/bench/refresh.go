package main

import "context"

// measureRefresh times bringing an index up to date from the command line, by itself and beside a running daemon.
func measureRefresh(ctx context.Context, t *trial) error {
	alone, attached := t.refreshRows(ctx, ""), t.refreshRows(ctx, ", daemon running")
	return t.rounds(t.runs, func(s *subject) error {
		if err := alone(s); err != nil {
			return err
		}
		return s.withDaemon(ctx, func() error { return attached(s) })
	})
}

func (t *trial) refreshRows(ctx context.Context, when string) (measure func(*subject) error) {
	unchanged := t.table.row("refresh with no change"+when+", ms", median)
	edited := t.table.row("refresh after one edit"+when+", ms", median)
	return func(s *subject) error {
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
	}
}
