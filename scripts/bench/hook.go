package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"
)

// measureHooks times `trace hook` as a whole process, with the daemon running. Each run is a session of its own.
func measureHooks(ctx context.Context, t *trial) error {
	type object = map[string]any
	const repeats = 30
	call := func(event, command string) object {
		return object{"hook_event_name": event, "tool_name": "Bash", "tool_input": object{"command": command},
			"tool_response": object{"stdout": strings.Repeat("   Compiling a\n   Compiling b\n", 500)}}
	}
	name := t.corpus.symbols[0]
	hooks := []struct {
		row        *row
		name, want string
		event      object
	}{
		{t.table.row("guard hook, silent, ms", median), "guard", "", call("PreToolUse", "rg "+name)},
		{t.table.row("guard hook with the graph's answer, ms", median), "guard", "find_usages", call("PreToolUse", `rg '`+name+`\('`)},
		{t.table.row("mirror hook, 1,000 lines, ms", median), "mirror", "updatedToolOutput", call("PostToolUse", "make")},
		{t.table.row("prompt hook, ms", median), "prompt", "", object{"hook_event_name": "UserPromptSubmit", "prompt": "Explain the design behind " + name}},
		{t.table.row("session-start hook, ms", median), "session-start", "", object{"hook_event_name": "SessionStart", "source": "startup"}},
	}
	return t.rounds(1, func(s *subject) error {
		if s.program != trace {
			return nil
		}
		return s.withDaemon(ctx, func() error {
			for i := range repeats * len(hooks) {
				h := hooks[i%len(hooks)]
				h.event["session_id"] = fmt.Sprint(i)
				event, _ := json.Marshal(h.event) // It holds plain values.
				var out bytes.Buffer
				cmd := s.command(ctx, s.binary, "hook", h.name)
				cmd.Stdin, cmd.Stdout = bytes.NewReader(event), &out
				start := time.Now()
				if err := cmd.Run(); err != nil || !strings.Contains(out.String(), h.want) {
					return errors.Join(fmt.Errorf("the hook %s printed %q", h.name, &out), err)
				}
				h.row.add(s, milliseconds(time.Since(start)))
			}
			return nil
		})
	})
}
