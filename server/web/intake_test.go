package web_test

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/web"
)

func TestIntake(t *testing.T) {
	srv, user := server.New("1.0"), config.Defaults(nil)
	t.Cleanup(func() { srv.Close() })
	user.DataDir, user.Runtime.OTLP.Port = t.TempDir(), 0
	ready := make(chan string, 1)
	var serving sync.WaitGroup
	serving.Go(func() {
		defer close(ready)
		_ = web.ServeIntake(t.Context(), srv, &user, func(url string) { ready <- url })
	})
	t.Cleanup(serving.Wait)
	url, listens := <-ready
	if !listens {
		t.Fatal("the intake did not start")
	}
	root := t.TempDir()
	const routes = "import flask\napp = flask.Flask('a')\n@app.get('/orders/<int:id>')\ndef order(id): pass\n"
	if err := errors.Join(os.CopyFS(root, os.DirFS("../testdata/shop")), os.WriteFile(filepath.Join(root, "web.py"), []byte(routes), 0o644)); err != nil {
		t.Fatal(err)
	}
	session, _ := srv.Session(server.SessionOptions{Root: root, Settings: user})
	ask := func(tool, symbol, want string) {
		t.Helper()
		if got := session.Call(t.Context(), tool, map[string]any{"symbol_id": symbol}).Text; !strings.Contains(got, want) {
			t.Errorf("%s: got %s\nwant %s", tool, got, want)
		}
	}
	span := func(id, kind int, attributes ...string) string {
		for i, a := range attributes {
			key, value, _ := strings.Cut(a, "=")
			attributes[i] = fmt.Sprintf(`{"key":%q,"value":{"stringValue":%q}}`, key, value)
		}
		now := time.Now().UnixNano()
		return fmt.Sprintf(`{"traceId":"%032d","spanId":"%016d","parentSpanId":"%016d","kind":%d,"startTimeUnixNano":"%d","endTimeUnixNano":"%d","attributes":[%s]}`,
			1, id, id-1, kind, now, now+7e6, strings.Join(attributes, ","))
	}
	body := `{"resourceSpans":[{"scopeSpans":[{"spans":[` + span(1, 1, "code.function.name=pay.buy") + "," +
		span(2, 1, "code.function=charge", "code.filepath=/srv/pay.py") + "," + span(3, 3, "db.system=redis") + "," +
		span(9, 2, "http.route=/orders/{id}", "http.request.method=GET") + `]}]}]}`
	post := func(want int, header http.Header) {
		t.Helper()
		request, _ := http.NewRequest(http.MethodPost, url+"/v1/traces", strings.NewReader(body))
		header.Set("Content-Type", "application/json")
		request.Header = header
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		if response.Body.Close(); response.StatusCode != want {
			t.Errorf("%v: %s", header, response.Status)
		}
	}
	token, _ := web.Token(&user, false)
	post(401, http.Header{})
	post(401, http.Header{"Authorization": {"Bearer wrong"}})
	post(403, http.Header{"Authorization": {"Bearer " + token}, "Origin": {"https://pages.test"}})
	ask("get_runtime_profile", "charge", "no spans have been received")
	post(200, http.Header{"Authorization": {"Bearer " + token}})
	ask("get_runtime_profile", "charge", "pay.py::charge#function in no service: 1 call, p50 7 ")
	ask("get_runtime_profile", "order", "GET /orders/{id} web.py::order#function in no service: 1 call")
	ask("get_runtime_call_graph", "buy", "Callees (2):\npay.py::charge#function: 1 call")
	ask("get_runtime_deps", "buy", "database redis: 1 call, p50 7 p95 7 p99 7 max 7 total 7 ms\n  via pay.py::charge#function")
}
