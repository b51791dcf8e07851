package command

import (
	"fmt"
	"os"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

// loadSettings fills in the settings of opts from this process's environment, and prints the warnings.
func loadSettings(opts *server.SessionOptions) (*config.Config, error) {
	loaded, err := opts.Load(os.Getenv, nil)
	for _, warning := range loaded.Warnings {
		fmt.Fprintln(os.Stderr, "trace: warning:", warning)
	}
	return loaded, err
}
