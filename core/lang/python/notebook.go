package python

import (
	"bytes"
	"encoding/json"
	"strings"

	"github.com/trace/trace/core/internal/extract"
)

// maskNotebook returns the code cells of a Jupyter notebook, each line of them in
// the place of the JSON string that holds it. That takes a string to a line, which
// is how notebooks are saved; a cell that is saved as one string is left out.
func maskNotebook(text []byte) []byte {
	code := extract.Blank(text)
	var notebook struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source source
		}
	}
	if json.Unmarshal(text, &notebook) != nil {
		return code
	}
	at := 0
	for _, cell := range notebook.Cells {
		at += max(0, bytes.Index(text[at:], []byte(`"source"`)))
		isCode := cell.Type == "code"
		for _, literal := range cell.Source {
			at += max(0, bytes.Index(text[at:], literal))
			var line string
			if json.Unmarshal(literal, &line) == nil {
				line = strings.TrimRight(line, "\r\n")
				statement := strings.TrimSpace(line)
				isCode = isCode && (!strings.HasPrefix(statement, "%%") || strings.HasPrefix(statement, "%%time"))
				isMagic := strings.HasPrefix(statement, "%") || strings.HasPrefix(statement, "!")
				if isCode && !isMagic && !strings.Contains(line, "\n") {
					copy(code[at+1:at+len(literal)], line)
				}
			}
			at += len(literal)
		}
	}
	return code
}

// A source is the JSON strings of a cell, as they are written.
type source []json.RawMessage

func (s *source) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return nil
	}
	return json.Unmarshal(data, (*[]json.RawMessage)(s))
}
