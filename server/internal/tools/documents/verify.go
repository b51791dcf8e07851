// Package documents holds the tools that write and check documentation.
package documents

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/doccheck"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// VerifyDocs compares a document with the code.
var VerifyDocs = &tool.Tool{
	Name:        "verify_docs",
	Description: "Is this Markdown document still true to the code? Forward: its names, paths and links that lead nowhere. Reverse: public types and functions that it never mentions.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(verifyDocs),
}

type verifyInput struct {
	Path      string `json:"path" arg:"required"`
	Direction string `json:"direction" enum:"forward,reverse,both" default:"forward"`
	Scope     string `json:"scope" doc:"for reverse: the folder or glob that it should cover"`
	Compact   bool   `json:"compact" arg:"hidden"`
}

func verifyDocs(ctx context.Context, env *tool.Env, in verifyInput) (*answer.Answer, error) {
	document, err := env.Project.Rel(in.Path)
	if err != nil {
		return nil, err
	}
	if !env.Snapshot.Checkout().Has(document) {
		_, err := env.File(document)
		return nil, cmp.Or(err, fmt.Errorf("give the whole path of %s", document))
	}
	a := answer.New()
	if in.Direction != "reverse" {
		references, err := doccheck.References(ctx, env.Snapshot, document)
		if err != nil {
			return nil, err
		}
		checked := len(references)
		dead := slices.DeleteFunc(references, func(r doccheck.Reference) bool { return r.Dead == "" })
		a.Add(
			answer.Field("checked", fmt.Sprintf("%s checked, %d dead", answer.Count(checked, "reference"), len(dead)), checked),
			answer.Locations(answer.Section{Key: "dead"}, dead, func(r doccheck.Reference) answer.Location {
				return answer.Location{Path: document, Line: r.Line, Name: r.Text, Note: r.Dead}
			}),
		)
	}
	if in.Direction != "forward" {
		files, err := env.MainFiles(in.Scope)
		if err != nil {
			return nil, err
		}
		missing, total, err := doccheck.Unmentioned(env.Snapshot, document, files)
		if err != nil {
			return nil, err
		}
		a.Add(
			answer.Field("public", fmt.Sprintf("of %d public types and functions, %d are not mentioned", total, len(missing)), total),
			answer.Locations(answer.Section{Key: "unmentioned"}, missing, answer.Place),
		)
	}
	return a, nil
}
