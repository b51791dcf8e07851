package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/daemon"
)

func checkCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Hold the project to its quality gates",
		Long:  "Hold the project to its quality gates. The status is 0 if it passes, 1 if it fails, and 2 if it could not be checked.",
	}
	c := &ciCommand{failOn: []string{"error", "warning", "none"}}
	c.define(a, cmd, "text")
	cmd.Flags().StringVar(&c.Base, "base", "", "measure only what has changed since the code left this revision")
	return cmd
}

func ciReportCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "ci-report",
		Short: "Report the impact, risk, test gaps and violations of a change",
		Long: "Report the impact, risk, test gaps and violations of a change. The status is 1 if --fail-on or --fail-regression says so, " +
			"2 if there could be no report, and otherwise 0.",
		Example: "  trace ci-report --base origin/main --fail-on error --output report.md",
	}
	c := &ciCommand{ReportOptions: server.ReportOptions{Review: true}, failOn: []string{"error", "warning", "none", "low", "medium", "high", "critical"}}
	c.define(a, cmd, "markdown")
	cmd.Flags().StringVar(&c.Base, "base", "", "the revision that the change goes into (default: the default branch)")
	cmd.Flags().StringVar(&c.Head, "head", "", "the revision with the change (default: the files on disk)")
	cmd.Flags().BoolVar(&c.SaveBaseline, "save-baseline", false, "keep the project's counts of faults, for --fail-regression")
	cmd.Flags().BoolVar(&c.FailRegression, "fail-regression", false, "fail if a count is higher than in the saved baseline or, without one, at the base")
	return cmd
}

// A ciCommand writes a report, and ends with a status that a pipeline can act on.
type ciCommand struct {
	server.ReportOptions
	failOn              []string
	output, annotations string
}

// couldNotCheck is the status that tells a pipeline's own fault from one of the code.
const couldNotCheck = 2

const githubActions = "github-actions"

func (c *ciCommand) define(a *app, cmd *cobra.Command, format string) {
	flags := cmd.Flags()
	flags.StringVar(&c.Format, "format", format, "text, markdown, json or sarif")
	flags.StringVar(&c.FailOn, "fail-on", "", "one of "+strings.Join(c.failOn, ", "))
	flags.StringVar(&c.ConfigFile, "config", "", "a JSON file with quality_gates, in place of the settings")
	flags.StringVar(&c.output, "output", "", "write the report to this file")
	flags.StringVar(&c.annotations, "annotations", "", "also print the findings as annotations of GitHub Actions, on standard error")
	flags.Lookup("annotations").NoOptDefVal = githubActions
	flags.Bool("index", true, "has no effect: the index is always brought up to date")
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return statusError{cmd.Root().FlagErrorFunc()(cmd, err), couldNotCheck}
	})
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		report, err := c.report(a, cmd, words)
		if err == nil {
			err = c.write(cmd, report)
		}
		if err != nil {
			return statusError{err, couldNotCheck}
		} else if report.Failure != "" {
			return errors.New(report.Failure)
		}
		return nil
	}
}

func (c *ciCommand) report(a *app, cmd *cobra.Command, words []string) (*server.Report, error) {
	switch {
	case len(words) > 0 && (c.annotations == "" || !slices.Equal(words, []string{githubActions})):
		return nil, fmt.Errorf("%s takes no argument %q; see `%[1]s --help`", cmd.CommandPath(), words[0])
	case c.annotations != "" && c.annotations != githubActions:
		return nil, fmt.Errorf("--annotations must be %s, not %q", githubActions, c.annotations)
	case !slices.Contains([]string{"text", "markdown", "json", "sarif"}, c.Format):
		return nil, fmt.Errorf("--format must be text, markdown, json or sarif, not %q", c.Format)
	case c.FailOn != "" && !slices.Contains(c.failOn, c.FailOn):
		return nil, fmt.Errorf("--fail-on must be one of %s, not %q", strings.Join(c.failOn, ", "), c.FailOn)
	}
	if c.ConfigFile != "" {
		c.ConfigFile = absolute(c.ConfigFile)
	}
	ctx, done := showProgress(cmd)
	report, err := a.daemonOnScreen(ctx, client("")).Report(ctx, c.ReportOptions)
	if errors.Is(err, daemon.ErrAbsent) {
		var session *server.Session
		if session, err = a.session(""); err == nil {
			report, err = session.Report(ctx, c.ReportOptions)
		}
	}
	if done(); report != nil {
		a.tell(cmd, report.Notices...)
	}
	return report, err
}

func (c *ciCommand) write(cmd *cobra.Command, report *server.Report) (err error) {
	if c.annotations != "" {
		cmd.PrintErr(report.Annotations)
	}
	if report.BaselineFile != "" {
		cmd.PrintErrln("trace: the baseline is saved in", report.BaselineFile)
	}
	if c.output != "" && c.output != "-" {
		return os.WriteFile(c.output, []byte(report.Text), 0o644)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), report.Text)
	return err
}
