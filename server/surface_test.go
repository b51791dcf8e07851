package server_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/mark3labs/mcp-go/client"
	"github.com/mark3labs/mcp-go/client/transport"
	"github.com/mark3labs/mcp-go/mcp"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

// A desk is one server with one small project, to which any number of clients connect.
type desk struct {
	*testing.T
	server     *server.Server
	root, data string
}

func newDesk(t *testing.T) *desk {
	d := &desk{T: t, server: server.New("1.0"), root: filepath.Join(config.RealPath(t.TempDir()), "my shop é"), data: t.TempDir()}
	t.Cleanup(func() { d.server.Close() })
	d.write("pay.py", "def charge(amount):\n    return amount\n")
	d.write("cart.py", "from pay import charge\n\ndef buy():\n    charge(1)\n")
	return d
}

// write replaces a file in one step, so that no watcher sees it empty.
func (d *desk) write(name, text string) {
	draft := filepath.Join(d.root, "..", "draft")
	for _, err := range []error{os.MkdirAll(d.root, 0o755), os.WriteFile(draft, []byte(text), 0o644), os.Rename(draft, filepath.Join(d.root, name))} {
		if err != nil {
			d.Fatal(err)
		}
	}
}

// session takes the section "tools" as JSON.
func (d *desk) session(tools string) *server.Session {
	settings := config.Defaults(nil)
	settings.DataDir = d.data
	err := json.Unmarshal([]byte(tools), &settings.Tools)
	session, err2 := d.server.Session(server.SessionOptions{Root: d.root, Settings: settings})
	if err != nil || err2 != nil {
		d.Fatal(err, err2)
	}
	return session
}

func (d *desk) pipes(tools string) (io.Reader, io.WriteCloser) {
	in, requests, _ := os.Pipe()
	answers, out, _ := os.Pipe()
	session := d.session(tools)
	var serving sync.WaitGroup
	serving.Go(func() { _ = session.ServeMCP(d.Context(), in, out) })
	d.Cleanup(func() {
		requests.Close()
		serving.Wait()
		for _, end := range []*os.File{in, out, answers} {
			end.Close()
		}
	})
	return answers, requests
}

// An agent is mcp-go's client.
type agent struct {
	*testing.T
	*client.Client
	instructions string
	news         chan mcp.JSONRPCNotification
}

const classicProtocol = "2025-06-18"

func (d *desk) connect(name, tools string) *agent {
	answers, requests := d.pipes(tools)
	return d.start(transport.NewIO(answers, requests, nil), name, classicProtocol)
}

func (d *desk) start(link transport.Interface, name, protocol string) *agent {
	a := &agent{T: d.T, Client: client.NewClient(link), news: make(chan mcp.JSONRPCNotification, 100)}
	a.OnNotification(func(n mcp.JSONRPCNotification) { a.news <- n })
	if err := a.Start(d.Context()); err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() { a.Close() })
	hello := mcp.InitializeParams{ProtocolVersion: protocol, ClientInfo: mcp.Implementation{Name: name, Version: "1"}}
	a.instructions = must(a.Initialize(d.Context(), mcp.InitializeRequest{Params: hello})).Instructions
	return a
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (a *agent) tools() []mcp.Tool {
	return must(a.ListTools(a.Context(), mcp.ListToolsRequest{})).Tools
}

func (a *agent) listed() (names []string) {
	for _, t := range a.tools() {
		names = append(names, t.Name)
	}
	return names
}

func (a *agent) result(name, args string) *mcp.CallToolResult {
	return must(a.CallTool(a.Context(), mcp.CallToolRequest{Params: mcp.CallToolParams{Name: name, Arguments: json.RawMessage(args)}}))
}

func (a *agent) call(name, args string) string {
	return a.result(name, args).Content[0].(mcp.TextContent).Text
}

func (a *agent) read(uri string) string {
	result, err := a.ReadResource(a.Context(), mcp.ReadResourceRequest{Params: mcp.ReadResourceParams{URI: uri}})
	if err != nil {
		return "error: " + err.Error()
	}
	return result.Contents[0].(mcp.TextResourceContents).Text
}

func (a *agent) prompt(name string, args map[string]string) string {
	result, err := a.GetPrompt(a.Context(), mcp.GetPromptRequest{Params: mcp.GetPromptParams{Name: name, Arguments: args}})
	if err != nil {
		return "error: " + err.Error()
	}
	return result.Messages[0].Content.(mcp.TextContent).Text
}

