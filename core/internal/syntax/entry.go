package syntax

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	parsers "github.com/trace/trace/parsers-wasm"
)

// An entry is a Kind made ready for one grammar: its selectors are tables by the grammar's ids.
type entry struct {
	*Kind
	after, byField, byKind, byPosition []Part
	rest                               Part
}

type compiledKey struct {
	table   *Table
	grammar *parsers.Grammar
}

// compiled holds, for each compiledKey that was used, the entries by the id of their kind.
var compiled sync.Map

func (t *Table) entries(parsed *parsers.Tree) [][]*entry {
	key := compiledKey{t, parsed.Grammar()}
	if known, ok := compiled.Load(key); ok {
		return known.([][]*entry)
	}
	kinds, fields := parsed.Vocabulary()
	entries := make([][]*entry, len(kinds))
	for i := range t.Kinds {
		e, names := newEntry(&t.Kinds[i], kinds, fields), strings.Fields(t.Kinds[i].Names)
		for id, kind := range kinds {
			if slices.Contains(names, kind) {
				entries[id] = append(entries[id], e)
			}
		}
	}
	compiled.Store(key, entries)
	return entries
}

func newEntry(k *Kind, kinds, fields []string) *entry {
	parts := map[string]Part{}
	for part, selectors := range [...]string{Setup: k.Setup, Test: k.Test, Body: k.Body, Else: k.Else, Target: k.Target, Value: k.Value} {
		for selector := range strings.FieldsSeq(selectors) {
			parts[selector] = Part(part)
		}
	}
	const maxPosition = 10
	positions := make([]string, maxPosition)
	for i := range positions {
		positions[i] = strconv.Itoa(i)
	}
	table := func(prefix string, names []string) []Part {
		found := make([]Part, len(names))
		for selector, part := range parts {
			name, ok := strings.CutPrefix(selector, prefix)
			for id := 0; ok && id < len(names); id++ {
				if names[id] == name {
					found[id] = part
				}
			}
		}
		return found
	}
	return &entry{k, table(">", kinds), table("", fields), table("", kinds), table("#", positions), parts["*"]}
}

// partOf returns what a child is, given its position among those that are code and the one before it.
func (e *entry) partOf(child parsers.Node, position int, previous parsers.Node) Part {
	if e == nil {
		return Other
	}
	var after, byPosition Part
	if previous.Exists() {
		after = e.after[previous.KindID()]
	}
	if position < len(e.byPosition) {
		byPosition = e.byPosition[position]
	}
	return cmp.Or(after, e.byField[child.FieldID()], e.byKind[child.KindID()], byPosition, e.rest)
}
