package value

import (
	"context"
	"maps"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
)

// A Host plays the part of a library, whose objects it makes as [Tracked] values.
type Host interface {
	// Matters reports whether a library's name makes a tracked object, or is a method of one.
	Matters(library string) bool
	// Call returns the result of a call that the host knows, and nil for any other.
	Call(*Call) Value
	// Value returns what a library's name stands for where the project decides that, and otherwise nil.
	Value(*Named) Value
	// Define is told of each class, each method, and each function that has decorators.
	Define(*Definition)
	// Finish is called once all has run. It may still use the machine.
	Finish()
}

// An Exploration is what the result of [Explore] depends on, besides the seeds.
type Exploration struct {
	// Read holds the paths of the files that were read.
	Read map[string]bool
	// Carriers are the variables, functions and files that give a tracked object. All that use them were read.
	Carriers map[graph.Key]bool
	// IsOpenEnded is set if any other file could have a part, by implementing an interface.
	IsOpenEnded bool
	// IsCut is set if the bound on work was reached.
	IsCut bool
	// IsStale is set if a file had been written since the snapshot, so that the result must not be kept.
	IsStale bool
}

// A search is what the rounds of an exploration share.
type search struct {
	Exploration
	host Host
	// seeds are the files that may hold tracked objects, and seeded the keys that they declare.
	seeds  map[string]graph.Symbol
	seeded map[graph.Key]bool
	// fresh holds the carriers whose users have not been added.
	fresh []graph.Key
	// called holds the functions that others call, and entered those that ran with nothing known of their caller.
	called, entered map[*function]bool
	// isSettled is cleared when a round learns something that would have changed its earlier part.
	isSettled bool
}

const maxRounds = 10

// Explore runs the top level of the seeds, and each function in them that deals with tracked objects and that no other calls.
// Files that use a variable or a function which gives such an object become seeds too, tests aside.
// As that is learned on the way, all runs again with a new host until nothing is learned. The last host has the result,
// and its machine the [Exploration].
func Explore(ctx context.Context, s *graph.Snapshot, seeds []graph.Symbol, newHost func(*Machine) Host) error {
	x := &search{
		Exploration: Exploration{Read: map[string]bool{}, Carriers: map[graph.Key]bool{}},
		seeds:       map[string]graph.Symbol{}, seeded: map[graph.Key]bool{}, called: map[*function]bool{},
	}
	known := newLookups()
	for round := 0; round < maxRounds && !x.isSettled && !x.IsCut && ctx.Err() == nil; round++ {
		m := newMachine(ctx, s, known, func(read graph.Symbol) {
			if read.InProject() {
				x.Read[read.Path()] = true
			}
		})
		m.search, x.entered = x, map[*function]bool{}
		x.host = newHost(m)
		m.addSeeds(seeds)
		x.isSettled = true
		for next := slices.SortedFunc(maps.Values(x.seeds), graph.Symbol.Compare); len(next) > 0; {
			for _, file := range next {
				m.module(file)
			}
			m.runEntries()
			next = m.addSeeds(m.users())
		}
		x.host.Finish()
		m.addSeeds(m.users())
		x.IsCut = x.IsCut || m.steps > maxSteps
	}
	return ctx.Err()
}

// addSeeds lowers the files that are not yet seeds, and returns them.
func (m *Machine) addSeeds(files []graph.Symbol) (added []graph.Symbol) {
	for _, file := range files {
		if _, ok := m.seeds[file.Path()]; !ok {
			m.seeds[file.Path()], added, m.isSettled = file, append(added, file), false
			for _, key := range file.Decl().Unit.Keys() {
				m.seeded[graph.Key(key)] = true
			}
		}
	}
	_ = derive.InParallel(m.ctx, len(added), func(i int) { lowered.Of(m.ctx, added[i]) }) // Explore reports the context's error.
	slices.SortFunc(added, graph.Symbol.Compare)
	return added
}

// users returns the files that declare or use the fresh carriers.
func (m *Machine) users() (files []graph.Symbol) {
	for _, key := range m.fresh {
		files = append(files, usersOf(m.symbol(key))...)
	}
	m.fresh = nil
	return files
}

