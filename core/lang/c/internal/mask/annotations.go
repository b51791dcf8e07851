package mask

import (
	"bytes"
	"slices"
	"strings"
)

// IsMacroLike reports whether a name is spelled as those of macros usually are.
func IsMacroLike(name string) bool {
	last := name[strings.LastIndexByte(name, '_')+1:]
	return len(name) > 1 && strings.ToUpper(name) == name || strings.HasPrefix(name, "__") || len(last) > 2 && strings.ToUpper(last) == last
}

type role uint8

const (
	plain     role = iota
	specifier      // of a declaration, and no part of its type
	primitive
	classKey
	opener // it starts something that is no plain declaration
)

func roleOf(word string) role {
	switch word {
	case "static", "extern", "inline", "const", "volatile", "register", "restrict", "virtual", "explicit", "friend", "mutable",
		"constexpr", "consteval", "constinit", "thread_local", "typename", "typedef", "_Noreturn", "_Thread_local", "_Atomic",
		"override", "final", "noexcept", "throw", "try", "requires":
		return specifier
	case "void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "bool", "auto", "_Bool", "__int128", "__int64":
		return primitive
	case "class", "struct", "union", "enum":
		return classKey
	case "namespace", "template", "using", "public", "protected", "private", "static_assert":
		return opener
	}
	return plain
}

// A reader walks the declarations of a file, and passes over bodies and initialisers.
type reader struct {
	*masker
	tokens []token
	closes []int32 // for each opening bracket, the position after the one that closes it
}

func (r *reader) at(i int) string {
	if i < len(r.tokens) {
		return r.tokens[i].text
	}
	return ""
}

func (r *reader) isWord(i int) bool { return i < len(r.tokens) && r.tokens[i].isWord() }

// next returns the position after a token, or after all that it opens.
func (r *reader) next(i int) int {
	if i < len(r.tokens) && r.closes[i] != 0 {
		return int(r.closes[i])
	}
	return i + 1
}

// afterMacro returns the position after a word and its arguments, if it has any.
func (r *reader) afterMacro(i int) int {
	if r.at(i+1) == "(" {
		return r.next(i + 1)
	}
	return i + 1
}

func (r *reader) drop(from, to int) { r.blank(r.tokens[from:min(to, len(r.tokens))]...) }

func (m *masker) annotations(tokens []token) {
	r := &reader{masker: m, tokens: tokens, closes: make([]int32, len(tokens))}
	var open []int
	for i, t := range tokens {
		if t.text == "*" && i > 2 && r.isWord(i-1) && IsMacroLike(r.at(i-1)) && roleOf(r.at(i-1)) == plain &&
			(roleOf(r.at(i-2)) == primitive || roleOf(r.at(i-3)) == classKey && r.isWord(i-2)) {
			r.drop(i-1, i) // char FAR *, in bodies too
		}
		if n := nesting(t); n > 0 {
			open = append(open, i)
		} else if n < 0 && len(open) > 0 {
			r.closes[open[len(open)-1]], open = int32(i+1), open[:len(open)-1]
		}
	}
	for i := 0; i < len(tokens); {
		i = max(r.declaration(i), i+1)
	}
	for i := 1; i < len(tokens); i++ {
		if r.isKeywordMacro(i) {
			r.drop(i, i+1)
		}
	}
}

// isKeywordMacro reports whether a macro stands for a keyword of a statement, as both do in `TRY { } CATCH_ALL }`.
func (r *reader) isKeywordMacro(i int) bool {
	before, after := r.at(i-1), r.at(i+1)
	opens := after == "{" && (before == "{" || before == ";" || before == "}") && r.isWord(r.next(i+1))
	ends := (after == "}" || after == "{") && before == "}"
	return (opens || ends) && r.isWord(i) && IsMacroLike(r.at(i)) && !strings.HasPrefix(r.at(i), "__") // The grammar has __try.
}

// A unit is one name or type in the head of a declaration, as a range of tokens.
type unit struct {
	from, to int
	isType   bool // by its keywords
}

// maxUnits and maxAngled bound what is read as one head, and as one list of template arguments.
const maxUnits, maxAngled = 32, 400

