package dart

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func address(uri node) string { return strings.Trim(strings.TrimPrefix(uri.Text(), "r"), `'"`) }

// directive describes one that names a library or a part.
func (x *extractor) directive(n node) {
	switch n.Kind() {
	case "library_name":
		x.File.Package = n.Child("dotted_identifier_list").Text()
	case "part_of_directive":
		x.File.Package = partOf + n.Child("dotted_identifier_list").Text() + address(n.Child("uri"))
	case "import_or_export":
		if clause := extract.Last(n); clause.Kind() == "library_export" {
			x.exchange(clause, facts.Exported|facts.ExportOnly)
		} else {
			x.exchange(extract.Last(clause), 0)
		}
	}
}

// exchange describes an import or an export. Of a conditional one, the default gives the names.
func (x *extractor) exchange(n node, flags facts.Flags) {
	uri := n.Field("uri")
	for variant := range extract.OfKind(uri, "configuration_uri") {
		x.Refer(x.Import(address(extract.Last(variant)), "", 0), variant, facts.Imports)
	}
	if uri.Kind() == "configurable_uri" {
		uri = extract.First(uri)
	}
	library := x.Import(address(uri), "", 0)
	x.Refer(library, uri, facts.Imports)
	if prefix := n.Field("alias"); prefix.Exists() {
		x.Alias(extract.Spec{At: prefix, Whole: n}, library)
		return
	}
	var shown []node
	var hidden []expr
	for combinator := range extract.OfKind(n, "combinator") {
		for name := range extract.OfKind(combinator, "identifier") {
			if combinator.Child("show").Exists() {
				shown = append(shown, name)
			} else {
				hidden = append(hidden, x.Param(name.Text(), unknown, 0))
			}
		}
	}
	for _, name := range shown {
		member := x.Import(address(uri), name.Text(), 0)
		x.Refer(member, name, facts.Imports)
		x.Alias(extract.Spec{Flags: flags, At: name, Whole: n}, member)
	}
	if len(shown) == 0 {
		star := x.Decl(x.Member(extract.Spec{Kind: facts.Alias, Flags: flags, Name: facts.Star, Whole: n}))
		star.Value, star.List = library, x.List(hidden...)
	}
}
