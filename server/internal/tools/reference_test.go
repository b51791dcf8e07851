package tools

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/mcp"
	"github.com/trace/trace/server/internal/tool"
)

var update = flag.Bool("update", false, "rewrite the snapshots and the reference")

// TestReferenceIsCurrent makes each change of what clients are told a diff to review.
func TestReferenceIsCurrent(t *testing.T) {
	catalog, settings := Catalog(), config.Defaults(nil)
	session, err := tool.NewSession(&tool.Host{Catalog: catalog}, &settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"../../../docs/tools.md": readText("testdata/guide.md") + reference(catalog)}
	snapshots, _ := filepath.Glob("testdata/schemas/*.json")
	for _, path := range snapshots {
		want[filepath.ToSlash(path)] = ""
	}
	for _, each := range catalog.Tools {
		data, _ := json.MarshalIndent(mcp.Describe(session, each), "", " ")
		want["testdata/schemas/"+each.Name+".json"] = string(data) + "\n"
	}
	for path, text := range want {
		switch {
		case readText(path) == text:
		case !*update:
			t.Errorf("%s is out of date; run `make tool-docs`", path)
		case text == "":
			err = os.Remove(path)
		default:
			err = os.WriteFile(path, []byte(text), 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func readText(path string) string {
	data, _ := os.ReadFile(path)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// reference has no counts and one row for each thing, so that changes from several branches merge.
func reference(catalog *tool.Catalog) string {
	var page strings.Builder
	row := func(cells ...string) {
		for _, cell := range cells {
			page.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
		}
		page.WriteString("|\n")
	}
	table := func(heading string, columns ...string) {
		page.WriteString("\n" + heading)
		row(columns...)
		row(slices.Repeat([]string{"---"}, len(columns))...)
	}
	table("## Resources\n\n", "URI", "Content")
	for _, r := range catalog.Resources {
		row(code(r.URI), r.Description)
	}
	table("## Prompts\n\nEach comes with the answers that its task starts from. A star marks what is required.\n\n", "Prompt", "Arguments", "Task")
	for _, p := range catalog.Prompts {
		var params []string
		for _, param := range p.Params {
			params = append(params, starred(param.Name, param.Required))
		}
		row(code(p.Name), strings.Join(params, ", "), p.Description)
	}
	table("## Other names\n\nThese names of trace-mcp and trelix can be called, and are never listed.\n\n", "Name", "Runs")
	for _, a := range slices.SortedFunc(slices.Values(catalog.Aliases), func(a, b tool.Alias) int { return cmp.Compare(a.Name, b.Name) }) {
		row(code(a.Name), link(a.Tool)+implied(a))
	}
	for _, r := range catalog.Retired {
		row(code(r.Name), "nothing, as it is retired; "+r.Successor)
	}
	table("## Presets\n\n`full` has every tool.\n\n", "Tool", "Answers", "Presets")
	for _, t := range catalog.Tools {
		var presets []string
		for i, name := range tool.PresetNames {
			if t.Presets&^tool.Full&(1<<i) != 0 {
				presets = append(presets, name)
			}
		}
		row(link(t), t.Question(), strings.Join(presets, ", "))
	}
	effects := map[tool.Effect]string{
		tool.Reads: "Read-only.", tool.Adds: "Stores something, and loses nothing.", tool.Overwrites: "May change or delete data.", tool.Relays: "Runs other tools.",
	}
	page.WriteString("\n## Reference\n")
	for _, t := range catalog.Tools {
		fmt.Fprintf(&page, "\n### %s\n\n%s\n\n%s The default budget is %d tokens.\n", t.Name, t.Description, effects[t.Effect], cmp.Or(t.Tokens, tool.DefaultTokens))
		schema := t.Handler.Schema()
		if len(schema.Order) > 0 {
			table("", "Argument", "Type", "Notes")
		}
		for _, name := range schema.Order {
			row(starred(name, slices.Contains(schema.Required, name)), typeOf(schema.Properties[name]), notes(schema.Properties[name]))
		}
		if unlisted := schema.Unlisted(); len(unlisted) > 0 {
			fmt.Fprintf(&page, "\nAlso accepted: `%s`.\n", strings.Join(unlisted, "`, `"))
		}
	}
	return page.String()
}

func code(text string) string  { return "`" + text + "`" }
func link(t *tool.Tool) string { return fmt.Sprintf("[`%s`](#%[1]s)", t.Name) }

func starred(name string, required bool) string {
	if required {
		return code(name) + `\*`
	}
	return code(name)
}

func implied(a tool.Alias) (text string) {
	for _, name := range slices.Sorted(maps.Keys(a.Set)) {
		text += fmt.Sprintf(", `%s` %v", name, a.Set[name])
	}
	for _, name := range slices.Sorted(maps.Keys(a.Rename)) {
		if a.Rename[name] == "" {
			text += fmt.Sprintf(", `%s` ignored", name)
		} else {
			text += fmt.Sprintf(", `%s` as `%s`", name, a.Rename[name])
		}
	}
	return text
}

func typeOf(s *tool.Schema) string {
	switch {
	case s.Items != nil:
		return "list of " + typeOf(s.Items)
	case len(s.Enum) > 0:
		return code(strings.Join(s.Enum, "`, `"))
	case len(s.Order) > 0:
		return code("{" + strings.Join(s.Order, ", ") + "}")
	}
	return cmp.Or(s.Type, "any")
}

func notes(s *tool.Schema) string {
	if s.Default == nil {
		return s.Description
	}
	return strings.TrimPrefix(fmt.Sprintf("%s; default %v", s.Description, s.Default), "; ")
}
