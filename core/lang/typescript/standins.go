package typescript

import (
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
)

// standIns are the names of packages whose types prelude.d.ts gives. A use of one still goes to its package.
var standIns = []struct{ specifier, prefix, names string }{
	{"react", "react$$", "RefObject MutableRefObject Context FC FunctionComponent useState useRef useMemo useCallback createContext useContext forwardRef"},
	{"vue", "vue$$", "Ref ShallowRef ComputedRef ref shallowRef computed reactive"},
	{"@angular/core", "angular$$", "Signal WritableSignal InjectionToken inject signal computed"},
}

// standIn returns what gives the types of a function or a generic type: its stand-in, or else the reference itself.
func (x *extractor) standIn(written node, reference expr, mode facts.Mode) expr {
	name, isOfReact := strings.CutPrefix(written.Text(), "React.")
	for _, p := range standIns {
		if wordlist.Has(p.names, name) && (isOfReact && p.specifier == "react" || x.isImported(p.specifier, name, mode)) {
			return x.Free(p.prefix+name, mode)
		}
	}
	return reference
}

// isImported reports whether a name here is the member of that name of a package.
func (x *extractor) isImported(specifier, name string, mode facts.Mode) bool {
	imported, count := x.TopLevelNamed(name)
	if count != 1 || x.ImportedMember(imported.Value) != name {
		return false
	}
	_, isDeclaration := x.Lookup(name, mode) // and no local variable
	return isDeclaration && imported.Value == x.Import(specifier, name, 0)
}
