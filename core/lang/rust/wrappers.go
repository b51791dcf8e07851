package rust

import (
	"bytes"
	"strings"
)

// wrapsItems reports whether a macro is, by its name, one of those that hand on the items
// between their braces, under some condition or with more beside them.
func wrapsItems(path string) bool {
	name := path[strings.LastIndexByte(path, ':')+1:]
	return strings.HasPrefix(name, "cfg_") || name == "pin_project" || name == "ast_struct" || name == "ast_enum"
}

// unwrapItems blanks the braces of those macros, so that the grammar reads items rather than
// tokens. It goes by lines: the brace that closes one is the next at its indentation.
func unwrapItems(text []byte) []byte {
	type brace struct{ start, end, indent int }
	var open []brace
	out, end := text, 0
	blank := func(b brace) {
		if &out[0] == &text[0] {
			out = bytes.Clone(text)
		}
		copy(out[b.start:b.end], bytes.Repeat([]byte(" "), b.end-b.start))
	}
	for line := range bytes.Lines(text) {
		code := bytes.TrimLeft(line, " \t")
		indent := len(line) - len(code)
		code = bytes.TrimSpace(code)
		here := brace{end + indent, end + indent + len(code), indent}
		end += len(line)
		if last := len(open) - 1; last >= 0 && len(code) > 0 && indent <= open[last].indent {
			continues := bytes.HasPrefix(code, []byte("} else")) && code[len(code)-1] == '{'
			if continues || string(code) == "}" {
				blank(open[last])
				blank(here)
			}
			if !continues {
				open = open[:last]
			}
		}
		macro, isMacro := bytes.CutSuffix(code, []byte("! {"))
		isBranch := len(open) > 0 && bytes.HasPrefix(code, []byte("if #[")) && code[len(code)-1] == '{' // of cfg_if
		if isBranch || isMacro && !bytes.ContainsAny(macro, " /(") && wrapsItems(string(macro)) {
			open = append(open, here)
		}
	}
	return out
}