// afterAngles returns the position after the template arguments that may start at i.
func (r *reader) afterAngles(i int) int {
	if r.at(i) != "<" {
		return i
	}
	for j, depth := i, 0; j < min(i+maxAngled, len(r.tokens)) && r.at(j) != ";"; j = r.next(j) {
		if r.at(j) == "<" {
			depth++
		} else if r.at(j) == ">" {
			if depth--; depth == 0 {
				return j + 1
			}
		}
	}
	return i
}

// afterName returns the position after a name, which may be qualified.
func (r *reader) afterName(i int) int {
	for {
		if r.at(i) == "::" {
			i++
		}
		if r.at(i) == "~" {
			i++
		}
		if r.at(i) == "operator" {
			for i += 2; i < len(r.tokens) && r.at(i) != "(" && r.at(i) != ";"; {
				i++
			}
			return i
		}
		if !r.isWord(i) {
			return i
		}
		// A space before `::` starts another name, at the global scope.
		if i = r.afterAngles(i + 1); r.at(i) != "::" || r.text[r.tokens[i].start-1] == ' ' && r.tokens[i].start+2 < len(r.text) && r.text[r.tokens[i].start+2] != ' ' {
			return i
		}
	}
}

// head reads up to what ends the name of a declaration. On the way it drops the macros that have arguments.
func (r *reader) head(i int, units []unit) ([]unit, int) {
	for len(units) < maxUnits {
		word, from := r.at(i), i
		switch role := roleOf(word); {
		case role == specifier || word == "*" || word == "&" || strings.HasPrefix(word, `"`):
			i++
		case word == "[" && r.at(i+1) == "[", word == "alignas":
			i = max(r.next(i), r.afterMacro(i))
		case role == primitive:
			if last := len(units) - 1; last >= 0 && units[last].isType {
				units[last].to = i + 1
			} else {
				units = append(units, unit{i, i + 1, true})
			}
			i++
		case role == classKey:
			i = r.className(i)
			units = append(units, unit{from, i, true})
		case role == opener || !r.isWord(i) && word != "::" && word != "~":
			return units, i
		case word == "decltype" || word == "typeof" || word == "__typeof__":
			i = r.afterName(r.afterMacro(i))
			units = append(units, unit{from, i, true})
		case r.at(i+1) == "(" && IsMacroLike(word) && r.precedesDeclaration(i, units):
			if i = r.afterMacro(i); len(units) == 0 && r.isResultMacro(from, i) {
				r.drop(from+1, i)
				units = append(units, unit{from, from + 1, true})
			} else {
				r.drop(from, i)
			}
		default:
			i = r.afterName(i)
			units = append(units, unit{from, i, false})
		}
	}
	return units, i
}

// precedesDeclaration reports whether what looks like a call is a macro before a name, not itself the name.
func (r *reader) precedesDeclaration(i int, units []unit) bool {
	after := r.afterMacro(i)
	switch next := r.at(after); {
	case strings.HasPrefix(r.at(i), "__attr") || strings.HasPrefix(r.at(i), "__decl"):
		return true
	case next == "const" || next == "noexcept" || next == "override":
		return len(units) == 0 && r.isWord(after+1)
	case len(units) > 0 && IsMacroLike(next):
		return false
	default:
		return r.isWord(after) || next == "}" || next == "" || next == "~" || next == "*" && len(units) == 0
	}
}

// isResultMacro reports whether a macro is all the type that a declaration has, as in `API(int) name(`.
func (r *reader) isResultMacro(from, after int) bool {
	if !r.isWord(after) {
		return r.at(after) == "*"
	}
	ends := r.at(r.afterName(after))
	sameLine := !bytes.Contains(r.text[r.tokens[from].start:r.tokens[after].start], []byte("\n"))
	return roleOf(r.at(after)) == plain && !IsMacroLike(r.at(after)) &&
		(ends == "(" && (sameLine || r.at(after+1) != "::") || sameLine && (ends == ";" || ends == "="))
}

// className passes over a class key and its name, and drops the macros between them.
func (r *reader) className(i int) int {
	for roleOf(r.at(i)) == classKey {
		i++
	}
	name := i
	for count := 0; count < maxUnits && r.isWord(name) && IsMacroLike(r.at(name)); count++ {
		after := r.afterMacro(name)
		if r.at(after) == "final" || !r.isWord(after) && (r.at(after) != "{" || after == name+1) {
			break
		}
		name = after
	}
	end := r.afterName(name)
	if next := r.at(end); next == "{" || next == ":" || next == "final" || r.at(i-1) == "class" && next == ";" {
		r.drop(i, name)
		return end
	}
	return r.afterName(i)
}

