package command

import (
	"context"
	"encoding/json"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/daemon"
)

// client describes this process, at work on root or if that is empty on the project of the working directory.
func client(root string) server.Client {
	dir, _ := os.Getwd() // Without one, only a project that is named can be found.
	return server.Client{Dir: dir, Root: root, Env: os.Environ()}
}

// daemon returns the way to a running daemon of this version. Its calls never start one: without one they fail at once
// with [daemon.ErrAbsent], and they end with their context. That suits a hook, which cannot wait for an index:
//
//	result, err := a.daemon(client("")).Call(ctx, "find_usages", args)
func (a *app) daemon(who server.Client) *daemon.Client { return daemon.NewClient(a.server, who) }

// daemonOnScreen is daemon for a command that prints warnings, and draws the bar of [showProgress].
func (a *app) daemonOnScreen(ctx context.Context, who server.Client) *daemon.Client {
	d := a.daemon(who)
	d.Warn = printWarnings
	if b, ok := ctx.Value(barKey{}).(*bar); ok {
		d.Progress = b.draw
	}
	return d
}

// ask runs a tool on the project of the working directory: in a running daemon, or else in this process.
func (a *app) ask(ctx context.Context, name string, args map[string]any) (result server.Result, err error) {
	if a.own == nil {
		if result, err = a.daemonOnScreen(ctx, client("")).Call(ctx, name, args); !errors.Is(err, daemon.ErrAbsent) {
			return result, err
		}
		if a.own, err = a.session(""); err != nil {
			return result, err
		}
	}
	return a.own.Call(ctx, name, args), nil
}

// answer is ask for a command: it shows the progress, and takes a tool's error for its own.
// Numbers in args are float64, and lists []any, as in decoded JSON.
func (a *app) answer(cmd *cobra.Command, name string, args arguments) (string, error) {
	ctx, done := showProgress(cmd)
	defer done()
	result, err := a.ask(ctx, name, args)
	if err == nil && result.IsError {
		return "", errors.New(result.Text)
	}
	return result.Text, err
}

// decode is answer for a command that reads the tool's JSON.
func (a *app) decode(cmd *cobra.Command, name string, args arguments, into any) error {
	args["output_format"] = "json"
	text, err := a.answer(cmd, name, args)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(text), into)
}

// index brings an index up to date, or with force builds it anew: in a running daemon, or else in this process.
func (a *app) index(cmd *cobra.Command, root string, force bool) (*server.Indexed, error) {
	ctx, done := showProgress(cmd)
	indexed, err := a.daemonOnScreen(ctx, client(root)).Index(ctx, force)
	if errors.Is(err, daemon.ErrAbsent) {
		var session *server.Session
		if session, err = a.session(root); err == nil {
			indexed, err = session.Index(ctx, force)
		}
	}
	if done(); indexed != nil {
		a.tell(cmd, indexed.Notices...)
	}
	return indexed, err
}
