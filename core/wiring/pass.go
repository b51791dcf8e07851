package wiring

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/link"
)

// A pass reads one framework. Its lists have spaces between their items.
type pass struct {
	framework string
	dialects  string
	// packages are the framework's. The files that use one are read.
	packages string
	// endings, if set, are those of the only names in packages for which a file is worth parsing.
	endings string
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

const script = link.ScriptDialects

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
