package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

func searchCommand(a *app) *cobra.Command {
	var limit int
	var asJSON bool
	filters := map[string]*string{}
	cmd := &cobra.Command{
		Use:     "search QUERY",
		Short:   "Find symbols by name, or by a question in plain words",
		Example: "  trace search Model.save\n  trace search where is the CSRF token checked --limit 5\n  trace search how are passwords hashed --semantic on",
		Args: func(cmd *cobra.Command, words []string) error {
			if len(words) == 0 && *filters["semantic"] != "" {
				return fmt.Errorf("the query is missing: %q was read as the value of --semantic, which is on or only", *filters["semantic"])
			}
			return cobra.MinimumNArgs(1)(cmd, words)
		},
		RunE: func(cmd *cobra.Command, words []string) error {
			if limit < 1 {
				return fmt.Errorf("--limit must be at least 1, not %d", limit)
			}
			args := map[string]any{"query": strings.Join(words, " ")}
			for name, value := range filters {
				args[name] = *value
			}
			hits, err := a.searchPages(cmd, args, limit)
			if err != nil {
				return err
			}
			return printHits(cmd, hits, asJSON)
		},
	}
	cmd.Flags().IntVar(&limit, "limit", 20, "the most hits to print")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON array")
	for name, usage := range map[string]string{
		"kind":         "only symbols of this kind, such as class or method",
		"language":     "only files in this language",
		"file_pattern": "only files that match this glob, or have this in their path",
		"extends":      "only subtypes of this type",
		"implements":   "only types that implement this interface",
		"decorator":    "only symbols with this decorator",
		"mode":         `"get" for matches by name only`,
		"semantic":     `"on" ranks by meaning as well as words, and "only" by meaning alone; both need ai.enabled`,
	} {
		filters[name] = cmd.Flags().String(strings.ReplaceAll(name, "_", "-"), "", usage)
	}
	return cmd
}

// searchPages follows the cursor of the search tool until it has limit hits.
func (a *app) searchPages(cmd *cobra.Command, args map[string]any, limit int) ([]json.RawMessage, error) {
	hits := []json.RawMessage{}
	for len(hits) < limit {
		args["offset"], args["limit"] = float64(len(hits)), float64(limit-len(hits))
		var page struct {
			Results  []json.RawMessage `json:"results"`
			Next     *int              `json:"next_cursor"`
			Warnings []string          `json:"_warnings"`
		}
		if err := a.decode(cmd, "search", args, &page); err != nil {
			return nil, err
		}
		a.tell(cmd, page.Warnings...)
		if hits = append(hits, page.Results...); page.Next == nil || len(page.Results) == 0 {
			break
		}
	}
	return hits, nil
}

func printHits(cmd *cobra.Command, hits []json.RawMessage, asJSON bool) error {
	if asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(hits)
	}
	if len(hits) == 0 {
		cmd.PrintErrln("no symbol matches")
	}
	var out strings.Builder
	for _, data := range hits {
		var hit struct {
			Path, Name, Kind, Text string
			Line                   int
		}
		if err := json.Unmarshal(data, &hit); err != nil {
			return err
		}
		fmt.Fprintf(&out, "%s:%d\t%s\t%s\n", hit.Path, hit.Line, hit.Name, cmp.Or(hit.Text, hit.Kind))
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), out.String())
	return err
}
