// Package wordpiece is BERT's tokenizer, as a tokenizer.json describes it.
package wordpiece

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Tokenizer is safe for concurrent use.
type Tokenizer struct {
	// Unknown stands for a word that the pieces cannot spell.
	Unknown int32
	// Size is one more than the largest id.
	Size int

	pieces       map[string]int32
	prefix       string // of the pieces that continue a word
	longestWord  int    // in characters
	longestPiece int    // in bytes
	// added are the tokens that are found as they are written, such as [SEP], by their first byte.
	added [256][]added

	clean, lower, stripAccents, splitChinese bool
}

type added struct {
	ID      int32
	Content string
}

// Parse reads a tokenizer.json.
func Parse(data []byte) (*Tokenizer, error) {
	var file struct {
		Added      []added `json:"added_tokens"`
		Normalizer struct {
			Type         string
			Clean        bool  `json:"clean_text"`
			Chinese      bool  `json:"handle_chinese_chars"`
			StripAccents *bool `json:"strip_accents"`
			Lowercase    bool
		}
		Splitter struct{ Type string } `json:"pre_tokenizer"`
		Model    struct {
			Type    string
			Unknown string `json:"unk_token"`
			Prefix  string `json:"continuing_subword_prefix"`
			Longest int    `json:"max_input_chars_per_word"`
			Vocab   map[string]int32
		}
	}
	err := json.Unmarshal(data, &file)
	model, n := file.Model, file.Normalizer
	if model.Type != "" && model.Type != "WordPiece" {
		return nil, fmt.Errorf("the tokenizer is %s, and only WordPiece is supported", model.Type)
	} else if err != nil {
		return nil, err
	} else if n.Type != "BertNormalizer" || file.Splitter.Type != "BertPreTokenizer" {
		return nil, fmt.Errorf("the tokenizer has the steps %q and %q, and only BERT's are supported", n.Type, file.Splitter.Type)
	}
	t := &Tokenizer{
		pieces: model.Vocab, prefix: model.Prefix, longestWord: model.Longest,
		clean: n.Clean, lower: n.Lowercase, stripAccents: n.Lowercase, splitChinese: n.Chinese,
	}
	if n.StripAccents != nil {
		t.stripAccents = *n.StripAccents
	}
	var ok bool
	if t.Unknown, ok = t.pieces[model.Unknown]; !ok {
		return nil, fmt.Errorf("the vocabulary lacks %q", model.Unknown)
	}
	for piece, id := range t.pieces {
		t.Size, t.longestPiece = max(t.Size, int(uint32(id))+1), max(t.longestPiece, len(piece))
	}
	for _, a := range file.Added {
		if a.Content != "" {
			t.Size, t.added[a.Content[0]] = max(t.Size, int(uint32(a.ID))+1), append(t.added[a.Content[0]], a)
		}
	}
	return t, nil
}

// ID returns that of a piece.
func (t *Tokenizer) ID(piece string) (int32, bool) {
	id, ok := t.pieces[piece]
	return id, ok
}

// Append adds the tokens of a text to ids, until there are limit in all.
func (t *Tokenizer) Append(ids []int32, text string, limit int) []int32 {
	var word []byte
	end := func() { ids, word = t.appendWord(ids, word), word[:0] }
	add := func(r rune) {
		if t.lower {
			r = unicode.ToLower(r)
		}
		if isPunctuation(r) || t.splitChinese && isChinese(r) {
			end()
			defer end()
		}
		word = utf8.AppendRune(word, r)
	}
	for text != "" && len(ids) < limit {
		r, size := utf8.DecodeRuneInString(text)
		switch token, isAdded := t.addedAt(text); {
		case isAdded:
			end()
			ids, size = append(ids, token.ID), len(token.Content)
		case t.clean && isNoise(r):
		case unicode.IsSpace(r):
			end()
		case t.stripAccents && r >= utf8.RuneSelf:
			for _, part := range norm.NFD.String(text[:size]) {
				if !unicode.Is(unicode.Mn, part) {
					add(part)
				}
			}
		default:
			add(r)
		}
		text = text[size:]
	}
	end()
	return ids[:min(len(ids), limit)]
}

func (t *Tokenizer) addedAt(text string) (longest added, ok bool) {
	for _, a := range t.added[text[0]] {
		if len(a.Content) > len(longest.Content) && strings.HasPrefix(text, a.Content) {
			longest, ok = a, true
		}
	}
	return longest, ok
}

// appendWord spells a word with the longest piece at each place.
func (t *Tokenizer) appendWord(ids []int32, word []byte) []int32 {
	if utf8.RuneCount(word) > t.longestWord {
		return append(ids, t.Unknown)
	}
	before, prefix, piece := len(ids), "", make([]byte, 0, 64)
	for len(word) > 0 {
		size := min(len(word), t.longestPiece)
		piece = append(append(piece[:0], prefix...), word[:size]...)
		for ; size > 0; size-- {
			if id, ok := t.pieces[string(piece[:len(prefix)+size])]; ok {
				ids = append(ids, id)
				break
			}
		}
		if size == 0 {
			return append(ids[:before], t.Unknown)
		}
		word, prefix = word[size:], t.prefix
	}
	return ids
}

func isNoise(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r) && r != '\t' && r != '\n' && r != '\r'
	}
	return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co)
}

// isPunctuation takes in the symbols of ASCII too.
func isPunctuation(r rune) bool {
	return unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r)
}

// isChinese reports whether r is in one of the blocks of ideographs that BERT takes for words.
func isChinese(r rune) bool {
	in := func(first, last rune) bool { return first <= r && r <= last }
	return in(0x3400, 0x4DBF) || in(0x4E00, 0x9FFF) || in(0xF900, 0xFAFF) ||
		in(0x20000, 0x2A6DF) || in(0x2A700, 0x2B81F) || in(0x2B920, 0x2CEAF) || in(0x2F800, 0x2FA1F)
}
