package startup

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/document"
)

// A Request names a recommendation.
type Request struct {
	Kind   string `json:"kind" arg:"required" enum:"unusedMcpServer,unusedSkill,duplicateInstructions"`
	Target string `json:"target" arg:"required"`
}

func (r Request) names(rec Recommendation) bool { return rec.Kind == r.Kind && rec.Target == r.Target }

func settingsFile(s *config.Settings) string {
	return config.RealPath(filepath.Join(s.ClaudeDir(), "settings.json"))
}

// setAsideApplied is needed because the logs show what was turned off as unused until five more sessions have started.
func (r *Report) setAsideApplied(s *config.Settings) {
	path := settingsFile(s)
	raw, _ := change.Read(path) // Applying tells what is wrong with the file.
	text := change.Text(raw)
	r.Recommendations = slices.DeleteFunc(r.Recommendations, func(rec Recommendation) bool {
		after, err := Request{rec.Kind, rec.Target}.turnOff(path, text)
		if err != nil || after != text {
			return false
		}
		r.applied = append(r.applied, rec)
		return true
	})
}

// Edits returns the files that following some of the report's recommendations would change. It refuses anything that the report does not recommend.
func (r *Report) Edits(s *config.Settings, requests []Request) (files []*change.File, err error) {
	for _, request := range requests {
		i := slices.IndexFunc(r.Recommendations, request.names)
		if slices.ContainsFunc(r.applied, request.names) {
			continue
		} else if i < 0 {
			return nil, fmt.Errorf("the audit does not recommend %s for %q; get_startup_context_audit lists what it does", request.Kind, request.Target)
		} else if request.Kind == UnusedSkill && strings.Contains(request.Target, ":") {
			return nil, fmt.Errorf("%s comes with a plugin; turn that off with /plugin", request.Target)
		}
		path := settingsFile(s)
		edit := func(text string) (string, error) { return request.turnOff(path, text) }
		if request.Kind == Duplicate {
			path, edit = request.Target, withoutLines(r.Recommendations[i].repeats)
		}
		at := slices.IndexFunc(files, func(f *change.File) bool { return f.Path == path })
		if at < 0 {
			file, err := change.Open(path)
			if err != nil {
				return nil, err
			}
			at, files = len(files), append(files, file)
		}
		if err := files[at].Edit(edit); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(files, func(f *change.File) bool { return !f.Changed() }), nil
}

// turnOff deletes nothing. It leaves .claude.json alone, which Claude Code rewrites too often for a rollback.
func (r Request) turnOff(path, text string) (string, error) {
	d, err := document.ParseJSON(path, text)
	if err != nil {
		return "", err
	}
	const deniedKey = "deniedMcpServers"
	denied, _ := d.Value(deniedKey).([]any)
	if entry := map[string]string{"serverName": r.Target}; r.Kind == UnusedSkill {
		err = d.Set("user-invocable-only", "skillOverrides", r.Target)
	} else if serverSubject(r.Target).name != r.Target {
		err = fmt.Errorf("%s comes with a plugin or a connector; turn it off with /mcp", r.Target)
	} else if !slices.ContainsFunc(denied, func(old any) bool { return document.Equal(old, entry) }) {
		err = d.Append(entry, deniedKey)
	}
	return string(d.Bytes()), err
}
