package documents

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"html"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GenerateDocs drafts a reference from the graph.
var GenerateDocs = &tool.Tool{
	Name:        "generate_docs",
	Description: "What would a reference for this project or folder say? A draft in Markdown or HTML of its size, folders, API, data types and dependencies. It writes no file.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Tokens:  6000,
	Handler: tool.Handle(generateDocs),
}

type generateInput struct {
	Scope    string   `json:"scope" arg:"hidden" enum:"project,module,directory"`
	Path     string   `json:"path" doc:"a folder or glob; the project unless given"`
	Format   string   `json:"format" enum:"markdown,html"`
	Sections []string `json:"sections" enum:"overview,architecture,api_surface,data_model,dependencies"`
}

// An entry is one item of a section: some code, and a sentence about it. It is worked out only if it fits.
type entry func() (code, text string)

func fixed(code, text string) entry { return func() (string, string) { return code, text } }

func generateDocs(_ context.Context, env *tool.Env, in generateInput) (*answer.Answer, error) {
	if in.Path == "" && in.Scope != "" && in.Scope != "project" {
		return nil, errors.New("give the path of the module or directory")
	}
	files, err := env.MainFiles(in.Path)
	if err != nil {
		return nil, err
	}
	page := page{in.Format == "html", env.Output.Redact}
	a := answer.New(answer.Field("title", page.heading(1, cmp.Or(in.Path, filepath.Base(env.Project.Root))), nil))
	for _, section := range []struct {
		key, title string
		weight     int
		entries    func([]graph.Symbol) []entry
	}{
		{"overview", "Overview", 1, overview}, {"architecture", "Folders", 1, folders}, {"api_surface", "API", 4, api},
		{"data_model", "Data types", 2, dataTypes}, {"dependencies", "Dependencies", 1, dependencies},
	} {
		if len(in.Sections) > 0 && !slices.Contains(in.Sections, section.key) {
			continue
		}
		entries := section.entries(files)
		if len(entries) > 0 {
			a.Add(answer.Note("\n%s\n", page.heading(2, section.title)))
		}
		more := func(int) string { return "narrow path or sections" }
		a.Add(answer.List(answer.Section{Key: section.key, Weight: section.weight, More: more}, entries, page.item))
	}
	return a, nil
}

// A page writes Markdown or HTML. It redacts before it escapes, which could disguise a secret.
type page struct {
	isHTML bool
	redact func(string) string
}

func (p page) heading(level int, title string) string {
	if p.isHTML {
		return fmt.Sprintf("<h%d>%s</h%d>", level, html.EscapeString(title), level)
	}
	return strings.Repeat("#", level) + " " + p.prose(title)
}

func (page) prose(text string) string {
	return strings.NewReplacer("<", `\<`, "[", `\[`, `\`, `\\`).Replace(text)
}

func (p page) item(e entry) (string, any) {
	code, text := e()
	code, text = p.redact(code), p.redact(text)
	value := map[string]string{"code": code, "text": text}
	if p.isHTML {
		return "<p><code>" + html.EscapeString(code) + "</code> " + html.EscapeString(text) + "</p>", value
	}
	fence := "`"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	if fence != "`" {
		code = " " + code + " "
	}
	return strings.TrimSpace("- " + fence + code + fence + " " + p.prose(text)), value
}

func byCount(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
}

func overview(files []graph.Symbol) (entries []entry) {
	counts, lines := map[string]graph.Counts{}, map[string]int{}
	for _, file := range files {
		c := counts[file.Dialect()]
		c.Add(file)
		counts[file.Dialect()], lines[file.Dialect()] = c, c.Lines
	}
	for _, dialect := range byCount(lines) {
		c := counts[dialect]
		entries = append(entries, fixed(dialect, answer.Count(c.Files, "file")+", "+answer.Count(c.Lines, "line")+", "+answer.Count(c.Symbols, "symbol")))
	}
	return entries
}

// folders tells of each folder, the most used first, which others it relies on most.
func folders(files []graph.Symbol) (entries []entry) {
	const shown = 5
	within := map[string][]graph.Symbol{}
	for _, file := range files {
		folder := path.Dir(file.Path())
		if within[folder] = append(within[folder], file); len(within[folder]) > 1 {
			continue
		}
		entries = append(entries, func() (string, string) {
			uses := map[string]int{}
			for _, file := range within[folder] {
				for _, e := range file.Outgoing(graph.Imports) {
					if e.To.InProject() && path.Dir(e.To.Path()) != folder {
						uses[path.Dir(e.To.Path())]++
					}
				}
			}
			text := answer.Count(len(within[folder]), "file")
			if len(uses) > 0 {
				text += "; imports " + answer.Join(byCount(uses)[:min(len(uses), shown)], len(uses))
			}
			return folder + "/", text
		})
	}
	return entries
}

func api(files []graph.Symbol) (entries []entry) {
	for _, file := range files {
		for _, s := range file.Public() {
			if s.IsType() || s.Kind() == "function" {
				entries = append(entries, func() (string, string) {
					return s.Signature(), strings.TrimSpace(fmt.Sprintf("%s (%s:%d)", s.Summary(), s.Path(), s.Line()))
				})
			}
		}
	}
	return entries
}

func dataTypes(files []graph.Symbol) (entries []entry) {
	const shown = 20
	for _, file := range files {
		for _, s := range slices.DeleteFunc(file.Public(), func(s graph.Symbol) bool { return !s.IsType() }) {
			var fields []string
			for _, member := range s.Public() {
				if !member.IsRunnable() && !member.IsType() {
					fields = append(fields, member.Name())
				}
			}
			if len(fields) > 0 {
				entries = append(entries, fixed(s.Name(), answer.JoinFirst(fields, shown)))
			}
		}
	}
	return entries
}

func dependencies(files []graph.Symbol) (entries []entry) {
	importers := map[string]int{}
	for _, file := range files {
		external := map[int]bool{}
		for _, e := range file.Outgoing(graph.Imports) {
			external[e.Line] = !e.To.IsZero() && e.To.IsExternal()
		}
		counted := map[string]bool{}
		for _, b := range file.Bindings() {
			if external[b.Line] && !counted[b.Specifier] {
				counted[b.Specifier] = true
				importers[b.Specifier]++
			}
		}
	}
	for _, name := range byCount(importers) {
		entries = append(entries, fixed(name, "imported by "+answer.Count(importers[name], "file")))
	}
	return entries
}
