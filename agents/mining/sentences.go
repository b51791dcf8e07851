package mining

import (
	"strings"
	"unicode"
)

// A sentence is one of running text.
type sentence struct {
	text string
	// plain is what patterns see: lower case, without emphasis, and with one word for each code span or quotation.
	plain string
	words int
	asks  bool
}

// longestSentence is the length past which text is not prose.
const longestSentence = 700

// paragraphs returns the prose of Markdown text, without code, quotations, headings and tables. A list item is a paragraph.
func paragraphs(text string) (all [][]sentence) {
	var lines []string
	end := func() {
		if len(lines) > 0 {
			all, lines = append(all, sentences(strings.Join(lines, " "))), nil
		}
	}
	fenced := false
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		marker, item, _ := strings.Cut(line, " ")
		switch {
		case strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~"):
			fenced = !fenced
			end()
		case fenced || line == "" || strings.ContainsAny(line[:1], ">|#$<{") || strings.HasPrefix(line, "//"):
			end()
		case marker == "-" || marker == "*" || marker == "•" || strings.TrimLeft(marker, "0123456789") == ".":
			end()
			lines = append(lines, item)
		default:
			lines = append(lines, line)
		}
	}
	end()
	return all
}

func sentences(paragraph string) (all []sentence) {
	var text, plain strings.Builder
	end := func() {
		s := sentence{text: strings.TrimSpace(text.String()), plain: strings.TrimSpace(plain.String())}
		s.words, s.asks = strings.Count(s.text, " ")+1, strings.HasSuffix(s.plain, "?")
		if s.text != "" && len(s.text) <= longestSentence {
			all = append(all, s)
		}
		text.Reset()
		plain.Reset()
	}
	paragraph = strings.NewReplacer("**", "", "’", "'", "“", `"`, "”", `"`).Replace(paragraph)
	var quote rune
	for i, r := range paragraph {
		text.WriteRune(r)
		switch {
		case r == quote:
			quote = 0
		case quote != 0:
		case (r == '`' || r == '"') && strings.ContainsRune(paragraph[i+1:min(len(paragraph), i+longestSentence)], r):
			quote = r
			plain.WriteString("code")
		default:
			plain.WriteRune(unicode.ToLower(r))
			if strings.ContainsRune(".!?", r) && strings.HasPrefix(paragraph[i+1:], " ") && !abbreviated(paragraph[:i]) {
				end()
			}
		}
	}
	end()
	return all
}

func abbreviated(before string) bool {
	return strings.HasSuffix(before, "e.g") || strings.HasSuffix(before, "i.e") || strings.HasSuffix(before, " vs")
}

func join(sentences []sentence) sentence {
	whole := sentences[0]
	for _, s := range sentences[1:] {
		whole = sentence{text: whole.text + " " + s.text, plain: whole.plain + " " + s.plain, words: whole.words + s.words}
	}
	return whole
}
