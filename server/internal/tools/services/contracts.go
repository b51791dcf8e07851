package services

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core/service"
	"github.com/trace/trace/core/service/contract"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/topology"
)

// GetContract shows what a service promises.
var GetContract = &tool.Tool{
	Name:        "get_api_contract",
	Description: "What does this service's API take and return? The operations and types of its OpenAPI, Protobuf and GraphQL contracts, or else its routes.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Tokens:  4000,
	Handler: tool.Handle(getContract),
}

// GetDrift compares that with the code.
var GetDrift = &tool.Tool{
	Name:        "get_contract_drift",
	Description: "Where do this service's contracts, code and clients disagree? Operations without a handler, routes without a contract, stale copies and calls to nothing.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(getDrift),
}

// GetVersions shows how it came to be.
var GetVersions = &tool.Tool{
	Name:        "get_contract_versions",
	Description: "Which changes to this service's contracts broke clients? Their versions in git, with what is not committed first.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(getVersions),
}

type serviceInput struct {
	Service string `json:"service" arg:"required"`
}

// open returns the service, and an answer that is to end with the problems.
func (in serviceInput) open(ctx context.Context, env *tool.Env) (*service.Map, *service.Service, *answer.Answer, error) {
	a := answer.New()
	m, err := topology.Map(ctx, env, a)
	if err != nil {
		return nil, nil, nil, err
	}
	s, err := find(m, in.Service)
	return m, s, a, err
}

type contractInput struct {
	serviceInput
	Type string `json:"contract_type" enum:"openapi,grpc,graphql"`
}

type contractRow struct {
	Path    string        `json:"path"`
	Type    contract.Type `json:"type"`
	Title   string        `json:"title,omitempty"`
	Version string        `json:"version,omitempty"`
}

type operationRow struct {
	Method string `json:"method"`
	Route  string `json:"route"`
	service.Place
	Request    string `json:"request,omitempty"`
	Response   string `json:"response,omitempty"`
	Deprecated bool   `json:"deprecated,omitempty"`
}

func getContract(ctx context.Context, env *tool.Env, in contractInput) (*answer.Answer, error) {
	m, s, a, err := in.open(ctx, env)
	if err != nil {
		return nil, err
	}
	contracts := where(s.Contracts, func(c *service.Contract) bool { return in.Type == "" || string(c.Type) == in.Type })
	var operations []operationRow
	var describer contract.Describer
	for _, c := range contracts {
		for _, op := range where(c.Operations, s.Serves) {
			at := service.Place{Path: c.File, Line: op.Line}
			operations = append(operations, operationRow{op.Method, c.Base + op.Path, at, describer.Describe(op.Input), describer.Describe(op.Output), op.Deprecated})
		}
	}
	if len(contracts) == 0 {
		for _, e := range s.Endpoints {
			if e.Protocol == service.HTTP && e.Code != (service.Place{}) && (in.Type == "" || in.Type == string(contract.OpenAPI)) {
				operations = append(operations, operationRow{Method: e.Method, Route: e.Path, Place: e.Code})
			}
		}
		a.Add(answer.Note("%s has no such contract; its routes stand for one: %d", s.Name, len(operations)))
	}
	a.Add(answer.List(answer.Section{Key: "contracts"}, contracts, func(c *service.Contract) (string, any) {
		return strings.TrimSpace(fmt.Sprintf("%s (%s) %s %s", c.File, c.Type, c.Title, c.Version)), contractRow{c.File, c.Type, c.Title, c.Version}
	}))
	a.Add(answer.List(answer.Section{Key: "operations", Title: "operations", Weight: 2}, operations, func(op operationRow) (string, any) {
		text := op.Method + " " + op.Route
		if len(contracts) == 0 {
			return fmt.Sprintf("%s at %s:%d", text, op.Path, op.Line), op
		} else if op.Deprecated {
			text = "(deprecated) " + text
		}
		return fmt.Sprintf("%s %s -> %s", text, cmp.Or(op.Request, "{}"), cmp.Or(op.Response, "{}")), op
	}))
	a.Add(answer.List(answer.Section{Key: "types", Title: "types"}, describer.Types(), func(t [2]string) (string, any) {
		return t[0] + " " + t[1], map[string]string{"name": t[0], "definition": t[1]}
	}), problemsPart(m.Problems))
	return a, nil
}

