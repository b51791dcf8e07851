package setup

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/document"
)

// A Tier says how firmly a client with hooks is steered.
type Tier string

// The tiers.
const (
	// Base is the entry and the routing block.
	Base Tier = "base"
	// Standard adds the guard and the lifecycle hooks.
	Standard Tier = "standard"
	// Max adds prompt files for tweakcc, and strict rules of conduct.
	Max Tier = "max"
)

// Options say what [Plan.Init] sets up.
type Options struct {
	Clients []Client
	Scope   Scope
	// Tier is empty for the one that was last named at this scope, or else Standard.
	Tier                            Tier
	SkipEntry, SkipRules, SkipHooks bool
	Mirror                          bool
	// Force replaces a server named trace that starts another program.
	Force bool
}

// Patches reports whether the options call for running tweakcc.
func (o Options) Patches() bool { return o.Tier == Max && !o.SkipHooks && o.forClaude() }

func (o Options) forClaude() bool {
	return slices.ContainsFunc(o.Clients, func(c Client) bool { return c.settings != scoped{} })
}

// Init plans to set clients up.
func (p *Plan) Init(o Options) error {
	m, key := p.machine, string(User)
	if o.Scope == Project {
		key = m.Project
	}
	switch {
	case key == "":
		return errors.New("there is no project here: change to its folder")
	case !slices.Contains([]Tier{"", Base, Standard, Max}, o.Tier):
		return fmt.Errorf("the tier must be base, standard or max, not %q", o.Tier)
	case o.Mirror && (o.SkipHooks || o.Tier == Base):
		return errors.New("the mirror is a hook, so it goes with neither --skip-hooks nor the tier base")
	}
	tier := cmp.Or(o.Tier, p.ledger.Tiers[key], Standard)
	for _, c := range o.Clients {
		if !o.SkipEntry {
			p.AddEntry(c, o.Scope, o.Force)
		}
		if !o.SkipRules {
			p.addBlock(m.file(c.rules, o.Scope), routing)
		}
		switch {
		case o.SkipHooks:
		case o.Tier == Base:
			p.RemoveHooks(c, o.Scope, Mirror)
			p.RemoveHooks(c, o.Scope, Lifecycle)
			p.RemoveHooks(c, o.Scope, Guard)
		case tier != Base:
			p.AddHooks(c, o.Scope, Guard, "")
			p.AddHooks(c, o.Scope, Lifecycle, "")
		}
		if o.Mirror {
			p.AddHooks(c, o.Scope, Mirror, "")
		} else if !o.SkipHooks {
			p.RefreshHooks(c, o.Scope)
		}
	}
	if o.Tier == "" || o.SkipHooks || !o.forClaude() {
		return nil
	}
	if p.tiers[key] = o.Tier; o.Tier == Max {
		p.addMax()
	} else if p.ledger.Tiers[key] == Max {
		p.dropMax()
	}
	return nil
}

// AddEntry plans to write a client's server entry, or to bring it up to date.
func (p *Plan) AddEntry(c Client, scope Scope, force bool) {
	m, what := p.machine, part{entryPart, c.ID}
	switch path := m.file(c.servers, scope); {
	case c.servers == scoped{}:
		entry, _ := json.Marshal(map[string]any{"mcpServers": map[string]any{serverName: c.shape.fields(m.Program, nil)}}) // It holds strings.
		p.note("%s keeps no file. Paste this under Settings, Tools, AI Assistant, MCP: %s", c.Name, entry)
	case path == "":
		p.note("%s has no servers of a project; `trace init --mcp-client %s` adds trace for the user.", c.Name, c.ID)
	default:
		p.add(path, what, func(text string) (string, error) {
			return c.shape.with(path, text, m.Program, force || p.has(path, what))
		})
		if (c.listsServers || c.settings != (scoped{}) && c.servers.project != "") && p.open(path).err == nil {
			if p.takeOverNames(c, scope); scope == User {
				p.keepRestrictions(c)
			}
		}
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