// hears checks the next notification: its method, or for an update its URI.
func (a *agent) hears(want string) {
	a.Helper()
	select {
	case n := <-a.news:
		if n.Method != want && n.Params.AdditionalFields["uri"] != want {
			a.Fatalf("got %+v, want %s", n, want)
		}
	case <-time.After(time.Minute):
		a.Fatalf("no notification of %s", want)
	}
}

// has checks that text holds each part, or lacks those that start with "!".
func has(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if wanted, unwanted := strings.CutPrefix(part, "!"); strings.Contains(text, wanted) == unwanted {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// The sizes are those on the wire, with the line that names the project.
func TestTheSurfaceIsSmall(t *testing.T) {
	d := newDesk(t)
	d.connect("first", `{}`) // It alone is told that the project was registered.
	for preset, limit := range map[string]int{"minimal": 8500, "router": 2000} {
		for _, name := range []string{"any", "claude-code", "codex-mcp-client"} {
			answers, requests := d.pipes(`{"preset": "` + preset + `"}`)
			fmt.Fprintf(requests, `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":%q,"capabilities":{},"clientInfo":{"name":%q,"version":"1"}}}`+"\n"+
				`{"jsonrpc":"2.0","id":2,"method":"tools/list"}`+"\n", classicProtocol, name)
			lines := bufio.NewReader(answers)
			var hello struct{ Result mcp.InitializeResult }
			if err := json.Unmarshal(must(lines.ReadBytes('\n')), &hello); err != nil {
				t.Fatal(err)
			}
			instructions := strings.ReplaceAll(hello.Result.Instructions, d.root, "/home/someone/projects/shop")
			size := len(instructions) + len(must(lines.ReadBytes('\n')))
			if t.Logf("%s for %s: %d characters", preset, name, size); size > limit || instructions == "" {
				t.Errorf("the limit is %d", limit)
			}
		}
	}
	if text := d.connect("codex", `{"preset": "full", "agent_behavior": "strict"}`).instructions; len(text) > 2048 {
		t.Errorf("Claude Code would cut these instructions:\n%s", text)
	}
}

func TestPresets(t *testing.T) {
	d := newDesk(t)
	minimal := []string{
		"batch", "find_usages", "get_call_graph", "get_change_impact", "get_outline", "get_project_map", "get_symbol",
		"get_task_context", "load_tools", "query_decisions", "remember_decision", "search", "search_text",
	}
	for tools, want := range map[string][]string{
		`{}`: minimal, `{"preset": "nonsense"}`: minimal, `{"preset": "router"}`: {"batch", "load_tools"},
		`{"preset": "router", "include": ["reindex", "blast_radius"], "exclude": ["batch", "reindex"]}`: {"get_change_impact", "load_tools"},
	} {
		if diff := cmp.Diff(want, slices.Sorted(slices.Values(d.connect("any", tools).listed()))); diff != "" {
			t.Errorf("with %s:\n%s", tools, diff)
		}
	}
	for _, tool := range d.connect("any", `{"preset": "full"}`).tools() {
		if marked := tool.Meta != nil && tool.Meta.AdditionalFields["anthropic/alwaysLoad"] == true; marked != slices.Contains(minimal, tool.Name) {
			t.Errorf("%s has the always-load mark: %t", tool.Name, marked)
		}
	}
}

func TestLoadingIsPerSession(t *testing.T) {
	d := newDesk(t)
	a, other := d.connect("any", `{"preset": "router", "exclude": ["reindex"]}`), d.connect("any", `{"preset": "router"}`)
	has(t, a.call("load_tools", `{}`), " find_usages ", "!reindex", "!inputSchema")
	has(t, a.call("batch", `{"calls": [{"tool": "find_usages", "args": {"symbol_id": "charge"}}]}`), "cart.py:4 buy")

	has(t, a.call("load_tools", `{"tools": ["get_symbol", "batch", "reindex", "index_codebase", "get_outlin"]}`), `"loaded":["get_symbol"]`,
		`"already_loaded":["batch"]`, `"blocked":["reindex","index_codebase"]`, `"unknown":["get_outlin"]`, "did you mean get_outline", `"from_line"`)
	a.hears(mcp.MethodNotificationToolsListChanged)
	if !slices.Contains(a.listed(), "get_symbol") || len(other.listed()) != 2 {
		t.Error(a.listed(), other.listed())
	}
	has(t, a.call("load_tools", `{"preset": "ful"}`), "the presets are router")
	a.call("load_tools", `{"preset": "full"}`)
	has(t, a.call("get_preset_info", `{}`), `"active_preset":"router"`, `"deferred":[]`, `"blocked":["reindex"]`)
}

func TestExclusionHoldsOnEveryPath(t *testing.T) {
	d := newDesk(t)
	a := d.connect("any", `{"preset": "full", "include": ["get_symbol"], "exclude": ["get_symbol", "get_change_impact"]}`)
	symbol := "trelix://repo/" + d.root + "/symbols/charge"
	has(t, strings.Join(a.listed(), " ")+" ", "!get_symbol ")
	has(t, a.call("get_symbol", `{"symbol_id": "charge"}`), "tools.exclude")
	has(t, a.call("blast_radius", `{"symbol_name": "charge"}`), "tools.exclude")
	has(t, a.call("batch", `{"calls": [{"tool": "get_symbol", "args": {"symbol_id": "charge"}}]}`), "tools.exclude")
	has(t, a.read(symbol), "not found")
	has(t, a.call("subscribe_resource", fmt.Sprintf(`{"uri": %q, "subscription_id": "s"}`, symbol)), "there is no resource")
	has(t, a.prompt("trelix-explain", map[string]string{"qualified_name": "charge"}), "!return amount", "cart.py:4 buy")
}

func TestProfiles(t *testing.T) {
	d := newDesk(t)
	for _, c := range []struct {
		client, tools, instructions string
		hasTextSearch               bool
		blocks                      int
	}{
		{"claude-code", `{}`, "Grep, Glob and Read", false, 2},
		{"claude-ai", `{}`, "!Not listed", true, 2},
		{"codex-mcp-client", `{}`, "apply_patch", false, 1},
		{"cursor-vscode", `{"include": ["search_text"]}`, "codebase search", true, 1},
		{"Visual Studio Code", `{}`, "Not listed, as you have your own: search_text", false, 1},
		{"claude-code", `{"client_profile": "off"}`, "!Grep", true, 1},
		{"unheard-of", `{"client_profile": "codex"}`, "apply_patch", false, 1},
	} {
		a := d.connect(c.client, c.tools)
		has(t, a.instructions, c.instructions)
		has(t, a.call("search_text", `{"query": "amount"}`), "pay.py")
		asJSON, asText := a.result("find_usages", `{"symbol_id": "charge", "output_format": "json"}`), a.result("find_usages", `{"symbol_id": "charge"}`)
		if slices.Contains(a.listed(), "search_text") != c.hasTextSearch || len(asJSON.Content) != c.blocks || len(asText.Content) != 1 {
			t.Errorf("%+v: lists %v, and answers %+v", c, a.listed(), asJSON)
		} else if last := asJSON.Content[c.blocks-1].(mcp.TextContent); (last.Text == "find_usages: certain (2)") != (last.Annotations != nil) {
			t.Errorf("%+v: %+v", c, last)
		}
	}
}

func TestVerbosity(t *testing.T) {
	d := newDesk(t)
	for tools, want := range map[string][]string{
		`{}`:                                    {"Numbered lines", "Model.save", "max_lines", "token_budget", "!Never invent"},
		`{"description_verbosity": "minimal"}`:  {`"What is the source of this symbol?"`, "!path:line or id"},
		`{"description_verbosity": "none"}`:     {`!"description"`, "max_lines"},
		`{"compact_schemas": true}`:             {"symbol_id", `"calls"`, "!max_lines"},
		`{"instructions_verbosity": "minimal"}`: {"always current", "!token_budget"},
		`{"agent_behavior": "minimal", "instructions_verbosity": "none"}`:                      {"Never invent", "!two failed", "!always current"},
		`{"agent_behavior": "strict"}`:                                                         {"Never invent", "two failed"},
		`{"descriptions": {"search": "Ours.", "get_symbol": {"max_lines": "Keep it small."}}}`: {`"Ours."`, "Keep it small.", "Numbered lines"},
	} {
		a := d.connect("any", tools)
		has(t, a.instructions+string(must(json.Marshal(a.tools()))), want...)
		has(t, a.call("get_symbol", `{"symbol_id": "charge", "max_lines": 1}`), "def charge", "!return")
	}
}

func TestAnswerSettings(t *testing.T) {
	d := newDesk(t)
	d.write("broken.py", "def f(): pass\ndef (:\n")
	for tools, want := range map[string]string{
		`{}`: "syntax errors", `{"meta_fields": false}`: "!syntax errors", `{"meta_fields": ["_hints"]}`: "!syntax errors", `{"meta_fields": ["_warnings"]}`: "syntax errors",
		`{"default_detail_level": "minimal"}`: "!def f", `{"default_format": "json"}`: `"_warnings":[`,
	} {
		has(t, d.connect("any", tools).call("get_outline", `{"path": "broken.py"}`), want)
	}
	has(t, d.connect("any", `{"default_detail_level": "minimal"}`).call("search", `{"query": "charge", "detail": "full"}`), "return amount")
}

func TestOtherProductsNames(t *testing.T) {
	d := newDesk(t)
	a, repo := d.connect("any", `{}`), fmt.Sprintf(`{"repo_path": %q, `, d.root)
	has(t, a.call("index_codebase", repo+`"provider": "voyage"}`), `"files":2`, "voyage was not used")
	has(t, a.call("search_code", repo+`"query": "charge", "k": 1}`), `"path":"pay.py"`)
	has(t, a.call("get_symbol", repo+`"qualified_name": "pay.charge"}`), "return amount")
	has(t, a.call("blast_radius", repo+`"symbol_name": "charge"}`), "cart.py:4 buy")
	has(t, a.call("get_dead_exports", `{}`), "call get_dead_code")

	elsewhere := *d
	elsewhere.root = filepath.Join(config.RealPath(t.TempDir()), "bank")
	elsewhere.write("vault.py", "def lock(): pass\n")
	question := fmt.Sprintf(`{"repo_path": %q, "qualified_name": "lock"}`, elsewhere.root)
	has(t, a.call("get_symbol", question), "unknown_project")
	elsewhere.connect("any", `{}`).call("get_project_map", `{}`)
	has(t, a.call("get_symbol", question), "def lock")
	has(t, a.read("trelix://repo/"+elsewhere.root+"/manifest"), "vault.py")
}

func TestEveryResourceAndPromptAnswers(t *testing.T) {
	d := newDesk(t)
	for _, words := range []string{"init -q", "-c user.name=a -c user.email=a@example.com commit -qm first --allow-empty"} {
		git := exec.CommandContext(t.Context(), "git", strings.Fields(words)...)
		git.Dir, git.Env = d.root, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + d.data}
		must(git.Output())
	}
	a := d.connect("any", `{}`)
	for _, r := range must(a.ListResources(t.Context(), mcp.ListResourcesRequest{})).Resources {
		if text := a.read(r.URI); json.Valid([]byte(text)) != (r.MIMEType == "application/json") || strings.HasPrefix(text, "error") {
			t.Errorf("%s: %s", r.URI, text)
		}
	}
	templates := must(a.ListResourceTemplates(t.Context(), mcp.ListResourceTemplatesRequest{})).ResourceTemplates
	has(t, string(must(json.Marshal(templates))), "trelix://repo/{repo_path}/manifest")
	for _, repo := range []string{d.root, url.PathEscape(d.root), strings.TrimPrefix(d.root, "/")} {
		has(t, a.read("trelix://repo/"+repo+"/stats"), `"files":2`)
		has(t, a.read("trelix://repo/"+repo+"/symbols/pay.charge"), "return amount")
	}
	has(t, a.read("project://nothing"), "not found")

	for _, p := range must(a.ListPrompts(t.Context(), mcp.ListPromptsRequest{})).Prompts {
		args := map[string]string{}
		for _, argument := range p.Arguments {
			if argument.Required {
				has(t, a.prompt(p.Name, args), "needs the argument "+argument.Name)
				args[argument.Name] = "charge"
			}
		}
		has(t, a.prompt(p.Name, args), "!error: ", "!unknown argument", "!is missing", "!{branch}")
	}
	has(t, a.prompt("trelix-blast-radius", map[string]string{"symbol_name": "charge", "repo_path": d.root}), "if charge changes", "cart.py:4 buy")
}

func (a *agent) subscribe(uri string) error {
	return a.Subscribe(a.Context(), mcp.SubscribeRequest{Params: mcp.SubscribeParams{URI: uri}}) //nolint:staticcheck // Most clients speak this protocol.
}

func TestSubscriptionsFire(t *testing.T) {
	d := newDesk(t)
	whole, narrow, symbol := d.connect("any", `{}`), d.connect("any", `{}`), "trelix://repo/"+d.root+"/symbols/charge"
	if wrong, err := whole.subscribe("project://mpa"), whole.subscribe("project://map"); wrong == nil || err != nil {
		t.Fatal(wrong, err)
	}
	has(t, narrow.call("subscribe_resource", fmt.Sprintf(`{"uri": %q, "subscription_id": "s"}`, symbol)), `"subscribed":true`)

	d.write("cart.py", "def buy(): pass\n")
	whole.hears("project://map")
	if err := whole.Unsubscribe(t.Context(), mcp.UnsubscribeRequest{Params: mcp.UnsubscribeParams{URI: "project://map"}}); err != nil { //nolint:staticcheck // Most clients speak this protocol.
		t.Fatal(err)
	}
	d.write("pay.py", "def charge(amount):\n    return -amount\n")
	narrow.hears(symbol)
	has(t, narrow.call("unsubscribe_resource", `{"subscription_id": "s"}`), `"unsubscribed":true`)
	has(t, narrow.call("unsubscribe_resource", `{"subscription_id": "s"}`), `"unsubscribed":false`)
	for _, a := range []*agent{whole, narrow} { // Nothing else was sent before this.
		a.call("load_tools", `{"tools": ["reindex"]}`)
		a.hears(mcp.MethodNotificationToolsListChanged)
	}
}

func TestASubscriberHearsOfAnotherClientsWrite(t *testing.T) {
	d := newDesk(t)
	a := d.connect("any", `{}`)
	if err := a.subscribe("trace://state/fix"); err != nil {
		t.Fatal(err)
	}
	d.connect("any", `{}`).call("trace_state_init", `{"task_id": "fix", "goal": "Charge once"}`)
	a.hears("trace://state/fix")
	has(t, a.read("trace://state/fix"), "Charge once")
}

func TestSubscriptionsOverHTTP(t *testing.T) {
	d := newDesk(t)
	handler, end := d.session(`{}`).StreamableHTTP("one")
	web := httptest.NewServer(handler)
	t.Cleanup(func() { end(); web.Close() })
	a := d.start(must(transport.NewStreamableHTTP(web.URL, transport.WithContinuousListening())), "claude-code", classicProtocol) //nolint:staticcheck // Most clients speak this protocol.
	has(t, a.instructions, "Grep")
	if err := a.subscribe("project://map"); err != nil || slices.Contains(a.listed(), "search_text") {
		t.Fatal(err, a.listed())
	}
	d.write("new.py", "x = 1\n")
	a.hears("project://map")
}

func TestListening(t *testing.T) {
	d := newDesk(t)
	answers, requests := d.pipes(`{}`)
	a := d.start(transport.NewIO(answers, requests, nil), "codex-mcp-client", mcp.LATEST_PROTOCOL_VERSION)
	has(t, a.instructions, "apply_patch")
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go func() {
		_ = a.Listen(ctx, mcp.SubscriptionFilter{ToolsListChanged: true, ResourceSubscriptions: []string{"project://map"}})
	}()
	a.hears(mcp.MethodNotificationSubscriptionsAcknowledged)
	a.call("load_tools", `{"tools": ["reindex"]}`)
	a.hears(mcp.MethodNotificationToolsListChanged)
	d.write("new.py", "x = 1\n")
	a.hears("project://map")
}

// BenchmarkHandshake is what the server's own code adds to the start of a session.
func BenchmarkHandshake(b *testing.B) {
	const requests = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"any","version":"1"}}}
{"jsonrpc":"2.0","id":2,"method":"tools/list"}
`
	srv := server.New("1.0")
	defer srv.Close()
	options := server.SessionOptions{Root: "testdata/shop", Settings: config.Defaults(nil)}
	for b.Loop() {
		if err := must(srv.Session(options)).ServeMCP(b.Context(), strings.NewReader(requests), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}
