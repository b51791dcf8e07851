package contract

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// A Change is one difference between two versions of a contract.
type Change struct {
	// Operation is the first that the change shows in, such as "GET /users". It is empty for a type that none of the file's uses.
	Operation string `json:"operation,omitempty"`
	What      string `json:"change"`
	// Breaking is set if a client of the older version may fail, or no longer compile.
	Breaking bool `json:"breaking"`
}

// Compare returns what changed from one version to the next, the breaking changes first. Either may be nil.
func Compare(before, after *Contract) []Change {
	before, after = cmp.Or(before, &Contract{}), cmp.Or(after, &Contract{})
	c := &comparison{format: cmp.Or(after.Type, before.Type), seen: map[pair]bool{}, told: map[string]int{}}
	if before.Base != after.Base && before.Type == after.Type {
		c.add(true, "the base path changed from %q to %q", before.Base, after.Base)
	}
	key := func(op Operation) string { return op.Method + Template(op.Path) }
	old, now := index(before.Operations, key), index(after.Operations, key)
	for _, op := range before.Operations {
		c.operation = op.String()
		next, ok := now[key(op)]
		if !ok {
			c.add(true, "removed")
			continue
		}
		if next.Deprecated && !op.Deprecated {
			c.add(false, "deprecated")
		}
		c.field("request", op.Input, next.Input, toServer)
		c.field("response", op.Output, next.Output, toClient)
	}
	for _, op := range after.Operations {
		if _, ok := old[key(op)]; !ok {
			c.operation = op.String()
			c.add(false, "added")
		}
	}
	c.operation = ""
	shapes := index(after.Shapes, func(s *Shape) string { return s.Name })
	for _, s := range before.Shapes {
		if next := shapes[s.Name]; next == nil {
			c.add(true, "the type %s was removed", s.Name)
		} else if !c.seen[pair{s, next, toServer}] && !c.seen[pair{s, next, toClient}] {
			c.shape(s.Name, s, next, s.flows)
		}
	}
	breaking := slices.DeleteFunc(slices.Clone(c.changes), func(ch Change) bool { return !ch.Breaking })
	return append(breaking, slices.DeleteFunc(c.changes, func(ch Change) bool { return ch.Breaking })...)
}

func index[T any](all []T, key func(T) string) map[string]T {
	byKey := make(map[string]T, len(all))
	for _, one := range all {
		byKey[key(one)] = one
	}
	return byKey
}

type comparison struct {
	format    Type
	operation string
	changes   []Change
	seen      map[pair]bool
	// told has the index of each change to a named shape, which is met once for each way that the shape travels.
	told  map[string]int
	named bool
}

type pair struct {
	before, after *Shape
	flows         flow
}

func (c *comparison) add(breaking bool, format string, args ...any) {
	change := Change{c.operation, fmt.Sprintf(format, args...), breaking}
	if i, ok := c.told[change.What]; ok && c.named {
		if breaking && !c.changes[i].Breaking {
			c.changes[i] = change
		}
		return
	}
	c.told[change.What], c.changes = len(c.changes), append(c.changes, change)
}

func (c *comparison) field(name string, before, after Field, flows flow) {
	was, is := cmp.Or(before.kind, before.Type), cmp.Or(after.kind, after.Type)
	if was != is {
		widens, narrows := c.includes(is, was), c.includes(was, is)
		c.add(flows&toServer != 0 && !widens || flows&toClient != 0 && !narrows, "%s changed from %s to %s", name, cmp.Or(before.Type, "any"), cmp.Or(after.Type, "any"))
		if !widens && !narrows {
			return
		}
	}
	if before.Number != after.Number {
		c.add(true, "%s changed its number from %d to %d", name, before.Number, after.Number)
	}
	if after.Required && !before.Required {
		c.add(flows&toServer != 0, "%s became required", name)
	} else if before.Required && !after.Required {
		c.add(flows&toClient != 0, "%s became optional", name)
	}
	if before.Arguments != nil && after.Arguments != nil {
		c.shape(name, before.Arguments, after.Arguments, toServer)
	}
	if before.Shape != nil && after.Shape != nil {
		c.shape(name, before.Shape, after.Shape, flows)
	} else if after.Shape != nil && after.Shape.IsEnum && c.format == OpenAPI {
		c.add(flows&toServer != 0, "%s now allows only some values", name)
	}
}

// includes reports whether every value of one type is a value of another, wider one. In OpenAPI a value without a type is anything.
func (c *comparison) includes(wide, narrow string) bool {
	return c.format == OpenAPI && (wide == "" || wide == "number" && narrow == "integer") || c.format == GraphQL && strings.ReplaceAll(narrow, "!", "") == wide
}

func (c *comparison) shape(name string, before, after *Shape, flows flow) {
	if c.seen[pair{before, after, flows}] {
		return
	}
	c.seen[pair{before, after, flows}] = true
	if after.Name != "" {
		defer func(was bool) { c.named = was }(c.named)
		name, c.named = after.Name, true
	}
	fields := func(s *Shape) []Field {
		return slices.DeleteFunc(slices.Clone(s.Fields), func(f Field) bool { return f.readOnly && flows == toServer || f.writeOnly && flows == toClient })
	}
	key := func(f Field) string { return f.Name }
	old, now := index(fields(before), key), index(fields(after), key)
	for _, f := range fields(before) {
		if next, ok := now[f.Name]; ok {
			c.field(name+"."+f.Name, f, next, flows)
			continue
		}
		// An HTTP server ignores a field that it no longer reads, and a client loses nothing by a value that no longer comes.
		harmless := c.format == OpenAPI && (flows == toServer) != before.IsEnum
		c.add(!harmless, "%s.%s was removed", name, f.Name)
	}
	for _, f := range fields(after) {
		if _, ok := old[f.Name]; !ok && f.Required && flows&toServer != 0 {
			c.add(true, "%s.%s was added, and is required", name, f.Name)
		} else if !ok {
			c.add(false, "%s.%s was added", name, f.Name)
		}
	}
}
