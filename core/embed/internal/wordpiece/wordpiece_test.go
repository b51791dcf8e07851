package wordpiece_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trace/trace/core/embed/internal/wordpiece"
)

func TestTokens(t *testing.T) {
	pieces := strings.Fields("[UNK] [SEP] cafe un ##afford ##able ##a _ $ 用 户 a")
	var vocab []string
	for i, piece := range pieces {
		vocab = append(vocab, fmt.Sprintf("%q: %d", piece, i))
	}
	tokenizer, err := wordpiece.Parse([]byte(`{"added_tokens": [{"id": 1, "content": "[SEP]"}], "pre_tokenizer": {"type": "BertPreTokenizer"},
		"normalizer": {"type": "BertNormalizer", "clean_text": true, "handle_chinese_chars": true, "lowercase": true},
		"model": {"type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 12, "vocab": {` + strings.Join(vocab, ",") + "}}}"))
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"CAFÉ cafe\u0301":        "cafe cafe",
		"unaffordable\tunafraid": "un ##afford ##able [UNK]",
		"a_a$用户":                 "a _ a $ 用 户",
		"a[SEP]a":                "a [SEP] a",
		"ca\u200b\x00\xfffe":     "cafe",
		"aaaaaaaaaaaaa":          "[UNK]",
		"a a a a a aaa a":        "a a a a a a",
	} {
		var got []string
		for _, id := range tokenizer.Append(nil, text, 6) {
			got = append(got, pieces[id])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

func TestAnotherKindIsNamed(t *testing.T) {
	if _, err := wordpiece.Parse([]byte(`{"model": {"type": "Unigram", "vocab": [["a", 0]]}}`)); err == nil || !strings.Contains(err.Error(), "is Unigram") {
		t.Errorf("got %v", err)
	}
}
