package analytics

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/startup"
	"github.com/trace/trace/server/internal/tool"
)

// AuditConfig checks agents' instructions against the code. It reads the user's own file too, so it is no tool of the graph.
var AuditConfig = &tool.Tool{
	Name:        "audit_config",
	Description: "Are the agent instructions stale or bloated? Checks CLAUDE.md, AGENTS.md and rules files for paths, symbols and tools that are gone, for repeats and for size.",
	Scope:       tool.Project, Effect: tool.Reads, Presets: tool.Security,
	Handler: tool.Handle(auditConfig),
}

type auditInput struct {
	Files     []string `json:"config_files" doc:"in the project; default the usual ones"`
	Suggest   bool     `json:"fix_suggestions" default:"true"`
	Drift     bool     `json:"include_drift" default:"true" doc:"check paths, symbols and tools"`
	DriftOnly bool     `json:"drift_only"`
}

type configIssue struct {
	File  string `json:"file"`
	Line  int    `json:"line"`
	Kind  string `json:"category"`
	Issue string `json:"issue"`
	Fix   string `json:"fix,omitempty"`
}

// maxInstructionTokens is the size past which a file is called bloated.
const maxInstructionTokens = 2500

// files returns the real paths of those to check, each once.
func (in auditInput) files(env *tool.Env) (paths []string, err error) {
	root := env.Project.Root
	add := func(path string) {
		if info, err := os.Stat(path); err == nil && !info.IsDir() && !slices.Contains(paths, config.RealPath(path)) {
			paths = append(paths, config.RealPath(path))
		}
	}
	for _, name := range in.Files {
		rel, err := env.Project.Rel(name)
		if _, statErr := os.Stat(filepath.Join(root, rel)); err != nil || statErr != nil || !config.IsWithin(filepath.Join(root, rel), root) {
			return nil, fmt.Errorf("the project has no file %s", name)
		}
		add(filepath.Join(root, rel))
	}
	if len(in.Files) > 0 {
		return paths, nil
	}
	for name := range strings.FieldsSeq("CLAUDE.md CLAUDE.local.md .claude/CLAUDE.md AGENTS.md GEMINI.md .cursorrules .windsurfrules .clinerules .rules .junie/AGENTS.md" +
		" .github/copilot-instructions.md .claude/rules .cursor/rules .windsurf/rules .continue/rules .roo/rules .agent/rules") {
		_ = filepath.WalkDir(filepath.Join(root, name), func(path string, _ os.DirEntry, _ error) error {
			if config.IsWithin(path, root) {
				add(path)
			}
			return nil
		})
	}
	if env.Settings.Home != "" {
		add(filepath.Join(env.Settings.ClaudeDir(), "CLAUDE.md"))
	}
	return paths, nil
}

func auditConfig(ctx context.Context, env *tool.Env, in auditInput) (*answer.Answer, error) {
	paths, err := in.files(env)
	if err == nil && (in.Drift || in.DriftOnly) && len(paths) > 0 {
		env.Snapshot, err = env.Project.Snapshot(ctx)
	}
	if err != nil {
		return nil, err
	}
	var issues []configIssue
	d, total, said := newDrift(env), 0, map[string]string{}
	for _, file := range paths {
		raw, err := change.Read(file)
		if err != nil {
			return nil, err
		}
		name, err := env.Project.Rel(file)
		inProject, text := err == nil, change.Text(raw)
		if !inProject {
			name = file
		}
		size := len(text) / tool.BytesPerToken
		if total += size; size > maxInstructionTokens && !in.DriftOnly {
			issues = append(issues, configIssue{name, 1, "bloat", fmt.Sprintf("about %d tokens, paid by every session", size), "move what few tasks need to files that it names"})
		}
		fenced := false
		for i, line := range strings.Split(text, "\n") {
			if strings.HasPrefix(strings.TrimSpace(line), "```") {
				fenced = !fenced
			}
			var found []configIssue
			if env.Snapshot != nil && !fenced {
				found = d.in(line, name, inProject)
			}
			if key := readerOf(name) + startup.Plain(line); !in.DriftOnly && !fenced && len(startup.Plain(line)) >= startup.MinRepeat {
				if said[key] != "" {
					found = append(found, configIssue{Kind: "repeat", Issue: "the same as " + said[key], Fix: "keep one"})
				} else {
					said[key] = fmt.Sprintf("%s:%d", name, i+1)
				}
			}
			for _, issue := range found {
				issue.File, issue.Line = name, i+1
				issues = append(issues, issue)
			}
		}
	}
	summary := fmt.Sprintf("%s of about %d tokens: %s", answer.Count(len(paths), "file"), total, answer.Count(len(issues), "issue"))
	return answer.New(answer.Field("", summary, map[string]int{"files_scanned": len(paths), "total_tokens": total}),
		answer.List(answer.Section{Key: "issues"}, issues, func(issue configIssue) (string, any) {
			text := fmt.Sprintf("%s:%d %s: %s", issue.File, issue.Line, issue.Kind, issue.Issue)
			if !in.Suggest || issue.Fix == "" {
				issue.Fix = ""
				return text, issue
			}
			return text + "; " + issue.Fix, issue
		})), nil
}

// readerOf is equal for files that one agent reads together. Two agents may each need the same sentence.
func readerOf(name string) string {
	if strings.Contains(strings.ToLower(name), "claude") {
		return "claude"
	}
	first, _, _ := strings.Cut(name, "/")
	return first
}
