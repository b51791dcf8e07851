//go:build real

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// A workstation runs programs in one folder, with a home of its own and no other variables.
type workstation struct {
	*testing.T
	dir string
	env []string
}

func newWorkstation(t *testing.T) workstation {
	return workstation{t, t.TempDir(), []string{"HOME=" + t.TempDir(), "TRACE_MCP_NO_DAEMON=1"}}
}

func (w workstation) with(env ...string) workstation {
	w.env = slices.Concat(w.env, env)
	return w
}

func (w workstation) command(words ...string) *exec.Cmd {
	cmd := exec.CommandContext(w.Context(), words[0], words[1:]...)
	cmd.Dir, cmd.Env = w.dir, w.env
	return cmd
}

func (w workstation) run(words ...string) string {
	out, err := w.command(words...).CombinedOutput()
	if err != nil {
		w.Fatalf("%v: %v\n%s", words, err, out)
	}
	return string(out)
}

// start runs a command until the test ends.
func (w workstation) start(cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		w.Fatal(err)
	}
	w.Cleanup(func() { _ = cmd.Wait() })
}

func goTool(t *testing.T, dir string, args ...string) {
	workstation{t, dir, append(os.Environ(), "GOWORK=off", "CGO_ENABLED=0")}.run(append([]string{"go"}, args...)...)
}

// installJaeger builds Jaeger from its module, once. conda-forge's build is 1.31, which came before its OTLP receiver.
func installJaeger(t *testing.T) string {
	const program, version = "github.com/jaegertracing/jaeger/cmd/all-in-one", "v1.42.0"
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	binary := filepath.Join(cache, "trace-test", "jaeger-"+version)
	if _, err := os.Stat(binary); err != nil {
		dir := t.TempDir()
		goTool(t, dir, "mod", "init", "jaeger")
		goTool(t, dir, "get", program+"@"+version)
		goTool(t, dir, "build", "-o", binary, program)
	}
	return binary
}

