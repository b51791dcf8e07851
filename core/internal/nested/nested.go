// Package nested guards the parsers that recurse without a limit. No process recovers from a stack that overflows.
package nested

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tailscale/hujson"
)

const maxBrackets = 100_000

// Check refuses a text that could nest too deeply. It counts all opening brackets, which takes no knowledge of the syntax.
func Check(text []byte) error {
	if bytes.Count(text, []byte("["))+bytes.Count(text, []byte("{"))+bytes.Count(text, []byte("<")) > maxBrackets {
		return fmt.Errorf("it has more than %d opening brackets", maxBrackets)
	}
	return nil
}

// ParseJSON allows comments and trailing commas. The result does not share memory with text.
func ParseJSON(text []byte) (hujson.Value, error) {
	if err := Check(text); err != nil && !json.Valid(text) { // What is valid is within the standard library's limit.
		return hujson.Value{}, fmt.Errorf("%w, and is not plain JSON", err)
	}
	return hujson.Parse(slices.Concat(text, []byte("\n"))) // A last comment needs its line end.
}

// PlainJSON returns a text with its comments and trailing commas blanked. It may be text itself.
func PlainJSON(text []byte) ([]byte, error) {
	if json.Valid(text) {
		return text, nil
	}
	value, err := ParseJSON(text)
	if err != nil {
		return nil, err
	}
	value.Standardize()
	return value.Pack(), nil
}

// DecodeJSON is [json.Unmarshal] for what PlainJSON takes.
func DecodeJSON(text []byte, into any) error {
	text, err := PlainJSON(text)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, into)
}
