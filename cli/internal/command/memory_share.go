package command

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/server"
)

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
	if missing, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrNotExist) {
		if path == "" {
			return fmt.Errorf("nothing to import: trace-mcp left no %s; name a file that `trace memory export` wrote", missing.Path)
		}
		return fmt.Errorf("nothing to import: there is no file %s", missing.Path)
	} else if err != nil {
		return err
	}
	text := fmt.Sprintf("imported: %d added, %d updated, %d already known", r.Added, r.Updated, r.Known)
	if r.Elsewhere > 0 {
		text += fmt.Sprintf("; %d of other projects were left: run this in each", r.Elsewhere)
	}
	_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
	return err
}
