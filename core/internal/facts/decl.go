package facts

import "strconv"

// A DeclID indexes a file's Decls. Zero is the file itself.
type DeclID uint32

// A Decl is anything that can be named or that has members. Local variables and
// parameters are not among them: the extractor replaces each use of one by the
// expression that reaches it.
type Decl struct {
	Name Name // zero for a lambda, an object literal and the like
	// Parent is the declaration that this is a member of, or local to.
	Parent DeclID
	// Owner names the top-level type that this is a member of although it is
	// written outside it, as a Go method is.
	Owner Name
	Kind  Kind
	// Ordinal numbers the declarations of one name in one parent, from zero.
	Ordinal uint16
	Flags   Flags

	// Line is that of the name. FirstLine and LastLine span the whole, with its decorators.
	Line, FirstLine, LastLine uint32
	// Start and End are the byte offsets of the whole in the decoded source.
	// Head and HeadEnd bound its signature: no decorators and no body.
	Start, End, Head, HeadEnd uint32

	// Type is what was declared: the type of a variable, the result of a function,
	// the constraint of a type parameter, the type that a named type is made from.
	Type ExprID
	// Value is what to infer from when Type is missing: an initialiser, or all that
	// a function returns. It is also the target of an alias and the default of a
	// type parameter.
	Value ExprID
	// Receiver makes this an extension: a member of that type, which may be declared
	// anywhere. Owner is then the simple name of the type, or zero if it may be any.
	Receiver ExprID
	// List holds the parameters of a function, or the bases of a class.
	List ListID
	// TypeParams holds expressions that mention the type parameters, in order.
	TypeParams ListID
}

// Kind says what a declaration is.
type Kind uint16

// The kinds of declaration.
const (
	Module Kind = iota // the file itself
	Namespace
	Class // structs too
	Interface
	Enum
	Type // a named type made from another, or with Transparent another name for it
	Function
	Method
	Variable
	Constant
	Property // a field, or with Getter a method that reads as one
	EnumCase
	TypeParam
	// Alias is another name for whatever Value refers to: an import or an export.
	// The name Star makes it offer every public member of Value.
	Alias
	Heading // of a section of a document
	Tag     // in a document
)

var kindNames = [...]string{
	"module", "namespace", "class", "interface", "enum", "type", "function", "method",
	"variable", "constant", "property", "enum_case", "type_parameter", "alias", "heading", "tag",
}

func (k Kind) String() string { return kindNames[k] }

// IsCallable reports whether k has parameters and a result.
func (k Kind) IsCallable() bool { return k == Function || k == Method }

// IsType reports whether k can be named in a type expression.
func (k Kind) IsType() bool { return k >= Class && k <= Type || k == TypeParam }

// Flags qualifies a declaration.
type Flags uint32

// The flags of a declaration.
const (
	// Exported declarations are part of the public surface of their module or class.
	Exported Flags = 1 << iota
	// ExportOnly names exist for importers, but not within their own module.
	ExportOnly
	// Local declarations belong to a function body, or have no name. Each is a
	// symbol of its own, and lookups by name never find one.
	Local
	// FileScoped declarations are invisible to the other files of their module.
	FileScoped
	// Static members belong to the class rather than to its instances.
	Static
	// Constructor methods run when their class is instantiated.
	Constructor
	// Overload marks a signature without a body, beside others of its name.
	Overload
	// Getter properties are computed by a body.
	Getter
	// Transparent types are another name for their Type. A Star that is offers private members too.
	Transparent
	// GuessedName imports bind the name that their target declares; Name is a guess at it.
	GuessedName
	// Assigned variables and properties come from an assignment, and yield to a true declaration.
	Assigned
	// Omissible members need not be there for a value to have their type. Macros that are exist only in some builds.
	Omissible
	// Fallback declarations yield to any other of their name: they are for old versions, or are replaced.
	Fallback
	// ForLayout aliases declare nothing. Their names tell the layout which other files this one draws in.
	ForLayout
	// Singleton classes are their one instance. One may share its name, but not its members, with a class.
	Singleton
	// StandIn declarations only give their members the key of a parent that another file declares.
	StandIn
	// ReadOnly methods do not change their receiver. An overload may differ in that alone.
	ReadOnly
)

// Names that no program can spell, for members that have no name of their own.
const (
	Star          = "*"       // an alias that offers all the members of its target
	WholeExport   = "="       // the value that a module stands for, as in `module.exports = x`
	CallMember    = "()"      // what runs when an instance is called
	NewMember     = "new()"   // what runs when an instance is used as a constructor
	IndexMember   = "[]"      // what indexing an instance gives
	Metaclass     = "<class>" // the type whose members a class has as a value
	AddedBase     = "<base>"  // an extension whose Type its receiver derives from
	ForwardMember = "->"      // its type has the members that an instance lacks
	Memberwise    = "<init>"  // a constructor that the compiler writes
	DefaultAlias  = "default"
)

// Names that no program can spell, for what is not a member.
const (
	Trailing = "{}"       // the keyword of a lambda that follows the brackets of its call
	Opened   = "<opened>" // a specifier: the layout answers with the namespaces that a file sees unasked, with spaces between
)

// WithArity returns the name by which a type with that many parameters is looked up, where that tells types apart.
func WithArity(name string, typeParams int) string { return name + "`" + strconv.Itoa(typeParams) }

// Is reports whether d has any of the flags.
func (d *Decl) Is(flags Flags) bool { return d.Flags&flags != 0 }

// IsSymbol reports whether a declaration is something that people look for:
// named, and neither the file, an import nor a type parameter.
func (f *File) IsSymbol(id DeclID) bool {
	d := &f.Decls[id]
	if d.Name == 0 || d.Kind == Module || d.Kind == Alias || d.Kind == TypeParam || d.Is(StandIn) {
		return false
	}
	return !IsSpecialName(f.Names.Get(d.Name))
}

// IsSpecialName reports whether name stands for a member that has none.
func IsSpecialName(name string) bool {
	return name == CallMember || name == NewMember || name == IndexMember || name == WholeExport || name == Metaclass || name == AddedBase ||
		name == ForwardMember || name == Memberwise
}

// Told returns what the file tells the layout: the names of its ForLayout declarations.
func (f *File) Told() (names []string) {
	for i := range f.Decls {
		if d := &f.Decls[i]; d.Is(ForLayout) {
			names = append(names, f.Names.Get(d.Name))
		}
	}
	return names
}

// QualifiedName returns the name of a declaration within its module, such as "Model.save".
func (f *File) QualifiedName(id DeclID) string {
	d := &f.Decls[id]
	name, outer := f.Names.Get(d.Name), f.Names.Get(d.Owner)
	if d.Owner == 0 && d.Parent != 0 {
		outer = f.QualifiedName(d.Parent)
	}
	if name == "" || outer == "" {
		return outer + name
	}
	return outer + "." + name
}
