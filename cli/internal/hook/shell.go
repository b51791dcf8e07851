package hook

import (
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// A look is one reading, searching or listing of files.
type look struct {
	kind lookKind
	// pattern is what is searched for. filters are globs, or types of file as "*.type".
	pattern        string
	paths, filters []string
	// showsHidden marks a search that prints lines of every file below a folder, but for those that the excluded globs pick.
	showsHidden               bool
	excluded, excludedFolders []string
	// inverted marks one that prints the lines which do not match.
	inverted bool
}

type lookKind uint8

const (
	reading lookKind = iota + 1
	// peeking is reading a part.
	peeking
	searching
	listing
)

// maxCommand bounds the depth to which the parser recurses.
const maxCommand = 64 << 10

// looksOf returns those of a command line, and whether it does nothing else.
func looksOf(command, dir string) (looks []look, only bool) {
	if len(command) > maxCommand {
		return nil, false
	}
	file, err := syntax.NewParser().Parse(strings.NewReader(command), "")
	if err != nil {
		return nil, false
	}
	only = true
	piped := map[*syntax.Stmt]bool{}
	add := func(l look) {
		for i, p := range l.paths {
			l.paths[i] = absolute(dir, p)
		}
		looks = append(looks, l)
	}
	syntax.Walk(file, func(node syntax.Node) bool {
		stmt, ok := node.(*syntax.Stmt)
		if !ok {
			return true
		}
		var words []string
		switch cmd := stmt.Cmd.(type) {
		case *syntax.BinaryCmd:
			piped[cmd.X], piped[cmd.Y] = piped[stmt], cmd.Op == syntax.Pipe || cmd.Op == syntax.PipeAll
		case *syntax.CallExpr:
			for _, word := range cmd.Args {
				text, plain := literal(word.Parts)
				words, only = append(words, text), only && plain
			}
		default:
			only = false
		}
		words = unwrapped(words)
		l := lookOf(words, piped[stmt])
		for _, redirect := range stmt.Redirs {
			if redirect.Op == syntax.RdrIn && stmt.Cmd == nil { // It is $(<file).
				l.kind = peeking
			}
			if target, _ := literal(redirect.Word.Parts); redirect.Op == syntax.RdrIn && l.kind != 0 {
				l.paths = append(l.paths, target)
			} else if redirect.N == nil || redirect.N.Value != "2" {
				only = false
			}
		}
		switch {
		case len(l.paths) > 0:
			add(l)
			only = only && l.kind != peeking
		case len(words) == 0:
		case words[0] == "cd" && len(words) == 2:
			dir = absolute(dir, words[1])
		case slices.Contains([]string{"sh", "bash", "zsh"}, words[0]) && len(words) == 3 && strings.HasSuffix(words[1], "c"):
			inner, innerOnly := looksOf(words[2], dir)
			looks, only = append(looks, inner...), only && innerOnly
		case l.kind == 0 && !slices.Contains([]string{"wc", "true"}, words[0]):
			only = false
		}
		return true
	})
	return looks, only
}

// literal returns the text of a word without its quotes, and whether it is free of expansions.
func literal(parts []syntax.WordPart) (text string, plain bool) {
	plain = true
	for _, part := range parts {
		switch part := part.(type) {
		case *syntax.Lit:
			text += part.Value
		case *syntax.SglQuoted:
			text += part.Value
		case *syntax.DblQuoted:
			inner, innerPlain := literal(part.Parts)
			text, plain = text+inner, plain && innerPlain
		default:
			text, plain = text+"$", false
		}
	}
	return text, plain
}

// unwrapped starts with the bare name of the program that does the work.
func unwrapped(words []string) []string {
	for len(words) > 0 {
		words[0] = strings.TrimPrefix(path.Base(words[0]), `\`)
		if len(words) == 1 || !slices.Contains([]string{"command", "sudo", "env", "nice", "timeout"}, words[0]) && (words[0] != "git" || words[1] != "grep") {
			break
		}
		words = words[1:]
		for len(words) > 1 && (strings.IndexAny(words[0], "-0123456789") == 0 || strings.Contains(words[0], "=")) {
			words = words[1:] // It is a flag, a duration or a variable.
		}
	}
	return words
}

func lookOf(words []string, piped bool) look {
	if len(words) == 0 {
		return look{}
	}
	operands := slices.DeleteFunc(slices.Clone(words[1:]), func(word string) bool {
		return strings.HasPrefix(word, "-") || strings.Trim(word, "+0123456789") == ""
	})
	switch words[0] {
	case "cat", "bat", "nl", "less", "more", "tac":
		return look{kind: reading, paths: operands}
	case "sed", "awk":
		if slices.ContainsFunc(words, editsInPlace) {
			return look{} // It prints nothing.
		}
		script := slices.IndexFunc(words[1:], func(word string) bool { return !strings.HasPrefix(word, "-") })
		return look{kind: peeking, paths: words[min(script+2, len(words)):]}
	case "head", "tail", "cut", "sort", "uniq", "strings", "xxd", "od", "base64", "diff":
		return look{kind: peeking, paths: operands}
	case "grep", "egrep", "fgrep", "rg", "ag", "ack":
		return searchOf(words[1:], words[0] == "rg", piped)
	case "find":
		if at := slices.IndexFunc(words, func(word string) bool { return word == "-exec" || word == "-execdir" }); at > 0 {
			if kind := lookOf(unwrapped(words[at+1:]), false).kind; kind == 0 || kind == listing {
				return look{}
			}
			l := listingOf(words[1:at])
			l.kind = peeking
			return l
		}
		return listingOf(words[1:])
	case "git":
		return revisionsOf(operands, words)
	}
	return look{}
}

// revisionsOf returns the files of which git would print a version or a change. An operand may be REVISION:FILE.
func revisionsOf(operands, words []string) look {
	patches := slices.Contains(words, "log") && (slices.Contains(words, "-p") || slices.Contains(words, "--patch"))
	if len(operands) == 0 || !patches && !slices.Contains([]string{"show", "diff", "blame", "cat-file"}, operands[0]) {
		return look{}
	}
	l := look{kind: peeking}
	for _, operand := range operands[1:] {
		if !strings.HasPrefix(operand, ":!") && !strings.HasPrefix(operand, ":^") && !strings.HasPrefix(operand, ":(exclude") {
			l.paths = append(l.paths, operand[strings.LastIndex(operand, ":")+1:])
		}
	}
	return l
}

func editsInPlace(flag string) bool {
	return strings.HasPrefix(flag, "--in-place") || strings.HasPrefix(flag, "-") && strings.HasPrefix(strings.TrimLeft(flag[1:], "Ernsz"), "i")
}

// listingOf understands only a find that picks by name, and does nothing with what it finds.
func listingOf(args []string) look {
	l := look{kind: listing}
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case !strings.HasPrefix(arg, "-"):
			l.paths = append(l.paths, arg)
		case i+1 == len(args) || !slices.Contains([]string{"-name", "-iname", "-type", "-maxdepth"}, arg):
			return look{}
		default:
			if i++; strings.HasSuffix(arg, "name") {
				l.filters = append(l.filters, args[i])
			}
		}
	}
	if len(l.paths) == 0 {
		l.paths = []string{"."}
	}
	return l
}