// usersOf returns the files, tests aside, that declare or use a carrier.
func usersOf(carrier graph.Symbol) (files []graph.Symbol) {
	if carrier.IsZero() {
		return nil
	}
	for _, e := range append(carrier.Incoming(), graph.Edge{From: carrier}) {
		if file, _ := carrier.Snapshot().File(e.From.Path()); !graph.IsTestPath(file.Path()) {
			files = append(files, file)
		}
	}
	return files
}

// runEntries runs the functions that matter and that nothing calls. Those without parameters go first, as they tend to call the others.
func (m *Machine) runEntries() {
	for hasRun := true; hasRun; {
		hasRun = false
		for _, withParameters := range []bool{false, true} {
			for i := 0; i < len(m.made); i++ { //nolint:intrange // Running a function makes more.
				f := m.made[i]
				if _, isSeed := m.seeds[f.At.Path()]; isSeed && !m.called[f.code] && !m.entered[f.code] && (withParameters || len(f.code.params) == 0) && m.matters(f) {
					m.entered[f.code], hasRun = true, true
					m.run(f, &Call{})
				}
			}
		}
	}
}

func (m *Machine) noteCalled(f *function) {
	if m.search != nil && !m.running[f] && !m.called[f] {
		m.called[f], m.isSettled = true, m.isSettled && !m.entered[f]
	}
}

func (m *Machine) isSeeded(key graph.Key) bool { return m.search != nil && m.seeded[key] }

// carry records that a symbol gives a value, if that holds a tracked object.
func (m *Machine) carry(key graph.Key, v Value) {
	if m.search != nil && key != 0 && !m.Carriers[key] && holds(v) {
		m.Carriers[key], m.fresh, m.isSettled = true, append(m.fresh, key), false
	}
}

// matters reports whether a function mentions a tracked object, or what makes one.
func (m *Machine) matters(f *Function) bool {
	return slices.ContainsFunc(f.code.targets, func(t *target) bool { return m.Carriers[t.key] || t.library != "" && m.host.Matters(t.library) }) ||
		slices.ContainsFunc(f.code.names, func(name string) bool {
			c, _ := f.outer.find(name)
			return c != nil && holds(c.value) || name == f.code.self && holds(f.self)
		})
}

// follows reports whether a call of the project's code may do something with tracked objects.
func (m *Machine) follows(c *Call) bool {
	n := c.Named()
	if n.Library != "" {
		return false
	}
	if _, onTracked := n.Of.(Tracked); onTracked && n.Key != 0 || passes(c) {
		return true
	}
	if _, isFunction := c.Callee.(*Function); !isFunction && !m.isSeeded(n.Key) && !holds(n.Of) {
		return false
	}
	callee := c.Callee
	if symbol := m.Symbol(n); !symbol.IsZero() && symbol.IsType() {
		m.module(symbol)
		if slices.ContainsFunc(m.members(symbol), func(member graph.Symbol) bool { return m.Carriers[member.Key()] && !member.IsCallable() }) {
			return true
		}
		if f := m.constructor(n); f != nil {
			callee = f
		}
	} else if !symbol.IsZero() && symbol.IsCallable() && !holds(n.Of) {
		callee = m.variable(symbol, false)
	} else {
		callee = m.Force(callee)
	}
	f, ok := callee.(*Function)
	return ok && m.matters(f)
}

// passes reports whether an argument is a tracked object, or a plain collection with one in it.
func passes(c *Call) bool {
	isPassed := func(v Value) bool {
		r, isRecord := v.(*Record)
		return (!isRecord || r.Class == nil) && holds(v)
	}
	return slices.ContainsFunc(c.Args, isPassed) || c.Keywords != nil && slices.ContainsFunc(c.Keywords.Values, isPassed)
}

// holds reports whether v is a tracked object, or has one a few levels down.
func holds(v Value) bool {
	const levels, looks = 4, 200
	left := looks
	var within func(v Value, depth int) bool
	within = func(v Value, depth int) bool {
		var parts []Value
		switch v := v.(type) {
		case Tracked:
			return true
		case *List:
			parts = v.items
		case *Record:
			parts = v.Values
		case *Either:
			parts = v.Values
		case *joined:
			parts = v.parts
		case *spread:
			parts = []Value{v.of}
		}
		for _, part := range parts {
			if left--; left < 0 || depth == levels {
				return false
			} else if within(part, depth+1) {
				return true
			}
		}
		return false
	}
	return within(v, 0)
}
