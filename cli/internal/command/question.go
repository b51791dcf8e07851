package command

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/cli/internal/screen"
	"github.com/trace/trace/server"
)

type arguments = map[string]any

// A question is a command that calls one tool, and prints the answer for a person.
type question struct {
	*cobra.Command
	// flags each put the value of one flag among the tool's arguments.
	flags []func(arguments)
}

// question makes cmd call a tool. read gives the arguments for the words of the command line.
func (a *app) question(tool string, cmd *cobra.Command, read func(words []string, args arguments)) *question {
	q := &question{Command: cmd}
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	colour := q.choiceFlag("color", "auto", "when to use colour", "auto", "always", "never")
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		style, err := screen.StyleOf(*colour, os.Stdout)
		if err != nil {
			return err
		}
		args := arguments{"token_budget": float64(server.MaxTokens), "output_format": "text", "whole_paths": true}
		if read(words, args); *asJSON {
			args["output_format"] = "json"
		}
		for _, flag := range q.flags {
			flag(args)
		}
		text, err := a.answer(cmd, tool, args)
		if err != nil {
			return errors.New(screen.InCommands(err.Error()))
		} else if !*asJSON {
			text = style.Answer(text)
		}
		_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
		return err
	}
	return q
}

// symbolQuestion is a question about the one symbol or file that its word names.
func (a *app) symbolQuestion(tool string, cmd *cobra.Command) *question {
	cmd.Args = cobra.ExactArgs(1)
	cmd.ValidArgsFunction = func(cmd *cobra.Command, given []string, prefix string) ([]string, cobra.ShellCompDirective) {
		if len(given) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return a.completeSymbol(cmd, given, prefix)
	}
	return a.question(tool, cmd, func(words []string, args arguments) { args["symbol_id"] = fromHere(words[0]) })
}

func (q *question) toggle(flag, argument, usage string) {
	on := q.Flags().Bool(flag, false, usage)
	q.flags = append(q.flags, func(args arguments) {
		if *on {
			args[argument] = true
		}
	})
}

func (q *question) number(flag, usage string) {
	n := q.Flags().Int(flag, 0, usage)
	q.flags = append(q.flags, func(args arguments) {
		if q.Flags().Changed(flag) {
			args[strings.ReplaceAll(flag, "-", "_")] = float64(*n)
		}
	})
}

func (q *question) choice(flag, usage string, choices ...string) {
	chosen := q.choiceFlag(flag, "", usage, choices...)
	q.flags = append(q.flags, func(args arguments) { args[flag] = *chosen })
}

func (q *question) choiceFlag(flag, initial, usage string, choices ...string) *string {
	chosen := q.Flags().String(flag, initial, usage+": "+strings.Join(choices, ", "))
	_ = q.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	return chosen
}
