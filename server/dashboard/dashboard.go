// Package dashboard holds the built assets of the dashboard. `make dashboard` builds them from src.
package dashboard

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"
)

var (
	//go:embed assets/app.js
	script string
	//go:embed assets/app.css
	style string
	//go:embed assets/licenses.txt
	licenses string
	//go:embed src/icon.svg
	icon string
)

// policy lets a page load only what is named after it, and write no text as markup.
const policy = "default-src 'none'; font-src data:; img-src data:; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'; "

func page(title, head, body string) string {
	return `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">` +
		`<title>` + html.EscapeString(title) + `</title><link rel="icon" href="data:image/svg+xml;base64,` + base64.StdEncoding.EncodeToString([]byte(icon)) + `">` +
		head + `</head><body><noscript>This page needs JavaScript.</noscript><div id="app"></div>` + body + "</body></html>\n"
}

// Files returns the handler of each path of the dashboard. They hold no data.
func Files() map[string]http.HandlerFunc {
	return map[string]http.HandlerFunc{
		"/":             file("text/html", page("trace", `<link rel="stylesheet" href="app.css"><script defer src="app.js"></script>`, "")),
		"/app.js":       file("text/javascript", script),
		"/app.css":      file("text/css", style),
		"/licenses.txt": file("text/plain", licenses),
	}
}

func file(kind, content string) http.HandlerFunc {
	tag := sync.OnceValue(func() string { return `"` + digest(content) + `"` })
	return func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Type", kind+"; charset=utf-8")
		h.Set("Content-Security-Policy", policy+"script-src 'self'; style-src 'self'; connect-src 'self'; frame-ancestors 'none'")
		h.Set("Cross-Origin-Opener-Policy", "same-origin")
		h.Set("Referrer-Policy", "no-referrer")
		h.Set("Cache-Control", "no-cache")
		h.Set("ETag", tag())
		http.ServeContent(w, r, "", time.Time{}, strings.NewReader(content))
	}
}

func digest(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// exportMark is in the head of every page that WriteExport writes, and of no other.
const exportMark = `<meta name="generator" content="trace visualize">`

// IsExport reports whether a file's content is what [WriteExport] wrote.
func IsExport(content []byte) bool {
	return strings.Contains(string(content), exportMark+`<meta http-equiv`)
}

// WriteExport writes the graph view as one page that needs no server. data is an Export of src/graph/types.ts.
func WriteExport(w io.Writer, title string, data any) error {
	encoded, err := json.Marshal(data) // It escapes "<", so nothing in it can end the element.
	if err != nil {
		return err
	}
	head := fmt.Sprintf(exportMark+`<meta http-equiv="Content-Security-Policy" content="%sscript-src '%s'; style-src '%s'"><style>%s</style>`, policy, digest(script), digest(style), style)
	body := fmt.Sprintf(`<script type="application/json" id="export">%s</script><script>%s</script><pre hidden>%s</pre>`, encoded, script, html.EscapeString(licenses))
	_, err = io.WriteString(w, page(title, head, body))
	return err
}
