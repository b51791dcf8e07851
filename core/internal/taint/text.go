package taint

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/trace/trace/core/internal/wordlist"
)

// hole stands for a part of a text that is not constant.
const hole = "\x00"

// maxText bounds a text, of which the two ends are kept, and a name.
const maxText = 240

func constant(text string) value {
	if len(text) > maxText {
		text = text[:maxText/2] + hole + text[len(text)-maxText/2:]
	}
	return value{text: text, isText: true}
}

// concatenate returns the parts end to end, and marks the input in each by the text around it.
func concatenate(parts ...value) value {
	var whole value
	text := ""
	for _, part := range parts {
		if len(part.taints) > 0 {
			safe, marks := after(text)
			placed := part.flat().changed(func(t *taint) {
				if t.marks&needsQuotes != 0 && isLive(*t) && isBareOperand(text) {
					t.safe &^= SQL
				}
				if t.safe, t.marks = t.safe|safe, t.marks|marks; strings.Contains(text, "'") {
					t.marks &^= needsQuotes
				}
			})
			whole = whole.with(placed.taints...)
		}
		if !part.isText {
			part.text = hole
		}
		text = constant(text + part.text).text
	}
	if len(whole.taints) > 0 {
		marks := marksOf(text)
		whole = whole.changed(func(t *taint) { t.marks |= marks })
	}
	whole.text, whole.isText = text, true
	return whole
}

// after returns what follows for input from the text before it.
func after(before string) (safe Class, marks mark) {
	before = strings.ToLower(before)
	if header, url, ok := strings.Cut(before, ":"); ok && wordlist.Has("location redirect", header) {
		before, marks = strings.TrimSpace(url), inLocation
	}
	if fixesHost(before) {
		safe = Redirect | SSRF
	}
	if end := strings.TrimRight(before, " %"); strings.HasSuffix(end, "=") || strings.HasSuffix(end, "'") && strings.Count(end, "'")%2 == 1 {
		marks |= asOperand
	}
	if end := strings.TrimRight(before, "%"); strings.HasSuffix(end, "'") || strings.HasSuffix(end, `"`) {
		marks |= inQuotes
	}
	if strings.Contains(before, " ") {
		marks |= afterWord
	}
	return safe, marks
}

func isBareOperand(before string) bool {
	return strings.HasSuffix(strings.TrimRight(before, " "), "=") && strings.Count(before, "'")%2 == 0 && strings.Count(before, `"`)%2 == 0 && looksLikeSQL(before)
}

// fixesHost reports whether nothing that follows the start of a URL can choose its host. An unknown start is taken to.
func fixesHost(start string) bool {
	if _, rest, ok := strings.Cut(start, "//"); ok {
		return strings.ContainsAny(rest, "/?#") || strings.HasSuffix(rest, ":") || strings.Contains(rest, hole)
	}
	return start != "" && start != "/"
}

func marksOf(text string) (marks mark) {
	if strings.Trim(text, hole) != "" {
		marks = inText
	}
	if looksLikeSQL(text) {
		marks |= inSQL
	}
	if _, rest, _ := strings.Cut(text, "<"); rest != "" && (rest[0] == '/' || rest[0] == '!' || unicode.IsLetter(rune(rest[0]))) && strings.Contains(rest, ">") {
		marks |= inHTML
	}
	return marks
}

func looksLikeSQL(text string) bool {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
	for _, pair := range [...][2]string{{"select", "from"}, {"select", "where"}, {"insert", "into"}, {"update", "set"}, {"delete", "from"}, {"drop", "table"}, {"order", "by"}} {
		if i := slices.Index(words, pair[0]); i >= 0 && slices.Contains(words[i:], pair[1]) {
			return true
		}
	}
	return slices.Contains(words, "where") && strings.Contains(text, "=")
}

// format returns a template with its "%s" or "{}" filled from the fields of the arguments.
func format(template, args value) value {
	if !template.isText {
		return concatenate(template, args)
	}
	parts, rest, next := []value{{taints: template.taints, isText: true}}, template.text, 0
	if strings.Contains(rest, hole) { // Some of its places may be missing.
		return concatenate(template, args)
	}
	for {
		start, end, field := placeholder(rest)
		if end == 0 {
			return concatenate(append(parts, constant(rest))...)
		}
		if field == "" {
			field, next = strconv.Itoa(next), next+1
		}
		arg := value{taints: args.at(field).taints}
		if strings.IndexByte("dfxXtp", rest[end-1]) >= 0 {
			arg = value{}
		}
		parts, rest = append(parts, constant(rest[:start]), arg), rest[end:]
	}
}

// placeholder finds the first place of a template, and the argument that it names, if any.
func placeholder(template string) (start, end int, field string) {
	for i := 0; i < len(template)-1; i++ {
		rest := template[i+1:]
		switch {
		case template[i] == '%' && rest[0] == '%':
			i++
		case template[i] == '%':
			if name, after, ok := strings.Cut(rest, ")"); ok && rest[0] == '(' {
				field, rest = name[1:], after
			} else if n := strings.IndexAny(rest, "$]"); (n == 1 || n == 2) && rest[n-1]-'1' < 9 {
				field, rest = string(rest[n-1]-1), rest[n+1:]
			}
			if rest = strings.TrimLeft(rest, "+-#.0123456789"); rest != "" && unicode.IsLetter(rune(rest[0])) {
				return i, len(template) - len(rest) + 1, field
			}
			field = ""
		case template[i] == '{':
			inside, _, ok := strings.Cut(rest, "}")
			if ok && !strings.ContainsAny(inside, `{ "'`) {
				return i, i + len(inside) + 2, inside[:strings.IndexAny(inside+":", ":!.[")]
			}
		}
	}
	return 0, 0, ""
}

// markScripts marks, among the words of a command, the one that a shell will run.
func markScripts(words []value) {
	shell := false
	for i, word := range words {
		if shell && wordlist.Has("-c /c -e -command", strings.ToLower(words[i-1].text)) {
			words[i] = word.changed(func(t *taint) { t.marks |= inScript })
		}
		program := strings.TrimSuffix(word.text[strings.LastIndexAny(word.text, `/\`)+1:], ".exe")
		shell = shell || program != "" && wordlist.Has("sh bash zsh dash ash ksh cmd powershell pwsh python python3 node perl ruby", program)
	}
}

// markLaterWords marks the input that is not first in a list, if a blank is to be put between the elements.
func markLaterWords(words value, separator string) value {
	return words.changed(func(t *taint) {
		if separator == " " && t.within != "" && !strings.HasPrefix(t.within, "0"+fieldEnd) {
			t.marks |= afterWord
		}
	})
}

// mentions reports whether a text holds one of the words with spaces between them.
func mentions(text, words string) bool {
	for word := range strings.FieldsSeq(words) {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}
