package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// hook runs one for an event of a session, and returns what it printed.
func (m *machine) hook(dir, name, session string, event object, env ...string) string {
	event["session_id"], event["cwd"] = session, dir
	data, err := json.Marshal(event)
	m.check(err)
	cmd := m.command(dir, append(env, "trace", "hook", name)...)
	cmd.Stdin = strings.NewReader(string(data))
	out, err := cmd.CombinedOutput()
	m.check(err)
	return string(out)
}

func before(tool, field, value string) object {
	return object{"hook_event_name": "PreToolUse", "tool_name": tool, "tool_input": object{field: value}}
}

func TestGuardSteersACrawlAndLeavesAWayOn(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	m.write(shop, "long.py", "def long_one():\n"+strings.Repeat("    print('a line of some length')\n", 200))
	m.write(shop, "notes.md", strings.Repeat("charge them\n", 600))
	const passes, eager = "!hookSpecificOutput", "TRACE_MCP_GUARD_NAV_MIN=1"
	bash := func(session, command string, env ...string) string {
		return m.hook(shop, "guard", session, before("Bash", "command", command), env...)
	}
	m.expect(bash("down", "rg charge", eager), passes)
	m.expect(bash("off", "cat .env", "TRACE_MCP_GUARD_OFF=true"), `"deny"`, "get_env_vars")
	m.trace(shop, "daemon", "start")
	m.expect(bash("not loaded", "rg charge", eager), passes)
	m.trace(shop, "index")
	// On a busy machine the guard may rightly give up waiting.
	steers := func(call func() string, want ...string) {
		var out string
		m.eventually("the guard steers", func() bool { out = call(); return out != "" })
		m.expect(out, want...)
	}

	m.expect(bash("crawl", "cat pay.py"), passes)
	m.expect(bash("crawl", "find . -name '*.py'"), passes)
	steers(func() string { return bash("crawl", "grep -rn charge . | head -20") }, `"deny"`, "find_usages", "cart.py:2")
	m.expect(bash("crawl", "grep -rn charge . | head -20"), passes)
	steers(func() string {
		return m.hook(shop, "guard", "crawl", before("Read", "file_path", filepath.Join(shop, "long.py")))
	}, "long_one")
	steers(func() string { return bash("crawl", `cd . && rg -t py "def charge"`, "TRACE_MCP_GUARD_MODE=coach") }, "additionalContext", "!permissionDecision")
	steers(func() string { return bash("crawl", `find . -type f -name "*.py"`) }, "get_outline", "charge")
	for i, command := range []string{
		"cat notes.md", "grep charge notes.md", "grep -r --include=*.md charge .", "git log | grep charge", "make && rg charge", "rg 'no such text'",
		"rg unknown_name", "rg charge > found", "find . -name '*.py' -delete", "find . -name '*.md'", "echo 'cat long.py'", "rg charge ..", "head -5 long.py", "rg 'charge",
	} {
		m.expect(command+bash(fmt.Sprint(i), command, eager), passes)
	}

	steers(func() string { return bash("calls", `rg 'charge\('`) }, "cart.py:2")
	m.hook(shop, "prompt", "asks", object{"hook_event_name": "UserPromptSubmit", "prompt": "Who calls charge?"})
	steers(func() string { return m.hook(shop, "guard", "asks", before("Grep", "pattern", "charge")) }, "cart.py:2")
	explore := object{"hook_event_name": "PreToolUse", "tool_name": "Agent", "tool_input": object{"subagent_type": "Explore", "prompt": "How does charge work?"}}
	steers(func() string { return m.hook(shop, "guard", "explores", explore) }, "get_task_context", "pay.py")
	m.expect(m.hook(shop, "guard", "explores", explore), passes)
	m.expect(m.trace(shop, "call", "get_session_snapshot"), "0 calls")

	m.trace(shop, "call", "remember_decision", `{"title": "Refunds go through the ledger", "content": "We chose the ledger for refunds because audits need it.", "type": "tech_choice"}`)
	prompt := func(text string) string {
		return m.hook(shop, "prompt", "recalls", object{"hook_event_name": "UserPromptSubmit", "prompt": text})
	}
	m.expect(prompt("Rename the ledger column"), passes)
	steers(func() string { return prompt("Why do refunds use the ledger?") }, "audits need it")
	m.expect(prompt("Why do refunds use the ledger?"), passes)
	m.trace(shop, "usages", "charge")
	start := func() string {
		return m.hook(shop, "session-start", "s", object{"hook_event_name": "SessionStart", "source": "compact"})
	}
	m.eventually("the snapshot follows compaction", func() bool { return strings.Contains(start(), "before compaction") })
	m.trace(shop, "daemon", "stop")
	steers(start, "Refunds go through")
}

func TestHooksMineAndForgetAfterTheyReturn(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop, gone := m.project("shop"), m.project("gone")
	logs := filepath.Join(m.home, ".claude", "projects", "shop")
	m.check(os.MkdirAll(logs, 0o700))
	line, _ := json.Marshal(object{"type": "user", "cwd": shop, "message": object{"role": "user", "content": "We decided to use PostgreSQL instead of MySQL because we need JSONB."}})
	m.write(logs, "s.jsonl", string(line)+"\n")
	m.trace(gone, "add")
	m.check(os.RemoveAll(gone))
	m.trace(shop, "daemon", "start")
	m.hook(shop, "session-end", "s", object{"hook_event_name": "SessionEnd"})
	m.hook(shop, "worktree-remove", "s", object{"hook_event_name": "WorktreeRemove", "worktree_path": gone})
	m.eventually("the session is mined and the worktree forgotten", func() bool {
		return strings.Contains(m.trace(shop, "call", "query_decisions", `{"include_pending": true}`), "PostgreSQL") && !strings.Contains(m.trace(shop, "list"), gone)
	})
}
