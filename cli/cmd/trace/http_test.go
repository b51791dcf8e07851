package main

import (
	"bufio"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
)

// A site is a running HTTP server.
type site struct {
	*machine
	url, token string
	stop       func()
}

func (m *machine) listen(dir string, words ...string) *site {
	cmd := m.command(dir, words...)
	stderr, err := cmd.StderrPipe()
	m.check(err)
	m.check(cmd.Start())
	s := &site{machine: m, stop: sync.OnceFunc(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })}
	m.Cleanup(s.stop)
	lines := bufio.NewReader(stderr)
	line, _ := lines.ReadString('\n')
	for strings.Contains(line, " WARN ") {
		line, _ = lines.ReadString('\n')
	}
	_, address, ok := strings.Cut(strings.TrimSuffix(line, "/mcp\n"), " at ")
	if s.url = address; !ok {
		m.Fatalf("%v: %s", words, line)
	}
	return s
}

func (s *site) open(method, path string, body any, headers ...string) *http.Response {
	text, _ := body.(string)
	if message, ok := body.(object); ok {
		data, _ := json.Marshal(message)
		text = string(data)
	}
	request, err := http.NewRequestWithContext(s.Context(), method, s.url+path, strings.NewReader(text))
	s.check(err)
	for _, header := range append([]string{"Authorization: Bearer " + s.token, "Content-Type: application/json"}, headers...) {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	request.Host = request.Header.Get("Host")
	response, err := http.DefaultClient.Do(request)
	s.check(err)
	return response
}

// do returns the status, the session id and the body, with spaces between.
func (s *site) do(method, path string, body any, headers ...string) string {
	response := s.open(method, path, body, headers...)
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return fmt.Sprintf("HTTP%d %s %s", response.StatusCode, response.Header.Get("Mcp-Session-Id"), text)
}

func rpc(method string, params object) object {
	return object{"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
}

func initializeIn(project string) object {
	params := handshake(object{})
	params["_meta"] = object{"traceMcp/projectRoot": project}
	return rpc("initialize", params)
}

const chargeArgs = `{"symbol_id": "charge"}`

func usagesRequest() object {
	return rpc("tools/call", object{"name": "find_usages", "arguments": json.RawMessage(chargeArgs)})
}

func TestHTTP(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop, bank := m.project("shop"), m.project("bank")
	s := m.listen(shop, "TRACE_MCP_TRANSPORT= Streamable-HTTP ", "TRACE_MCP_DAEMON_PORT=0", "trace", "mcp")
	m.expect(s.do("GET", "/health", nil), "HTTP200", `"ok"`)
	for _, path := range []string{"/mcp", "/sse", "/api/projects", "/debug/memory"} {
		m.expect(s.do("GET", path, nil), "HTTP401", "`trace token`")
	}
	s.token = strings.TrimSpace(m.trace(shop, "token"))
	if info, err := os.Stat(filepath.Join(m.home, ".trace", "token")); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the token's file is %v, %v", info, err)
	}
	for _, header := range []string{"Host: rebound.example", "Origin: http://page.example", "Origin: null", "Origin: http://127.0.0.1:1", "Sec-Fetch-Site: cross-site"} {
		m.expect(s.do("GET", "/api/projects", nil, header), "HTTP403")
	}
	m.expect(s.do("GET", "/api/projects", nil, "Origin: "+s.url), "HTTP200")

	m.write(bank, "docs/notes.md", "A folder stands for its project.\n")
	inBank := "?project=" + url.QueryEscape(bank)
	for _, way := range []struct{ query, header, meta, want string }{
		{"", "A: b", "", "2 shop"}, {inBank, "A: b", "", "2 bank"}, {"", "X-Trace-Project: " + bank, "", "2 bank"},
		{"", "A: b", bank, "2 bank"}, {"?project=bank", "A: b", "", "2 bank"}, {"", "A: b", filepath.Join(bank, "docs"), "2 bank"},
	} {
		session := "Mcp-Session-Id: " + strings.Fields(s.do("POST", "/mcp"+way.query, initializeIn(way.meta), way.header))[1]
		m.expect(s.do("POST", "/mcp", "{not json", session), "-32700")
		m.expect(s.do("POST", "/mcp", usagesRequest(), session), way.want)
		m.expect(s.do("DELETE", "/mcp", nil, session), "HTTP200")
		m.expect(s.do("POST", "/mcp", usagesRequest(), session), "HTTP404")
	}
	m.expect(s.do("POST", "/mcp"+inBank, usagesRequest()), "2 bank")
	m.expect(s.do("POST", "/mcp", initializeIn(m.home)), "HTTP400", "home folder")
	m.expect(s.do("POST", "/mcp", strings.Repeat(" ", 8<<20+1)), "HTTP413")

	stream := s.open("GET", "/sse", nil)
	defer stream.Body.Close()
	events := bufio.NewScanner(stream.Body)
	next := func() string {
		for events.Scan() && !strings.HasPrefix(events.Text(), "data: ") {
			continue
		}
		return strings.TrimPrefix(events.Text(), "data: ")
	}
	inbox := "/" + next()
	m.expect(s.do("POST", inbox, initializeIn(bank))+next(), "HTTP202", "serverInfo")
	m.expect(s.do("POST", inbox, usagesRequest())+next(), "2 bank")

	m.expect(s.do("POST", "/api/tools/find_usages"+inBank, chargeArgs), "HTTP200", `"path":"cart.py"`)
	m.expect(s.do("POST", "/api/tools/find_usage", chargeArgs), "HTTP400", "did you mean")
	m.expect(s.do("POST", "/api/projects/reindex-file", object{"project": bank, "path": "cart.py"}), `"files":1`)
	m.expect(s.do("GET", "/api/projects/worktree", nil), `"is_worktree":false`)
	branch := m.worktree(shop, "branch")
	m.write(branch, "cart.py", callerSource("changed"))
	route := "/api/projects/worktree?project="
	m.expect(s.do("GET", route+url.QueryEscape(branch), nil), `"modified":["cart.py"]`)
	m.expect(s.do("DELETE", route+url.QueryEscape(branch), nil), `"removed":true`)
	m.expect(s.do("DELETE", route+url.QueryEscape(shop), nil), "HTTP400")

	if status := m.daemon(); status.URL != s.url {
		t.Errorf("the server is not the daemon: %+v", status)
	}
	port := s.url[strings.LastIndexByte(s.url, ':')+1:]
	out, _ := m.command(shop, "trace", "serve-http", "-p", port).CombinedOutput()
	m.expect(string(out), port, "choose another port")
}

func TestRemoteCallersReadOnlyTheAllowedCode(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop, bank := m.project("shop"), m.project("bank")
	m.write(shop, "docs/a.py", "")
	words := []string{"trace", "serve-http", "--allow-remote", "--root", shop, "--behind-proxy", "--allowed-host", "code.example", "--rate-limit", "30", "-p"}
	s := m.listen(bank, append(words, "0")...)
	s.token = strings.TrimSpace(m.trace(shop, "token"))
	m.expect(s.do("GET", "/api/projects", nil), "HTTP401", "token --remote")
	s.token = strings.TrimSpace(m.trace(shop, "token", "--remote"))
	m.expect(s.do("GET", "/api/projects", nil, "Host: code.example"), "shop", "!bank")
	m.expect(s.do("GET", "/api/projects", nil, "Host: other.example"), "HTTP403")
	m.expect(s.do("GET", "/api/stats", nil), "HTTP403")
	for _, project := range []string{bank, "../bank", "docs", filepath.Join(shop, ".git"), filepath.Dir(shop)} {
		m.expect(s.do("POST", "/api/tools/find_usages?project="+url.QueryEscape(project), chargeArgs), "HTTP403")
	}
	m.eventually("one caller is limited", func() bool {
		return strings.Contains(s.do("GET", "/health", nil, "X-Forwarded-For: busy"), "HTTP429")
	})

	a := m.attach(bank, "TRACE_MCP_TOKEN="+s.token, "trace", "serve", "--remote", s.url+"/mcp?project=shop")
	m.expect(a.usages(), "2 shop", "commit "+m.run(shop, "git", "rev-parse", "HEAD")[:12])
	for _, tool := range []string{"reindex", "list_projects", "query_decisions", "remember_decision", "search_traces", "apply_rename", "apply_codemod", "check_rename"} {
		m.expect(a.call("batch", object{"calls": []object{{"tool": tool}}}), "failed", "!is missing")
	}
	m.expect(a.request("tools/list", nil), "find_usages", "!remember_decision")
	m.expect(a.call("plan_refactoring", object{"type": "move"}), "turned off for remote callers")
	m.expect(a.request("resources/read", object{"uri": "project://health"}), "!store_path")
	s.stop()
	m.listen(bank, append(words, s.url[strings.LastIndexByte(s.url, ':')+1:])...)
	m.expect(a.usages(), "2 shop")
	m.check(a.close())
	out, _ := m.command(bank, "trace", "serve", "--remote", s.url).CombinedOutput()
	m.expect(string(out), "401", "TRACE_MCP_TOKEN")
}

// certify writes key.pem and cert.pem for the loopback address.
func (m *machine) certify(dir string) {
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	m.check(err)
	m.write(dir, "key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	m.write(dir, "cert.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})))
}

