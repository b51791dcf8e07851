package past

import (
	"context"
	"fmt"
	"time"

	"github.com/trace/trace/core/history"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetFileHealthTimeline measures one file at several commits.
var GetFileHealthTimeline = &tool.Tool{
	Name: "get_file_health_timeline",
	Description: "Is this file getting better or worse? At several commits: its lines, the worst and the total cyclomatic complexity, " +
		"the files that use it (ca) and that it uses (ce), and the commits since the row before.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Architecture | tool.Perf,
	Handler: withLog(getFileHealthTimeline),
}

type timelineInput struct {
	File   string `json:"file_path" arg:"required" also:"path"`
	Days   int    `json:"since_days" default:"90" max:"100000" doc:"0 for all time"`
	Points int    `json:"snapshots" default:"6" min:"1" max:"50"`
}

func getFileHealthTimeline(ctx context.Context, env *tool.Env, log *history.Log, in timelineInput) (*answer.Answer, error) {
	file, err := env.File(in.File)
	if err != nil {
		return nil, err
	}
	points, err := log.FileTrend(ctx, file.Path(), daysAgo(in.Days), in.Points)
	commits := map[history.Point]int{}
	for i := 1; i < len(points); i++ {
		commits[points[i]] = log.ChurnOf(file.Path(), time.Unix(points[i-1].Commit.Time, 0), time.Unix(points[i].Commit.Time, 0)).Commits
	}
	return timeline(answer.Place(file), points, []string{"total", "ca", "ce", "commits"}, func(p history.Point) []any {
		return []any{p.Total, p.Coupling.Afferent, p.Coupling.Efferent, commits[p]}
	}), err
}

// GetSymbolComplexityTrend measures one function at several commits.
var GetSymbolComplexityTrend = &tool.Tool{
	Name:        "get_symbol_complexity_trend",
	Description: "Is this function growing more complex? Its lines, cyclomatic complexity, nesting and parameters at several of its commits.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Architecture | tool.Perf,
	Handler: withLog(getSymbolComplexityTrend),
}

type trendInput struct {
	tool.Target
	Days   int `json:"since_days" max:"100000" doc:"all time unless given"`
	Points int `json:"snapshots" default:"6" min:"1" max:"50"`
}

func getSymbolComplexityTrend(ctx context.Context, env *tool.Env, log *history.Log, in trendInput) (*answer.Answer, error) {
	s, edits, err := editsOf(ctx, env, log, in.Target, maxEdits)
	if err != nil {
		return nil, err
	} else if !s.IsRunnable() {
		return nil, fmt.Errorf("%s is a %s, and only functions have a complexity; get_symbol_history lists its changes", s.QualifiedName(), s.Kind())
	}
	points, err := log.FunctionTrend(ctx, edits, daysAgo(in.Days), in.Points)
	return timeline(answer.Place(s), points, []string{"nesting", "params"}, func(p history.Point) []any { return []any{p.Nesting, p.Params} }), err
}

func timeline(subject answer.Location, points []history.Point, columns []string, cells func(history.Point) []any) *answer.Answer {
	columns = append([]string{"commit", "date", "lines", "cyclomatic"}, columns...)
	return answer.New(answer.Subject(subject), answer.Table(answer.Section{Key: "timeline", Title: "oldest first"}, columns, points, func(p history.Point) []any {
		return append([]any{shortID(p.Commit.ID), dayOf(p.Commit), p.Lines, p.Complexity}, cells(p)...)
	})).OrNote("no known commit has it")
}
