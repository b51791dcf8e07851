package command

import (
	"fmt"
	"os"
	"sync"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/registry"
)

// warned holds the warnings that were printed, since one command may load the settings several times.
var warned sync.Map

// loadSettings fills in the settings of opts from this process's environment, and prints the warnings.
func loadSettings(opts *server.SessionOptions) (*config.Config, error) {
	return warn(opts.Load(os.Getenv, nil))
}

func warn(loaded *config.Config, err error) (*config.Config, error) {
	printWarnings(loaded.Warnings)
	return loaded, err
}

func printWarnings(warnings []string) {
	for _, warning := range warnings {
		if _, again := warned.LoadOrStore(warning, nil); !again {
			fmt.Fprintln(os.Stderr, "trace: warning:", warning)
		}
	}
}

// currentSettings returns those of the working directory's project, or outside one the user's own.
func currentSettings() (*config.Config, error) { return warn(quietSettings()) }

func quietSettings() (*config.Config, error) {
	opts := server.SessionOptions{Dir: "."}
	return opts.Load(os.Getenv, nil)
}

// userSettings returns those that hold outside any project.
func userSettings() (*config.Settings, error) {
	loaded, err := warn(config.Load(config.Options{Getenv: os.Getenv}))
	return &loaded.Settings, err
}

func userRegistry() (registry.Registry, error) {
	user, err := userSettings()
	return registry.Of(user), err
}

// projectRoot returns the real path of the one folder given, or with none that of the working directory's project.
func projectRoot(given []string) (string, error) {
	opts := server.SessionOptions{Dir: "."}
	if len(given) > 0 {
		opts.Root = given[0]
	}
	_, _ = opts.Load(os.Getenv, nil) // The root does not depend on the files being right.
	root, err := opts.FindRoot()
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder", root)
	}
	return config.RealPath(root), nil
}

// orCurrentProject returns the arguments, or if there are none the working directory's project.
func orCurrentProject(args []string) ([]string, error) {
	if len(args) > 0 {
		return args, nil
	}
	root, err := projectRoot(nil)
	return []string{root}, err
}
