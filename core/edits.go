package core

import "github.com/trace/trace/core/internal/journal"

// Journal returns what changes the project's files, for the other packages of this module.
func (x *Index) Journal() journal.Journal { return journal.For(x.disk.Root, x.options.DataDir) }

// settleEdits waits for an edit that is being written, and undoes one that a crash cut short.
func (x *Index) settleEdits() {
	if report, err := x.Journal().Recover(x.lifetime); err != nil {
		x.board.notice("an edit was cut short, and cannot be undone: " + err.Error())
	} else if report != "" {
		x.board.notice(report)
	}
}