// thin drops the units of a head beyond its type and, if it is among them, its name.
func (r *reader) thin(units []unit, end int) {
	if len(units) < 2 {
		return
	}
	last := units[len(units)-1]
	isMacro := func(u unit) bool { return !u.isType && u.to == u.from+1 && IsMacroLike(r.at(u.from)) }
	nameless := last.isType || last.to < end && r.at(last.to) != "final" || r.at(end) == "(" && r.at(r.next(end)) == "("
	if before := units[len(units)-2]; !nameless && len(units) > 2 && isMacro(last) && !isMacro(before) && !before.isType &&
		(len(units) > 3 || !isMacro(units[0]) || r.at(end) == "(") {
		r.drop(last.from, r.afterMacro(last.from)) // it follows the name
		units = units[:len(units)-1]
	}
	if !nameless {
		units = units[:len(units)-1]
	}
	likelihood := func(u unit) int {
		return slices.Index([]bool{u.isType, r.at(u.to) == "*" && !isMacro(u), !isMacro(u), true}, true)
	}
	kept := units[0]
	for _, u := range units {
		if likelihood(u) <= likelihood(kept) {
			kept = u
		}
	}
	for _, u := range units {
		if u != kept && !u.isType {
			r.drop(u.from, u.to)
		}
	}
}

// declaration reads one, or the start of a scope that holds more, and returns where it stopped.
func (r *reader) declaration(i int) int {
	var buffer [8]unit
	start := i
	units, i := r.head(i, buffer[:0])
	if word := r.at(i); roleOf(word) == opener || word == "}" || word == "" {
		for _, u := range units {
			if !u.isType {
				r.drop(u.from, u.to)
			}
		}
		return r.opener(i)
	}
	if len(units) == 1 && r.at(i) == ":" && (r.at(start) == "signals" || r.at(start) == "Q_SIGNALS") {
		r.drop(start, i+1)
		return i + 1
	}
	r.thin(units, i)
	holdsMembers := len(units) == 0 || slices.ContainsFunc(units, func(u unit) bool {
		return roleOf(r.at(u.from)) == classKey && r.at(u.from) != "enum"
	})
	if r.at(i) == "(" {
		holdsMembers, i = false, r.signature(i)
	}
	for ; i < len(r.tokens); i = r.next(i) {
		switch r.at(i) {
		case "[":
			r.trailers(r.next(i))
		case "=":
			holdsMembers = false
		case ";", "}":
			return i + 1
		case "{":
			if holdsMembers {
				return i + 1
			}
			if after := r.at(r.next(i)); after != "," && after != "{" { // or else it initialises a member
				return r.next(i)
			}
		}
	}
	return i
}

func (r *reader) opener(i int) int {
	switch r.at(i) {
	case "template":
		return r.afterAngles(i + 1)
	case "public", "protected", "private":
		if r.at(i+2) == ":" { // public slots:
			r.drop(i+1, i+2)
			return i + 3
		}
		return i + 2
	case "namespace", "using", "static_assert":
		for i < len(r.tokens) && r.at(i) != "{" && r.at(i) != ";" {
			i = r.next(i)
		}
	}
	return i + 1
}

// signature reads parameters and drops the macros among and after them.
func (r *reader) signature(i int) int {
	if r.at(r.next(i)) == "(" {
		i = r.next(i)
	}
	end := r.next(i)
	for i++; i < end; i++ {
		var buffer [8]unit
		units, stop := r.head(i, buffer[:0])
		for r.thin(units, stop); i < end && r.at(i) != ","; {
			i = max(r.next(i), stop)
		}
	}
	return r.trailers(end)
}

// trailers drops the macros that follow a declarator, and returns the position after them.
func (r *reader) trailers(i int) int {
	for r.isWord(i) && r.at(i) != "requires" {
		after := r.afterMacro(i)
		if roleOf(r.at(i)) != specifier {
			if !IsMacroLike(r.at(i)) {
				break
			}
			r.drop(i, after)
		}
		i = after
	}
	return i
}
