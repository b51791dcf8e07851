package main

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestConversationsAreMinedWhileAClientIsAttached(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	m.write(m.home, ".trace/.config.json", `{"memory": {"background": {"enabled": true, "tickIntervalSec": 0.1, "mineMinIntervalSec": 0}}}`)
	a := m.attach(shop, "TRACE_MCP_NO_DAEMON=1", "trace", "serve")
	for session, subject := range []string{"cents", "queues"} {
		line, err := json.Marshal(object{"type": "assistant", "cwd": shop, "message": object{
			"role": "assistant", "content": "We decided to keep everything in " + subject + " because the bank wants that.",
		}})
		m.check(err)
		m.write(m.home, ".claude/projects/shop/"+string(rune('a'+session))+".jsonl", string(line)+"\n")
		m.eventually("the decision is mined", func() bool { return strings.Contains(a.call("query_decisions", object{}), subject) })
	}
}
