package redact

import (
	"cmp"
	"slices"
	"strings"
)

// longestValue bounds each look ahead, which keeps the time linear.
const longestValue = 8 << 10

// longestGap bounds the code between a name and its value.
const longestGap = 120

// longestBlock bounds the attributes between a variable's name and its default.
const longestBlock = 500

// assigned returns the literal that is given to the word that ends at text[at:], if both look secret.
func assigned(text, name string, at int) span {
	kind := kindOf(name)
	if name == "auth" && strings.HasPrefix(text[at:], `":`) { // as Docker stores a login
		kind = keyName
	}
	if kind == plainName {
		return span{}
	}
	text = text[:min(len(text), at+longestValue)]
	if end := cmp.Or(pairedValue(text, at), variableDefault(text, at-len(name))); end > 0 {
		at = end
	}
	i := skip(text, at, func(c byte) bool { return isQuote(c) || c == ']' || c == '\\' })
	quotedName, spaced := i > at, skip(text, i, isBlank) > i
	if i = skip(text, i, isBlank); i == len(text) {
		return span{}
	}
	switch c := text[i]; {
	case c == ',' && quotedName: // setdefault("KEY", "value"), which may as well be a list of names
		return quoted(text, skip(text, i+1, isBlank), keyName)
	case c == '>' && !spaced: // <password>value</password>
		if end := skip(text, i+1, func(c byte) bool { return c > ' ' && c != '<' }); strings.HasPrefix(text[end:], "</") && isSecretValue(text[i+1:end], kind) {
			return span{i + 1, end}
		}
	case c == '=' || c == ':' || strings.HasPrefix(text[i:], "string ="):
		return afterOperator(text, name, kind, at-len(name), i, spaced)
	case spaced && !quotedName && (!contains(name, isLower) || strings.HasPrefix(name, "--")): // ENV, #define, SQL or an option
		if found := quoted(text, i, kind); found.end > 0 {
			return found
		} else if found := bare(text, i, name, kind, true); name[0] == '-' || endsLine(text[found.end:]) {
			return found
		}
	}
	return span{}
}

// afterOperator is assigned for a name at text[nameAt:] that is followed by = or : at text[i].
func afterOperator(text, name string, kind nameKind, nameAt, i int, spaced bool) span {
	start := valueStart(text, i)
	if found := quoted(text, literalStart(text, start, text[i]), kind); found.end > 0 {
		return found
	}
	isSetting := text[i] == ':' || !spaced || startsLine(text, nameAt) || isInSection(text, nameAt) || isLoneSetting(text, nameAt, start)
	if found := bare(text, start, name, kind, isSetting); found.end > 0 {
		return found
	}
	return quoted(text, fallbackStart(text, start), kind)
}

// pairedValue returns the end of the word that stands for a name ending at text[at:], as in {name: KEY, value: 1}, or 0.
func pairedValue(text string, at int) int {
	start := skip(text, at, func(c byte) bool { return isSpace(c) || isQuote(c) || c == ',' || c == '{' })
	end := skip(text, start, isWordByte)
	if word := text[start:end]; word == "value" || word == "default" {
		return end
	}
	return 0
}

// variableDefault returns the end of the word default in the Terraform variable whose name starts at text[at:], or 0.
// It goes by no indentation or brace, which the numbers of lines change.
func variableDefault(text string, at int) int {
	const opening = `variable "`
	if !strings.HasSuffix(text[:at], opening) {
		return 0
	}
	block, _, _ := strings.Cut(text[at:min(len(text), at+longestBlock)], opening)
	if i := max(strings.Index(block, " default ="), strings.Index(block, " default  ")); i >= 0 {
		return at + i + len(" default")
	}
	return 0
}

// valueStart skips the operator at text[at:], a type annotation and the header of a YAML block.
func valueStart(text string, at int) int {
	isOperator := func(c byte) bool { return c == '=' || c == ':' || c == '>' || isBlank(c) }
	start := skip(text, at, isOperator)
	if end := skip(text, start, func(c byte) bool { return c == '|' || c == '-' || c == '+' }); strings.ContainsAny(text[at:end], ">|") && text[at] == ':' && endsLine(text[end:]) {
		return skip(text, end, isSpace)
	}
	end := skip(text[:min(len(text), start+longestGap)], start, func(c byte) bool { return isDotted(c) || strings.IndexByte("&[]<>|? ", c) >= 0 })
	if text[at] != '=' && end > start && strings.HasPrefix(text[end-1:], " = ") {
		return skip(text, end, isOperator)
	}
	return start
}

// literalStart skips what formatters and conversions put before a literal.
func literalStart(text string, at int, operator byte) int {
	if strings.HasPrefix(text[at:], "[]byte(") {
		at += len("[]byte")
	} else if operator == ':' && endsLine(text[at:]) { // It opens a block.
		return at
	}
	return skip(text, at, func(c byte) bool { return c == '(' || isSpace(c) })
}

