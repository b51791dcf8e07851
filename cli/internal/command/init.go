package command

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/trace/trace/server/registry"
	"github.com/trace/trace/server/setup"
)

func initCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use: "init", Short: "Add trace to your MCP clients", Args: cobra.NoArgs,
		Long: "Add trace to your MCP clients: the server entry, a block of instructions, and hooks where the client has them.\n\n" +
			"It shows each change first and keeps a backup. `trace uninstall` takes it all out again.",
	}
	var o setup.Options
	d, scope, flags := newDialogue(cmd, true), scopeFlag(cmd), cmd.Flags()
	ids := flags.StringSlice("mcp-client", nil, "the `ids` of the clients, or all (default those that are installed)")
	index := flags.Bool("index", false, "also register and index this project")
	flags.StringVar((*string)(&o.Tier), "tier", "", "base, standard or max (default the last one named, or standard)")
	flags.BoolVar(&o.SkipEntry, "skip-mcp-client", false, "leave server entries as they are")
	flags.BoolVar(&o.SkipRules, "skip-claude-md", false, "leave instruction and rules files as they are")
	flags.BoolVar(&o.SkipHooks, "skip-hooks", false, "leave hooks and the tier as they are")
	flags.BoolVar(&o.Mirror, "mirror", false, "also install the hook that shortens the output of Read and Bash")
	flags.BoolVar(&o.Force, "force", false, "replace a server named trace that starts another program")
	flags.Bool("skip-app", false, "has no effect, as there is no app to install")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		m, plan, err := newPlan()
		if err != nil {
			return err
		}
		if o.Scope, err = scope(m); err != nil {
			return err
		}
		mayAsk := !d.yes && !flags.Changed("json")
		d.yes = d.yes || (len(*ids) > 0 || flags.Changed("json")) && !term.IsTerminal(int(os.Stdin.Fd()))
		if o.Clients, err = chooseClients(d, m, *ids); err != nil {
			return err
		}
		if err := plan.Init(o); err != nil {
			return err
		}
		if o.Patches() {
			plan.Notes = append(plan.Notes, "The tier max takes effect through `npx tweakcc --apply`. tweakcc is a third-party tool that patches the Claude Code program itself; each update of Claude Code undoes that.")
		}
		if err := d.carryOut(m, plan); err != nil || d.dryRun {
			return err
		}
		if o.Patches() && mayAsk {
			err = offerTweakcc(d)
		}
		if *index {
			err = errors.Join(err, a.registerAndIndex(cmd, m))
		}
		return err
	}
	return cmd
}

func chooseClients(d *dialogue, m *setup.Machine, ids []string) ([]setup.Client, error) {
	if len(ids) > 0 {
		return setup.Named(ids...)
	}
	found := m.Detected()
	if len(found) == 0 {
		return nil, fmt.Errorf("found no MCP client; name one with --mcp-client: %s", strings.Join(setup.IDs(setup.Clients()), ", "))
	} else if d.yes || d.dryRun {
		return found, nil
	}
	answer, err := d.ask("Found " + strings.Join(setup.IDs(found), ", ") + ".\nWhich shall use trace? Name them, or press Enter for these:")
	if err != nil || answer == "" {
		return found, err
	}
	return setup.Named(strings.Fields(strings.ReplaceAll(answer, ",", " "))...)
}

// offerTweakcc runs it only on a yes to this very question.
func offerTweakcc(d *dialogue) error {
	if agreed, _ := d.confirm("Download tweakcc and let it patch Claude Code now?"); !agreed {
		return nil
	}
	run := exec.CommandContext(d.cmd.Context(), "npx", "--yes", "tweakcc", "--apply", "--yes")
	run.Dir, _ = os.UserHomeDir() // In a project, npx would prefer the project's own package of that name.
	run.Stdout, run.Stderr = os.Stderr, os.Stderr
	if err := run.Run(); err != nil {
		return fmt.Errorf("tweakcc failed: %w", err)
	}
	return nil
}

func (a *app) registerAndIndex(cmd *cobra.Command, m *setup.Machine) error {
	if m.Project == "" {
		return errors.New("there is no project here to index")
	}
	if _, _, err := registry.Of(m.Settings).Add(m.Project, false); err != nil {
		return err
	}
	indexed, err := a.index(cmd, m.Project, false)
	if err == nil {
		cmd.PrintErrf("%s: %s\n", indexed.Root, indexed.Summary)
	}
	return err
}
