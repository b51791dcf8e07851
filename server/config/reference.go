package config

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/jsonc"
)

// guide is the part of the reference that is not about single settings.
//
//go:embed guide.md
var guide string

// Reference returns the manual page of the configuration, in Markdown.
func Reference() []byte {
	var out strings.Builder
	out.WriteString("<!-- Made by `make config-docs` from server/config: edit guide.md or the tags of the settings. -->\n\n" + guide)
	d := defined()
	var top, variables []*field
	for _, f := range d.settings {
		if f.envOnly {
			variables = append(variables, f)
		} else if !strings.Contains(f.key, ".") {
			top = append(top, f)
		}
	}
	out.WriteString("\n## Settings\n")
	writeTable(&out, top)
	for _, section := range d.root.members {
		if section.isSection() {
			fmt.Fprintf(&out, "\n### %s\n\n%s\n", section.key, section.tag.Get("doc"))
			writeTable(&out, slices.DeleteFunc(section.leaves(nil), func(f *field) bool { return f.envOnly }))
		}
	}
	out.WriteString("\n### Environment only\n")
	writeTable(&out, variables)
	out.WriteString("\n## Keys that have no effect\n\nThese keys of trace-mcp are accepted with any value, so that its files load unchanged.\n\n| Section | Keys |\n| --- | --- |\n")
	for _, row := range unusedKeys {
		section := strings.Replace("`"+row.section+"`", "``", "top level", 1)
		fmt.Fprintf(&out, "| %s | `%s` |\n", section, strings.ReplaceAll(row.names, " ", "`, `"))
	}
	return []byte(out.String())
}

func writeTable(out *strings.Builder, settings []*field) {
	if len(settings) == 0 {
		return
	}
	out.WriteString("\n| Key | Values | Default | Meaning |\n| --- | --- | --- | --- |\n")
	for _, f := range settings {
		writeRow(out, f.key, f)
		if f.item != nil && f.item.isSection() {
			for _, part := range f.item.leaves(nil) {
				writeRow(out, f.key+".*"+strings.TrimPrefix(part.key, f.key), part)
			}
		}
	}
}

func writeRow(out *strings.Builder, key string, f *field) {
	cells := []string{"`" + strings.TrimPrefix(key, "!") + "`", f.allowed(), "", strings.Join(f.notes(), " ")}
	if initial := f.initial(); initial != nil && !strings.HasPrefix(key, "!") {
		cells[2] = "`" + jsonc.Compact(initial) + "`"
	} else if f.allowed() == "true or false" {
		cells[2] = "`false`"
	}
	for i, cell := range cells {
		cells[i] = strings.NewReplacer("|", `\|`, "**", `\*\*`, "$", `\$`).Replace(cell)
		if i == 2 {
			cells[i] = strings.ReplaceAll(cell, "|", `\|`)
		}
	}
	fmt.Fprintf(out, "| %s |\n", strings.Join(cells, " | "))
}

// notes returns the sentences that describe a setting.
func (f *field) notes() []string {
	notes := []string{f.tag.Get("doc")}
	for i, name := range f.list("env") {
		if name, negated := strings.CutPrefix(name, "!"); negated && (!f.envOnly || i > 0) {
			notes = append(notes, "`"+name+"=1` turns it off.")
		} else if !f.envOnly || i > 0 {
			notes = append(notes, "Variable: `"+name+"`.")
		}
	}
	if names := f.list("fallback"); names != nil {
		notes = append(notes, "If unset: `"+strings.Join(names, "`, `")+"`.")
	}
	if f.is("lenient") {
		notes = append(notes, "A wrong value is a warning, and means the default.")
	}
	switch {
	case f.envOnly:
	case f.trust == trustNeeded:
		notes = append(notes, "*Needs trust.*")
	case f.trust == trustAdds:
		notes = append(notes, "*Adds without trust.*")
	case f.trust == trustNever:
		notes = append(notes, "*Your own file only.*")
	case f.tag.Get("format") == "path":
		notes = append(notes, "*Needs trust outside the project.*")
	}
	return notes
}