func TestRemoteOverTLS(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("only there SSL_CERT_FILE names the roots of trust")
	}
	m := newMachine(t)
	m.certify(m.home)
	m.env = append(m.env, "TRACE_MCP_TOKEN=agreed")
	s := m.listen(m.home, "trace", "serve-http", "-p", "0", "--allow-remote", "--root", m.project("shop"), "--tls-cert", "cert.pem", "--tls-key", "key.pem")
	m.expect(s.url, "https://")
	m.expect(m.attach(m.home, "SSL_CERT_FILE=cert.pem", "trace", "serve", "--remote", s.url).usages(), "2 shop")
}

func TestDaemonTakesInSpansWithTheToken(t *testing.T) {
	t.Parallel()
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	m := newMachine(t, fmt.Sprintf(`"runtime": {"enabled": true, "otlp": {"port": %d}}`, free.Addr().(*net.TCPAddr).Port))
	free.Close()
	m.trace(m.home, "daemon", "start")
	m.eventually("the port is open", func() bool {
		c, err := net.Dial("tcp", free.Addr().String())
		return err == nil && c.Close() == nil
	})
	s := &site{machine: m, url: "http://" + free.Addr().String()}
	m.expect(s.do("POST", "/v1/traces", "{}"), "HTTP401")
	s.token = strings.TrimSpace(m.trace(m.home, "token"))
	m.expect(s.do("POST", "/v1/traces", "{}"), "HTTP200")
}
