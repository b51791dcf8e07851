package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/daemon"
	"github.com/trace/trace/server/web"
)

func daemonCommand(a *app) *cobra.Command {
	return group("daemon", "Look after the process that all your agents share",
		daemonStartCommand(a, "start", "Start the daemon, as `trace serve` does when it needs one", false),
		daemonStartCommand(a, "restart", "Replace the daemon with this version; its clients move over", true),
		daemonStopCommand(a), daemonStatusCommand(a), daemonLogsCommand(a), daemonRunCommand(a))
}

func daemonStartCommand(a *app, name, short string, restart bool) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs}
	port := cmd.Flags().IntP("port", "p", 0, "also serve HTTP on this loopback port, where 0 picks a free one")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		user, err := userSettings()
		if err != nil {
			return err
		}
		d := a.daemon(client(""))
		var args []string
		status, _ := d.Status(cmd.Context())
		if cmd.Flags().Changed("port") {
			args = []string{"--port", strconv.Itoa(*port)}
		} else if status != nil && status.URL != "" && !status.KeepsPort {
			args = []string{"--port", status.URL[strings.LastIndexByte(status.URL, ':')+1:]}
		}
		verb := "is already running"
		if restart {
			// Clients that are free to start the next daemon would start one without HTTP.
			if _, err = d.Stop(cmd.Context(), args == nil); errors.Is(err, daemon.ErrAbsent) {
				err = nil
			}
		}
		if err == nil && (status == nil || restart) {
			verb = "is running"
			status, err = d.Start(cmd.Context(), user, args...)
		}
		if err != nil {
			return err
		} else if status.Other || args != nil && (status.URL == "" || *port != 0 && !strings.HasSuffix(status.URL, ":"+args[1])) {
			return fmt.Errorf("the running daemon, process %d, is another version or lacks that port; `trace daemon restart` replaces it", status.PID)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), strings.TrimSpace(fmt.Sprintf("The daemon %s as process %d %s", verb, status.PID, status.URL)))
		return err
	}
	return cmd
}

func daemonStopCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use: "stop", Short: "Stop the daemon; its clients carry on alone", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			text := "No daemon is running"
			if stopped, err := a.daemon(client("")).Stop(cmd.Context(), false); stopped.Forced {
				text = fmt.Sprintf("Killed the daemon, process %d, which hung", stopped.PID)
			} else if err == nil {
				text = fmt.Sprintf("Stopped the daemon, process %d", stopped.PID)
			} else if !errors.Is(err, daemon.ErrAbsent) {
				return err
			}
			_, err := fmt.Fprintln(cmd.OutOrStdout(), text)
			return err
		},
	}
}

func daemonStatusCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "status", Short: "Show the daemon's clients and projects; fail if none is running", Args: cobra.NoArgs}
	report := reporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		s, err := a.daemon(client("")).Status(cmd.Context())
		if err != nil {
			return err
		}
		version := s.Version
		if s.Other {
			version += ", another build than this; `trace daemon restart` replaces it"
		}
		rows := []string{
			fmt.Sprintf("process\t%d, running for %s", s.PID, time.Since(s.Started).Round(time.Second)),
			"version\t" + version, "http\t" + cmp.Or(s.URL, "no"), fmt.Sprint("clients\t", s.Clients),
		}
		for _, p := range s.Projects {
			state := fmt.Sprintf("%d files", p.Files)
			if p.Indexing {
				state = "indexing"
			}
			rows = append(rows, fmt.Sprintf("project\t%s (%s, clients: %d)", p.Root, state, p.Clients))
		}
		return report(s, columns(rows))
	}
	return cmd
}

func daemonLogsCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "logs", Short: "Print the end of the daemon's log", Args: cobra.NoArgs}
	count := cmd.Flags().UintP("lines", "n", 50, "the number of lines")
	follow := cmd.Flags().BoolP("follow", "f", false, "go on printing what is added")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		file, err := os.Open(a.daemon(client("")).LogFile())
		if errors.Is(err, fs.ErrNotExist) {
			return errors.New("there is no log: no daemon has been started")
		} else if err != nil {
			return err
		}
		defer file.Close()
		text, err := io.ReadAll(file)
		lines := slices.Collect(strings.Lines(string(text)))
		fmt.Fprint(cmd.OutOrStdout(), strings.Join(lines[uint(len(lines))-min(*count, uint(len(lines))):], ""))
		for offset := int64(len(text)); *follow && err == nil && cmd.Context().Err() == nil; time.Sleep(200 * time.Millisecond) {
			if end, _ := file.Seek(0, io.SeekEnd); end < offset { // It was set aside.
				offset = 0
			}
			var added int64
			added, err = io.Copy(cmd.OutOrStdout(), io.NewSectionReader(file, offset, 1<<40))
			offset += added
		}
		return err
	}
	return cmd
}

func daemonRunCommand(a *app) *cobra.Command {
	var flags serving
	cmd := &cobra.Command{
		Use: "run", Short: "Be the daemon, in the foreground", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			who, user, err := flags.prepare(cmd, "")
			var port *web.Server
			if err == nil && cmd.Flags().Changed("port") {
				port, err = web.Listen(a.server, user, web.Options{Port: flags.port, Client: who})
			}
			if err != nil {
				return err
			}
			d, err := daemon.Listen(a.server, user)
			if err != nil {
				return err
			}
			return a.host(cmd.Context(), user, port, d, config.Minutes(user.DaemonIdleMinutes))
		},
	}
	flags.addFlags(cmd)
	return cmd
}
