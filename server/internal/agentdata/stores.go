// Package agentdata joins the agents module to the server: it opens its stores, finds agents' logs,
// shows it the graph, and puts decisions into the answers of other tools (see [Recall]).
package agentdata

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"time"

	"github.com/trace/trace/agents/conversation"
	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/dialog"
	"github.com/trace/trace/agents/journal"
	"github.com/trace/trace/agents/task"
	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/internal/tool"
)

// Stores are those of one data folder. None has a file before its first write, and none has a name of trace-mcp's.
type Stores struct {
	Decisions     *decision.Store
	Conversations *conversation.Store
	Dialogs       *dialog.Store
	Tasks         *task.Store
	Usage         *usage.Store
	// Journal is empty if there is no data folder.
	Journal journal.Journal
	// Recent has the paths and queries of calls, which reach the Journal only if the user asks.
	Recent journal.Recent

	followers sync.Map // of *follower, by the root of a checkout
}

var stores = &tool.Store[*Stores]{Open: func(dataDir string) (*Stores, error) { return open(dataDir), nil }}

func open(dataDir string) *Stores {
	in := func(name string) string {
		if dataDir == "" {
			return ""
		}
		return filepath.Join(dataDir, name)
	}
	return &Stores{
		Decisions: decision.Open(in("memory.db")), Conversations: conversation.Open(in("conversations.db")), Dialogs: dialog.Open(in("dialogs.db")),
		Tasks: task.Open(in("tasks.db")), Usage: usage.Open(in("usage.db")), Journal: journal.Journal(in("journal")),
	}
}

// Of returns the stores of a session. A remote caller, who is refused the host's, gets some that are empty and cannot be written.
func Of(session *tool.Session) *Stores {
	s, err := stores.Get(session)
	if err != nil {
		return open("")
	}
	return s
}

// Close closes all the stores.
func (s *Stores) Close() error {
	return errors.Join(s.Decisions.Close(), s.Conversations.Close(), s.Dialogs.Close(), s.Tasks.Close(), s.Usage.Close())
}

// Tasks returns those of a call's project.
func Tasks(env *tool.Env) task.Tasks {
	return task.Tasks{Store: Of(env.Session).Tasks, Project: CheckoutAt(env.Project.Root).Project, Redactor: env.Session.Redactor()}
}

// Dialogs returns the conversations about a call's project.
func Dialogs(env *tool.Env) dialog.Dialogs {
	return dialog.Dialogs{
		Store: Of(env.Session).Dialogs, Project: CheckoutAt(env.Project.Root).Project, Redactor: env.Session.Redactor(),
		Now: time.Now(), Lifetime: time.Duration(env.Settings.AI.SessionMaxAge) * time.Second,
	}
}

// SyncUsage brings the counts of tokens up to date with agents' logs.
func SyncUsage(ctx context.Context, session *tool.Session, full bool) (usage.SyncReport, error) {
	root := ""
	if project, err := session.Project(); err == nil {
		root = project.Root
	}
	readers := NewReaders(session.Settings, root)
	defer readers.Close()
	return Of(session).Usage.Sync(ctx, readers, full)
}
