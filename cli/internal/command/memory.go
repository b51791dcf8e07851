package command

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/server"
)

func memoryCommand(a *app) *cobra.Command {
	symbol := toolFlag{"symbol", "symbol_id", "", "a symbol, such as Model.save"}
	file := toolFlag{"file", "file_path", "", "a file or folder"}
	service := toolFlag{"service", "service_name", "", "a service"}
	limit := toolFlag{"limit", "limit", 50, "the most to print"}
	offset := toolFlag{"offset", "offset", 0, "how many to skip"}
	scan := []toolFlag{
		{"project", "project_root", "", "the project's folder; naming it also takes in Hermes conversations that name none"},
		{"force", "force", false, "read the logs from their start"},
	}
	types := strings.Join(decision.Types(), ", ")
	commands := []*cobra.Command{memoryExportCommand(a), memoryImportCommand(a)}
	for _, t := range []toolCommand{
		{use: "add TITLE", short: "Record a decision", tool: "add_decision", words: "title", flags: []toolFlag{
			{"content", "content", "", "what was decided, and why (required)"}, {"type", "type", "architecture_decision", types},
			symbol, file, service, {"tag", "tags", []string{}, "a tag; may be repeated"},
			{"branch", "git_branch", "", `the only branch on which it holds, or "current"`}, {"from", "valid_from", "", "the date since which it holds"},
		}},
		{use: "decisions [WORDS]", short: "List or search the decisions in force", tool: "query_decisions", words: "search", flags: []toolFlag{
			symbol, file, service, limit, offset, {"type", "type", "", types}, {"tag", "tag", "", "a tag"},
			{"as-of", "as_of", "", "those in force at a date or time"}, {"branch", "git_branch", "", `a branch in place of the current one, or "all"`},
			{"include-invalidated", "include_invalidated", false, "also those that have ended"},
			{"include-pending", "include_pending", false, "also those that wait for review"}, {"order", "order_by", "recency", "recency, heat or created_at"},
		}},
		{use: "show ID...", short: "Print decisions in full, with their source", tool: "get_decision", words: "id"},
		{use: "review", short: "List the decisions that wait for review", tool: "query_decisions",
			fixed: map[string]any{"review_status": "pending", "git_branch": "all"}, flags: []toolFlag{limit, offset}},
		{use: "approve ID...", short: "Accept decisions", tool: "approve_decision", words: "id"},
		{use: "reject ID...", short: "Refuse decisions", tool: "reject_decision", words: "id"},
		{use: "invalidate ID...", short: "End decisions that no longer hold", tool: "invalidate_decision", words: "id",
			flags: []toolFlag{{"at", "valid_until", "", "the date or time of the end, if not now"}}},
		{use: "timeline", short: "List decisions from the oldest on, ended ones too", tool: "get_decision_timeline", flags: []toolFlag{symbol, file, limit, offset}},
		{use: "stats", short: "Count decisions", tool: "get_decision_stats"},
		{use: "wake-up", short: "Print the brief that an agent gets at the start of a session", tool: "get_wake_up",
			flags: []toolFlag{{"scope", "scope", "project", "project, or resume for what the last session did too"}}},
		{use: "mine", short: "Find decisions in agents' conversations", tool: "mine_sessions",
			flags: append(slices.Clip(scan), toolFlag{"min-confidence", "min_confidence", "", "drop finds below this, from 0 to 1"})},
		{use: "index", short: "Make agents' conversations searchable", tool: "index_sessions", flags: scan},
		{use: "search WORDS", short: "Search those conversations", tool: "search_sessions", words: "query", flags: []toolFlag{{"limit", "limit", 20, limit.usage}}},
	} {
		commands = append(commands, t.build(a))
	}
	return group("memory", "Record, find and share what was decided", commands...)
}

func memoryExportCommand(a *app) *cobra.Command {
	var format, output string
	var q decision.Query
	cmd := &cobra.Command{
		Use:     "export",
		Short:   "Write the decisions in a form that a team can commit and import",
		Example: "  trace memory export --output DECISIONS.md",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("format") && strings.EqualFold(filepath.Ext(output), ".md") {
				format = string(decision.Markdown)
			}
			if format != string(decision.JSONL) && format != string(decision.Markdown) {
				return fmt.Errorf("--format must be jsonl or markdown, not %q", format)
			}
			session, err := a.session("")
			if err != nil {
				return err
			}
			if output == "" {
				_, err = session.ExportDecisions(cmd.OutOrStdout(), decision.Format(format), q)
				return err
			}
			// Writing over the file must not lose what others have put in it.
			if info, err := os.Stat(output); err == nil && info.Size() > 0 {
				if err := takeIn(cmd, session, output, q); err != nil {
					return fmt.Errorf("%w; the file was left as it is", err)
				}
			}
			var exported bytes.Buffer
			count, err := session.ExportDecisions(&exported, decision.Format(format), q)
			if err == nil {
				err = os.WriteFile(output, exported.Bytes(), 0o644)
			}
			if err == nil {
				_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s: %d written\n", output, count)
			}
			return err
		},
	}
	cmd.Flags().StringVar(&format, "format", string(decision.JSONL), "jsonl or markdown; an output that ends in .md means markdown")
	cmd.Flags().StringVarP(&output, "output", "o", "", "the file to write; what it holds already is imported first")
	cmd.Flags().StringVar(&q.Type, "type", "", "only this type")
	cmd.Flags().StringVar(&q.Service, "service", "", "only this service")
	cmd.Flags().BoolVar(&q.IncludeInvalidated, "include-invalidated", true, "also those that have ended, so that importing ends them for others")
	return cmd
}

// takeIn imports a file that is about to be replaced by what q selects. It fails if that would drop any of the file's decisions.
func takeIn(cmd *cobra.Command, session *server.Session, path string, q decision.Query) error {
	held, err := decision.ReadExport(path)
	if err != nil {
		return err
	}
	for _, d := range held {
		if q.Type != "" && d.Type != q.Type || q.Service != "" && d.Service != q.Service {
			return fmt.Errorf("%s has decisions that --type or --service would drop, such as %q", path, strings.TrimSpace(d.Title))
		}
	}
	return importDecisions(cmd, session, path)
}

func memoryImportCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "import [FILE]",
		Short: "Read an export, or with no file the decisions.db of trace-mcp",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, words []string) error {
			session, err := a.session("")
			if err != nil {
				return err
			}
			return importDecisions(cmd, session, strings.Join(words, ""))
		},
	}
}

func importDecisions(cmd *cobra.Command, session *server.Session, path string) error {
	r, err := session.ImportDecisions(path)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("imported: %d added, %d updated, %d already known", r.Added, r.Updated, r.Known)
	if r.Elsewhere > 0 {
		text += fmt.Sprintf("; %d of other projects were left: run this in each", r.Elsewhere)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
	return err
}
