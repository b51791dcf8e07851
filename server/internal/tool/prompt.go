package tool

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

// A Prompt is a task that a person picks in the client. It comes with the answers that the task starts from.
type Prompt struct {
	Name, Description string
	Params            []Param
	// Task and the string arguments of Steps may hold {name}, for the parameter of that name.
	Task  string
	Steps []Step
}

// A Param is one that a prompt takes.
type Param struct {
	Name, Description string
	Required          bool
	// Absent is what Task says for one that is not given.
	Absent string
}

// A Step is a call whose answer is part of a prompt. It is left out if the session lacks the tool.
type Step struct {
	Tool string
	Args Args
	// If names a parameter without which the step is left out.
	If string
}

// promptTokens is what the answers in a prompt share.
const promptTokens = 8000

// Prompt returns the text of a prompt. Nothing that changes anything is called for it.
func (s *Session) Prompt(ctx context.Context, p *Prompt, given map[string]string) (string, error) {
	var inTask, inArgs []string
	for _, param := range p.Params {
		value := given[param.Name]
		if value == "" && param.Required {
			return "", fmt.Errorf("the prompt %s needs the argument %s: %s", p.Name, param.Name, param.Description)
		}
		inTask, inArgs = append(inTask, "{"+param.Name+"}", cmp.Or(value, param.Absent)), append(inArgs, "{"+param.Name+"}", value)
	}
	text, fill := strings.NewReplacer(inTask...).Replace(p.Task), strings.NewReplacer(inArgs...).Replace
	for _, step := range p.Steps {
		alias, ok := s.Host.Catalog.find(step.Tool)
		if !ok || !s.allows(alias) || alias.Tool.Effect != Reads || step.If != "" && given[step.If] == "" {
			continue
		}
		args := Args{repoPath: given[repoPath]}
		for name, value := range step.Args {
			if args[name] = value; isString(value) {
				args[name] = fill(value.(string))
			}
		}
		text += "\n\n## " + step.Tool + "\n" + s.CallWithin(ctx, step.Tool, args, promptTokens/len(p.Steps)).Text
	}
	return text, nil
}

func isString(value any) bool {
	_, ok := value.(string)
	return ok
}
