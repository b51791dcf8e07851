package main

import (
	"net/url"
	"strings"
	"testing"
)

func TestDashboardGivesNoDataWithoutTheToken(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop, bank := m.project("shop"), url.QueryEscape(m.project("bank"))
	base, query, _ := strings.Cut(strings.TrimSpace(m.trace(shop, "ui", "--no-open", "-p", "0")), "/#/projects?")
	link, err := url.ParseQuery(query)
	m.check(err)
	s := &site{machine: m, url: base}

	page := s.open("GET", "/", nil, "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document")
	defer page.Body.Close()
	m.expect(page.Status+page.Header.Get("Content-Security-Policy"), "200", "default-src 'none'", "frame-ancestors 'none'", "!unsafe")
	m.expect(s.do("GET", "/", nil), "app.js", "!shop")
	requests := []string{"GET /api/state", "GET /api/clients", "POST /api/tools/get_project_map", "POST /api/projects", "DELETE /api/projects"}
	expectAll := func(status string, headers ...string) {
		for _, request := range requests {
			method, path, _ := strings.Cut(request, " ")
			m.expect(s.do(method, path+"?project="+bank, nil, headers...), status)
		}
	}
	expectAll("HTTP401")

	token, ticket := strings.TrimSpace(m.trace(shop, "token")), object{"ticket": link.Get("ticket")}
	for _, forged := range []string{"", token, "9" + link.Get("ticket")} {
		m.expect(s.do("POST", "/api/sign-in", object{"ticket": forged}), "HTTP401")
	}
	m.expect(s.do("POST", "/api/sign-in", ticket, "Origin: http://localhost:1"), "HTTP403")
	m.expect(s.do("POST", "/api/sign-in", ticket), token)
	m.expect(s.do("POST", "/api/sign-in", ticket), "HTTP401")

	s.token = token
	expectAll("HTTP403", "Origin: http://localhost:1")
	expectAll("HTTP403", "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document")
	m.expect(s.do("GET", "/api/state", nil), `"name":"shop"`, "!bank")
	expectAll("HTTP200")

	// What a person looks at saves no agent any tokens.
	m.expect(s.do("POST", "/api/tools/get_symbol?project=shop", chargeArgs, "X-Trace-Viewer: 1"), "HTTP200")
	m.expect(m.trace(shop, "call", "get_savings"), "!get_symbol")

	m.trace(shop, "daemon", "restart")
	m.expect(s.do("GET", "/api/state", nil), "HTTP200")
	m.expect(s.do("POST", "/api/sign-in", ticket), "HTTP401")
	m.trace(shop, "daemon", "stop")
	m.expect(m.trace(shop, "daemon", "start"), "!http")
}

func TestServeAlsoServesTheDashboard(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	m.expect(m.attach(shop, "trace", "serve", "--ui", "-p", "0").usages(), "shop")
	s := &site{machine: m, url: m.daemon().URL}
	m.expect(s.do("GET", "/", nil), "HTTP200")

	port := s.url[strings.LastIndexByte(s.url, ':')+1:]
	m.expect(m.run(shop, "TRACE_MCP_NO_DAEMON=1", "TRACE_MCP_UI=1", "trace", "serve", "-p", port), "the dashboard is not served", "--port")
}

func TestRemoteDashboardTellsNothingOfItsHost(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop, bank := m.project("shop"), m.project("bank")
	m.trace(bank, "add")
	s := m.listen(bank, "trace", "serve-http", "--allow-remote", "--root", shop, "-p", "0")
	s.token = strings.TrimSpace(m.trace(shop, "token", "--remote"))
	m.expect(s.do("GET", "/api/state?hold=1&project="+url.QueryEscape(bank), nil), `"remote":true`, "get_graph_level", "!bank", "!visualize_graph", "!query_decisions")
	m.expect(s.do("GET", "/api/clients", nil), "HTTP403")
	m.expect(s.do("POST", "/api/projects?project=shop", nil), "HTTP403")
	m.expect(s.do("DELETE", "/api/projects?project=bank", nil), "HTTP403")
	m.expect(s.do("POST", "/api/tools/visualize_graph", `{"scope": "project"}`), "turned off")
}
