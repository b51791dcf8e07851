// Package edits holds the tools that change source files.
package edits

import (
	"context"
	"fmt"

	"github.com/trace/trace/core/refactor"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// largeEdit is the number of files above which writing needs confirm_large.
const largeEdit = 20

// writing is the arguments that say whether an edit is written. Embed it in an input.
type writing struct {
	DryRun          bool   `json:"dry_run" default:"true" doc:"false writes the files"`
	PlanID          string `json:"plan_id" doc:"from a preview: write only if the edit is still that one"`
	ConfirmLarge    bool   `json:"confirm_large" doc:"write more than 20 files"`
	ConfirmDoubtful bool   `json:"confirm_doubtful" doc:"write although doubtful places stay unedited"`
}

// objection returns why a plan is not written as things stand, or "".
func (w writing) objection(plan *refactor.Plan) string {
	switch {
	case len(plan.Doubtful) > 0 && !w.ConfirmDoubtful:
		return "the doubtful places would stay as they are; read them, then pass confirm_doubtful"
	case len(plan.Files) > largeEdit && !w.ConfirmLarge:
		return fmt.Sprintf("that is more than %d files; pass confirm_large", largeEdit)
	}
	return ""
}

// outcome is the head of every answer.
type outcome struct {
	Applied bool   `json:"applied"`
	PlanID  string `json:"plan_id"`
	Files   int    `json:"files_changed"`
	Needs   string `json:"needs,omitempty"`
}

// carryOut makes a plan, and shows it or writes it.
func (w writing) carryOut(ctx context.Context, env *tool.Env, makePlan func(*refactor.Editor) (*refactor.Plan, error)) (*answer.Answer, error) {
	index, err := env.Project.Index()
	if err != nil {
		return nil, err
	}
	editor, err := refactor.Open(ctx, index)
	if err != nil {
		return nil, err
	}
	plan, err := makePlan(editor)
	if err != nil {
		return nil, fmt.Errorf("refused: %w", err)
	}
	o, files := outcome{PlanID: plan.ID(), Files: len(plan.Files), Needs: w.objection(plan)}, answer.Count(len(plan.Files), "file")
	head := fmt.Sprintf("would change %s; to write, pass dry_run=false and plan_id=%s", files, o.PlanID)
	switch {
	case len(plan.Files) == 0:
		head = "nothing to change"
	case w.DryRun && o.Needs != "":
		head += "; " + o.Needs
	case w.DryRun:
	case w.PlanID != "" && w.PlanID != o.PlanID:
		return nil, fmt.Errorf("refused: a file or an argument has changed since the preview %s; preview again", w.PlanID)
	case o.Needs != "":
		return nil, fmt.Errorf("refused: it would change %s, but %s%s", files, o.Needs, listOf(plan.Doubtful))
	default:
		if err := plan.Apply(ctx); err != nil {
			return nil, fmt.Errorf("no file was changed: %w", err)
		}
		o.Applied, head = true, "changed "+files
	}
	return show(env, plan, o, head), nil
}

func listOf(places []refactor.Place) (text string) {
	const most = 20
	for _, p := range answer.First(places, most) {
		text += fmt.Sprintf("\n%s:%d (%s)", p.Path, p.Line, p.Reason)
	}
	if len(places) > most {
		text += fmt.Sprintf("\n… %d more, which a preview lists", len(places)-most)
	}
	return text
}

func show(env *tool.Env, plan *refactor.Plan, o outcome, head string) *answer.Answer {
	hide := env.Session.Redactor().Text
	place := func(p refactor.Place) answer.Location {
		text, _ := env.Snapshot.Text(p.Path)
		return answer.Location{Path: p.Path, Line: p.Line, Note: p.Reason, Text: lineOf(hide(text.String()), p.Line)}
	}
	if o.Applied { // The files no longer have the lines that the places are of.
		place = func(p refactor.Place) answer.Location {
			return answer.Location{Path: p.Path, Line: p.Line, Note: p.Reason}
		}
	}
	a := answer.New(answer.Field("", head, o), answer.Locations(answer.Section{Key: "doubtful", Title: "doubtful, not edited", Weight: 3}, plan.Doubtful, place))
	if o.Applied {
		a.Add(answer.List(answer.Section{Key: "files"}, plan.Files, func(f refactor.File) (string, any) { return titleOf(f), f.NewPath }))
	} else {
		a.Add(diffOf(plan.Files, hide))
	}
	a.Add(answer.Locations(answer.Section{Key: "mentions", Title: "mentions, not edited"}, plan.Mentions, place))
	for _, note := range plan.Notes {
		a.Warn("%s", note)
	}
	return a
}
