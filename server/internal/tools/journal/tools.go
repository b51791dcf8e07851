package journal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/journal"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools/state"
)

// Get lists the calls of a session.
var Get = &tool.Tool{
	Name:        "get_session_journal",
	Description: "What have I asked so far? This session's calls, the files they read, and the searches that found nothing.",
	Scope:       tool.Project, Effect: tool.Reads,
	Handler: tool.Handle(get),
}

// Snapshot is the recap to keep across compaction.
var Snapshot = &tool.Tool{
	Name:        "get_session_snapshot",
	Description: "What must survive compaction? A short recap of the files read and edited, the searches made and the open tasks.",
	Scope:       tool.Project, Effect: tool.Reads,
	Tokens:  400,
	Handler: tool.Handle(snapshot),
}

// sessions returns the calls of each session on the project since a while ago, the session that called last first.
func sessions(env *tool.Env, ago time.Duration) (all [][]journal.Entry, err error) {
	if !env.Settings.Analytics.Journal {
		return nil, errors.New("the journal is turned off by the setting analytics.journal")
	}
	var entries []journal.Entry
	if stores, since := agentdata.Of(env.Session), time.Now().Add(-ago); env.Settings.Telemetry.StoreContent {
		entries, err = stores.Journal.Since(since, env.Project.Root)
	} else {
		entries = stores.Recent.Since(since, env.Project.Root)
	}
	at := map[string]int{}
	for _, e := range slices.Backward(entries) {
		if _, known := at[e.Session]; !known {
			at[e.Session], all = len(all), append(all, nil)
		}
		all[at[e.Session]] = append(all[at[e.Session]], e)
	}
	for _, calls := range all {
		slices.Reverse(calls)
	}
	return all, err
}

const day = 24 * time.Hour

// own returns the calls of the session itself. A hook has made none, and asks on behalf of the session that called last.
func own(env *tool.Env, a *answer.Answer) ([]journal.Entry, error) {
	all, err := sessions(env, day)
	if i := slices.IndexFunc(all, func(calls []journal.Entry) bool { return calls[0].Session == env.Session.ID }); i >= 0 {
		return all[i], err
	}
	if len(all) == 0 {
		return nil, err
	}
	a.Add(answer.Field("latest_session", "from the session that last used this checkout:", true))
	return all[0], err
}

func get(_ context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
	a := &answer.Answer{JSON: true}
	calls, err := own(env, a)
	if err != nil {
		return nil, err
	}
	addSummary(a, journal.Summarize(calls), limits{50, 50, 50})
	slices.Reverse(calls)
	a.Add(answer.Table(answer.Section{Key: "entries", Title: "latest first"}, []string{"time", "tool", "subject", "tokens"}, calls, func(e journal.Entry) []any {
		return []any{e.Time.Format(time.TimeOnly), e.Tool, e.Subject, e.Bytes / tool.BytesPerToken}
	}))
	return a, nil
}

type limits struct {
	Files    int `json:"max_files" default:"10"`
	Searches int `json:"max_searches" default:"5"`
	Edits    int `json:"max_edits" default:"10"`
}

type snapshotInput struct {
	limits
	Session string `json:"session_id" doc:"the agent's own; adds the files that its own tools read and edited"`
}

func snapshot(ctx context.Context, env *tool.Env, in snapshotInput) (*answer.Answer, error) {
	a := answer.New()
	calls, err := own(env, a)
	if err != nil {
		a.Warn("%v", err)
	}
	if in.Session != "" {
		calls = append(calls, agentCalls(ctx, env, in.Session)...)
		slices.SortStableFunc(calls, func(a, b journal.Entry) int { return a.Time.Compare(b.Time) })
	}
	addSummary(a, journal.Summarize(calls), in.limits)
	state.AddOpen(env, a)
	return a, nil
}

// agentCalls returns the reads and edits of the project's files in the logs of an agent's session.
func agentCalls(ctx context.Context, env *tool.Env, session string) (calls []journal.Entry) {
	readers := agentdata.NewReaders(env.Settings, env.Project.Root)
	defer readers.Close()
	collect := func(m *history.Message) error {
		for _, c := range m.Calls {
			e := journal.Entry{Time: m.Time, Tool: c.Tool, Kind: journal.Read}
			if c.Edits() {
				e.Kind = journal.Edit
			} else if !c.Reads() {
				continue
			}
			if rel, err := env.Project.Rel(c.Path); err == nil {
				e.Path = rel
				calls = append(calls, e)
			}
		}
		return nil
	}
	// A recap of what can be read is better than none.
	for _, reader := range readers {
		logs, _ := reader.Logs()
		for _, log := range logs {
			if strings.HasSuffix(log.Session, session) {
				_, _ = reader.Read(ctx, log, &history.Cursor{}, collect)
			}
		}
	}
	return calls
}

func addSummary(a *answer.Answer, s journal.Summary, most limits) {
	a.Add(answer.Field("calls", answer.Count(s.Calls, "call"), s.Calls))
	a.Add(line("edited", "edited", s.Edits, most.Edits, func(path string) string { return path }))
	a.Add(line("files_read", "read", s.Files, most.Files, func(f journal.FileReads) string { return f.Path }))
	a.Add(line("searches", "searched", s.Searches, most.Searches, strconv.Quote))
	a.Add(line("empty_searches", "found nothing for", s.Nothing, most.Searches, strconv.Quote))
}

// line is a list on one line.
func line[T any](key, title string, all []T, most int, show func(T) string) answer.Part {
	shown := append([]T{}, answer.First(all, most)...)
	if len(shown) == 0 {
		return answer.Field(key, "", shown)
	}
	var texts []string
	for _, element := range shown {
		texts = append(texts, show(element))
	}
	if len(all) > most {
		texts = append(texts, fmt.Sprintf("%d more", len(all)-most))
	}
	return answer.Field(key, title+": "+strings.Join(texts, ", "), shown)
}

// AddEarlier adds to an answer what other sessions did in the checkout during the last week.
func AddEarlier(env *tool.Env, a *answer.Answer, count int) {
	all, err := sessions(env, 7*day)
	if err != nil {
		a.Warn("%v", err)
	}
	all = slices.DeleteFunc(all, func(calls []journal.Entry) bool { return calls[0].Session == env.Session.ID })
	if all = answer.First(all, count); len(all) > 0 {
		slices.Reverse(all)
		a.Add(answer.Field("earlier_sessions", "in the last "+answer.Count(len(all), "session")+":", len(all)))
		addSummary(a, journal.Summarize(slices.Concat(all...)), limits{5, 3, 5})
	}
}
