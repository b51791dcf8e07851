package link

// An Inspector answers questions that span files and so are not kept in any
// segment. It caches what it works out, and serves one goroutine.
type Inspector struct{}

// Inspect returns a new Inspector of p.
func (p *Program) Inspect() *Inspector { return &Inspector{} }

// External returns the library declaration behind a dotted name such as
// "io.Writer" or "io.Writer.Write", if the language's signature table has it.
func (in *Inspector) External(rules *Rules, name string) (Decl, bool) { return Decl{}, false }

// Methods returns the method set of a type: its own methods and those that it
// inherits or embeds, which may be library declarations.
func (in *Inspector) Methods(typ Decl) []Decl { return nil }

// Owner returns the type that a member belongs to.
func (in *Inspector) Owner(member Decl) (Decl, bool) { return Decl{}, false }

// Satisfies reports whether a type has every method of an interface, with the
// same signature. No type satisfies an interface without methods.
func (in *Inspector) Satisfies(typ, iface Decl) bool { return false }

// ExternalName returns the dotted name of a library declaration, and "" for one of the project.
func (in *Inspector) ExternalName(d Decl) string { return "" }
