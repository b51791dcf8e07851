package wiring

import (
	"context"
	"maps"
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

// A pass reads one framework. Its lists have spaces between their items.
type pass struct {
	framework string
	dialects  string
	// packages are the framework's. The files that use one are read.
	packages string
	// names are those by which other files may use it. They count if some file uses packages or
	// needs, or has the extension of marker, or if the pass has none of these.
	names, needs, marker string
	// paths are parts of the paths of more files to read, under the same condition.
	paths string
	// except is part of the paths that are never read.
	except string
	// read is nil for a framework whose tags are read only when a tree of components is asked for.
	read func(*reader)
}

const script = "typescript tsx javascript vue svelte"

// passes lists them all. Their number is bound by the bits of a passSet.
func passes() []*pass {
	return []*pass{
		&djangoModels, &sqlAlchemy, &prisma, &typeORM, &drizzle, &eloquent, &activeRecord, &jpa, &gorm,
		&laravelMigrations, &railsMigrations,
		&djangoSignals, &celery, &laravelEvents, &kafka, &socketIO, &nestEvents,
		&nestInjection, &angular, &spring, &fastAPI,
		&zustand, &redux, &pinia, &svelteStores,
		&laravelViews, &livewire, &vueTags,
		{framework: "react", dialects: script, packages: "react react-dom react-native"},
		{framework: "svelte", dialects: script, marker: ".svelte", needs: "svelte"},
		{framework: "inertia", dialects: "php " + script, packages: "Inertia @inertiajs"},
		&reactNavigation, &expoRouter, &reactRouter, &vueRouter, &angularRouter,
	}
}

// Known returns the frameworks that have a pass, each with the packages by which it is recognised.
func Known() map[string][]string {
	known := map[string][]string{"sql": {}}
	for _, p := range passes() {
		known[p.framework] = slices.Compact(slices.Sorted(slices.Values(append(known[p.framework], strings.Fields(p.packages+" "+p.needs)...))))
	}
	return known
}

// A passSet has bit i for passes()[i].
type passSet uint64

// An interest is the passes that a file may matter to.
type interest struct {
	file *link.File
	// uses read it in any case, and mentions if they are active. It makes those of activates so.
	uses, mentions, activates passSet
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
			if i := c.interestOf(f); i.uses|i.mentions|i.activates != 0 {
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
		name := dotted.Of(external)
		for outer := range dotted.Outward(name) {
			i.uses, i.activates = i.uses|c.byPackage[outer], i.activates|c.byNeed[outer]
		}
		i.mentions |= c.byName[read.Last(name)]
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
	i.uses, i.mentions, i.activates = i.uses&fitting, i.mentions&fitting, (i.activates|i.uses)&fitting
	return i
}

// wanted returns, by path, the passes that a file's links or its name call for.
func (c *catalog) wanted(ctx context.Context, s *graph.Snapshot) (map[string]passSet, error) {
	interests := make([][]interest, len(s.Chunks()))
	if err := derive.InParallel(ctx, len(interests), func(i int) { interests[i] = c.interests.Of(s.Chunks()[i]) }); err != nil {
		return nil, err
	}
	var active passSet
	all, wanted := slices.Concat(interests...), map[string]passSet{}
	for _, i := range all {
		active |= i.activates
	}
	for _, i := range all {
		if set := i.uses | i.mentions&active; set != 0 {
			wanted[i.file.Path] = set
		}
	}
	return wanted, nil
}

var used = &derive.Whole[[]string]{Make: func(ctx context.Context, s *graph.Snapshot) (frameworks []string, err error) {
	wanted, err := theCatalog().wanted(ctx, s)
	var all passSet
	for _, set := range wanted {
		all |= set
	}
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

// gather runs each pass on the files that may matter to it, and then on those that these lead to.
func gather(ctx context.Context, s *graph.Snapshot) (*findings, error) {
	c := theCatalog()
	wanted, err := c.wanted(ctx, s)
	if err != nil {
		return nil, err
	}
	done, results := map[string]passSet{}, map[string][]*findings{}
	for len(wanted) > 0 {
		paths := slices.Collect(maps.Keys(wanted))
		for _, path := range paths {
			if done[path] |= wanted[path]; results[path] == nil {
				results[path] = make([]*findings, len(c.passes))
			}
		}
		leads := make([][]lead, len(paths))
		err := derive.InParallel(ctx, len(paths), func(i int) { leads[i] = c.run(ctx, s, paths[i], wanted[paths[i]], results[paths[i]]) })
		if err != nil {
			return nil, err
		}
		clear(wanted)
		for _, l := range slices.Concat(leads...) {
			if done[l.path]&l.pass == 0 {
				wanted[l.path] |= l.pass
			}
		}
	}
	return merge(results), nil
}

// A lead is a file that one pass should also read.
type lead struct {
	path string
	pass passSet
}

func (c *catalog) run(ctx context.Context, s *graph.Snapshot, path string, set passSet, results []*findings) (leads []lead) {
	file, _ := s.File(path)
	for i := range c.passes {
		if except := c.passes[i].except; set&(1<<i) == 0 || c.passes[i].read == nil || except != "" && strings.Contains("/"+path, except) {
			continue
		}
		if results[i] = c.results[i].Of(ctx, file); results[i] == nil {
			continue
		}
		for _, followed := range results[i].followed {
			for _, e := range s.Symbol(followed.decl).Incoming(followed.kinds...) {
				leads = append(leads, lead{e.From.Path(), 1 << i})
			}
		}
	}
	return leads
}

// merge puts the findings in the order of their files, tests last, so that nothing depends on how the snapshot came about.
func merge(results map[string][]*findings) *findings {
	all := new(findings)
	var tests []string
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(results)), func(path string) bool {
		if graph.IsTestPath(path) {
			tests = append(tests, path)
			return true
		}
		return false
	})
	for _, path := range append(paths, tests...) {
		for _, found := range results[path] {
			if found != nil {
				all.add(found)
			}
		}
	}
	return all
}
