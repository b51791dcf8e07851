// Package command holds the commands of trace. To add one, write a file like call.go and list it in commands.
package command

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/trace/trace/server"
)

// commands lists the constructor of each command.
var commands = []func(*app) *cobra.Command{
	addCommand,
	analyticsCommand,
	askCommand,
	callCommand,
	checkCommand,
	ciReportCommand,
	clientsCommand,
	configCommand,
	consentCommand,
	daemonCommand,
	doctorCommand,
	embedCommand,
	exportCommand,
	hookCommand,
	indexCommand,
	initCommand,
	listCommand,
	pruneCommand,
	removeCommand,
	memoryCommand,
	savingsCommand,
	sbomCommand,
	searchCommand,
	serveCommand,
	serveHTTPCommand,
	setupHooksCommand,
	statusCommand,
	subprojectCommand,
	tokenCommand,
	trustCommand,
	uiCommand,
	uninstallCommand,
	upgradeCommand,
	visualizeCommand,
	tracesCommand,
	outlineCommand,
	showCommand,
	usagesCommand,
	callsCommand,
	impactCommand,
	changedCommand,
}

// Main runs the command line of this process and returns its exit status.
func Main() int {
	paceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer context.AfterFunc(ctx, func() {
		stop() // A second signal ends the process at once.
		time.Sleep(signalTimeout)
		os.Exit(interrupted)
	})()

	a := &app{server: server.New(version())}
	root := &cobra.Command{
		Use:           "trace",
		Short:         "Code intelligence for coding agents",
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	answerToOldName(root)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
			return fmt.Errorf("--%s needs a value: %s", missing.GetFlag().Name, missing.GetFlag().Usage)
		}
		return fmt.Errorf("%w; see `%s --help`", err, cmd.CommandPath())
	})
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	err := root.ExecuteContext(ctx)
	if err := a.server.Close(); err != nil { // What is left to write by now is a cache.
		a.tell(root, err.Error())
	}
	switch {
	case err == nil:
		return 0
	case ctx.Err() != nil:
		return interrupted
	default:
		fmt.Fprintln(os.Stderr, "trace:", err)
		if status, ok := errors.AsType[statusError](err); ok {
			return status.code
		}
		return 1
	}
}

// A statusError ends the program with another status than 1.
type statusError struct {
	error
	code int
}

// interrupted is the status that shells give a process that Ctrl-C ended.
const interrupted = 130

// signalTimeout is how long a command may take to end by itself after a signal. All that is stored survives a kill.
const signalTimeout = 2 * time.Second

// group returns a command that only holds others. Unlike cobra's default, it refuses an unknown one.
func group(name, short string, members ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs, RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() }}
	cmd.AddCommand(members...)
	return cmd
}