// fallbackStart returns where the value starts that stands in for a missing one, as in getenv("KEY") or "value".
func fallbackStart(text string, at int) int {
	line, _, _ := strings.Cut(text[at:min(len(text), at+longestGap)], "\n")
	line = line[:skip(line, 0, func(c byte) bool { return c != ',' && c != ';' && c != '=' })]
	for _, operator := range [...]string{" or ", " || ", " ?? ", " ?: "} {
		if i := strings.LastIndex(line, operator); i >= 0 {
			return at + i + len(operator)
		}
	}
	return len(text)
}

// quoted returns the content of the string literal at text[at:], if it looks secret.
func quoted(text string, at int, kind nameKind) span {
	quote := skip(text, at, func(c byte) bool { return c == 'b' || c == 'r' || c == '\\' })
	if quote > at+1 || quote == len(text) || !isQuote(text[quote]) {
		return span{}
	}
	start := skip(text, quote, isQuote)
	value := strings.TrimSuffix(text[start:skip(text, start, func(c byte) bool { return c != text[quote] && c != '\n' })], `\`)
	if end := start + len(value); end < len(text) && text[end] != '\n' && isSecretValue(value, kind) {
		return span{start, end}
	}
	return span{}
}

// bare returns the value without quotes at text[at:], if it looks secret. In code it would be an expression,
// so it must look generated unless it has the form of a setting, as in YAML, a shell or a query.
func bare(text string, at int, name string, kind nameKind, setting bool) span {
	end := skip(text, at, func(c byte) bool { return c > ' ' && !isQuote(c) && strings.IndexByte(`&;,()[]{}<>\`, c) < 0 })
	value, after := text[at:end], text[end:]
	if after != "" && strings.IndexByte("([{<", after[0]) >= 0 || !contains(value, isDigit) {
		return span{}
	}
	setting = setting || endsLine(after) && changesOften(value) && !strings.HasPrefix(value, "0x") // as in an INI file
	if isSecretValue(value, keyName) && !isExpression(value) || setting && kind == passwordName && isBarePassword(name, value, after) {
		if isBlank(text[at-1]) && strings.HasPrefix(after, "&") { // Only in a query does that end it.
			end = skip(text, end, func(c byte) bool { return c > ' ' && !isQuote(c) })
		}
		return span{at, end}
	}
	return span{}
}

// startsLine tells a line of an INI file from code, which is indented, also after the number or the file of a hit.
func startsLine(text string, at int) bool { return at == 0 || text[at-1] == '\n' || text[at-1] == ':' }

// isInSection tells an indented line of an INI file from code: only settings lie between it and a "[section]".
func isInSection(text string, at int) bool {
	lines := strings.Split(text[max(at-longestBlock, 0):at], "\n")
	for i, line := range slices.Backward(lines) {
		line = strings.TrimSpace(line[skip(line, 0, isDigit):]) // after its number
		switch {
		case i == len(lines)-1 && line != "":
			return false
		case strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") && !strings.ContainsAny(line, "(,="):
			return true
		case line != "" && !strings.Contains(line, "=") && line[0] != '#' && line[0] != ';':
			return false
		}
	}
	return false
}

// isLoneSetting tells an indented "password = hunter2" from code that assigns a variable: the line holds nothing else,
// and the value is neither made of the words that variables are numbered by nor declared a little above.
func isLoneSetting(text string, name, at int) bool {
	above := text[max(name-longestScope, 0):name]
	indent := above[strings.LastIndexAny(above, "\n:")+1:] // after the number or the file of a hit
	end := skip(text, at, func(c byte) bool { return c > ' ' })
	if strings.Trim(indent[skip(indent, 0, isDigit):], " \t") != "" || end == at || !endsLine(text[skip(text, end, isBlank):]) || isNumberedName(text[at:end]) {
		return false
	}
	for _, after := range [...]string{" ", ",", ")", ":"} {
		if strings.Contains(above, text[at:end]+after) {
			return false
		}
	}
	return true
}

// longestScope bounds the code above a variable in which its declaration is looked for.
const longestScope = 2000

// isNumberedName reports whether a word reads as a variable or a constant, as do value2, md5_hash, sha256Sum and $pass1.
func isNumberedName(word string) bool {
	const (
		counted    = " arg args field hash input item key param params part pass passwd pw pwd result str string temp text tmp token val value var "
		algorithms = " aes argon base md pbkdf sha utf "
	)
	digit := skip(word, 0, func(c byte) bool { return !isDigit(c) })
	stem := " " + strings.ToLower(word[:digit]) + " "
	return strings.ContainsAny(word, "_.") || strings.ContainsAny(word[:1], "$@*&:") || strings.Contains(word, "->") || strings.HasPrefix(word, "0x") ||
		strings.Contains(algorithms, stem) || len(word) == digit+1 && strings.Contains(counted, stem)
}

func endsLine(rest string) bool { return rest == "" || rest[0] == '\n' || rest[0] == '\r' }
