package quality

import (
	"fmt"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// typeListers are the functions by which a running program finds the classes that derive from one.
const typeListers = "GetTypes GetExportedTypes DefinedTypes FromAssemblyOf RegisterAssemblyTypes getSubTypesOf getSubclasses sealedSubclasses " +
	"__subclasses__ subclasses descendants get_declared_classes objc_getClassList objc_copyClassList"

// discoveryDoubt is for a class with a base in the project, if code of its language lists classes as it runs.
func (d *doubter) discoveryDoubt(n int32) string {
	s := d.symbol(n)
	if !s.IsType() || len(d.bases.of(n)) == 0 || conventionsOf(s).complete {
		return ""
	}
	for name := range strings.FieldsSeq(typeListers) {
		isCalled := d.foreignUses[facts.Hash(name)]
		for _, m := range d.sightings[wordOf(name)] {
			isCalled = isCalled || m.file != nil && m.file.Rules == s.Decl().Unit.Rules
		}
		if isCalled {
			return fmt.Sprintf("the project uses %s, which may find it by its base %s", name, d.nodes[d.bases.of(n)[0]].Name())
		}
	}
	return ""
}

func conformedTypes(files []*link.File) map[string]bool {
	names := map[string]bool{}
	for _, f := range files {
		for i := 0; f.Rules.Extensions && !f.Rules.ImplBlocks && i < len(f.Facts.Decls); i++ {
			if d := &f.Facts.Decls[i]; d.Owner != 0 && f.Facts.Names.Get(d.Name) == facts.AddedBase {
				names[f.Facts.Names.Get(d.Owner)] = true
			}
		}
	}
	return names
}

// protocolDoubt is for a member of a type that an extension, in any file, makes conform to a protocol.
func (d *doubter) protocolDoubt(n int32, private bool) string {
	node := d.nodes[n]
	owner := node.Unit.Facts.Names.Get(node.Facts().Owner)
	if owner == "" && d.isMember(n) {
		owner = d.nodes[node.owner].Name()
	}
	if private || !node.Unit.Rules.Extensions || !d.conformed[owner] {
		return ""
	}
	return "an extension makes " + owner + " conform to a protocol, which may ask for it"
}
