package command

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/registry"
)

type projectStatus struct {
	Root         string   `json:"root"`
	MainCheckout string   `json:"mainCheckout,omitempty"`
	Registered   bool     `json:"registered"`
	AutoAdded    bool     `json:"autoAdded,omitempty"`
	Trusted      bool     `json:"trusted"`
	ConfigFiles  []string `json:"configFiles"`
	// Index is nil if the project has none.
	Index     *server.Summary `json:"index"`
	StorePath string          `json:"storePath,omitempty"`
	StoreSize int64           `json:"storeBytes,omitempty"`
}

func statusCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status [DIR]",
		Short: "Show what trace knows of DIR, or of the project of the working directory",
		Args:  cobra.MaximumNArgs(1),
	}
	report := reporter(cmd)
	cmd.RunE = func(cmd *cobra.Command, dir []string) error {
		root, err := projectRoot(dir)
		if err != nil {
			return err
		}
		loaded, err := loadSettings(&server.SessionOptions{Root: root})
		if err != nil {
			return err
		}
		s := projectStatus{Root: root, MainCheckout: config.MainCheckout(root), Trusted: loaded.Trusted, ConfigFiles: append([]string{}, loaded.Files...)}
		p, err := registry.Of(&loaded.Settings).Find(root)
		s.Registered, s.AutoAdded = err == nil, p.AutoAdded
		if stored, ok := core.Stored(loaded.DataDir, root); ok { // A first index is too much work for a question.
			indexed, err := a.index(cmd, root, false)
			if err != nil {
				return err
			}
			s.Index, s.StorePath, s.StoreSize = &indexed.Summary, stored.StorePath, stored.StoreSize
		}
		return report(s, s.String())
	}
	return cmd
}

func (s projectStatus) String() string {
	answers := map[bool]string{true: "yes", false: "no"}
	rows := []string{"project\t" + s.Root}
	if s.MainCheckout != "" {
		rows = append(rows, "worktree of\t"+s.MainCheckout)
	}
	registered := answers[s.Registered]
	if s.AutoAdded {
		registered += ", on MCP connect"
	}
	rows = append(rows, "registered\t"+registered, "trusted\t"+answers[s.Trusted], "settings\t"+cmp.Or(strings.Join(s.ConfigFiles, ", "), "the defaults"))
	if s.Index == nil {
		return columns(append(rows, "index\tnone yet; `trace index` builds it"))
	}
	return columns(append(rows, "index\t"+s.Index.String(), fmt.Sprintf("store\t%s, %.1f MB", s.StorePath, float64(s.StoreSize)/1e6)))
}
