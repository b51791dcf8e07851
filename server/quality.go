package server

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/gates"
)

// ReportOptions say what a check or a review is of, and when it fails.
type ReportOptions struct {
	// Review judges a change. Otherwise the quality gates are run, with a Base only on what has changed.
	Review bool
	// Base is a revision, or empty for the default branch. Head is one too, or empty for the files on disk.
	Base, Head string
	// ConfigFile, if set, holds gates in place of those of the settings.
	ConfigFile string
	// Format is "text", "markdown", "json" or "sarif".
	Format string
	// FailOn is "error", "warning" or "none", or for a review a risk.
	FailOn string
	// SaveBaseline and FailRegression are for a review.
	SaveBaseline, FailRegression bool
}

// A Report is the outcome of a check or a review, without secrets.
type Report struct {
	Text string
	// Annotations has its findings as the commands of GitHub Actions.
	Annotations string
	// Failure says why it fails, or is empty.
	Failure string
	// BaselineFile is where one was saved.
	BaselineFile string
	// Notices are those of the index.
	Notices []string
}

// Report checks or reviews the session's project as it is now.
func (s *Session) Report(ctx context.Context, o ReportOptions) (*Report, error) {
	p, err := s.Project()
	if err != nil {
		return nil, err
	}
	snapshot, err := p.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	run := s.check
	if o.Review {
		run = s.review
	}
	r, err := run(ctx, s.Upgraded(snapshot), o)
	if err != nil {
		return nil, err
	}
	r.Notices = p.Notices()
	return r, nil
}

func (s *Session) check(ctx context.Context, snapshot *graph.Snapshot, o ReportOptions) (*Report, error) {
	subject, settings, err := s.subject(ctx, snapshot, o)
	if err != nil {
		return nil, err
	}
	settings.FailOn = cmp.Or(o.FailOn, settings.FailOn)
	check, err := subject.Check(ctx, settings, o.Base != "")
	if err != nil {
		return nil, err
	}
	r, err := s.report(o.Format, check)
	if check.Verdict == gates.Fail {
		r.Failure = "the quality gates fail"
	}
	return r, err
}

func (s *Session) review(ctx context.Context, snapshot *graph.Snapshot, o ReportOptions) (*Report, error) {
	subject, settings, err := s.subject(ctx, snapshot, o)
	if err != nil {
		return nil, err
	}
	failsByGates, leastRisk := o.FailOn == "error" || o.FailOn == "warning", slices.Index(gates.Risks, o.FailOn)
	if failsByGates {
		settings.FailOn = o.FailOn
	}
	review, err := subject.Review(ctx, settings)
	if err == nil && o.FailRegression {
		review.Regressions, err = subject.Regressions(ctx)
	}
	if err != nil {
		return nil, err
	}
	r, err := s.report(o.Format, review)
	switch {
	case failsByGates && len(review.Broken) > 0:
		r.Failure = "the change breaks " + answer.Count(len(review.Broken), "use")
	case failsByGates && review.Check.Verdict == gates.Fail:
		r.Failure = "the quality gates fail"
	case leastRisk >= 0 && len(review.Files) > 0 && slices.Index(gates.Risks, review.Risk) >= leastRisk:
		r.Failure = "the risk is " + review.Risk
	case len(review.Regressions) > 0:
		r.Failure = "there are more faults than in the baseline"
	}
	if err == nil && o.SaveBaseline && len(review.Regressions) == 0 {
		r.BaselineFile, err = subject.SaveBaseline(ctx)
	}
	return r, err
}

func (s *Session) subject(ctx context.Context, snapshot *graph.Snapshot, o ReportOptions) (subject *gates.Subject, settings config.QualityGates, err error) {
	if settings = s.tools.Settings.QualityGates; o.ConfigFile != "" {
		if settings, err = config.ReadGates(o.ConfigFile); err != nil {
			return nil, settings, err
		}
	}
	if len(settings.Rules) == 0 {
		settings.Rules = gates.CommandDefaults()
	}
	project, err := s.Project()
	if err != nil {
		return nil, settings, err
	}
	subject = &gates.Subject{Snapshot: snapshot, Settings: s.tools.Settings, Base: o.Base, Head: o.Head}
	if subject.Index, err = project.Index(); err == nil && o.Head != "" {
		subject.Snapshot, err = subject.Index.At(ctx, o.Head)
	}
	return subject, settings, err
}

type reportable interface {
	Findings() []finding.Finding
	Page(markdown bool, redact func(string) string) string
}

func (s *Session) report(format string, outcome reportable) (*Report, error) {
	redact := s.tools.Redactor().Text
	r := &Report{Annotations: gates.Annotations(outcome.Findings(), redact)}
	var value any = outcome
	switch format {
	case "text", "markdown":
		r.Text = outcome.Page(format == "markdown", redact)
		return r, nil
	case "sarif":
		value = finding.SARIF(outcome.Findings())
	case "json":
	default:
		return r, fmt.Errorf("there is no format %q", format)
	}
	text, err := answer.Record(value).Render(answer.Options{JSON: true, Budget: math.MaxInt, Redact: redact})
	r.Text = text + "\n"
	return r, err
}
