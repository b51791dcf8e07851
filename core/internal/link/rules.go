package link

import "github.com/trace/trace/core/internal/facts"

// Rules is all that the resolver knows of a language.
type Rules struct {
	// IsManifest reports whether a change to the file at path may change the layout.
	IsManifest func(path string) bool
	// NewLayout maps a workspace to modules. It runs again whenever a file comes or
	// goes, a manifest changes, or a file changes its Package, Constraint, Script trait or what it has Told.
	NewLayout func(Workspace) Layout
	// Library is the signature table of the standard library, if there is one.
	Library *Library
	// Globals are the specifiers of the modules whose names every file sees, nearest first.
	Globals []string
	// Submodule returns the specifier of a module's child, for languages in which that is a member.
	Submodule func(module, name string) string

	// Order is the order in which a class and its bases are searched for a member.
	Order Order
	// Structural types implement an interface by having its methods, and embedding overrides nothing.
	Structural bool
	// Nominal interfaces are implemented only by naming them.
	Nominal bool
	// StaticsApart hides a class's own methods from its instances, and theirs from it.
	StaticsApart bool
	// Overloads of a name, inherited ones too, are told apart by the arguments of each call.
	Overloads bool
	// Extensions says that declarations with a Receiver add members to types.
	Extensions bool
	// ImplBlocks declare every method as an extension, which comes before the bases of its type. The
	// first type that has a name settles it, and keywords among type arguments bind associated types.
	ImplBlocks bool
	// Includes says that all files declare into one module, and that a file also sees what is FileScoped
	// in those that it includes. The Layout is an Includer. A member hides the overloads of its bases.
	Includes bool
	// Separators are the characters between the parts of a specifier, in languages whose files
	// all declare namespaces into one module. A specifier is then also a qualified name within it.
	Separators string
	// Packages have dotted names, and the project, the library and dependencies may each add to
	// one. A specifier may go on into the classes of a package. Layout.Fit may read manifests.
	Packages bool
	// RelativePackages may also be named from within any package around the file's.
	RelativePackages bool
	// Facade is how the name of a class ends that stands for the functions of its package.
	Facade string
	// Accessor returns the name of the getter that a missing property stands for or, if
	// called, of the property that a missing method stands for, or "".
	Accessor func(name string, called bool) string
	// BareCalls need no brackets, so brackets may be for the result. A function may have several lists of parameters.
	BareCalls bool
	// Arity tells types of one name apart by the number of their parameters: see facts.WithArity.
	Arity bool
	// Labels of arguments are part of a function's name. A parameter goes by its label, which may be empty.
	Labels bool
	// AssociatedTypes are type parameters that are also members of their type.
	AssociatedTypes bool
	// CallableValues makes facts.Called and facts.NotCalled a preference: a variable may be called, and a function passed.
	CallableValues bool
	// ImportedExtensions apply only in the files that can name what holds them.
	ImportedExtensions bool
	// ForeignNames takes a type or a capitalized name that nothing declares to be external, and known by that
	// name alone, since imports do not say which names they bring.
	ForeignNames bool
	// ForeignBase returns the base of a well-known class from outside, whose extensions apply to it, or "".
	ForeignBase func(class string) string
	// StandIns names, for a base from a dependency, the built-in class that gives the types of its members.
	// That takes the deriving class as its type argument.
	StandIns map[string]string
	// ExplicitExports hides from importers what is not Exported.
	ExplicitExports bool
	// ImplicitTypeParams lets a function use type parameters that it does not list.
	ImplicitTypeParams bool
	// CapitalizedClasses takes a call of a capitalized name from outside the project to construct it.
	CapitalizedClasses bool
	// Conversions makes a call of a type a conversion rather than a call.
	Conversions bool
	// Checked languages have a compiler that holds variables to their inferred types.
	Checked func(path string) bool

	// Protocol names the members and built-in types that syntax stands for.
	Protocol Protocol
}

// Order is an order of member lookup.
type Order uint8

// The orders.
const (
	// Linearized searches depth first, but a shared base after all that derive from it.
	Linearized Order = iota
	// Shallowest searches breadth first.
	Shallowest
)

// Protocol names what a language's syntax stands for. An empty name means that it has no such thing.
type Protocol struct {
	Call, Index                 string   // the members behind x() and x[i]
	Invoke                      string   // the member by which a function is called too, if that is not Call
	Position                    string   // what the number of a tuple's member follows, as in Item1
	Iterate, IterateAsync, Next string   // the members behind a loop; without Next, an iterator yields its type argument
	Awaitables                  []string // the library types whose type argument is what awaiting gives
	Forward                     string   // the member whose type has the members that this one lacks, as a smart pointer's target has
	// Converts lists the built-in types that each is passed as without a cast.
	Converts                map[string][]string
	Get                     string   // the member through which a class attribute is read
	Constructors            []string // the members that instantiation runs
	Array                   string   // the library class of what may stand for the rest of the arguments, if that is no container
	Tuple, Function, Object string   // the built-in types whose members tuples, functions and all objects have
}

// A Workspace is what a layout is made from. Paths are relative, with forward slashes.
type Workspace struct {
	// Name is the name of the root folder.
	Name string
	// Sources holds the facts of each file of the language, by path.
	Sources map[string]*facts.File
	// Manifests lists, sorted, the paths that IsManifest accepts.
	Manifests []string
	// Read returns the decoded text of a manifest.
	Read func(path string) ([]byte, error)
	// Platform is the preferred build variant, as "os/arch".
	Platform string
}

// A Layout knows how a language's files form modules. It is safe for concurrent
// use, and its answers depend on its Workspace alone, never on map order.
type Layout interface {
	// ModuleOf returns the module that the file at path declares into. Module
	// identifiers are unique among all languages, as "go:net/http:http" is.
	ModuleOf(path string) string
	// Resolve returns the module that the file at from means by a specifier,
	// or "" if the workspace has none. Unless the language has submodules, one without files counts as none.
	Resolve(from, specifier string) string
	// Name returns the short name that a module declares, and the full one that importers write.
	Name(module string) (short, full string)
	// Fit ranks the file at path as a build variant for the file at from. The highest wins.
	Fit(from, path string) int
}
