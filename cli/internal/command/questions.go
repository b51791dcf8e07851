package command

import (
	"strings"

	"github.com/spf13/cobra"
)

func outlineCommand(a *app) *cobra.Command {
	q := a.question("get_outline", &cobra.Command{
		Use: "outline [PATH]", Short: "List what a file or a folder declares", Args: cobra.MaximumNArgs(1),
		Example: "  trace outline shop/cart.py",
	}, func(words []string, args arguments) {
		args["path"] = ifPresent(append(words, ".")[0])
	})
	q.toggle("nested", "nested", "also what is declared inside functions")
	return q.Command
}

func showCommand(a *app) *cobra.Command {
	q := a.symbolQuestion("get_symbol", &cobra.Command{
		Use: "show SYMBOL", Short: "Print the source of a symbol",
		Example: "  trace show Model.save\n  trace show shop/cart.py:40",
	})
	q.number("max-lines", "the most lines to print")
	q.number("from-line", "the line of the file to start at")
	return q.Command
}

func usagesCommand(a *app) *cobra.Command {
	q := a.symbolQuestion("find_usages", &cobra.Command{
		Use: "usages SYMBOL", Short: "List the places that use a symbol or a file",
		Example: "  trace usages Model.save\n  trace usages os.Exit --only certain",
	})
	q.choice("only", "one list", "certain", "via_base", "via_override", "overrides", "possible")
	q.number("offset", "the number of places to skip in each list")
	return q.Command
}

func callsCommand(a *app) *cobra.Command {
	q := a.symbolQuestion("get_call_graph", &cobra.Command{
		Use: "calls SYMBOL", Short: "Show what calls a function, and what it calls",
		Example: "  trace calls Model.save --direction callees --depth 3",
	})
	q.number("depth", "the number of calls to follow (default 2)")
	q.choice("direction", "the trees to show", "callers", "callees", "both")
	return q.Command
}

func impactCommand(a *app) *cobra.Command {
	q := a.question("get_change_impact", &cobra.Command{
		Use: "impact SYMBOL...", Short: "Show what may break if symbols or files change, and the tests to run", Args: cobra.MinimumNArgs(1),
		Example:           "  trace impact QuerySet.filter\n  trace impact shop/cart.py shop/pay.py",
		ValidArgsFunction: a.completeSymbol,
	}, func(words []string, args arguments) {
		var symbols []any
		for _, word := range words {
			symbols = append(symbols, fromHere(word))
		}
		args["symbol_ids"] = symbols
	})
	q.number("depth", "the number of steps to follow (default 3)")
	q.number("max-dependents", "the number at which to stop (default 200)")
	return q.Command
}

func changedCommand(a *app) *cobra.Command {
	q := a.question("get_changed_symbols", &cobra.Command{
		Use: "changed [SINCE [UNTIL]]", Short: "List the symbols that a change touches, and what it broke", Args: cobra.MaximumNArgs(2),
		Example:           "  trace changed\n  trace changed HEAD~3\n  trace changed main... --impact",
		ValidArgsFunction: completeRevision,
	}, func(words []string, args arguments) {
		names := []string{"since", "until"}
		if len(words) == 1 && strings.Contains(words[0], "...") {
			names, words = []string{"base", "branch"}, strings.SplitN(words[0], "...", 2)
		} else if len(words) == 1 {
			words = strings.SplitN(words[0], "..", 2)
		}
		for i, word := range words {
			args[names[i]] = word
		}
	})
	q.toggle("impact", "include_blast_radius", "also what depends on the changed symbols")
	return q.Command
}
