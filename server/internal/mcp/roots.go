package mcp

import (
	"crypto/rand"
	"encoding/json"
	"log/slog"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
)

// rootsTimeout is how long requests wait for a client to name its roots.
const rootsTimeout = 3 * time.Second

// A client can be asked for its roots only after the handshake. Until it has answered, its requests are held.
// If the roots lead to another project, a new server is given the same handshake and takes over.
// The methods of this file need connection.dispatching.
type rootsState struct {
	handshake []byte // nil if the client is never asked
	question  string // the id of the request that is not answered yet
	waiting   bool
	held      []message
}

// interceptRoots binds the connection when that is due, and reports whether it has dealt with the message.
func (c *connection) interceptRoots(m message) bool {
	r := &c.roots
	switch {
	case c.server == nil && c.AskRoots && offersRoots(m):
		r.handshake, r.waiting = m.line, true
		c.use(c.Session)
	case c.server == nil:
		session, _ := c.Bind(nil)
		c.use(session)
	case r.handshake == nil || m.Method == mcp.MethodPing:
	case m.Method == "" && m.ID == r.question:
		r.question = ""
		c.rebind(foldersIn(m.line))
		return true
	case m.Method == mcp.MethodNotificationRootsListChanged:
		c.askRoots()
	case r.waiting:
		if r.question == "" {
			c.askRoots()
		}
		if r.held = append(r.held, m); len(r.held) == maxInFlight {
			c.giveUpOnRoots()
		}
		return true
	}
	return false
}

func offersRoots(m message) bool {
	var request struct {
		Params struct{ Capabilities struct{ Roots *struct{} } }
	}
	return m.Method == mcp.MethodInitialize && json.Unmarshal(m.line, &request) == nil && request.Params.Capabilities.Roots != nil
}

func (c *connection) askRoots() {
	question := "roots-" + rand.Text() // An answer may come to a question that an earlier server asked.
	c.roots.question, c.roots.waiting = question, true
	c.send(mcp.JSONRPCRequest{JSONRPC: mcp.JSONRPC_VERSION, ID: mcp.NewRequestId(question), Request: mcp.Request{Method: string(mcp.MethodListRoots)}})
	time.AfterFunc(rootsTimeout, func() {
		c.dispatching.Lock()
		defer c.dispatching.Unlock()
		if c.roots.question == question {
			c.giveUpOnRoots()
		}
	})
}

// giveUpOnRoots goes on in the present project. A late answer still counts.
func (c *connection) giveUpOnRoots() {
	if c.roots.waiting && c.roots.question != "" {
		slog.Debug("the client has not named its roots")
		c.rebind(nil)
	}
}

func (c *connection) rebind(roots []string) {
	told := c.Session().Notice
	if session, changed := c.Bind(roots); changed {
		c.use(session)
		c.server.HandleMessage(c.server.WithContext(c.calls, c.client), c.roots.handshake)
		c.server.SendNotificationToAllClients(string(mcp.MethodNotificationToolsListChanged), nil)
	}
	if notice := c.Session().Notice; notice != told && notice != "" {
		c.lateNotice.Store(&notice)
	}
	held := c.roots.held
	c.roots.held, c.roots.waiting = nil, false
	for _, m := range held {
		c.dispatch(m)
	}
}

// foldersIn returns the local folders in an answer to roots/list.
func foldersIn(line []byte) (folders []string) {
	var response struct{ Result mcp.ListRootsResult }
	_ = json.Unmarshal(line, &response) // An error names no roots.
	for _, root := range response.Result.Roots {
		path := root.URI // Some clients send a plain path.
		if u, err := url.Parse(path); err == nil && u.Scheme == "file" {
			if path = u.Path; u.Host != "" && u.Host != "localhost" {
				path = "//" + u.Host + path
			} else if drive := strings.TrimPrefix(path, "/"); filepath.VolumeName(drive) != "" {
				path = drive
			}
		}
		if path = filepath.FromSlash(path); filepath.IsAbs(path) {
			folders = append(folders, path)
		}
	}
	return folders
}

// withLateNotice adds the notice to the first answer of a tool. It needs no lock.
func (c *connection) withLateNotice(message mcp.JSONRPCMessage) mcp.JSONRPCMessage {
	response, _ := message.(mcp.JSONRPCResponse)
	if result, ok := response.Result.(*mcp.CallToolResult); ok {
		if notice := c.lateNotice.Swap(nil); notice != nil {
			result.Content = append(result.Content, mcp.NewTextContent(*notice))
		}
	}
	return message
}
