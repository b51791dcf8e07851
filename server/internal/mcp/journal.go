package mcp

import (
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/trace/trace/server/internal/tool"
)

// ErrUncertain is the answer to a call that changes something, when its server went away.
var ErrUncertain = errors.New("trace's server went away during this call; check whether it took effect before you repeat it")

// sessionTools change nothing but the session, so a new server must be given their calls again.
var sessionTools = [...]string{"load_tools", "subscribe_resource", "unsubscribe_resource"}

// maxKept bounds the requests that are kept for a new server, besides the handshake.
const maxKept = 1000

// A journal remembers of a session what a new server needs to carry on. It is safe for concurrent use.
type journal struct {
	catalog *tool.Catalog

	mu      sync.Mutex
	count   int
	pending map[any]*request // by id
	kept    []*request       // those that shaped the session, and need no more answer
	muted   map[any]bool     // the ids of kept requests that were sent again
}

type request struct {
	ID     any
	Method mcp.MCPMethod
	Params struct {
		Name      string
		Arguments json.RawMessage
		RequestID any
	}

	line  []byte
	order int
	// undelivered is set if no server can have seen it. The relay's lock guards it.
	undelivered bool
}

func newJournal(catalog *tool.Catalog) *journal {
	return &journal{catalog: catalog, pending: map[any]*request{}, muted: map[any]bool{}}
}

// sent notes a message of the client, and returns it if an answer is due.
func (j *journal) sent(line []byte) *request {
	r := &request{line: line}
	_ = json.Unmarshal(line, r) // The server tells the client what is wrong.
	slog.Debug("message", "method", r.Method, "tool", r.Params.Name, "id", r.ID)
	j.mu.Lock()
	defer j.mu.Unlock()
	j.count++
	switch r.order = j.count; {
	case r.Method != "" && isID(r.ID):
		j.pending[r.ID] = r
		return r
	case r.Method == mcp.MethodNotificationCancelled && isID(r.Params.RequestID):
		delete(j.pending, r.Params.RequestID)
	case r.Method == mcp.MethodNotificationInitialized:
		j.keep(r)
	}
	return nil
}

func isID(id any) bool {
	switch id.(type) {
	case string, float64:
		return true
	}
	return false
}

// answered notes an answer, and reports whether it is for the client.
func (j *journal) answered(id any) bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.muted[id] {
		delete(j.muted, id)
		return false
	}
	if r := j.pending[id]; r != nil && r.shapesSession() {
		j.keep(r)
	}
	delete(j.pending, id)
	return true
}

func (j *journal) keep(r *request) {
	const handshake = 2
	if j.kept = append(j.kept, r); len(j.kept) > handshake+maxKept {
		j.kept = slices.Delete(j.kept, handshake, handshake+1)
	}
}

func (r *request) shapesSession() bool {
	switch r.Method {
	case mcp.MethodInitialize, mcp.MethodSetLogLevel, mcp.MethodResourcesSubscribe, mcp.MethodResourcesUnsubscribe:
		return true
	}
	return r.Method == mcp.MethodToolsCall && slices.Contains(sessionTools[:], r.Params.Name)
}

// settled reports whether no answer is due. A subscription has none.
func (j *journal) settled() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	for _, r := range j.pending {
		if r.Method != mcp.MethodSubscriptionsListen {
			return false
		}
	}
	return true
}

// replay returns the lines for a new server in their first order, and the ids of the calls that must not be made twice.
func (j *journal) replay() (lines [][]byte, lost []any) {
	j.mu.Lock()
	defer j.mu.Unlock()
	clear(j.muted)
	again := slices.AppendSeq(slices.Clone(j.kept), maps.Values(j.pending))
	slices.SortFunc(again, func(a, b *request) int { return a.order - b.order })
	for _, r := range again {
		var args tool.Args
		_ = json.Unmarshal(r.Params.Arguments, &args) // With wrong ones, nothing was done.
		switch {
		case !isID(r.ID):
		case j.pending[r.ID] == nil:
			j.muted[r.ID] = true
		case j.pending[r.ID] != r: // The client has used the id again.
			continue
		case r.Method == mcp.MethodToolsCall && !r.undelivered && !Replayable(j.catalog, r.Params.Name, args):
			delete(j.pending, r.ID)
			lost = append(lost, r.ID)
			continue
		}
		r.undelivered, lines = false, append(lines, r.line)
	}
	return lines, lost
}

// Replayable reports whether a call may be made again when it is unknown whether it was.
func Replayable(catalog *tool.Catalog, name string, args tool.Args) bool {
	t := catalog.Tool(name)
	if t == nil || t.Effect == tool.Reads || t.Name == "call_project_tool" || slices.Contains(sessionTools[:], t.Name) {
		return true
	}
	calls, _ := args["calls"].([]any)
	return t.Name == "batch" && !slices.ContainsFunc(calls, func(item any) bool {
		call, _ := item.(tool.Args)
		name, named := call["tool"].(string)
		return !named || !Replayable(catalog, name, nil)
	})
}
