package tool

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/trace/trace/core/redact"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/project"
)

// A Session is one client, with its own project, settings and tool list. It is safe for concurrent use.
type Session struct {
	// ID is random, and names the session in records of its calls.
	ID      string
	Started time.Time

	Host     *Host
	Settings *config.Settings
	// Project returns the session's project, or why it has none. It opens no index.
	Project func() (*project.Project, error)
	// Notice is something for the user, which follows the instructions that the client gets.
	Notice string
	// Remote is set for a caller from another machine, who may read the code and nothing else of the host.
	Remote bool

	redactor *redact.Redactor
	run      Runner
	call     Caller

	// fault, if set, is the answer to every call.
	fault error

	*wishes
	// others holds the *Session of each project that was visited.
	others sync.Map
}

// wishes are what a client has asked of its session, and keeps when the settings change.
type wishes struct {
	loaded        sync.Map // of the *Tool that load_tools has listed
	subscriptions subscriptions
}

// NewSession returns a session on the project whose folder, or for a workspace folders, it asks for when one is first needed.
func NewSession(host *Host, settings *config.Settings, folders func() ([]string, error)) (*Session, error) {
	patterns := settings.Security.SecretPatterns
	if secrets := host.Catalog.Secrets; secrets != nil {
		patterns = slices.Concat(patterns, secrets(settings))
	}
	redactor, err := redact.New(patterns)
	if err != nil {
		return nil, fmt.Errorf("security.secret_patterns: %w", err)
	}
	open := func() (*project.Project, error) {
		dirs, err := folders()
		if err != nil {
			return nil, err
		}
		return host.Projects.Get(dirs, settings.IndexOptions())
	}
	s := &Session{ID: strconv.FormatUint(rand.Uint64(), 36), Started: time.Now(), Host: host, Settings: settings, Project: sync.OnceValues(open), redactor: redactor, run: host.Catalog.runner(), wishes: &wishes{}}
	if s.call = s.dispatch; host.Catalog.Observe != nil {
		s.call = host.Catalog.Observe(s, s.dispatch)
	}
	return s, nil
}

// Continue makes a session that has not been used yet the successor of one with earlier settings.
func (s *Session) Continue(earlier *Session) {
	s.ID, s.Started, s.wishes = earlier.ID, earlier.Started, earlier.wishes
}

// Refuse makes a session that has not been used yet answer every call with why.
func (s *Session) Refuse(why error) {
	s.fault, s.Project = why, func() (*project.Project, error) { return nil, why }
}

// Redactor returns what hides secrets by the session's settings. Answers pass through it anyway.
func (s *Session) Redactor() *redact.Redactor { return s.redactor }
