package patch

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
)

// Encode makes splices, which are of the text that the index decoded, in the bytes of a file.
// Every other byte stays, and new lines end as most of the file's do.
func Encode(raw []byte, splices []Splice) ([]byte, error) {
	order := unicode.LittleEndian
	switch {
	case bytes.HasPrefix(raw, []byte("\xFE\xFF")):
		order = unicode.BigEndian
	case !bytes.HasPrefix(raw, []byte("\xFF\xFE")):
		return splice(raw, splices)
	}
	utf16 := unicode.UTF16(order, unicode.IgnoreBOM)
	text, _ := utf16.NewDecoder().Bytes(raw)
	if again, _ := utf16.NewEncoder().Bytes(text); !bytes.Equal(again, raw) {
		return nil, errors.New("it holds bytes that are not UTF-16, which an edit would lose")
	}
	text, err := splice(text, splices)
	if err != nil {
		return nil, err
	}
	return utf16.NewEncoder().Bytes(text)
}

// splice is Encode for UTF-8, and for the older encodings that agree with it on ASCII.
func splice(raw []byte, splices []Splice) ([]byte, error) {
	rest := bytes.TrimPrefix(raw, []byte("\uFEFF"))
	out := append([]byte{}, raw[:len(raw)-len(rest)]...)
	ending, spellings, offset := LineEnding(raw), spellingsOf(raw), uint32(0)
	advance := func(to uint32) []byte {
		from := rest
		for offset < to && len(rest) > 0 {
			size, decoded := step(rest)
			rest, offset = rest[size:], offset+uint32(decoded)
		}
		return from[:len(from)-len(rest)]
	}
	for _, s := range splices {
		out = append(out, advance(s.Start)...)
		advance(s.End)
		text, err := respell(s.Text, spellings)
		if err != nil {
			return nil, err
		}
		out = append(out, strings.ReplaceAll(text, "\n", ending)...)
	}
	return append(out, rest...), nil
}

// step returns the length of what the decoder takes in one step, and of what it makes of that.
func step(raw []byte) (size, decoded int) {
	if bytes.HasPrefix(raw, []byte("\r\n")) {
		return 2, 1
	}
	for size < len(raw) {
		if r, width := utf8.DecodeRune(raw[size:]); r != utf8.RuneError || width > 1 {
			if size == 0 {
				return width, width
			}
			break
		}
		size++
	}
	return size, utf8.RuneLen(utf8.RuneError)
}

// LineEnding returns how most lines of a file end.
func LineEnding(raw []byte) string {
	switch feeds := bytes.Count(raw, []byte("\n")); {
	case feeds == 0 && bytes.ContainsRune(raw, '\r'):
		return "\r"
	case 2*bytes.Count(raw, []byte("\r\n")) > feeds:
		return "\r\n"
	}
	return "\n"
}

func isNoLetter(r rune) bool { return r < utf8.RuneSelf && (r|0x20 < 'a' || r|0x20 > 'z') }

// spellingsOf is for a file in an older encoding, whose letters the decoder cannot tell apart. It gives
// the bytes of each decoded word, or "" if they vary. For UTF-8 it returns nil.
func spellingsOf(raw []byte) map[string]string {
	if utf8.Valid(raw) {
		return nil
	}
	spellings := map[string]string{}
	for word := range strings.FieldsFuncSeq(string(raw), isNoLetter) {
		decoded := strings.ToValidUTF8(word, "\uFFFD")
		if known, ok := spellings[decoded]; ok && known != word {
			word = ""
		}
		spellings[decoded] = word
	}
	return spellings
}

// respell gives the words of a new text that are not ASCII the bytes that the file has for them.
func respell(text string, spellings map[string]string) (string, error) {
	if spellings == nil {
		return text, nil
	}
	var out strings.Builder
	for word := range strings.FieldsFuncSeq(text, isNoLetter) {
		if utf8.RuneCountInString(word) == len(word) {
			continue
		}
		if spellings[word] == "" {
			return "", errors.New("it is not UTF-8, so the bytes for " + word + " are not known; save it as UTF-8 first")
		}
		before, after, _ := strings.Cut(text, word)
		out.WriteString(before + spellings[word])
		text = after
	}
	return out.String() + text, nil
}
