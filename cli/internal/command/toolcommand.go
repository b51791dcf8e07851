package command

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
)

// A toolCommand prints the answer of a tool for a person, or with --json for a program.
type toolCommand struct {
	use, short, tool string
	// words is the argument that the words after the command are, if it takes any.
	words string
	// fixed are the arguments that the command implies.
	fixed map[string]any
	flags []toolFlag
}

// A toolFlag passes an argument. The type of its default is its own: string, bool, int or []string.
type toolFlag struct {
	name, argument string
	value          any
	usage          string
}

func (t toolCommand) build(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: t.use, Short: t.short, Args: cobra.NoArgs}
	switch {
	case strings.Contains(t.use, "["):
		cmd.Args = cobra.ArbitraryArgs
	case t.words != "":
		cmd.Args = cobra.MinimumNArgs(1)
	}
	format := cmd.Flags().String("format", "text", "text, markdown or json")
	asJSON := cmd.Flags().Bool("json", false, "the same as --format json")
	values := make([]func() any, len(t.flags))
	for i, f := range t.flags {
		values[i] = f.define(cmd)
	}
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		if !slices.Contains([]string{"text", "markdown", "json"}, *format) {
			return fmt.Errorf("--format must be text, markdown or json, not %q", *format)
		}
		args := map[string]any{"output_format": "text", "token_budget": float64(server.MaxTokens)}
		if *asJSON || *format == "json" {
			args["output_format"] = "json"
		}
		for i, f := range t.flags {
			args[f.argument] = values[i]()
		}
		maps.Copy(args, t.fixed)
		calls := []string{strings.Join(words, " ")}
		if t.words == "id" {
			calls = words
		}
		for _, value := range calls {
			if t.words != "" {
				args[t.words] = value
			}
			if err := t.run(a, cmd, args, *format == "markdown"); err != nil {
				return err
			}
		}
		return nil
	}
	return cmd
}

func (t toolCommand) run(a *app, cmd *cobra.Command, args arguments, markdown bool) error {
	text, err := a.answer(cmd, t.tool, args)
	if err != nil {
		return err
	}
	if text += "\n"; args["output_format"] == "text" {
		text = layOut(text, markdown)
	}
	_, err = io.WriteString(cmd.OutOrStdout(), text)
	return err
}

// define adds the flag, and returns how to get its value as decoded JSON.
func (f toolFlag) define(cmd *cobra.Command) func() any {
	switch value := f.value.(type) {
	case bool:
		given := cmd.Flags().Bool(f.name, value, f.usage)
		return func() any { return *given }
	case int:
		given := cmd.Flags().Int(f.name, value, f.usage)
		return func() any { return float64(*given) }
	case []string:
		given := cmd.Flags().StringSlice(f.name, value, f.usage)
		return func() any {
			list := []any{}
			for _, element := range *given {
				list = append(list, element)
			}
			return list
		}
	}
	given := cmd.Flags().String(f.name, f.value.(string), f.usage)
	return func() any {
		if f.argument == "file_path" || f.argument == "project_root" {
			return ifPresent(*given)
		}
		return *given
	}
}
