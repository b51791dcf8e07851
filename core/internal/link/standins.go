package link

import "cmp"

// standIn gives a type to the member of a foreign base that was pushed last, if the library knows it.
func (r *resolver) standIn(base, heir *typ, n name) {
	if class, ok := r.asker.Rules.StandIns[base.text]; ok {
		value := r.declaredMember(r.builtin(nameOf(class), heir), n)
		r.found[len(r.found)-1].value = cmp.Or(value, unknown)
	}
}

// isStandIn reports whether t is a stand-in, which may also stand for a class of the project.
func (r *resolver) isStandIn(t *typ) bool {
	for _, class := range r.asker.Rules.StandIns {
		if class == t.decl.Name() {
			return true
		}
	}
	return false
}
