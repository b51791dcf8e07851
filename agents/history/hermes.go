package history

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/internal/db"
	"github.com/trace/trace/agents/internal/walk"
)

// Hermes reads the databases of Hermes Agent, also while it writes to them. Use it by address.
type Hermes struct {
	// Home is the folder that holds state.db, such as ~/.hermes. It may be that of a profile.
	Home string
	// Profile limits the reader to one profile. "default" is the database at the top.
	Profile string
	// Wait is how long to wait for a lock. Zero means 5 seconds.
	Wait time.Duration

	mu       sync.Mutex
	files    map[string]*db.DB
	sessions map[string]HermesSession // by the key of the log, as last listed
}

// A HermesSession is one row of the table of sessions.
type HermesSession struct {
	ID string `json:"id"`
	// Conversation is the first session of the chain that compression has split this one from.
	Conversation string    `json:"conversation"`
	Profile      string    `json:"profile"`
	Source       string    `json:"source,omitempty"`
	Title        string    `json:"title,omitempty"`
	Model        string    `json:"model,omitempty"`
	Dir          string    `json:"project,omitempty"`
	Started      time.Time `json:"started_at"`
	Messages     int       `json:"message_count"`
	Usage        Usage     `json:"-"`
	Path         string    `json:"-"`

	parent, endReason, config string
	lastMessage               int64
}

func (s HermesSession) log() Log {
	return Log{"hermes", s.Path, s.ID, s.Path + "#" + s.ID, fmt.Sprint(s.lastMessage, s.Usage, s.Dir)}
}

// Logs implements [Reader].
func (h *Hermes) Logs() ([]Log, error) {
	sessions, err := h.Sessions()
	logs := make([]Log, len(sessions))
	byKey := make(map[string]HermesSession, len(sessions))
	for i, s := range sessions {
		logs[i] = s.log()
		byKey[logs[i].Key] = s
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sessions = byKey
	return logs, err
}

// Sessions lists those of all profiles, the oldest first. With an error it still returns those of the other profiles.
func (h *Hermes) Sessions() (all []HermesSession, err error) {
	root := h.Home
	if parent := filepath.Dir(filepath.Clean(root)); filepath.Base(parent) == "profiles" {
		root = filepath.Dir(parent)
	}
	homes := map[string]string{"default": root}
	entries, _ := os.ReadDir(filepath.Join(root, "profiles"))
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(root, "profiles", entry.Name())); err == nil && info.IsDir() {
			homes[entry.Name()] = filepath.Join(root, "profiles", entry.Name())
		}
	}
	if _, ok := homes[h.Profile]; !ok && h.Profile != "" {
		return nil, fmt.Errorf("there is no Hermes profile %q in %s", h.Profile, root)
	}
	for _, profile := range slices.Sorted(maps.Keys(homes)) {
		if h.Profile != "" && h.Profile != profile {
			continue
		}
		path := filepath.Join(homes[profile], "state.db")
		err = errors.Join(err, h.read(path, func(tx *db.Tx) error {
			sessions, err := hermesSessions(tx, path, profile)
			all = append(all, sessions...)
			return err
		}))
	}
	slices.SortFunc(all, func(a, b HermesSession) int {
		return cmp.Or(a.Started.Compare(b.Started), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Profile, b.Profile))
	})
	return all, err
}

func (h *Hermes) read(path string, f func(*db.Tx) error) error {
	h.mu.Lock()
	if h.files == nil {
		h.files = map[string]*db.DB{}
	}
	if h.files[path] == nil {
		h.files[path] = &db.DB{Path: path, Wait: cmp.Or(h.Wait, 5*time.Second)}
	}
	file := h.files[path]
	h.mu.Unlock()
	return file.Read(f)
}

// Close implements [Reader].
func (h *Hermes) Close() (err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, file := range h.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

// hermesSessions goes by the columns that there are: Hermes adds them without a new schema version.
func hermesSessions(tx *db.Tx, path, profile string) ([]HermesSession, error) {
	query, err := tx.Select("sessions", 2, "id", "started_at", "source", "title", "model", "git_repo_root", "cwd", "parent_session_id",
		"end_reason", "model_config", "input_tokens", "output_tokens", "cache_read_tokens", "cache_write_tokens")
	messages, messagesErr := selectHermesMessages(tx)
	if err := errors.Join(err, messagesErr); err != nil || query == "" || messages == "" {
		return nil, cmp.Or(err, error(agents.ErrForeign))
	}
	byID := map[string]*HermesSession{}
	err = tx.Each(query, nil, func(row db.Row) error {
		s := &HermesSession{Path: path, Profile: profile}
		var started float64
		var cwd string
		err := row.Scan(&s.ID, &started, &s.Source, &s.Title, &s.Model, &s.Dir, &cwd, &s.parent,
			&s.endReason, &s.config, &s.Usage.Input, &s.Usage.Output, &s.Usage.CacheRead, &s.Usage.CacheWrite)
		s.Started, s.Dir, byID[s.ID] = fromSeconds(started), cmp.Or(s.Dir, cwd), s
		s.Usage = s.Usage.With(Usage{}, func(count, none int64) int64 {
			if count < 0 || count >= 1<<53 { // as in the logs of JSON
				return none
			}
			return count
		})
		return err
	})
	err = errors.Join(err, tx.Each("SELECT session_id, count(*), max(id) FROM messages GROUP BY session_id", nil, func(row db.Row) error {
		var id string
		if err := row.Scan(&id); err != nil || byID[id] == nil {
			return err
		}
		return row.Scan(&id, &byID[id].Messages, &byID[id].lastMessage)
	}))
	sessions := make([]HermesSession, 0, len(byID))
	for _, s := range byID {
		sessions = append(sessions, inherit(*s, byID))
	}
	return sessions, err
}

// inherit gives a session its conversation, and the folder of its nearest ancestor that has one.
func inherit(s HermesSession, byID map[string]*HermesSession) HermesSession {
	const longestChain = 1000 // ends a cycle
	s.Conversation = s.ID
	child, unbroken := &s, true
	for range longestChain {
		parent := byID[child.parent]
		if parent == nil {
			break
		}
		if unbroken = unbroken && child.continues(parent); unbroken {
			s.Conversation = parent.ID
		}
		s.Dir, child = cmp.Or(s.Dir, parent.Dir), parent
	}
	return s
}

// continues tells a continuation from a branch or a subagent. It inherits their markers, so these must name the parent.
func (s *HermesSession) continues(parent *HermesSession) bool {
	w := walk.New([]byte(s.config))
	for key := range w.Fields() {
		switch string(key) {
		case "_branched_from", "_delegate_from", "_reset_from":
			if w.Text() == parent.ID {
				return false
			}
		}
	}
	return parent.endReason == "compression" && s.Source != "tool"
}
