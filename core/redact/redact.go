// Package redact removes credentials from text.
//
// It knows a credential by its form or by the look of a value, never by a word
// alone: code that says token or password is left as it is.
package redact

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Mark stands in the place of a secret.
const Mark = "[REDACTED]"

// A Redactor is safe for concurrent use. The zero value, like nil, knows the built-in forms only.
type Redactor struct{ patterns []*regexp.Regexp }

// New returns a Redactor of recognisable credentials and of the matches of patterns,
// which are regular expressions that ignore case. In a pattern with a group named secret, only that is replaced.
func New(patterns []string) (*Redactor, error) {
	r := &Redactor{}
	for _, pattern := range patterns {
		compiled, err := regexp.Compile("(?i)" + pattern)
		if err != nil {
			return nil, fmt.Errorf("the secret pattern %q is not a regular expression: %w", pattern, err)
		}
		r.patterns = append(r.patterns, compiled)
	}
	return r, nil
}

// A span is the bytes of one secret.
type span struct{ start, end int }

// Equal reports whether two Redactors have the same patterns.
func (r *Redactor) Equal(other *Redactor) bool {
	var none Redactor
	return slices.EqualFunc(cmp.Or(r, &none).patterns, cmp.Or(other, &none).patterns, func(a, b *regexp.Regexp) bool { return a.String() == b.String() })
}

// Blank returns a copy of text with a space for each byte of a secret, or nil if it has no secret.
func (r *Redactor) Blank(text string) []byte {
	secrets := r.find(text)
	if len(secrets) == 0 {
		return nil
	}
	blanked := []byte(text)
	for _, s := range secrets {
		for i := s.start; i < s.end; i++ {
			if blanked[i] != '\n' {
				blanked[i] = ' '
			}
		}
	}
	return blanked
}

// find returns the secrets of a text, which may overlap, in no order.
func (r *Redactor) find(text string) []span {
	secrets := findKnown(text)
	if r != nil {
		for _, pattern := range r.patterns {
			group := max(pattern.SubexpIndex("secret"), 0)
			for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
				if start, end := match[2*group], match[2*group+1]; start < end {
					secrets = append(secrets, span{start, end})
				}
			}
		}
	}
	return secrets
}

// Text returns text with each secret replaced by Mark. Every line keeps its number.
func (r *Redactor) Text(text string) string {
	secrets := r.find(text)
	if len(secrets) == 0 {
		return text
	}
	slices.SortFunc(secrets, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	out.Grow(len(text))
	done := 0
	for _, s := range secrets {
		if s.start >= done {
			out.WriteString(text[done:s.start])
			out.WriteString(Mark)
			done = s.start
		}
		if s.end > done {
			out.WriteString(strings.Repeat("\n", strings.Count(text[done:s.end], "\n")))
			done = s.end
		}
	}
	out.WriteString(text[done:])
	return out.String()
}

// findKnown makes one pass over the words of text, and looks closer only at the few that could start a secret.
func findKnown(text string) (secrets []span) {
	for at := 0; at < len(text); {
		if !isWordByte(text[at]) {
			at++
			continue
		}
		start := at
		at = skip(text, at, isWordByte)
		word := text[start:at]
		found := keyLine(text, start)
		switch {
		case found.end > 0 || len(word) < len("SG"):
		case strings.HasPrefix(word, "-----BEGIN"):
			secrets, at = appendPrivateKey(secrets, text, at)
		case strings.HasPrefix(text[at:], "://"):
			found = inURL(text, at+len("://"))
		case word == "tcp" && strings.HasSuffix(text[:start], "@") && strings.HasPrefix(text[at:], "("):
			found = inAddress(text, start-1)
		default:
			if isScheme(text[:start], word) {
				found = afterScheme(text, at)
			} else if len(word) >= shortestToken || word == "SG" {
				found = token(text, start, at)
			}
			if found.end == 0 {
				found = assigned(text, word, at)
			}
		}
		if found.end > 0 {
			secrets, at = append(secrets, found), max(at, found.end)
		}
	}
	return secrets
}

func skip(text string, at int, in func(byte) bool) int {
	for at < len(text) && in(text[at]) {
		at++
	}
	return at
}

func isDigit(c byte) bool    { return c-'0' < 10 }
func isLower(c byte) bool    { return c-'a' < 26 }
func isUpper(c byte) bool    { return c-'A' < 26 }
func isLetter(c byte) bool   { return isLower(c | 0x20) }
func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' || c == '-' }
func isDotted(c byte) bool   { return isWordByte(c) || c == '.' }
func isBase64(c byte) bool   { return isLetter(c) || isDigit(c) || c == '+' || c == '/' || c == '=' }
func isBlank(c byte) bool    { return c == ' ' || c == '\t' }
func isSpace(c byte) bool    { return isBlank(c) || c == '\n' || c == '\r' }
func isQuote(c byte) bool    { return c == '"' || c == '\'' || c == '`' }

func contains(s string, in func(byte) bool) bool {
	return skip(s, 0, func(c byte) bool { return !in(c) }) < len(s)
}
