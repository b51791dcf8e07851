package setup

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/document"
)

// A Plan is edits that have not been made yet.
type Plan struct {
	// Notes tell the user what is left to do by hand.
	Notes []string

	machine *Machine
	ledger  ledger
	tiers   map[string]Tier
	files   []*planned
}

type planned struct {
	*change.File
	record
	original []byte
	// lost is set if the backup of the original is gone.
	lost bool
	// err leaves the whole file alone.
	err error
}

// Plan returns one that changes nothing yet.
func (m *Machine) Plan() (*Plan, error) {
	if m.Settings.Home == "" {
		return nil, errors.New("there is no home folder: set HOME")
	}
	file, err := ledgerFormat.Read(m.ledgerFile())
	if err != nil {
		return nil, err
	}
	l, err := ledgerIn(file)
	return &Plan{machine: m, ledger: l, tiers: map[string]Tier{}}, err
}

func (p *Plan) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(p.Notes, note) {
		p.Notes = append(p.Notes, note)
	}
}

// open returns the same value for every name of one file.
func (p *Plan) open(path string) *planned {
	m, target := p.machine, config.RealPath(path)
	if i := slices.IndexFunc(p.files, func(f *planned) bool { return f.Path == target }); i >= 0 {
		return p.files[i]
	}
	f := &planned{}
	p.files = append(p.files, f)
	f.File, f.err = change.Open(target)
	if m.Project != "" && config.Holds(m.Project, path) && !config.Holds(m.Project, target) && !config.Holds(m.Project, m.Settings.Home) && !m.Settings.Trusted {
		f.err = fmt.Errorf("%s links to a file outside the project; `trace trust` allows that", path)
	}
	var known bool
	if f.record, known = p.ledger.Files[target]; !known || f.Before == nil {
		f.record, f.original = record{Written: change.Digest(f.Before)}, f.Before
	} else if f.Original != "" {
		f.original, _ = change.Read(filepath.Join(m.Backups(), f.Original))
		f.lost = f.original == nil
	}
	if f.Parts = slices.Clone(f.Parts); f.Written != change.Digest(f.Before) || f.lost {
		f.Written = ""
	}
	return f
}

// add makes an edit, and if that changes anything records it as a part.
func (p *Plan) add(path string, what part, edit func(text string) (string, error)) {
	if path == "" {
		return
	}
	f := p.open(path)
	before := string(f.After)
	if f.err == nil {
		f.err = f.Edit(edit)
	}
	if string(f.After) != before && !slices.Contains(f.Parts, what) {
		f.Parts = append(f.Parts, what)
	}
}

func (p *Plan) has(path string, what part) bool {
	return slices.Contains(p.ledger.Files[config.RealPath(path)].Parts, what)
}

// remove takes a part out. With the last one, a file that only we have changed gets its first bytes back.
func (p *Plan) remove(path string, what part) {
	if path == "" {
		return
	}
	f := p.open(path)
	ours := slices.Contains(f.Parts, what)
	f.Parts = slices.DeleteFunc(f.Parts, func(other part) bool { return other == what })
	switch {
	case f.err != nil || f.After == nil:
	case ours && len(f.Parts) == 0 && f.Written != "":
		f.After = f.original
	default:
		f.err = f.Edit(func(text string) (string, error) {
			return what.undo(f.Path, text, change.Text(f.original), p.machine.Program)
		})
		if rest := strings.TrimSpace(string(f.After)); ours && f.original == nil && !f.lost && (rest == "" || rest == "{}") {
			f.After = nil
		}
		if !ours && f.Changed() { // The original may hold what was just taken out.
			f.Written = ""
		}
	}
}

func (what part) undo(path, text, original, program string) (string, error) {
	switch what.Kind {
	case blockPart:
		return withoutBlock(path, text)
	case hookPart:
		return withoutHook(path, text, original, program, what.Name)
	case namesPart:
		return withOldNames(path, text, original)
	case rulePart:
		return withoutRule(path, text, original, what.Name)
	case behaviorPart:
		return withoutBehavior(path, text, original)
	}
	clients, err := Named(what.Name)
	if err != nil {
		return "", err
	}
	return clients[0].shape.without(path, text, original, program)
}

// Uninstall plans to remove all that was ever added, in any project.
func (p *Plan) Uninstall() {
	p.dropMax()
	for _, path := range slices.Sorted(maps.Keys(p.ledger.Files)) {
		for _, what := range slices.Backward(slices.Clone(p.open(path).Parts)) {
			p.remove(path, what)
		}
	}
	for key := range p.ledger.Tiers {
		p.tiers[key] = ""
	}
}

// peek returns a file as the plan would leave it, and does not make it part of the plan.
func (p *Plan) peek(path string) (document.Document, error) {
	if path == "" {
		return nil, fs.ErrNotExist
	}
	raw, err := change.Read(path)
	target := config.RealPath(path)
	if i := slices.IndexFunc(p.files, func(f *planned) bool { return f.Path == target }); i >= 0 {
		raw = p.files[i].After
	}
	if err != nil {
		return nil, err
	}
	return document.Parse(path, change.Text(raw))
}
