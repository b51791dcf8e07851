package web

import (
	"encoding/json"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/dashboard"
	"github.com/trace/trace/server/internal/auth"
	"github.com/trace/trace/server/setup"
)

// viewerHeader marks the calls of the dashboard, whose answers no agent gets, and which so count as no savings.
// A tool's error is an answer to it like any other, since a browser logs each status of 400 as a fault of the page.
const viewerHeader = "X-Trace-Viewer"

func (s *Server) dashboardRoutes() []route {
	routes := []route{
		{"POST /api/sign-in", public, api(s.signIn)},
		{"GET /api/state", reader, api(s.state)},
		{"GET /api/clients", owner, api(s.clients)},
		{"POST /api/projects", owner, api(s.addProject)},
		{"DELETE /api/projects", owner, api(s.removeProject)},
	}
	for path, handler := range dashboard.Files() {
		if s.options.AllowRemote { // On loopback it would cost more time than it saves.
			handler = gzhttp.GzipHandler(handler)
		}
		if path == "/" {
			path = "/{$}"
		}
		routes = append(routes, route{"GET " + path, public, handler})
	}
	return routes
}

// SignInURL returns the address that opens the dashboard of the user's server at base, once, on the project at root if there is one.
func SignInURL(user *config.Settings, base, root string) (string, error) {
	token, err := auth.Load(user, false)
	query := url.Values{"ticket": {token.Ticket(time.Now())}}
	if root != "" {
		query.Set("project", root)
	}
	return strings.TrimSuffix(base, "/") + "/#/projects?" + query.Encode(), err
}

func (s *Server) signIn(r *http.Request) (any, error) {
	var given struct{ Ticket string }
	err := json.NewDecoder(http.MaxBytesReader(nil, r.Body, 1<<10)).Decode(&given)
	if err != nil || !s.gate.Take(given.Ticket, time.Now()) {
		return nil, failure(http.StatusUnauthorized, "this link was used already, or is too old; `trace ui` makes a new one")
	}
	return object{"token": s.gate.Token.Secret}, nil
}

// clients describes each client at the user's scope, and at that of the project where it is set up there.
func (s *Server) clients(r *http.Request) (any, error) {
	m := &setup.Machine{Settings: new(config.Defaults(s.client.Load().Getenv)), OS: runtime.GOOS}
	var err error
	if project := projectOf(r, head{}); project != "" {
		m.Project, err = s.rootOf(project)
	}
	if err == nil {
		m.Program, err = setup.ThisProgram()
	}
	if err != nil {
		return nil, err
	}
	plan, err := m.Plan()
	if err != nil {
		return nil, err
	}
	type described struct {
		setup.Status
		Name      string `json:"name"`
		Installed bool   `json:"installed"`
	}
	installed, all := map[string]bool{}, []described{}
	for _, c := range m.Detected() {
		installed[c.ID] = true
	}
	for _, c := range setup.Clients() {
		all = append(all, described{plan.Status(c, setup.User), c.Name, installed[c.ID]})
		if m.Project == "" {
			continue
		}
		if status := plan.Status(c, setup.Project); status.State != setup.Missing && status.State != setup.Manual || status.Hooks != nil {
			all = append(all, described{status, c.Name, installed[c.ID]})
		}
	}
	return object{"clients": all}, nil
}
