package setup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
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
