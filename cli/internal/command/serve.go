package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/web"
)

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
