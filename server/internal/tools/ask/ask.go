// Package ask holds the agent that answers questions about a project with the user's language model.
package ask

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/agents/dialog"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

const agentName = "ask_agent"

// Agent answers a question.
var Agent = &tool.Tool{
	Name: agentName,
	Description: "How does this work? The user's language model reads the code with trace's tools and answers, citing path:line. " +
		"It may ask back. Pass the session_id of an answer to follow it up. Needs a provider under ai.",
	Scope: tool.Graph, Effect: tool.Adds, Tokens: 4000, Presets: tool.Core,
	When:    func(_ context.Context, s *tool.Session, _ *graph.Snapshot) bool { return ai.IsConfigured(s) },
	Handler: tool.Handle(ask),
}

type askInput struct {
	Query    string `json:"query" arg:"required" also:"question"`
	Session  string `json:"session_id"`
	MaxSteps int    `json:"max_steps" default:"8" min:"0" max:"30" doc:"tool calls"`
	Context  int    `json:"context_tokens" default:"2000" min:"100" max:"20000" doc:"of code that goes with the question"`
}

const longestQuery = 20000

type result struct {
	Answer        string     `json:"answer"`
	Clarification string     `json:"clarification,omitempty"`
	Citations     []citation `json:"citations"`
	Session       string     `json:"session_id"`
	Steps         []string   `json:"steps"`
	Model         string     `json:"model"`
}

func ask(ctx context.Context, env *tool.Env, in askInput) (*answer.Answer, error) {
	model, err := ai.Thinker(env.Session)
	if err != nil {
		return nil, err
	} else if len(in.Query) > longestQuery {
		return nil, fmt.Errorf("a query may have at most %d bytes", longestQuery)
	}
	dialogs, inquiry, said := agentdata.Dialogs(env), tool.InquiryOf(ctx, agentName), in.Query
	if inquiry != nil && inquiry.Replied {
		in.Session, said = inquiry.State, strings.TrimSpace(inquiry.Reply)
	}
	l := &loop{env: env, model: model, input: in}
	if in.Session != "" {
		if l.past, err = dialogs.Turns(in.Session); err != nil {
			return nil, err
		}
	}
	turn := dialog.Turn{Kind: dialog.Declined, Question: "(declined to say)", Reply: "The question is ambiguous, and was not clarified, so it has no answer."}
	if said != "" {
		if turn, err = l.run(ctx, said); err != nil {
			return nil, err
		}
	}
	r := result{Steps: append([]string{}, l.steps...), Model: model.Model, Citations: []citation{}}
	var invented []string
	if turn.Kind == dialog.AskedBack {
		r.Clarification = turn.Reply
	} else {
		turn.Reply, r.Citations, invented = checkCitations(env.Snapshot, turn.Reply)
		r.Answer = turn.Reply
	}
	if r.Session, err = dialogs.Add(in.Session, turn); err != nil {
		return nil, err
	}
	if inquiry != nil {
		inquiry.Question, inquiry.State = env.Session.Redactor().Text(r.Clarification), r.Session
	}
	a := answer.New(answer.Field("", turn.Reply+"\n\nsession_id: "+r.Session, r))
	if len(invented) > 0 {
		a.Warn("the model cited places that do not exist, which were taken out: %s", strings.Join(invented, ", "))
	} else if turn.Kind == dialog.Answered && len(r.Citations) == 0 {
		a.Warn("the answer cites no code")
	}
	return a, nil
}

// mayAskBack is false right after a clarifying question, and for good once one was declined.
func mayAskBack(past []dialog.Turn) bool {
	return (len(past) == 0 || past[len(past)-1].Kind != dialog.AskedBack) && !slices.ContainsFunc(past, func(t dialog.Turn) bool { return t.Kind == dialog.Declined })
}
