package link

import (
	"cmp"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// offers digests each key that a file declares. It must cover all that the
// resolver reads of another file's declaration: then a file whose reads all
// kept their digests would link as it did before.
func (l *linker) offers(s *scope) []offer {
	offers := make([]offer, 0, len(s.keys))
	variant := facts.Hash(s.Facts.Constraint)
	for id := 1; id < len(s.keys); id++ {
		digest := mix(variant, l.digest(s, Decl{s.Unit, declID(id)}))
		offers = append(offers, offer{s.keys[id].read(), [2]uint32{uint32(digest), uint32(digest >> 32)}})
		if scoped := s.scopedKey(&s.Facts.Decls[id]); scoped != 0 {
			offers = append(offers, offer{scoped.read(), offers[len(offers)-1].digest})
		}
		for _, key := range byExtension.keys(s.Unit, id) {
			if key != 0 {
				offers = append(offers, offer{key.read(), offers[len(offers)-1].digest})
			}
		}
	}
	slices.SortFunc(offers, func(a, b offer) int { return cmp.Compare(a.key, b.key) })
	merged := offers[:0]
	for _, o := range offers {
		if last := len(merged) - 1; last >= 0 && merged[last].key == o.key {
			merged[last].digest[0] += o.digest[0] // each has its ordinal within it, so order is covered
			merged[last].digest[1] += o.digest[1]
		} else {
			merged = append(merged, o)
		}
	}
	return merged
}

func (l *linker) digest(s *scope, d Decl) uint64 {
	decl := d.Facts()
	h := mix(mix(d.identity(), uint64(decl.Flags)), uint64(decl.Kind)<<2|uint64(rank(decl.Type != 0, decl.Value != 0)))
	if decl.Kind == facts.Alias {
		for _, hidden := range s.List(decl.List) {
			h = mix(h, s.hashes[s.Exprs[hidden].B])
		}
		if d.Name() == facts.Star && s.Exprs[decl.Value].Op != facts.OpImport {
			return l.digestType(s, h, decl.Value)
		}
		return l.digestAlias(s, h, s.Exprs[decl.Value])
	}
	h = l.digestType(s, h, contentOf(decl))
	if decl.Receiver != 0 {
		h = l.digestType(s, h, decl.Receiver)
	}
	if decl.Kind == facts.TypeParam {
		h = l.digestType(s, h, decl.Value)
	}
	for _, item := range s.List(decl.List) {
		if param := s.Exprs[item]; param.Op == facts.OpParam {
			h = mix(mix(h, s.hashes[param.B]), uint64(param.Mode))
		}
		h = l.digestType(s, h, item)
	}
	for _, mention := range s.List(decl.TypeParams) {
		h = l.digestType(s, ^h, mention)
	}
	if isStructural(d) {
		for member := range d.children {
			h = mix(mix(h, member.identity()), uint64(member.Facts().Flags))
		}
	}
	return h
}

// digestAlias covers how an alias is spelled. Readers follow it themselves, and record where it leads.
func (l *linker) digestAlias(s *scope, h uint64, target facts.Expr) uint64 {
	h = mix(h, uint64(target.Op)<<16|uint64(target.Mode))
	switch target.Op {
	case facts.OpImport:
		if m := l.projectModule(s, s.name(target.A).text); m != nil {
			h = mix(h, uint64(m.key))
		}
		return mix(mix(h, s.hashes[target.A]), s.hashes[target.B])
	case facts.OpMember:
		return mix(l.digestType(s, h, exprID(target.A)), s.hashes[target.B])
	case facts.OpImplicit:
		for _, receiver := range s.List(facts.ListID(target.B)) {
			h = l.digestType(s, h, receiver)
		}
		return mix(h, s.hashes[target.A])
	case facts.OpName:
		return mix(h, s.hashes[target.A])
	case facts.OpDecl:
		return mix(h, Decl{s.Unit, declID(target.A)}.identity())
	}
	return h
}

// digestType covers the type of an expression however few hops its reader has left.
func (l *linker) digestType(s *scope, h uint64, e exprID) uint64 {
	last := unknown.hash
	for l.hops = 0; l.hops < maxHops; l.hops++ {
		l.height = 0
		if t := l.eval(s, e); t.hash != last {
			h, last = mix(mix(h, uint64(l.hops)), t.hash), t.hash
		}
		if l.height != cut {
			break
		}
	}
	l.hops = maxHops
	return mix(h, 1)
}

// addChanges adds the keys whose offers differ between two versions of a file.
func addChanges(changed map[readKey]struct{}, before, after []offer) {
	for len(before) > 0 || len(after) > 0 {
		switch {
		case len(after) == 0 || len(before) > 0 && before[0].key < after[0].key:
			changed[before[0].key], before = struct{}{}, before[1:]
		case len(before) == 0 || after[0].key < before[0].key:
			changed[after[0].key], after = struct{}{}, after[1:]
		default:
			if before[0].digest != after[0].digest {
				changed[before[0].key] = struct{}{}
			}
			before, after = before[1:], after[1:]
		}
	}
}

// readsAny reports whether linking s looked up any of the keys.
func (s *Segment) readsAny(keys map[readKey]struct{}, sorted []readKey) bool {
	if len(sorted)*8 < len(s.reads) {
		return slices.ContainsFunc(sorted, func(key readKey) bool {
			_, ok := slices.BinarySearch(s.reads, key)
			return ok
		})
	}
	return slices.ContainsFunc(s.reads, func(key readKey) bool {
		_, ok := keys[key]
		return ok
	})
}
