package command

import (
	"encoding/json"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/trace/trace/core/sbom"
)

// sbomCommand calls no tool, since a document may be of any size and a tool's answer may not.
func sbomCommand(a *app) *cobra.Command {
	var options sbom.Options
	cmd := &cobra.Command{Use: "sbom [LOCKFILE...]", Short: "Print the packages of the lock files as CycloneDX or SPDX"}
	format := cmd.Flags().String("format", "cyclonedx", "cyclonedx or spdx")
	cmd.Flags().BoolVar(&options.Dev, "dev", false, "also list what only development needs")
	cmd.Flags().BoolVar(&options.DirectOnly, "direct", false, "leave out transitive dependencies")
	cmd.RunE = func(cmd *cobra.Command, files []string) error {
		_, snapshot, err := a.snapshot(cmd, "", false)
		if err != nil {
			return err
		}
		for i := range files {
			files[i] = path.Clean(filepath.ToSlash(files[i]))
			options.Files = func(name string) bool { return slices.Contains(files, name) }
		}
		bill := sbom.Read(snapshot.Checkout(), options)
		document, err := bill.Document(*format, sbom.Origin{Tool: "trace", Version: version(), Time: time.Now()})
		if err != nil {
			return err
		} else if i := slices.IndexFunc(files, func(name string) bool { return !slices.Contains(bill.Files, name) }); i >= 0 {
			return fmt.Errorf("%s is not a lock file of the project; give its path from the root", files[i])
		}
		printWarnings(bill.Gaps)
		encoder := json.NewEncoder(cmd.OutOrStdout())
		encoder.SetIndent("", "  ")
		return encoder.Encode(document)
	}
	return cmd
}
