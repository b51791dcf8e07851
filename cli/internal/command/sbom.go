package command

import "github.com/spf13/cobra"

func sbomCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{Use: "sbom", Short: "Print the packages of the lock files as CycloneDX or SPDX", Args: cobra.NoArgs}
	format := cmd.Flags().String("format", "cyclonedx", "cyclonedx, spdx, json or text")
	dev := cmd.Flags().Bool("dev", false, "also list what only development needs")
	direct := cmd.Flags().Bool("direct", false, "leave out transitive dependencies")
	scope := cmd.Flags().String("scope", "", "folder, glob or part of the path of the lock files to read")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return a.call(cmd, "generate_sbom", map[string]any{"format": *format, "include_dev": *dev, "include_transitive": !*direct, "scope": *scope, "token_budget": 1e8})
	}
	return cmd
}
