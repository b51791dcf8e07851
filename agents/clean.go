package agents

import (
	"slices"
	"strings"
	"unicode"
)

// A Redactor hides secrets.
type Redactor interface {
	Text(text string) string
}

// privateTags mark what the user wants forgotten, and what a client adds to a conversation unasked.
var privateTags = [...]string{
	"private", "persisted-output", "system-reminder", "ide_selection", "ide_opened_file", "task-notification",
	"local-command-stdout", "local-command-stderr", "local-command-caveat", "bash-stdout", "bash-stderr",
	"environment_context", "user_instructions", "memory-context",
}

// Clean returns text as it may be stored: valid UTF-8, without control characters, private blocks and, unless r
// is nil, secrets. A block that is never closed runs to the end, unless its tag is only quoted as `code`.
func Clean(text string, r Redactor) string {
	if text = withoutBlocks(strings.Map(printable, text), privateTags[:]); r != nil {
		text = r.Text(text)
	}
	return strings.TrimSpace(text)
}

// WithoutPrivate is Clean for a record that must otherwise stay exact: it takes out only <private> blocks.
func WithoutPrivate(text string) string { return withoutBlocks(text, privateTags[:1]) }

func withoutBlocks(text string, tags []string) string {
	if !strings.Contains(text, "<") {
		return text
	}
	var closed map[string]bool // found when first needed
	var kept strings.Builder
	open, depth := "", 0
	for {
		i := strings.IndexByte(text, '<')
		if i < 0 {
			break
		}
		name, closing, length := privateTag(text[i:], tags)
		if depth == 0 {
			kept.WriteString(text[:i])
		}
		if name != "" && depth == 0 && strings.HasSuffix(text[:i], "`") && strings.HasPrefix(text[i+length:], "`") {
			if closed == nil {
				closed = closedTags(text)
			}
			if !closed[name] {
				name, length = "", 1
			}
		}
		switch {
		case name == "" && depth == 0:
			kept.WriteByte('<')
		case name == "" || depth > 0 && name != open:
		case closing:
			depth = max(depth-1, 0)
		default:
			open, depth = name, depth+1
		}
		text = text[i+length:]
	}
	if depth == 0 {
		kept.WriteString(text)
	}
	return kept.String()
}

// printable drops what a terminal would obey: decisions come from other people's files too.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\r' && r != '\t' {
		return -1
	}
	return r
}

// closedTags says of each private tag whether text closes it.
func closedTags(text string) map[string]bool {
	closed, lower := map[string]bool{}, strings.ToLower(text)
	for _, name := range privateTags {
		closed[name] = strings.Contains(lower, "</"+name)
	}
	return closed
}

// privateTag reads the tag that text starts with. If it is no private one, the name is empty and the length 1.
func privateTag(text string, tags []string) (name string, closing bool, length int) {
	const longestTag = 200
	tag, _, ok := strings.Cut(text[1:min(len(text), longestTag)], ">")
	name, closing = strings.CutPrefix(tag, "/")
	name, _, _ = strings.Cut(name, " ")
	i := slices.IndexFunc(tags, func(known string) bool { return strings.EqualFold(known, name) })
	if !ok || i < 0 {
		return "", false, 1
	}
	return tags[i], closing, len(tag) + len("<>")
}
