package wiring

import (
	"context"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/wiring/internal/read"
)

// A passSet has bit i for passes()[i].
type passSet uint64

// An interest is the passes that a file may matter to.
type interest struct {
	file *link.File
	// uses read it in any case, and mentions if they are active. It makes those of activates so.
	uses, mentions, activates passSet
	// touches has those of uses too, and those whose packages it uses by other endings.
	touches passSet
}

// The catalog is the passes made ready for use.
type catalog struct {
	passes  []*pass
	results []derive.PerFile[*findings]
	// byDialect, byPackage, byNeed, byName and byOpenName lead from what a file has to the passes that list it.
	byDialect, byPackage, byNeed, byName map[string]passSet
	byOpenName                           map[link.Key]passSet
	interests                            sieve.Digest[[]interest]
}

var theCatalog = sync.OnceValue(func() *catalog {
	c := &catalog{passes: passes(), byOpenName: map[link.Key]passSet{}}
	index := func(list func(*pass) string) map[string]passSet {
		sets := map[string]passSet{}
		for i, p := range c.passes {
			for word := range strings.FieldsSeq(list(p)) {
				sets[word] |= 1 << i
			}
		}
		return sets
	}
	c.byDialect, c.byPackage = index(func(p *pass) string { return p.dialects }), index(func(p *pass) string { return p.packages })
	c.byNeed, c.byName = index(func(p *pass) string { return p.needs }), index(func(p *pass) string { return p.names })
	for name, set := range c.byName {
		c.byOpenName[link.OpenKey(name)] |= set
	}
	for _, p := range c.passes {
		c.results = append(c.results, derive.PerFile[*findings]{Make: func(ctx context.Context, f *source.File) *findings {
			r := &reader{File: read.New(ctx, f), framework: p.framework}
			p.read(r)
			return new(r.found)
		}})
	}
	c.interests.Make = func(files []*link.File) (interests []interest) {
		for _, f := range files {
			if i := c.interestOf(f); i.mentions|i.activates != 0 {
				interests = append(interests, i)
			}
		}
		return interests
	}
	return c
})

func (c *catalog) interestOf(f *link.File) (i interest) {
	if i.file = f; f == nil || c.byDialect[f.Dialect] == 0 {
		return i
	}
	for _, external := range f.Links.Externals {
		name, within := dotted.Of(external), passSet(0)
		for outer := range dotted.Outward(name) {
			within, i.activates = within|c.byPackage[outer], i.activates|c.byNeed[outer]
		}
		i.touches, i.uses, i.mentions = i.touches|within, i.uses|c.caringFor(name, within), i.mentions|c.byName[read.Last(name)]
	}
	for _, t := range f.Links.Targets {
		if t.Key.IsOpen() {
			i.mentions |= c.byOpenName[t.Key]
		}
	}
	fitting, rooted := c.byDialect[f.Dialect], "/"+f.Path
	for bit, p := range c.passes {
		if fitting&(1<<bit) == 0 {
			continue
		} else if p.marker != "" && path.Ext(f.Path) == p.marker {
			i.uses |= 1 << bit
		} else if p.packages+p.needs+p.marker == "" {
			i.activates |= 1 << bit
		}
		for part := range strings.FieldsSeq(p.paths) {
			if strings.Contains(rooted, part) {
				i.mentions |= 1 << bit
			}
		}
	}
	i.uses, i.mentions, i.touches = i.uses&fitting, i.mentions&fitting, (i.touches|i.uses)&fitting
	i.activates = i.activates&fitting | i.touches
	return i
}

// caringFor returns those of some passes whose endings let a name count.
func (c *catalog) caringFor(name string, set passSet) passSet {
	for i := 0; set>>i != 0; i++ {
		if endings := c.passes[i].endings; set&(1<<i) != 0 && endings != "" &&
			!slices.ContainsFunc(strings.Fields(endings), func(ending string) bool { return strings.HasSuffix(name, ending) }) {
			set &^= 1 << i
		}
	}
	return set
}

// wanted returns, by path, the passes that a file's links or its name call for, and all that the project uses.
func (c *catalog) wanted(ctx context.Context, s *graph.Snapshot) (wanted map[string]passSet, used passSet, err error) {
	interests := make([][]interest, len(s.Chunks()))
	if err := derive.InParallel(ctx, len(interests), func(i int) { interests[i] = c.interests.Of(s.Chunks()[i]) }); err != nil {
		return nil, 0, err
	}
	var active passSet
	all, wanted := slices.Concat(interests...), map[string]passSet{}
	for _, i := range all {
		active |= i.activates
	}
	for _, i := range all {
		used |= i.touches | i.mentions&active
		if set := i.uses | i.mentions&active; set != 0 {
			wanted[i.file.Path] = set
		}
	}
	return wanted, used, nil
}

var used = &derive.Whole[[]string]{Make: func(ctx context.Context, s *graph.Snapshot) (frameworks []string, err error) {
	_, all, err := theCatalog().wanted(ctx, s)
	for i, p := range theCatalog().passes {
		if all&(1<<i) != 0 {
			frameworks = append(frameworks, p.framework)
		}
	}
	if len(filesEnding(s, ".sql")) > 0 {
		frameworks = append(frameworks, "sql")
	}
	return slices.Compact(slices.Sorted(slices.Values(frameworks))), err
}}

// Used returns, sorted, the frameworks that a project's links mention, and "sql" if it has such files. It reads no file.
func Used(ctx context.Context, s *graph.Snapshot) ([]string, error) { return used.Of(ctx, s) }
