package refactor

import (
	"strings"
	"unicode"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// A language is what edits must know of one, beyond its graph and its syntax table. Lists have spaces between their words.
type language struct {
	name, dialects string
	// reserved words cannot be names.
	reserved string
	// implied are the names that the language or its library calls without spelling them.
	implied string
	// scopes is set for the languages that have every kind of edit.
	scopes *scope.Rules
	// frame, with a pattern in the place of its %s, makes statements into a text that the grammar accepts.
	frame string
}

const (
	commonWords = "break case catch class continue default do else false finally for if new null return switch this throw true try while "
	cWords      = "char const double enum float goto int long short static void "
)

var (
	golang = &language{
		name: "Go", dialects: "go", scopes: scope.Go, frame: "func _() {\n%s\n}",
		reserved: "_ break case chan const continue default defer else fallthrough for func go goto if import init interface " +
			"map package range return select struct switch type var nil true false iota any",
		implied: "main init TestMain Error Unwrap Is As",
	}
	script = &language{
		name: "TypeScript and JavaScript", dialects: link.ScriptDialects, scopes: scope.Script,
		reserved: commonWords + "arguments await const constructor debugger delete enum eval export extends function implements import in " +
			"instanceof interface let package private protected public static super typeof undefined var void with yield",
		implied: "constructor default prototype then toJSON toString valueOf handleEvent",
	}
	python = &language{
		name: "Python", dialects: "python jupyter", scopes: scope.Python,
		reserved: "False None True and as assert async await break class continue def del elif else except finally for from global " +
			"if import in is lambda nonlocal not or pass raise return try while with yield",
	}
	languages = [...]*language{
		golang, script, python,
		{
			name: "Java", dialects: "java", frame: "class C { void f() {\n%s\n} }", implied: "main toString equals hashCode serialVersionUID readObject writeObject",
			reserved: commonWords + cWords + "_ abstract assert boolean byte extends final implements import instanceof interface native package " +
				"private protected public strictfp super synchronized throws transient volatile",
		},
		{
			name: "Kotlin", dialects: "kotlin", implied: "main invoke get set plus minus times div contains compareTo iterator getValue setValue Companion",
			reserved: "as break class continue do else false for fun if in interface is null object package return super this throw true try typealias typeof val var when while",
		},
		{
			name: "Scala", dialects: "scala", implied: "main apply unapply update this map flatMap foreach withFilter",
			reserved: commonWords + "abstract def enum export extends final given implicit import lazy match object override package private protected sealed super then trait type val var with yield",
		},
		{
			name: "C#", dialects: "csharp", frame: "class C { void f() {\n%s\n} }", implied: "Main Dispose DisposeAsync GetEnumerator GetAwaiter Deconstruct",
			reserved: commonWords + cWords + "abstract as base bool byte checked decimal delegate event explicit extern fixed foreach implicit in interface internal is lock " +
				"namespace object operator out override params private protected public readonly ref sbyte sealed sizeof stackalloc string struct typeof uint ulong unchecked unsafe ushort using virtual volatile",
		},
		{
			name: "C and C++", dialects: "c h cpp", frame: "void f() {\n%s\n}", implied: "main begin end",
			reserved: commonWords + cWords + "and auto bool constexpr decltype delete explicit extern friend inline mutable namespace noexcept not nullptr operator or private " +
				"protected public register signed sizeof struct template typedef typename union unsigned using virtual volatile",
		},
		{
			name: "Rust", dialects: "rust", frame: "fn f() {\n%s\n}", implied: "main",
			reserved: "_ Self as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod move mut pub ref return self static struct super trait true type unsafe use where while",
		},
		{
			name: "Swift", dialects: "swift", implied: "main init deinit subscript callAsFunction description wrappedValue CodingKeys",
			reserved: commonWords + "Self as defer enum extension func guard import in init is let nil operator private protocol public repeat self static struct subscript super throws typealias var where",
		},
		{
			name: "Dart", dialects: "dart", frame: "void f() {\n%s\n}", implied: "main call toString hashCode toJson noSuchMethod",
			reserved: commonWords + "assert const enum extends final in is rethrow super var void with",
		},
		{
			name: "PHP", dialects: "php", frame: "<?php\n%s",
			reserved: commonWords + "abstract and array as clone const echo empty extends final fn foreach function global implements include instanceof interface isset " +
				"list match namespace or print private protected public require self static trait unset use var yield",
		},
		{
			name: "Ruby", dialects: "ruby", implied: "initialize method_missing respond_to_missing? to_s to_str to_a to_proc inspect each call hash eql?",
			reserved: "alias and begin break case class def do else elsif end ensure false for if in module next nil not or redo rescue retry return self super then true undef unless until when while yield",
		},
	}
)

// languageOf returns nil for a language that is only outlined.
func languageOf(s graph.Symbol) *language {
	for _, l := range languages {
		if wordlist.Has(l.dialects, s.Dialect()) {
			return l
		}
	}
	return nil
}

// checkName refuses what cannot be the name of something new.
func (l *language) checkName(name string) {
	word := name
	switch l.dialects {
	case script.dialects:
		word = strings.TrimPrefix(name, "#")
	case "ruby":
		word = strings.TrimSuffix(strings.TrimSuffix(name, "?"), "!")
	}
	if word == "" || unicode.IsDigit([]rune(word)[0]) || strings.ContainsFunc(word, func(r rune) bool { return !l.isLetter(r) }) {
		refuse("%q is not a name in %s", name, l.name)
	} else if wordlist.Has(l.reserved, name) {
		refuse("%s is a reserved word in %s", name, l.name)
	}
}

// isImplied reports whether the language gives the name of s a meaning of its own.
func (l *language) isImplied(s graph.Symbol) bool {
	name := bare(s)
	if l == golang && isMember(s) && !s.IsExported() {
		return false // Only functions are main and init.
	}
	return wordlist.Has(l.implied, name) || strings.HasPrefix(name, "__") && (strings.HasSuffix(name, "__") || l.dialects == "php")
}

// requireScopes refuses an edit in a file whose language does not have it.
func (f *file) requireScopes(edit string) {
	if f.language.scopes == nil {
		refuse("%s works in Go, TypeScript, JavaScript and Python; it cannot be sure of the result in %s", edit, f.language.name)
	} else if !wordlist.Has("go typescript tsx javascript python", f.Dialect()) {
		refuse("%s does not edit %s files, in which code is embedded in other text", edit, f.Dialect())
	} else if f.Tree.Broken {
		refuse("%s has syntax errors, or syntax that trace does not know", f.Path())
	}
}

func (f *file) isTyped() bool { return wordlist.Has("typescript tsx", f.Dialect()) }
