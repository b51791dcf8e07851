package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/registry"
	"github.com/trace/trace/server/web"
)

// serving holds the flags that every server takes.
type serving struct {
	workspace, preset string
	debug             bool
	port              int
}

func (s *serving) addFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&s.workspace, "workspace", "", "serve a folder of repositories, or a named set of them, as one graph: `PATH|NAME`")
	cmd.Flags().StringVar(&s.preset, "preset", "", "the tools that a client is shown, such as minimal or full")
	cmd.Flags().BoolVar(&s.debug, "debug", false, "log what happens to standard error")
	cmd.Flags().IntVarP(&s.port, "port", "p", 0, "the port for HTTP, where 0 picks a free one (default 3741)")
}

// prepare returns the client that the flags describe, and the user's own settings.
func (s *serving) prepare(cmd *cobra.Command, root string) (server.Client, *config.Settings, error) {
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // A closed log must not end a server.
	who := client(root)
	if who.Workspace = s.workspace; s.preset != "" {
		who.Flags = map[string]any{"tools.preset": s.preset}
	}
	user, err := userSettings()
	if err != nil {
		return who, nil, err
	}
	if cmd.CalledAs() == "mcp" {
		followMemtrace(user)
	}
	if !cmd.Flags().Changed("port") {
		s.port = user.Port
	}
	if s.workspace != "" {
		if _, err := registry.Of(user).Workspace(s.workspace, who.Dir); err != nil {
			return who, nil, statusError{err, 2}
		}
	}
	return who, user, startLog(user, s.debug)
}

// followMemtrace applies memtrace's variables to the settings that they stand for.
func followMemtrace(s *config.Settings) {
	s.Transport, s.UI, s.NoDaemon = cmp.Or(s.Transport, s.MemtraceTransport), s.UI || s.MemtraceUI, s.NoDaemon || !s.MemtraceAttach
	if transport := strings.ToLower(strings.TrimSpace(s.Transport)); transport == "" || transport == "stdio" {
		s.Port = cmp.Or(s.MemtraceUIPort, s.Port)
	} else {
		s.Port = cmp.Or(s.MemtracePort, s.Port)
	}
	if s.MemtraceDebug {
		s.LogLevel, s.Logging.Level = "debug", ""
	}
}

func serveCommand(a *app) *cobra.Command {
	var flags serving
	var root, transport, remote string
	var ui bool
	cmd := &cobra.Command{
		Use:     "serve",
		Aliases: []string{"mcp"},
		Short:   "Serve the tools to an MCP client over standard input and output",
		Long: "Serve the tools to an MCP client over standard input and output.\n\n" +
			"The work is done by the daemon, which is started if need be. The project is --root, else\n" +
			"TRACE_MCP_REPO_ROOT, else that of the client's roots, else that of the working directory.",
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			who, user, err := flags.prepare(cmd, root)
			if err != nil {
				return err
			}
			overHTTP, err := isHTTP(cmd, cmp.Or(transport, user.Transport))
			ctx := untilOrphaned(cmd.Context())
			switch {
			case err != nil:
				return err
			case overHTTP && remote != "":
				return errors.New("--remote serves only over standard input and output; an HTTP client can use the server's URL itself")
			case overHTTP:
				return a.serveHTTP(cmd, user, web.Options{Port: flags.port, Client: who})
			case remote != "":
				err = web.Attach(ctx, a.server, web.Remote{URL: remote, Token: user.Token, Project: root}, os.Stdin, os.Stdout)
			default:
				if ui || user.UI {
					a.serveDashboardToo(ctx, cmd, user, who, flags.port)
				}
				err = a.daemonOnScreen(ctx, who).Attach(ctx, user, os.Stdin, os.Stdout)
			}
			return err
		},
	}
	flags.addFlags(cmd)
	cmd.Flags().StringVar(&root, "root", "", "the `folder` of the project, or with --remote its name there")
	cmd.Flags().StringVar(&transport, "transport", "", "stdio, or streamable-http (also http and sse), which is serve-http")
	cmd.Flags().StringVar(&remote, "remote", "", "ask the server at this `URL`, read-only, with the token in TRACE_MCP_TOKEN")
	cmd.Flags().BoolVar(&ui, "ui", false, "also serve the dashboard, which 'trace ui' opens")
	cmd.MarkFlagsMutuallyExclusive("remote", "ui")
	cmd.MarkFlagsMutuallyExclusive("root", "workspace")
	cmd.MarkFlagsMutuallyExclusive("remote", "workspace")
	cmd.MarkFlagsMutuallyExclusive("remote", "preset")
	return cmd
}

func isHTTP(cmd *cobra.Command, transport string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(transport)) {
	case "", "stdio":
		return false, nil
	case "sse":
		cmd.PrintErrln("trace: the SSE transport is deprecated; it is served at /sse, and streamable HTTP at /mcp")
		return true, nil
	case "streamable-http", "http":
		return true, nil
	}
	return false, statusError{fmt.Errorf("unknown transport %q; --transport and TRACE_MCP_TRANSPORT take stdio, streamable-http, http or sse", transport), 2}
}

// untilOrphaned returns a context that ends when the parent of this process has. The end of input
// does not always tell: another child of the parent may hold the pipe open.
func untilOrphaned(ctx context.Context) context.Context {
	ctx, cancel := context.WithCancelCause(ctx)
	parent := os.Getppid()
	go func() {
		for os.Getppid() == parent {
			time.Sleep(2 * time.Second)
		}
		cancel(errors.New("the client has gone"))
	}()
	return ctx
}

// answerToOldName makes the program, if it is run as trace-mcp, call itself so and serve when it is given no command.
func answerToOldName(root *cobra.Command) {
	const oldName = "trace-mcp"
	if !strings.EqualFold(strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"), oldName) {
		return
	}
	root.Use = oldName
	args := os.Args[1:]
	if len(args) == 0 && !term.IsTerminal(int(os.Stdin.Fd())) ||
		len(args) > 0 && strings.HasPrefix(args[0], "-") && !slices.Contains([]string{"-h", "--help", "-v", "--version"}, args[0]) {
		root.SetArgs(append([]string{"serve"}, args...))
	}
}
