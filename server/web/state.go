package web

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"net/http"
	"time"

	"github.com/trace/trace/server"
)

// maxWait is how long a request for the state waits for a change. Proxies end those that take much longer.
const maxWait = 25 * time.Second

// state gives all that the dashboard shows live. With ?seen= and the tag of the last
// answer it waits for a change, and with ?hold= meanwhile keeps the project current.
func (s *Server) state(r *http.Request) (any, error) {
	session, err := s.open(projectOf(r, head{}))
	if err != nil { // The project may be gone, which the list will show.
		if session, err = s.open(s.firstRoot()); err != nil {
			return nil, err
		}
	} else if r.URL.Query().Has("hold") {
		session.Admit()
		defer session.Hold()()
	}
	interval := 100 * time.Millisecond
	if s.options.AllowRemote { // Each answer brings another request, and those are rationed.
		interval = 3 * time.Second
	}
	seen, deadline := r.URL.Query().Get("seen"), time.Now().Add(maxWait)
	for waiting := seen != ""; waiting; {
		waiting = pause(r.Context(), interval) && s.tag(s.activity()) == seen && time.Now().Before(deadline)
	}
	active := s.activity()
	projects, err := s.listProjects()
	return object{
		"tag": s.tag(active), "started": s.gate.Opened, "version": s.server.Version(), "remote": s.options.AllowRemote,
		"tools": session.ToolNames(), "model": session.HasModel(), "projects": projects, "active": active,
	}, err
}

func (s *Server) firstRoot() string { return cmp.Or(s.options.Roots...) }

// An activity is what a project in memory is doing.
type activity struct {
	// Phase is empty between refreshes.
	Phase string `json:"phase,omitempty"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
	// Changed is when its graph last did, and zero before it has one.
	Changed time.Time `json:"changed,omitzero"`
}

// activity returns that of each project that is served, by root.
func (s *Server) activity() map[string]activity {
	all := map[string]activity{}
	for _, l := range s.server.Loaded() {
		if s.serves(l) {
			a := activity{Changed: l.Changed}
			if l.Progress.Total > 0 { // Every call has a short look for changes, which is no news.
				a.Phase, a.Done, a.Total = string(l.Progress.Phase), l.Progress.Done, l.Progress.Total
			}
			all[l.Root] = a
		}
	}
	return all
}

func (s *Server) serves(l server.Loaded) bool {
	if len(s.options.Roots) == 0 {
		return true
	}
	_, err := s.allowedRoot(l.Root)
	return err == nil
}

func (s *Server) tag(active map[string]activity) string {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode([]any{s.gate.Opened, active}) // Neither can fail.
	return fmt.Sprintf("%x", hash.Sum64())
}
