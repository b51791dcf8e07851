package read

import (
	"strings"

	"github.com/trace/trace/core/internal/value"
)

// String returns the string that an expression stands for, or "" if some of it is not known.
func (f File) String(n Node) string {
	if text := f.Pattern(n); !text.HasHoles() {
		return string(text)
	}
	return ""
}

// Pattern returns the string that an expression stands for, with holes for what is not known. It is empty for what is no string.
func (f File) Pattern(n Node) value.Text {
	if Is(n, "computed_property_name") {
		n = Child(n, "")
	}
	f, n = f.Follow(n)
	if n == nil || !strings.Contains(n.Kind, "string") && !Is(n, "simple_symbol bare_symbol binary_expression binary_operator") {
		return ""
	}
	if text := n.Text(); !strings.ContainsAny(text, `\${`) && (Is(n, "string string_literal") && strings.ContainsAny(text[:1], `'"`) || len(n.Children) == 0) {
		return value.Text(strings.Trim(strings.TrimPrefix(Text(n), ":"), "\"'`")) // Most need nothing worked out.
	}
	if f.varies(n) {
		return ""
	} else if f.values[f.File] == nil {
		f.values[f.File] = value.NewReader(f.ctx, f.File)
	}
	values := f.values[f.File]
	return value.Text(strings.Clone(string(values.Texts(values.Value(n))[0])))
}
