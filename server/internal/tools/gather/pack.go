package gather

import (
	"context"
	"errors"
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// PackContext makes one document of a project, a folder or a feature.
var PackContext = &tool.Tool{
	Name:        "pack_context",
	Description: "What fits of this project, folder or feature in one document? Numbered source or signatures, the most used files first, and what was left out.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Tokens:  tool.MaxTokens,
	Handler: tool.Handle(packContext),
}

// BuildCorpus is trace-mcp's name for a saved pack. A pack takes milliseconds, so none is saved.
var BuildCorpus = tool.Alias{Name: "build_corpus", Tool: PackContext, Rename: map[string]string{
	"name": "", "overwrite": "", "module_path": "path", "feature_query": "query",
}}

type packInput struct {
	Scope    string   `json:"scope" arg:"required" enum:"project,module,feature"`
	Path     string   `json:"path" doc:"the folder or glob of a module"`
	Query    string   `json:"query" doc:"the words for a feature"`
	Format   string   `json:"format" enum:"markdown,xml,json"`
	Tokens   int      `json:"token_budget" also:"max_tokens"`
	Compress *bool    `json:"compress" doc:"signatures only; by default where the source does not fit"`
	Include  []string `json:"include" arg:"hidden"`
	Strategy string   `json:"strategy" arg:"hidden" enum:"most_relevant,core_first,compact"`
}

// A sheet is one file of a pack.
type sheet struct {
	Path string `json:"path"`
	// Form is "source", "excerpts" or "signatures".
	Form    string `json:"form"`
	Content string `json:"content"`
}

func packContext(ctx context.Context, env *tool.Env, in packInput) (*answer.Answer, error) {
	if in.Scope == "feature" && strings.TrimSpace(in.Query) == "" || in.Scope == "module" && in.Path == "" {
		return nil, errors.New("the scope feature needs query, and module needs path")
	}
	if in.Format == "json" {
		env.Output.JSON = true
	}
	if in.Strategy == "compact" || len(in.Include) > 0 && !slices.Contains(in.Include, "source") {
		in.Compress = new(true)
	}
	pack := packFiles
	if in.Scope == "feature" {
		pack = packFeature
	}
	sheets, leftOut, err := pack(ctx, env, in)
	if err != nil {
		return nil, err
	}
	more := func(int) string { return "narrow path or query" }
	a := answer.New(
		answer.List(answer.Section{Key: "files", Weight: sourceWeight}, sheets, func(s sheet) (string, any) { return s.text(in.Format), s }),
		answer.Locations(answer.Section{Key: "left_out", Title: "left out", More: more}, leftOut, answer.Extent),
	)
	a.JSON = in.Format == "json"
	return a, nil
}

// sheetOverhead is about what the heading and the fences of a sheet take beside its path.
const sheetOverhead = 60

func (s sheet) size() int { return len(s.Path) + len(s.Content) + sheetOverhead }

func (s sheet) text(format string) string {
	if format == "xml" {
		content := strings.ReplaceAll(s.Content, "]]>", "]]]]><![CDATA[>")
		return fmt.Sprintf("<file path=\"%s\" form=%q><![CDATA[\n%s\n]]></file>", html.EscapeString(s.Path), s.Form, content)
	}
	// Every line starts with its number, so none can close the fence.
	return fmt.Sprintf("## %s (%s)\n```\n%s\n```", s.Path, s.Form, s.Content)
}

func packFeature(ctx context.Context, env *tool.Env, in packInput) (sheets []sheet, leftOut []graph.Symbol, err error) {
	b, err := briefFor(ctx, env, brief.Request{Task: in.Query, Budget: roomForSource(env) * 9 / 10, Focus: brief.Deep, NoTests: true})
	if err != nil {
		return nil, nil, err
	}
	order := map[string]int{}
	for i, e := range slices.Backward(b.Excerpts) {
		order[e.Symbol.Path()] = i
	}
	slices.SortStableFunc(b.Excerpts, func(a, b brief.Excerpt) int {
		if a.Symbol.Path() == b.Symbol.Path() {
			return a.First - b.First
		}
		return order[a.Symbol.Path()] - order[b.Symbol.Path()]
	})
	for _, e := range b.Excerpts {
		next := sheet{e.Symbol.Path(), "excerpts", answer.Numbered(e, env.Output)}
		if in.Compress != nil && *in.Compress {
			next = sheet{next.Path, "signatures", signatures(env, []graph.Symbol{e.Symbol})}
		}
		if last := len(sheets) - 1; last >= 0 && sheets[last].Path == next.Path {
			sheets[last].Content += "\n" + next.Content
		} else {
			sheets = append(sheets, next)
		}
	}
	return sheets, b.LeftOut, nil
}

// packFiles gives as many files as fit their signatures, then gives the first of them their source instead.
func packFiles(_ context.Context, env *tool.Env, in packInput) (sheets []sheet, leftOut []graph.Symbol, err error) {
	files, err := env.MainFiles(in.Path)
	if err != nil {
		return nil, nil, err
	}
	room, sourceOnly := roomForSource(env), in.Compress != nil && !*in.Compress
	left := room
	source := func(file graph.Symbol) sheet {
		e, _ := brief.Cut(file, 2*room)
		return sheet{file.Path(), "source", answer.Numbered(e, env.Output)}
	}
	const hopeless = 20 // files in a row that did not fit
	var packed []graph.Symbol
	for i, misses := 0, 0; i < len(files); i++ {
		var s sheet
		if misses < hopeless && sourceOnly {
			s = source(files[i])
		} else if misses < hopeless {
			s = sheet{files[i].Path(), "signatures", signatures(env, files[i].Within())}
		}
		if misses++; s.Path == "" || s.size() > left {
			leftOut = append(leftOut, files[i])
			continue
		}
		sheets, packed, left, misses = append(sheets, s), append(packed, files[i]), left-s.size(), 0
	}
	for i := 0; i < len(packed) && in.Compress == nil && left > sheetOverhead; i++ {
		if s := source(packed[i]); s.size()-sheets[i].size() <= left {
			sheets[i], left = s, left-s.size()+sheets[i].size()
		}
	}
	return slices.DeleteFunc(sheets, func(s sheet) bool { return s.Content == "" }), leftOut, nil
}

// signatures returns those of the public types and functions among the symbols, each after its line's number.
func signatures(env *tool.Env, symbols []graph.Symbol) string {
	var lines []string
	for _, s := range graph.Distinct(symbols) {
		if len(symbols) == 1 || !s.IsLocal() && s.IsExported() && (s.IsType() || s.IsRunnable()) {
			indent := ""
			if parent := s.Parent(); !parent.IsZero() && !parent.IsFile() {
				indent = "  "
			}
			lines = append(lines, strconv.Itoa(s.Line())+"\t"+indent+env.Output.Redact(s.Signature()))
		}
	}
	return strings.Join(lines, "\n")
}
