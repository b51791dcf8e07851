package agentdata

import (
	"fmt"
	"strings"
	"time"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// A Detail is how many bytes of a decision's content are shown. Only Whole shows where it came from.
type Detail int

// The details.
const (
	TitleOnly Detail = 0
	Brief     Detail = 200
	Listed    Detail = 600
	Whole     Detail = 4 * decision.MaxContent
)

// Decisions returns the list of some decisions.
func Decisions(env *tool.Env, s answer.Section, decisions []decision.Decision, detail Detail) answer.Part {
	return answer.List(s, decisions, func(d decision.Decision) (string, any) { return Show(env, d, detail) })
}

// Show returns the text and the JSON of a decision.
func Show(env *tool.Env, d decision.Decision, detail Detail) (string, decision.Decision) {
	d.Anchor = nil
	if detail != Whole {
		d.Origin, d.Created, d.Hits = history.Origin{Session: d.Session}, time.Time{}, 0
		d.Content = strings.Join(strings.Fields(d.Content), " ")
	}
	if detail == Brief {
		d.Origin, d.Tags, d.Source, d.Confidence = history.Origin{}, nil, "", 0
	}
	if detail == TitleOnly {
		d.Content = ""
	} else {
		d.Content = answer.Message(d.Content, answer.Options{Budget: int(detail), Redact: env.Output.Redact})
	}
	heading, body := d.Title, d.Content
	// A mined title is the start of the content.
	if strings.HasPrefix(body, strings.TrimSuffix(heading, "…")) && detail != Whole {
		heading, body = body, ""
	}
	text := fmt.Sprintf("#%d %s (%s)", d.ID, heading, strings.Join(remarks(d), ", "))
	if body != "" {
		text += "\n  " + strings.ReplaceAll(body, "\n", "\n  ")
	}
	if d.Log != "" {
		text += fmt.Sprintf("\n  from %s session %s: %s at %d", d.Agent, d.Session, d.Log, d.Position)
	}
	return text, d
}

func remarks(d decision.Decision) []string {
	all := []string{d.Type, d.ValidFrom.Format(time.DateOnly)}
	add := func(when bool, remark string) {
		if when {
			all = append(all, remark)
		}
	}
	add(d.Name() != "", d.Name())
	add(d.Was != "", "was "+d.Was)
	add(d.Status != "" && d.Status != decision.OK, strings.ReplaceAll(d.Status, "_", " "))
	add(d.Branch != "", "only on "+d.Branch)
	add(d.Review == decision.Pending || d.Review == decision.Rejected, d.Review)
	add(!d.ValidUntil.IsZero(), "until "+d.ValidUntil.Format(time.DateOnly))
	return all
}

// Warn adds the warnings about logs to an answer, but not so many that they crowd it out.
func Warn(a *answer.Answer, logs int, warnings []string) {
	const most = 5
	if logs == 0 && len(warnings) == 0 {
		a.Warn("found no logs of Claude Code, Codex, Claw Code or Hermes; CLAUDE_CONFIG_DIR, CODEX_HOME and HERMES_HOME say where else to look")
	}
	a.Warnings = append(a.Warnings, warnings[:min(len(warnings), most)]...)
	if len(warnings) > most {
		a.Warn("%d more logs could not be read in full", len(warnings)-most)
	}
}
