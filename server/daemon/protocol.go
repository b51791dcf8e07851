// Package daemon shares one [server.Server] among the processes of a user, over a socket that only that user can open.
//
// A connection starts with a hello and its reply, one JSON line each. Their form never changes, so that any
// version can ask for the status of any other, or stop it. Between equal builds a job follows: one
// call, one refresh, one report, or an MCP session whose lines are passed on as they are.
package daemon

import (
	"bufio"
	"encoding/json"
	"net"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

// The purposes of a connection.
const (
	opSession = "session"
	opStatus  = "status"
	opStop    = "stop"
	// opRestart is opStop, but leaves the socket, by which clients know that they may start a new daemon.
	opRestart = "restart"
)

type hello struct {
	Op    string `json:"op"`
	Build string `json:"build"`
	// Replace asks a daemon of another build to leave, if nobody is using it.
	Replace bool            `json:"replace"`
	Client  json.RawMessage `json:"client"`
}

// A job is an MCP session unless another field is set.
type job struct {
	Tool         string
	Args         server.Arguments
	Index, Force bool
	Unload       string
	Report       *server.ReportOptions
	// Port asks the daemon to serve HTTP, there unless it does already.
	Port *int
	// Progress asks for replies that tell of the indexing.
	Progress bool
}

type reply struct {
	Error string `json:"error,omitempty"`
	// Other is set by a daemon of another build, and Leaving if it makes way.
	Other    bool            `json:"other,omitempty"`
	Leaving  bool            `json:"leaving,omitempty"`
	Status   *Status         `json:"status,omitempty"`
	Warnings []string        `json:"warnings,omitempty"`
	Progress *core.Progress  `json:"progress,omitempty"`
	Result   *server.Result  `json:"result,omitempty"`
	Indexed  *server.Indexed `json:"indexed,omitempty"`
	Report   *server.Report  `json:"report,omitempty"`
}

// Status describes a running daemon.
type Status struct {
	PID     int       `json:"pid"`
	Version string    `json:"version"`
	Started time.Time `json:"started"`
	// URL is set if it also serves HTTP.
	URL string `json:"url,omitempty"`
	// KeepsPort is set if the next daemon will serve there too, unless this one is stopped.
	KeepsPort bool            `json:"keepsPort,omitempty"`
	Clients   int             `json:"clients"`
	Projects  []server.Loaded `json:"projects"`
	// Other is set if the daemon is another build than the asker's, which therefore works alone.
	Other bool `json:"otherBuild,omitempty"`
}

// buildOf tells apart the processes that might answer one client differently.
func buildOf(srv *server.Server, settings *config.Settings) string {
	return srv.Version() + "\n" + core.BuildID() + "\n" + settings.Home
}

// A conn is either end of a connection.
type conn struct {
	*net.UnixConn
	lines *bufio.Reader
}

func newConn(c net.Conn) *conn { return &conn{c.(*net.UnixConn), bufio.NewReader(c)} }

func (c *conn) Read(p []byte) (int, error) { return c.lines.Read(p) }

func (c *conn) send(message any) error { return json.NewEncoder(c).Encode(message) }

func (c *conn) receive(message any) error {
	line, err := c.lines.ReadBytes('\n')
	if err != nil {
		return err
	}
	return json.Unmarshal(line, message)
}
