package security

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core/sbom"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GenerateSBOM lists the packages of the lock files.
var GenerateSBOM = &tool.Tool{
	Name:        "generate_sbom",
	Description: "Which packages does the project depend on? Their versions from its lock files, as a list or as a CycloneDX or SPDX document.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Security,
	Tokens:  8000,
	Handler: tool.Handle(generateSBOM),
}

type sbomInput struct {
	Format     string `json:"format" enum:"text,json,cyclonedx,spdx" default:"text"`
	Dev        bool   `json:"include_dev"`
	Transitive bool   `json:"include_transitive" default:"true"`
	Scope      string `json:"scope" doc:"folder, glob or part of the path of lock files"`
}

func generateSBOM(_ context.Context, env *tool.Env, in sbomInput) (a *answer.Answer, err error) {
	options := sbom.Options{Dev: in.Dev, DirectOnly: !in.Transitive}
	if in.Scope != "" {
		if options.Files, err = scopeTest(env, in.Scope); err != nil {
			return nil, err
		}
	}
	bill := sbom.Read(env.Snapshot.Checkout(), options)
	if in.Format == "text" || in.Format == "json" {
		if a = list(bill); len(bill.Packages) == 0 && len(bill.Files) > 0 && !in.Dev {
			a.Warn("packages for development are left out; pass include_dev")
		}
		a.JSON = in.Format == "json"
		return a, nil
	}
	document, err := bill.Document(in.Format, sbom.Origin{Tool: "trace", Version: env.Session.Host.Version, Time: time.Now()})
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(document)
	if size := len(encoded) + len(encoded)/50; err == nil && size > env.Output.Budget {
		err = fmt.Errorf("the document of %s has %d tokens, more than the token_budget (at most %d); run `trace sbom --format %s > FILE`, or pass include_transitive false",
			answer.Count(len(bill.Packages), "package"), size/tool.BytesPerToken+1, tool.MaxTokens, in.Format)
	}
	return answer.Record(document), err
}

func list(bill sbom.Bill) *answer.Answer {
	const shown = 5
	summary := answer.Count(len(bill.Packages), "package") + " in " + answer.JoinFirst(bill.Files, shown)
	if len(bill.Files) == 0 {
		summary = "no lock file was read"
	}
	isTransitive := func(p sbom.Package) int { return strings.Count(p.Relation, sbom.Transitive) }
	slices.SortStableFunc(bill.Packages, func(p, q sbom.Package) int { return isTransitive(p) - isTransitive(q) })
	more := func(int) string { return "pass include_transitive false, or raise token_budget" }
	a := answer.New(answer.Field("files", summary, append([]string{}, bill.Files...)), answer.List(answer.Section{Key: "packages", More: more}, bill.Packages, func(p sbom.Package) (string, any) {
		words := []string{p.Ecosystem, p.Name, p.Version, p.Relation, "", p.License}
		if p.Dev {
			words[4] = "dev"
		}
		return strings.Join(strings.Fields(strings.Join(words, " ")), " "), struct {
			sbom.Package
			URL string `json:"purl"`
		}{p, p.URL()}
	}))
	if a.Warnings = slices.Concat(bill.Failures, answer.First(bill.Gaps, shown)); len(bill.Gaps) > shown {
		a.Warn("and %s like these", answer.Count(len(bill.Gaps)-shown, "other file"))
	}
	return a
}
