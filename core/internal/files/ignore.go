package files

import (
	"fmt"
	"slices"
	"strings"
)

// An ignoreFile holds the patterns of one file in the syntax of .gitignore. It is immutable.
type ignoreFile struct {
	ignoreSource
	patterns []pattern
}

// An ignoreSource is all that an ignoreFile is made from.
type ignoreSource struct {
	outer *ignoreFile // asked when no pattern here matches
	name  string      // for people
	text  string
	place
	// unpacked is set at a root with no repository. A rule for everything is passed over there,
	// since it counts on git to know the files that were added in spite of it.
	unpacked bool
}

// A place turns paths from the root into paths from another folder, above or below it.
type place struct {
	above string // the way from that folder down to the root, with a final slash
	below int    // the length of the way from the root down to that folder, with a final slash
}

func (p place) relative(path string) string { return p.above + path[p.below:] }

type pattern struct {
	source      string // file and line
	parts       []string
	anchored    bool // parts match the whole path, not its last name
	negated     bool
	foldersOnly bool
}

// anyFolders is the part that matches any number of names.
const anyFolders = "**"

// parse returns the file of s. That is previous if it has the same source, so
// that an unchanged chain of files can be told by its pointer.
func (s ignoreSource) parse(previous *ignoreFile) *ignoreFile {
	if s.text == "" {
		return s.outer
	}
	for ; previous != nil; previous = previous.outer {
		if previous.ignoreSource == s {
			return previous
		}
	}
	file, number := &ignoreFile{ignoreSource: s}, 0
	for line := range strings.SplitSeq(s.text, "\n") {
		number++
		if line = trimSpaces(line); line != "" && line[0] != '#' && (!s.unpacked || strings.Trim(line, "/*") != "") {
			p := parsePattern(line)
			p.source = fmt.Sprintf("%s:%d", s.name, number)
			file.patterns = append(file.patterns, p)
		}
	}
	return file
}

// trimSpaces removes the spaces at the end of a line, but for one that a backslash quotes.
func trimSpaces(line string) string {
	trimmed := strings.TrimRight(line, " ")
	if slashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); slashes%2 == 1 && trimmed != line {
		return trimmed + " "
	}
	return trimmed
}

func parsePattern(line string) (p pattern) {
	line, p.negated = strings.CutPrefix(line, "!")
	line, p.foldersOnly = strings.CutSuffix(line, "/")
	p.anchored = strings.Contains(line, "/")
	p.parts = splitGlob(strings.TrimPrefix(line, "/"))
	for i, part := range p.parts {
		if len(part) > 1 && strings.Trim(part, "*") == "" {
			p.parts[i] = anyFolders
		}
	}
	if last := len(p.parts) - 1; p.anchored && p.parts[last] == anyFolders {
		p.parts = slices.Insert(p.parts, last, "*") // "a/**" is what lies in a, not a itself
	}
	return p
}

