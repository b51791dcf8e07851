package command

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"

	"github.com/spf13/cobra"
)

// browse shows a URL or a file in the program that BROWSER names, or else in the user's browser.
func browse(cmd *cobra.Command, target string) {
	opener := exec.Command(cmp.Or(os.Getenv("BROWSER"), map[string]string{"darwin": "open", "windows": "rundll32"}[runtime.GOOS], "xdg-open"))
	if opener.Args[0] == "rundll32" {
		opener.Args = append(opener.Args, "url.dll,FileProtocolHandler")
	}
	opener.Args = append(opener.Args, target)
	if err := opener.Start(); err != nil {
		cmd.PrintErrf("trace: no browser could be started (%v); open it yourself\n", err)
	}
}