func getDrift(ctx context.Context, env *tool.Env, in serviceInput) (*answer.Answer, error) {
	m, s, a, err := in.open(ctx, env)
	if err != nil {
		return nil, err
	}
	drift, unchecked := m.Drift(s)
	for _, protocol := range unchecked {
		a.Warn("no handler was found for any %s operation in the contracts of %s: it has none, or its framework is not known", protocol, s.Name)
	}
	summary := fmt.Sprintf("%s in %s of %s, against %s", answer.Count(len(drift), "difference"), answer.Count(len(s.Endpoints), "endpoint"), s.Name, answer.Count(len(s.Contracts), "contract"))
	a.Add(answer.Field("", summary, map[string]int{"endpoints": len(s.Endpoints), "contracts": len(s.Contracts)}))
	a.Add(answer.List(answer.Section{Key: "drift", Weight: 4}, drift, func(d service.Drift) (string, any) {
		return answer.Location{Path: d.Path, Line: d.Line, Name: d.Endpoint, Note: string(d.Kind), Text: d.Detail}.String(), d
	}), problemsPart(m.Problems))
	return a, nil
}

type versionsInput struct {
	serviceInput
	Limit int `json:"limit" default:"10" min:"1" max:"200"`
}

type versionRow struct {
	Path     string            `json:"path"`
	Commit   string            `json:"commit,omitempty"`
	Time     time.Time         `json:"time,omitzero"`
	Subject  string            `json:"subject,omitempty"`
	Version  string            `json:"version,omitempty"`
	First    bool              `json:"first,omitempty"`
	Breaking int               `json:"breaking"`
	Changes  []contract.Change `json:"changes"`
	Omitted  int               `json:"changes_omitted,omitempty"`
	Problem  *contract.Problem `json:"problem,omitempty"`
}

func getVersions(ctx context.Context, env *tool.Env, in versionsInput) (*answer.Answer, error) {
	m, s, a, err := in.open(ctx, env)
	if err != nil {
		return nil, err
	}
	var versions []service.Version
	for _, c := range s.Contracts {
		own, err := s.Versions(ctx, c, in.Limit)
		if err != nil {
			a.Warn("%s has no history: %v", c.File, err)
		}
		versions = append(versions, own...)
	}
	if len(s.Contracts) == 0 {
		a.Warn("%s has no contract file; get_changed_symbols shows changes to its handlers", s.Name)
	}
	now := time.Now()
	slices.SortStableFunc(versions, func(v, w service.Version) int { return cmp.Or(w.Time, now).Compare(cmp.Or(v.Time, now)) })
	shown := max(env.Output.Budget/bytesPerChange/max(min(len(versions), in.Limit), 1), 1)
	a.Add(answer.List(answer.Section{Key: "versions", Title: "versions", Weight: 4}, answer.First(versions, in.Limit), func(v service.Version) (string, any) {
		return showVersion(v, shown)
	}), problemsPart(m.Problems))
	return a, ctx.Err()
}

// bytesPerChange is about what one takes of an answer.
const bytesPerChange = 100

func showVersion(v service.Version, shown int) (string, any) {
	row := versionRow{Path: v.File, Commit: v.Commit, Time: v.Time, Subject: v.Subject, Version: v.Label, First: v.IsFirst, Problem: v.Problem}
	row.Breaking = len(where(v.Changes, func(c contract.Change) bool { return c.Breaking }))
	row.Changes, row.Omitted = append([]contract.Change{}, answer.First(v.Changes, shown)...), max(len(v.Changes)-shown, 0)
	text := v.File + " not committed"
	if v.Commit != "" {
		text = fmt.Sprintf("%s %.8s %s %q", v.File, v.Commit, v.Time.Format(time.DateOnly), v.Subject)
	}
	switch {
	case v.Problem != nil:
		text += ": broken, " + v.Problem.Error()
	case v.IsFirst:
		text += ": the first"
	default:
		text += fmt.Sprintf(": %s, %d breaking", answer.Count(len(v.Changes), "change"), row.Breaking)
	}
	for _, c := range row.Changes {
		text += "\n  " + map[bool]string{true: "BREAKING "}[c.Breaking] + strings.TrimPrefix(c.Operation+" - "+c.What, " - ")
	}
	if row.Omitted > 0 {
		text += fmt.Sprintf("\n  … %d more: raise token_budget or lower limit", row.Omitted)
	}
	return text, row
}
