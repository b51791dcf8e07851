package answer

import "github.com/trace/trace/core/graph"

// Place returns where a symbol is declared, without reading its file.
func Place(s graph.Symbol) Location {
	if s.IsFile() {
		return Location{Path: s.Path(), ID: s.ID(), Kind: s.Kind()}
	}
	return Location{Path: s.Path(), Line: s.Line(), Name: s.QualifiedName(), ID: s.ID(), Kind: s.Kind()}
}

// Declaration is [Place] with the signature.
func Declaration(s graph.Symbol) Location {
	l := Place(s)
	l.Text = s.Signature()
	return l
}
