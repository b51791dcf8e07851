package link

import (
	"strings"

	"github.com/trace/trace/core/internal/facts"
)

// packaged pushes what a dotted name means where Rules.Packages holds: a package, a
// member of one, or a member of a class. The member may be empty.
func (r *resolver) packaged(s *scope, specifier string, member name) {
	if member.text == "" {
		if m := r.importedModule(s, specifier); m != nil {
			r.push(referent{value: moduleType(m)})
			return
		}
		dot := strings.LastIndexByte(specifier, '.')
		specifier, member = specifier[:max(dot, 0)], nameOf(specifier[dot+1:])
	}
	q := query{from: s, outside: true}
	for _, m := range [...]*module{r.projectModule(s, specifier), libraryModule(s.Rules, "", specifier)} {
		if m != nil && r.pushKey(m, m.key.member(member.hash), q) {
			return
		}
	}
	if specifier != "" && strings.Count(specifier, ".") < maxAliases {
		mark, wanted := len(r.found), r.wanted
		r.wanted = facts.NotCalled
		r.packaged(s, specifier, name{})
		r.wanted = wanted
		if outer := r.popType(mark); outer.kind != moduleKind && outer.kind != foreignKind {
			r.members(outer, member, query{from: s})
			return
		}
	}
	full := strings.TrimPrefix(specifier+"."+member.text, ".")
	r.push(referent{foreign: full, value: foreign(foreignKind, full)})
}

// twinsRead is read by whatever chose between twins by the manifests.
const twinsRead readKey = 1
