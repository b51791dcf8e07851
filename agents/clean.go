package agents

import (
	"fmt"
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
// is nil, secrets. A block that is never closed runs to the end, unless its tag is only `quoted` or a <private key>.
func Clean(text string, r Redactor) string { return (&Cleaner{Redactor: r}).Text(text) }

// A Cleaner is for text that was written to be stored. Rather than lose its end unseen, the caller refuses it with Err.
type Cleaner struct {
	Redactor Redactor
	// Err is set by the first text with a block that is never closed.
	Err error
}

// Text is [Clean].
func (c *Cleaner) Text(text string) string {
	text, unclosed := withoutBlocks(strings.Map(printable, text), privateTags[:])
	if unclosed != "" && c.Err == nil {
		c.Err = fmt.Errorf("<%s> is never closed; end it with </%[1]s>, or put the tag in backticks to keep it as text", unclosed)
	}
	if c.Redactor != nil {
		text = c.Redactor.Text(text)
	}
	return strings.TrimSpace(text)
}

// WithoutPrivate is Clean for a record that must otherwise stay exact: it takes out only <private> blocks.
func WithoutPrivate(text string) string {
	text, _ = withoutBlocks(text, privateTags[:1])
	return text
}

// withoutBlocks also returns the name of a block that ran to the end.
func withoutBlocks(text string, tags []string) (_, unclosed string) {
	if !strings.Contains(text, "<") {
		return text, ""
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
		if name != "" && depth == 0 && isMention(text[:i], text[i:i+length], text[i+length:]) {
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
	if depth > 0 {
		return kept.String(), open
	}
	return kept.String() + text, ""
}

// isMention reports whether a tag stands in backticks, or has words and no attribute, as a placeholder does.
func isMention(before, tag, after string) bool {
	return strings.HasSuffix(before, "`") && strings.HasPrefix(after, "`") ||
		len(strings.Fields(strings.Trim(tag, "<>"))) > 1 && !strings.Contains(tag, "=")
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
	if end := strings.IndexFunc(name, unicode.IsSpace); end >= 0 {
		name = name[:end]
	}
	i := slices.IndexFunc(tags, func(known string) bool { return strings.EqualFold(known, name) })
	if !ok || i < 0 {
		return "", false, 1
	}
	return tags[i], closing, len(tag) + len("<>")
}
