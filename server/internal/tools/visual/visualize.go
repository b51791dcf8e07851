package visual

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/dashboard"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/jsonc"
	"github.com/trace/trace/server/internal/tool"
)

// VisualizeGraph writes the dashboard's graph view as a file.
var VisualizeGraph = &tool.Tool{
	Name: "visualize_graph",
	Description: "Can I see the graph? Writes one HTML file that needs no server or network, opens on the parts of the scope " +
		"and drills down from there. It holds names and counts, and no source.",
	Scope: tool.Graph, Effect: tool.Overwrites,
	Handler: tool.Handle(visualize),
}

type visualizeInput struct {
	Scope       string `json:"scope" arg:"required" doc:"project, or a folder, file or symbol"`
	Depth       int    `json:"depth" min:"1" doc:"levels that can be opened below it; default all that fit"`
	Layout      string `json:"layout" default:"force" enum:"force,hierarchical,radial"`
	ColorBy     string `json:"color_by" default:"community" enum:"community,language,kind"`
	Granularity string `json:"granularity" default:"symbol" enum:"file,symbol" doc:"the smallest part"`
	Output      string `json:"output" doc:"an .html file; default one outside the project"`
	Services    bool   `json:"services" doc:"draw the services, in place of the scope"`
	Tests       bool   `json:"include_tests"`
}

// The bounds of a page, which then has a few megabytes and takes a few seconds. Lines count for the files and types that can be opened.
const (
	maxLevels = 3000
	maxLines  = 350_000
)

func visualize(ctx context.Context, env *tool.Env, in visualizeInput) (*answer.Answer, error) {
	file, err := in.file(env)
	if err != nil {
		return nil, err
	}
	a, levels, cut := answer.New(), make([]*level, 1), false
	if in.Services {
		levels[0], err = serviceLevel(ctx, env, a)
	} else {
		levels, cut, err = in.levels(ctx, env)
	}
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	name := filepath.Base(env.Project.Root)
	err = dashboard.WriteExport(&page, name+" · trace", map[string]any{"project": name, "layout": in.Layout, "color_by": in.ColorBy, "views": levels})
	if err == nil {
		err = jsonc.WriteFile(file, page.Bytes())
	}
	a.Add(answer.Field("", fmt.Sprintf("%s: %s, the first with %s", file, answer.Count(len(levels), "level"), answer.Count(len(levels[0].Nodes), "node")),
		map[string]any{"path": file, "levels": len(levels), "nodes": len(levels[0].Nodes), "edges": len(levels[0].Edges)}))
	if cut {
		a.Warn("the lowest levels did not all fit; for those, name a scope further down")
	}
	return a, err
}

// file returns where to write. Only an earlier page of this kind is ever replaced.
func (in visualizeInput) file(env *tool.Env) (string, error) {
	file := env.Settings.ExpandHome(in.Output)
	switch {
	case file == "" && env.Settings.DataDir == "":
		return "", errors.New("there is no data folder to write to; give output")
	case file == "":
		return filepath.Join(core.CacheFolder(env.Settings.DataDir, env.Project.Root), "graph.html"), nil
	case !strings.EqualFold(filepath.Ext(file), ".html"):
		return "", fmt.Errorf("output must end in .html, unlike %q", in.Output)
	case !filepath.IsAbs(file):
		file = filepath.Join(env.Project.Root, file)
	}
	if !env.Settings.Reaches(file) {
		return "", fmt.Errorf("%s is outside the allowed roots", file)
	}
	if content, err := os.ReadFile(file); err == nil && !dashboard.IsExport(content) {
		return "", fmt.Errorf("%s exists, and is no graph that trace wrote; give another output", file)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	return file, nil
}

// levels returns that of the scope and those below it, the nearest first.
func (in visualizeInput) levels(ctx context.Context, env *tool.Env) (levels []*level, cut bool, err error) {
	type visit struct {
		scope string
		depth int
	}
	queue, seen := []visit{{in.Scope, 0}}, map[string]bool{}
	for lines := 0; len(queue) > 0 && len(levels) < maxLevels && ctx.Err() == nil; queue = queue[1:] {
		l, err := levelOf(ctx, env, queue[0].scope, in.Tests)
		if err != nil {
			return nil, false, err
		}
		levels, seen[l.Scope] = append(levels, l), true
		for _, n := range l.Nodes {
			wanted := n.Opens && !n.Outside && (n.Kind == "folder" || in.Granularity == "symbol") && (in.Depth == 0 || queue[0].depth < in.Depth)
			if !wanted || seen[n.ID] {
				continue
			} else if n.Kind != "folder" {
				lines += n.Lines
			}
			if seen[n.ID] = true; n.Kind == "folder" || lines <= maxLines {
				queue = append(queue, visit{n.ID, queue[0].depth + 1})
			} else {
				cut = true
			}
		}
		l.redact(env.Output.Redact)
	}
	return levels, cut || len(queue) > 0, ctx.Err()
}

// redact hides the secrets in names, as an answer would.
func (l *level) redact(clean func(string) string) {
	l.Scope = clean(l.Scope)
	for i, s := range l.Trail {
		l.Trail[i] = step{clean(s.ID), clean(s.Label)}
	}
	for _, n := range l.Nodes {
		n.step = step{clean(n.ID), clean(n.Label)}
	}
}
