// Package startup measures what Claude Code puts into the context before the first prompt, and takes out what is not used.
package startup

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/server/internal/tool"
)

// A start is the beginning of one session.
type start struct {
	history.Setting
	pieces []history.Piece
	// block is the size in tokens of the first request, without what the user wrote.
	block int64
}

type response struct {
	model string
	usage history.Usage
	// start is nil for a subagent's. first is set for the first of a session.
	start *start
	first bool
}

// evidence is what the logs tell of a window.
type evidence struct {
	starts    []*start // oldest first
	responses map[uint64]*response
	used      map[subject]bool
	warnings  []string
}

// A subject is what a recommendation is about.
type subject struct{ kind, name string }

// serverSubject spells a server as the names of its tools do.
func serverSubject(name string) subject {
	return subject{UnusedServer, strings.Map(func(r rune) rune {
		if r == '-' || r >= '0' && r <= '9' || r|0x20 >= 'a' && r|0x20 <= 'z' {
			return r
		}
		return '_'
	}, name)}
}

func tokens(text string) int64 { return int64(len(text)+tool.BytesPerToken-1) / tool.BytesPerToken }

func gather(ctx context.Context, configDir string, since time.Time) (*evidence, error) {
	e := &evidence{responses: map[uint64]*response{}, used: map[subject]bool{}}
	reader := history.ClaudeContext(configDir)
	defer reader.Close()
	logs, err := reader.Logs()
	if err != nil {
		return nil, err
	}
	for _, log := range logs {
		if err := e.read(ctx, reader, log, since); err != nil { // A log that was not read might show a use.
			return nil, err
		}
	}
	slices.SortFunc(e.starts, func(a, b *start) int { return a.Time.Compare(b.Time) })
	return e, nil
}

func (e *evidence) read(ctx context.Context, reader history.Reader, log history.Log, since time.Time) error {
	s, begun, typed := &start{}, false, int64(0)
	if strings.HasPrefix(log.Session, "agent-") {
		s, begun = nil, true
	}
	gaps, err := reader.Read(ctx, log, &history.Cursor{}, func(m *history.Message) error {
		recent, first := !m.Time.Before(since), !begun && m.Response != 0
		if recent {
			e.noteUses(m)
		}
		r := e.responses[m.Response]
		if first {
			begun, s.Setting, s.block = true, m.Setting, max(m.Usage.Tokens()-m.Usage.Output-typed, 0)
			if recent && r == nil { // A fork repeats the start of its parent.
				e.starts = append(e.starts, s)
			}
		} else if !begun {
			s.pieces, typed = append(s.pieces, m.Context...), typed+tokens(m.Text())
		}
		if r != nil {
			r.usage = r.usage.With(m.Usage, func(a, b int64) int64 { return max(a, b) })
		} else if recent && m.Response != 0 {
			e.responses[m.Response] = &response{m.Model, m.Usage, s, first}
		}
		return nil
	})
	if gaps.Unfinished = false; gaps.Warning(log) != "" {
		e.warnings = append(e.warnings, gaps.Warning(log))
	}
	return err
}

func (e *evidence) noteUses(m *history.Message) {
	for _, call := range m.Calls {
		e.used[serverSubject(history.MCPServer(call.Tool))] = true
		if filepath.Base(call.Path) == "SKILL.md" {
			e.used[subject{UnusedSkill, filepath.Base(filepath.Dir(call.Path))}] = true
		}
	}
	for _, skill := range m.Skills {
		e.used[subject{UnusedSkill, skill}] = true
	}
	if m.Role == history.Assistant {
		return
	}
	if _, rest, ok := strings.Cut(m.Text(), "<command-name>"); ok {
		name, _, _ := strings.Cut(strings.TrimPrefix(rest, "/"), "<")
		e.used[subject{UnusedSkill, name}], e.used[serverSubject(history.MCPServer(name))] = true, true
	}
}
