package command

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
)

// reporter gives cmd the flag --json, and returns what prints a result in the form that it asks for.
func reporter(cmd *cobra.Command) func(value any, text string) error {
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	return func(value any, text string) error {
		if !*asJSON {
			_, err := fmt.Fprint(cmd.OutOrStdout(), text)
			return err
		}
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	}
}

// columns returns the rows as lines, with their tab-separated cells aligned.
func columns(rows []string) string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(w, row)
	}
	_ = w.Flush() // A Builder does not fail.
	return text.String()
}

func writeJSONLine(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
