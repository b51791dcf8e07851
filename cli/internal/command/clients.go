package command

import (
	"cmp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/setup"
)

func clientsCommand(*app) *cobra.Command {
	return group("clients", "Check and repair the entries in your MCP clients", clientsStatusCommand(), clientsUpdateCommand())
}

// A survey is the clients that a command is about.
type survey struct {
	machine *setup.Machine
	plan    *setup.Plan
	scope   setup.Scope
	clients []setup.Client
	named   bool
}

// surveyor gives cmd its flags, and returns what finds the clients that are named, or else installed or set up.
func surveyor(cmd *cobra.Command) func(ids []string) (survey, error) {
	scope := scopeFlag(cmd)
	more := cmd.Flags().StringSlice("client", nil, "the `ids` of the clients, or all")
	return func(ids []string) (s survey, err error) {
		if s.machine, s.plan, err = newPlan(); err != nil {
			return s, err
		}
		if s.scope, err = scope(s.machine); err != nil {
			return s, err
		}
		if s.named = len(ids)+len(*more) > 0; s.named {
			s.clients, err = setup.Named(append(ids, *more...)...)
			return s, err
		}
		installed := setup.IDs(s.machine.Detected())
		s.clients = slices.DeleteFunc(setup.Clients(), func(c setup.Client) bool {
			state := s.plan.Status(c, s.scope).State
			return !slices.Contains(installed, c.ID) && (state == setup.Missing || state == setup.Manual)
		})
		return s, nil
	}
}

func clientsStatusCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "status [CLIENT...]", Short: "Say of each entry whether it is up to date, or which field has drifted"}
	find, report := surveyor(cmd), reporter(cmd)
	cmd.RunE = func(_ *cobra.Command, ids []string) error {
		s, err := find(ids)
		if err != nil {
			return err
		}
		statuses, rows := []setup.Status{}, []string{}
		for _, c := range s.clients {
			status := s.plan.Status(c, s.scope)
			state := status.State
			if status.StaleReason != "" {
				state += ": " + status.StaleReason
			}
			if len(status.StaleHooks) > 0 {
				state += "; stale hooks: " + strings.Join(status.StaleHooks, ", ")
			}
			statuses, rows = append(statuses, status), append(rows, c.ID+"\t"+state+"\t"+cmp.Or(status.Error, status.Path))
		}
		return report(statuses, cmp.Or(columns(rows), "No MCP client is installed.\n"))
	}
	return cmd
}

func clientsUpdateCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "update [CLIENT...]", Short: "Rewrite the fields that have drifted, and add the entry to the clients named"}
	find, d := surveyor(cmd), newDialogue(cmd, false)
	cmd.RunE = func(_ *cobra.Command, ids []string) error {
		s, err := find(ids)
		if err != nil {
			return err
		}
		for _, c := range s.clients {
			status := s.plan.Status(c, s.scope)
			if status.State == setup.Stale {
				s.plan.Notes = append(s.plan.Notes, c.ID+" had drifted in: "+status.StaleReason)
			}
			if s.named || status.State == setup.Stale || status.State == setup.Unreadable {
				s.plan.AddEntry(c, s.scope, false)
			}
			s.plan.RefreshHooks(c, s.scope)
		}
		return d.carryOut(s.machine, s.plan)
	}
	return cmd
}
