package project

import "context"

// maxListed bounds each list of a Delta.
const maxListed = 200

// A Delta is how a linked worktree differs from the last commit of the main checkout.
// It is only for information: the worktree has an exact graph of its own.
type Delta struct {
	ServedFrom string   `json:"served_from"`
	MainRoot   string   `json:"main_root,omitempty"`
	MainHead   string   `json:"main_head"`
	Head       string   `json:"head"`
	Modified   []string `json:"modified"`
	Deleted    []string `json:"deleted"`
	Untracked  []string `json:"untracked"`
	// Changed counts the paths of the three lists, those that were cut too.
	Changed   int  `json:"changed"`
	Truncated bool `json:"truncated,omitempty"`
}

// Delta returns nil unless the project is a linked worktree.
func (p *Project) Delta(ctx context.Context) (*Delta, error) {
	index, err := p.Index()
	if err != nil {
		return nil, err
	}
	d, err := index.Delta(ctx)
	if d == nil {
		return nil, err
	}
	delta := Delta{
		ServedFrom: "branch_index", MainRoot: d.MainRoot, MainHead: d.MainHead, Head: d.Head,
		Modified: d.Modified, Deleted: d.Deleted, Untracked: d.Untracked, Changed: len(d.Modified) + len(d.Deleted) + len(d.Untracked),
	}
	return delta.cut(maxListed), nil
}

func (d Delta) cut(length int) *Delta {
	for _, list := range []*[]string{&d.Modified, &d.Deleted, &d.Untracked} {
		d.Truncated = d.Truncated || len(*list) > length
		*list = append([]string{}, (*list)[:min(len(*list), length)]...)
	}
	return &d
}

// Within returns d, which may be nil, with its lists cut until their paths take at most that many bytes.
func (d *Delta) Within(bytes int) *Delta {
	for length := 0; d != nil && length < maxListed; length++ {
		for _, list := range [][]string{d.Modified, d.Deleted, d.Untracked} {
			if length < len(list) {
				bytes -= len(list[length]) + len(`"",`)
			}
		}
		if bytes < 0 {
			return d.cut(length)
		}
	}
	return d
}