// splitGlob splits at the slashes that are not in a set. A quoted slash is a slash.
func splitGlob(glob string) (parts []string) {
	for rest := glob; rest != ""; {
		if after, ok := strings.CutPrefix(strings.TrimPrefix(rest, `\`), "/"); ok {
			parts, glob, rest = append(parts, glob[:len(glob)-len(rest)]), after, after
		} else {
			rest, _ = matchByte(rest, 0)
		}
	}
	return append(parts, glob)
}

// match returns the pattern that decides about a path, or nil. name is its last part.
func (f *ignoreFile) match(path, name string, folder bool) *pattern {
	for ; f != nil; f = f.outer {
		relative := f.relative(path)
		for i := len(f.patterns) - 1; i >= 0; i-- {
			p := &f.patterns[i]
			if (folder || !p.foldersOnly) && (p.anchored && matchPath(p.parts, relative) || !p.anchored && matchName(p.parts[0], name)) {
				return p
			}
		}
	}
	return nil
}

// bringsBack reports whether p asks for a path by name, as "!build" does and "!*/" does not.
func (p *pattern) bringsBack() bool {
	return p != nil && p.negated && slices.ContainsFunc(p.parts, func(part string) bool { return strings.Trim(part, "*") != "" })
}

// matchPath and matchName go back only to the latest wildcard, which is enough
// and keeps their time within the product of the two lengths.
func matchPath(parts []string, path string) bool {
	at, retryAt, retryPath := 0, -1, ""
	for path != "" {
		name, rest, _ := strings.Cut(path, "/")
		switch {
		case at < len(parts) && parts[at] == anyFolders:
			at++
			retryAt, retryPath = at, path
		case at < len(parts) && matchName(parts[at], name):
			at, path = at+1, rest
		case retryAt >= 0:
			_, retryPath, _ = strings.Cut(retryPath, "/")
			at, path = retryAt, retryPath
		default:
			return false
		}
	}
	return !slices.ContainsFunc(parts[at:], func(part string) bool { return part != anyFolders })
}

func matchName(glob, name string) bool {
	// Most patterns end in a plain character, and most names in another.
	if last := len(glob) - 1; last >= 0 && glob[last] != name[len(name)-1] && glob[last] != '*' && glob[last] != '?' && glob[last] != ']' {
		return false
	}
	starred, retryGlob, retryName := false, "", ""
	for name != "" {
		if rest, ok := strings.CutPrefix(glob, "*"); ok {
			starred, glob, retryGlob, retryName = true, rest, rest, name
		} else if rest, ok := matchByte(glob, name[0]); ok {
			glob, name = rest, name[1:]
		} else if starred {
			retryName = retryName[1:]
			glob, name = retryGlob, retryName
		} else {
			return false
		}
	}
	return strings.Trim(glob, "*") == ""
}

// matchByte matches the first element of a glob. Like git, it knows bytes, not characters.
func matchByte(glob string, c byte) (rest string, ok bool) {
	switch {
	case glob == "":
		return "", false
	case glob[0] == '?':
		return glob[1:], true
	case glob[0] == '[':
		return matchSet(glob[1:], c)
	}
	literal, rest := unquote(glob)
	return rest, literal == c
}

// unquote returns the first byte of s, or the one after a backslash. A lone backslash gives zero, which no name holds.
func unquote(s string) (byte, string) {
	switch {
	case s[0] != '\\':
		return s[0], s[1:]
	case len(s) == 1:
		return 0, ""
	}
	return s[1], s[2:]
}

// matchSet matches what follows an opening bracket. A malformed set matches nothing.
func matchSet(set string, c byte) (rest string, ok bool) {
	negated := set != "" && (set[0] == '!' || set[0] == '^')
	if negated {
		set = set[1:]
	}
	for first := true; set != ""; first = false {
		if set[0] == ']' && !first {
			return set[1:], ok != negated
		}
		if class, after, closed := strings.Cut(set, "]"); closed && len(class) > 2 && strings.HasPrefix(class, "[:") && strings.HasSuffix(class, ":") {
			ranges := posixClasses[class[2:len(class)-1]]
			if ranges == "" {
				return "", false
			}
			for ; ranges != ""; ranges = ranges[2:] {
				ok = ok || ranges[0] <= c && c <= ranges[1]
			}
			set = after
			continue
		}
		var low, high byte
		low, set = unquote(set)
		if len(set) > 1 && set[0] == '-' && set[1] != ']' {
			high, set = unquote(set[1:])
		}
		ok = ok || c == low || low <= c && c <= high
	}
	return "", false
}

// posixClasses gives each class as pairs of first and last bytes.
var posixClasses = map[string]string{
	"alnum": "09AZaz", "alpha": "AZaz", "blank": "  \t\t", "cntrl": "\x00\x1f\x7f\x7f", "digit": "09", "graph": "!~",
	"lower": "az", "print": " ~", "punct": "!/:@[`{~", "space": "  \t\n\r\r", "upper": "AZ", "xdigit": "09AFaf",
}
