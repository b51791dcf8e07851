package mining

import (
	"context"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/agents/history"
)

// Rules finds decisions by the way they are put, in English. It would rather miss one than make one up.
type Rules struct{}

// Name implements [Extractor].
func (Rules) Name() string { return "rules" }

// Extract implements [Extractor].
func (Rules) Extract(ctx context.Context, turns []history.Turn) (finds []Find, _ error) {
	for i, turn := range turns {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, paragraph := range paragraphs(turn.Text) {
			for _, find := range inParagraph(paragraph, turn) {
				find.Turn = i
				finds = append(finds, find)
			}
		}
	}
	return finds, nil
}

const (
	fewestWords = 6
	// A longer message from a person is mostly pasted text.
	longestRequest = 2000
	// reviewed is the most confidence that a doubtful find may have.
	reviewed = 0.7
)

func inParagraph(sentences []sentence, turn history.Turn) (finds []Find) {
	free := 0 // the first sentence that no find has taken
	for i := 0; i < len(sentences); i++ {
		s := sentences[i]
		c, ok := match(s, turn.Role)
		if !ok {
			continue
		}
		first, last := i, i
		if i > free && signs().refers.in(s.plain) {
			first--
		}
		if i+1 < len(sentences) && !sentences[i+1].asks && (s.words < fewestWords || signs().explains.in(sentences[i+1].plain) || signs().reason.in(sentences[i+1].plain)) {
			last++
		}
		whole := join(sentences[first : last+1])
		if whole.words < fewestWords {
			continue
		}
		confidence := c.confidence
		if last > i {
			if next, ok := match(sentences[last], turn.Role); ok && next.confidence > confidence {
				c, confidence = next, next.confidence
			}
		}
		if signs().reason.in(whole.plain) {
			confidence += 0.1
		}
		if signs().hedged.in(s.plain) || signs().passing.in(whole.plain) || turn.Role == history.User && len(turn.Text) > longestRequest {
			confidence = min(confidence-0.15, reviewed)
		}
		heading := sentences[first]
		if heading.words < fewestWords {
			heading = whole
		}
		finds = append(finds, Find{
			Title: title(heading.text), Content: whole.text, Type: c.kind, Tags: tags(whole.text),
			Mentions: mentions(whole.text), Confidence: math.Round(confidence*100) / 100,
		})
		i, free = last, last+1
	}
	return finds
}

func match(s sentence, role string) (cue, bool) {
	if s.asks {
		return cue{}, false
	}
	for _, c := range cues() {
		if (!c.byUser || role == history.User) && c.pattern.in(s.plain) {
			return c, !signs().unsettled.in(s.plain) && !signs().chore.in(s.plain)
		}
	}
	return cue{}, false
}

func title(text string) string {
	const longest = 100
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest])
		if i := strings.LastIndexByte(text, ' '); i > 0 {
			text = text[:i]
		}
		return strings.TrimRight(text, ",;:") + "…"
	}
	return strings.TrimRight(text, ".!:")
}

func tags(text string) (found []string) {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, topic := range topics {
		for start := range strings.FieldsSeq(topic.words) {
			if slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, start) }) {
				found = append(found, topic.tag)
				break
			}
		}
	}
	return found
}

// mentions returns the words that are written as code is. A plain word is left out even
// in a code span: `json` is more likely a library than the project's one function of that name.
func mentions(text string) (found []string) {
	for word := range strings.FieldsSeq(text) {
		word, _, _ = strings.Cut(strings.TrimLeft(word, "`\"'(["), "`")
		name, _, called := strings.Cut(strings.TrimRight(word, `"')].,;:!`), "(")
		capitals := strings.ContainsFunc(name[min(1, len(name)):], unicode.IsUpper) || strings.Contains(text, "`"+name+"`") && strings.ContainsFunc(name, unicode.IsUpper)
		if len(name) > 3 && (called || capitals || strings.ContainsAny(name, "_./")) && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	return found
}
