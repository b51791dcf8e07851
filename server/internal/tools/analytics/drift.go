package analytics

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/spell"
	"github.com/trace/trace/server/internal/tool"
)

// drift finds the names in instructions that no longer name anything.
type drift struct {
	env                   *tool.Env
	paths, symbols, tools *regexp.Regexp
}

func newDrift(env *tool.Env) drift {
	return drift{env,
		regexp.MustCompile("(?:`|\\]\\()((?:\\./)?(?:\\.?[\\pL\\d_-]+/)+(?:[\\pL\\d_.-]+\\.[a-z]\\w*)?)(?::\\d+)?[`)]"),
		regexp.MustCompile("`([A-Za-z_][\\w.]*)\\(\\)`|`([A-Z][a-z0-9]+(?:[A-Z][a-z0-9]+)+(?:\\.[A-Za-z_]\\w{4,})?)`"),
		regexp.MustCompile(`mcp__(trace|trace-mcp)__(\w+)`)}
}

func (d drift) in(line, file string, inProject bool) (issues []configIssue) {
	nearest := func(names []string) string {
		if len(names) == 0 {
			return ""
		}
		return "perhaps " + strings.Join(names[:min(len(names), 3)], " or ")
	}
	for _, m := range d.tools.FindAllStringSubmatch(line, -1) {
		if catalog := d.env.Session.Host.Catalog; catalog.Tool(m[2]) == nil && !strings.HasSuffix(m[2], "_") {
			issues = append(issues, configIssue{Kind: "dead_tool", Issue: "trace has no tool " + m[2], Fix: nearest(spell.Nearest(m[2], slices.Values(catalog.Names()), 3))})
		} else if m[1] != "trace" {
			issues = append(issues, configIssue{Kind: "dead_tool", Issue: m[0] + " has the prefix of trace-mcp", Fix: "write mcp__trace__" + m[2]})
		}
	}
	if !inProject {
		return issues
	}
	for _, m := range d.paths.FindAllStringSubmatch(line, -1) {
		if moved, gone := d.isGone(m[1], file); gone {
			issues = append(issues, configIssue{Kind: "dead_path", Issue: m[1] + " does not exist", Fix: nearest(moved)})
		}
	}
	for _, m := range d.symbols.FindAllStringSubmatch(line, -1) {
		_, err := d.env.Snapshot.Lookup(m[1] + m[2])
		if failure, ok := errors.AsType[*graph.LookupError](err); ok && !failure.Ambiguous && d.env.Session.Host.Catalog.Tool(m[1]) == nil {
			var names []string
			for _, choice := range failure.Choices {
				names = append(names, choice.Name())
			}
			issues = append(issues, configIssue{Kind: "dead_symbol", Issue: "the code neither declares nor uses " + m[1] + m[2], Fix: nearest(slices.Compact(names))})
		}
	}
	return issues
}

// isGone accepts a path from the root, from the file's folder or from any other. moved has the files of the same name.
func (d drift) isGone(name, file string) (moved []string, gone bool) {
	for _, from := range []string{"", path.Dir(file)} {
		if _, err := os.Stat(filepath.Join(d.env.Project.Root, from, name)); err == nil {
			return nil, false
		}
	}
	for _, other := range d.env.Snapshot.Checkout().Below(".") {
		if strings.Contains(other, "/"+name) {
			return nil, false
		} else if path.Base(other) == path.Base(name) {
			moved = append(moved, other)
		}
	}
	return moved, true
}