func freeAddress(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// poll decodes what is at a URL until done says so.
func poll(t *testing.T, url string, into any, done func() bool) {
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(50 * time.Millisecond) {
		if response, err := http.Get(url); err == nil {
			err = json.NewDecoder(response.Body).Decode(into)
			if response.Body.Close(); err == nil && done() {
				return
			}
		}
	}
	t.Fatalf("%s has only %+v", url, into)
}

func TestRealJaeger(t *testing.T) {
	w := newWorkstation(t)
	query, admin, overHTTP, overGRPC := freeAddress(t), freeAddress(t), freeAddress(t), freeAddress(t)
	jaeger := w.command(installJaeger(t), "--collector.otlp.enabled", "--query.http-server.host-port="+query, "--admin.http.host-port="+admin,
		"--collector.otlp.http.host-port="+overHTTP, "--collector.otlp.grpc.host-port="+overGRPC)
	for _, unused := range strings.Fields(`collector.grpc-server. collector.http-server. http-server. query.grpc-server.
		processor.jaeger-binary.server- processor.jaeger-compact.server- processor.zipkin-compact.server-`) {
		jaeger.Args = append(jaeger.Args, "--"+unused+"host-port="+freeAddress(t))
	}
	// Jaeger would report its own spans to an agent on the default port.
	jaeger.Env = append(jaeger.Env, "JAEGER_DISABLED=true")
	w.start(jaeger)
	var health struct{ Status string }
	poll(t, "http://"+admin, &health, func() bool { return health.Status == "Server available" })

	for i, c := range [][2]string{{"http/protobuf", overHTTP}, {"http/json", overHTTP}, {"grpc", overGRPC}} {
		outer := fmt.Sprintf("0af7651916cd43dd8448eb211c80319%d", i)
		w := w.with("TRACE_MCP_OTEL=1", "OTEL_EXPORTER_OTLP_PROTOCOL="+c[0], "OTEL_EXPORTER_OTLP_ENDPOINT=http://"+c[1], "OTEL_EXPORTER_OTLP_COMPRESSION=gzip")
		call := func(tool, args string, values ...any) string { // Each is a process of its own.
			return regexp.MustCompile(`[0-9a-f-]{36}`).FindString(w.run("trace", "call", tool, fmt.Sprintf(args, values...)))
		}
		id := call("trace_start", `{"agent_id":"coder","task_description":"Réparer"}`)
		span := call("trace_span", `{"trace_id":%q,"span_name":"research"}`, id)
		call("trace_tool_call", `{"trace_id":%q,"span_id":%q,"tool_name":"grep","args":{},"duration_ms":5,"status":"timeout","tokens_used":1000}`, id, span)
		call("trace_decision", `{"trace_id":%q,"reasoning":"why","alternatives_considered":["a","b"],"chosen_action":"c","confidence":0.5}`, id)
		call("trace_end", `{"trace_id":%q,"outcome":"success"}`, id)
		serve := w.with("TRACE_MCP_PRESET=tracing").command("trace", "serve")
		serve.Stdin = strings.NewReader(`{"jsonrpc":"2.0","id":7,"method":"tools/call","params":{"name":"get_trace","_meta":{"traceparent":"00-` + outer + `-b7ad6b7169203331-01"}}}`)
		if out, err := serve.CombinedOutput(); err != nil {
			t.Fatal(err, string(out))
		}

		got := slices.Concat(readBack(t, query, strings.ReplaceAll(id, "-", ""), 4), readBack(t, query, outer, 1))
		want := []string{
			" > invoke_agent coder: gen_ai.agent.id=coder span.kind=internal trace.task=Réparer",
			`invoke_agent coder > decision: span.kind=internal trace.decision.alternatives=["a","b"] trace.decision.confidence=0.5`,
			"invoke_agent coder > research: span.kind=internal",
			"research > execute_tool grep: error.type=timeout error=true gen_ai.tool.name=grep span.kind=internal trace.tokens=1000",
			"b7ad6b7169203331 > tools/call get_trace: error.type=tool_error error=true gen_ai.tool.name=get_trace jsonrpc.request.id=7 span.kind=server",
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(c[0], diff)
		}
	}
}

// readBack returns "parent > name: tags" for the spans that Jaeger has of a trace.
func readBack(t *testing.T, query, traceID string, count int) (lines []string) {
	var found struct {
		Data []struct {
			Spans []struct {
				SpanID, OperationName string
				References            []struct{ SpanID string }
				Tags                  []struct{ Key, Value any }
			}
		}
	}
	poll(t, "http://"+query+"/api/traces/"+traceID+"?raw=true", &found, func() bool { return len(found.Data) == 1 && len(found.Data[0].Spans) >= count })
	wanted := regexp.MustCompile(`^(error.*|span.kind|gen_ai.(agent.id|tool.name)|jsonrpc.*|trace.(task|tokens|decision.(alternatives|confidence)))$`)
	var names []string
	for _, span := range found.Data[0].Spans {
		var parent string
		var tags []string
		for _, reference := range span.References {
			parent = reference.SpanID
		}
		for _, tag := range span.Tags {
			if wanted.MatchString(fmt.Sprint(tag.Key)) {
				tags = append(tags, fmt.Sprint(tag.Key, "=", tag.Value))
			}
		}
		slices.Sort(tags)
		names, lines = append(names, span.SpanID, span.OperationName), append(lines, parent+" > "+span.OperationName+": "+strings.Join(tags, " "))
	}
	for i := range lines {
		lines[i] = strings.NewReplacer(names...).Replace(lines[i])
	}
	slices.Sort(lines)
	return lines
}

// TestRealInstrumentedProgram has the SDK's own exporters send a program's spans to the intake.
func TestRealInstrumentedProgram(t *testing.T) {
	w := newWorkstation(t)
	if err := os.CopyFS(w.dir, os.DirFS("../../../testdata/otel-shop")); err != nil {
		t.Fatal(err)
	}
	shop := filepath.Join(t.TempDir(), "shop.exe")
	goTool(t, w.dir, "build", "-o", shop, ".")
	intake := w.command("trace", "traces", "intake", "--port", "0")
	out, _ := intake.StdoutPipe()
	w.start(intake)
	var endpoint string
	for lines := bufio.NewScanner(out); !strings.HasPrefix(endpoint, "OTEL_") && lines.Scan(); {
		endpoint = strings.TrimSpace(lines.Text())
	}
	if !strings.Contains(endpoint, "=http://127.0.0.1:") {
		t.Fatal("the intake did not start")
	}
	app := w.with(endpoint, "OTEL_SERVICE_NAME=shop")
	if out, err := app.command(shop).CombinedOutput(); !strings.Contains(string(out), "401") {
		t.Errorf("without the token: %v, %s", err, out)
	}
	app = app.with("OTEL_EXPORTER_OTLP_TRACES_HEADERS=Authorization=Bearer%20" + strings.TrimSpace(w.run("trace", "token")))
	for _, protocol := range []string{"http/protobuf", "grpc"} {
		for _, compression := range []string{"none", "gzip"} {
			app.with("OTEL_EXPORTER_OTLP_PROTOCOL="+protocol, "OTEL_EXPORTER_OTLP_COMPRESSION="+compression).run(shop)
		}
	}

	const charge, checkout = "main.go::Card::Charge#method", "main.go::checkout#function"
	for _, c := range [][3]string{
		{"get_runtime_profile", `{}`, "POST /orders/{id} in shop: 40 calls\n" + checkout + " in shop: 40 calls\n" + charge + " in shop: 40 calls, 8 errors\n"},
		{"get_runtime_call_graph", `{"fqn":"Card.Charge"}`,
			charge + ": 40 calls, 8 errors\nCallers, with the figures of the calls that they made (2):\n" + checkout + ": 40 calls, 8 errors\n  POST /orders/{id}: 40 calls\nCallees (1):\nhttp pay.test: 40 calls\n"},
		{"get_runtime_deps", `{"symbol_id":"Charge"}`, "http pay.test: 40 calls\n  via " + charge + "\n"},
	} {
		got := w.run("trace", "call", c[0], c[1])
		t.Log(got)
		if diff := cmp.Diff(c[2], regexp.MustCompile(`, p50 .*`).ReplaceAllString(got, "")); diff != "" {
			t.Error(c[0], diff)
		}
	}
}
