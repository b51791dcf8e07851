package schema

import (
	"strings"
)

// SQL is read as tokens, not by a grammar: migrations come in every dialect, and of a statement
// only its names and a few keywords matter, so that a clause which is not known can be passed over.
type token struct {
	// text is as it is written. That of a bracket has all that it encloses.
	text  string
	line  int
	inner tokens
}

type tokens []token

// maxNesting is the depth of brackets past which they are plain tokens.
const maxNesting = 200

type scanner struct {
	text     string
	at, line int
	// undoing is set in the part of a file that reverts its migration.
	undoing bool
}

// list reads up to the end of the text, or past the bracket that closes one.
func (s *scanner) list(depth int) (list tokens) {
	for s.skipBlanks(); s.at < len(s.text); s.skipBlanks() {
		start, t := s.at, token{line: s.line}
		s.advance(s.length())
		if s.text[start] == ')' && depth > 0 {
			break
		} else if s.text[start] == '(' && depth < maxNesting {
			t.inner = s.list(depth + 1)
		}
		if t.text = s.text[start:s.at]; !s.undoing {
			list = append(list, t)
		}
	}
	return list
}

func (s *scanner) advance(length int) {
	s.line += strings.Count(s.text[s.at:s.at+length], "\n")
	s.at += length
}

// through returns the length of the rest up to the end of a delimiter that comes after some bytes.
func (s *scanner) through(skipped int, delimiter string) int {
	if i := strings.Index(s.text[s.at+skipped:], delimiter); i >= 0 {
		return skipped + i + len(delimiter)
	}
	return len(s.text) - s.at
}

func (s *scanner) skipBlanks() {
	for s.at < len(s.text) {
		switch rest := s.text[s.at:]; {
		case rest[0] <= ' ':
			s.advance(1)
		case strings.HasPrefix(rest, "--") || strings.HasPrefix(rest, "# "):
			length := s.through(0, "\n")
			s.heed(strings.Join(strings.Fields(fold(rest[2:length])), " "))
			s.advance(length)
		case strings.HasPrefix(rest, "/*"):
			s.advance(s.through(2, "*/"))
		case strings.HasPrefix(rest, "{{"): // of a template
			s.advance(s.through(2, "}}"))
		default:
			return
		}
	}
}

// heed takes the comments by which goose, sql-migrate, dbmate and Play divide a file.
func (s *scanner) heed(comment string) {
	for _, tool := range [...]string{"+goose ", "+migrate ", "migrate:", "!", "--- !"} {
		if direction, ok := strings.CutPrefix(comment, tool); ok {
			s.undoing = strings.HasPrefix(direction, "down") || s.undoing && !strings.HasPrefix(direction, "up")
		}
	}
}

func isWordPart(b byte) bool {
	return b >= 0x80 || b == '_' || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
}

// length returns that of the next token.
func (s *scanner) length() int {
	rest, word := s.text[s.at:], 1
	for word < len(rest) && isWordPart(rest[word]) {
		word++
	}
	switch first := rest[0]; {
	case first == '\'':
		return stringLength(rest)
	case first == '"' || first == '`':
		return s.through(1, rest[:1])
	case first == '[' && word > 1 && rest[1] > '9':
		return s.through(1, "]")
	case first == '$' && strings.HasPrefix(rest[word:], "$"):
		return s.through(word+1, rest[:word+1])
	case isWordPart(first):
		return word
	}
	return 1
}

// stringLength takes \' for a quote, as MySQL does, unless the string would then plausibly have ended, as '\' does elsewhere.
func stringLength(text string) int {
	for i := 1; i < len(text); i++ {
		rest := text[i:]
		switch {
		case strings.HasPrefix(rest, "''") || strings.HasPrefix(rest, `\\`):
			i++
		case strings.HasPrefix(rest, `\'`) && i > 1:
			i++
		case rest[0] == '\'':
			return i + 1
		}
	}
	return len(text)
}

// starts reports whether the list starts with some keywords, which have spaces between them.
func (list tokens) starts(keywords string) bool { return list.take(keywords) }

// take moves past some keywords if they come next.
func (list *tokens) take(keywords string) bool {
	rest := *list
	for keyword := range strings.FieldsSeq(keywords) {
		if len(rest) == 0 || !strings.EqualFold(rest[0].text, keyword) {
			return false
		}
		rest = rest[1:]
	}
	*list = rest
	return true
}

// takeAny moves past the first of the choices that comes next.
func (list *tokens) takeAny(choices ...string) bool {
	for _, keywords := range choices {
		if list.take(keywords) {
			return true
		}
	}
	return false
}

// startsAny reports whether one of the choices comes next.
func (list tokens) startsAny(choices ...string) bool { return list.takeAny(choices...) }

// until takes the tokens before the first of the choices.
func (list *tokens) until(choices ...string) tokens {
	all := *list
	for len(*list) > 0 && !list.startsAny(choices...) {
		*list = (*list)[1:]
	}
	return all[:len(all)-len(*list)]
}

// name takes one, without its quotes and without the schema that may come before it.
func (list *tokens) name() (name string) {
	for more := true; more && len(*list) > 0 && !list.atBracket(); more = list.take(".") {
		name, *list = strings.Trim((*list)[0].text, "\"`[]'"), (*list)[1:]
	}
	return name
}

func (list tokens) atBracket() bool { return len(list) > 0 && list[0].text[0] == '(' }

// bracket takes all up to the end of the next bracket, and returns the parts that commas divide this into.
func (list *tokens) bracket() []tokens {
	for len(*list) > 0 {
		isBracket, inner := list.atBracket(), (*list)[0].inner
		if *list = (*list)[1:]; isBracket {
			return inner.split(",")
		}
	}
	return nil
}

func (list tokens) split(separator string) (parts []tokens) {
	for ; len(list) > 0; list.take(separator) {
		if part := list.until(separator); len(part) > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}

// String joins the tokens, with a space only between words.
func (list tokens) String() string {
	var text strings.Builder
	for i, t := range list {
		if i > 0 && isWordPart(t.text[0]) {
			if before := list[i-1].text; isWordPart(before[0]) || len(before) > 1 {
				text.WriteByte(' ')
			}
		}
		text.WriteString(t.text)
	}
	return text.String()
}
