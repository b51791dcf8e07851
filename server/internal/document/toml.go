package document

import (
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/trace/trace/server/internal/jsonc"
)

// An expression is a table's header, or a key with its value.
type expression struct {
	path []string
	// keys are the spans of the last keys of path: those that the expression itself spells.
	keys           []unstable.Range
	start, end     int
	header, inline bool
}

func expressions(text string) (all []expression) {
	var add func(node *unstable.Node, within []string, inline bool) []string
	add = func(node *unstable.Node, within []string, inline bool) []string {
		e := expression{path: slices.Clone(within), header: node.Kind != unstable.KeyValue, inline: inline}
		for keys := node.Key(); keys.Next(); {
			e.path, e.keys = append(e.path, string(keys.Node().Data)), append(e.keys, keys.Node().Raw)
		}
		if e.start, e.end = int(e.keys[0].Offset), end(e.keys[len(e.keys)-1]); !e.header {
			e.end = end(node.Raw)
		}
		if all = append(all, e); !e.header && node.Value().Kind == unstable.InlineTable {
			for members := node.Value().Children(); members.Next(); {
				add(members.Node(), e.path, true)
			}
		}
		return e.path
	}
	var parser unstable.Parser
	var table []string
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		if node := parser.Expression(); node.Kind == unstable.KeyValue {
			add(node, table, false)
		} else {
			table = add(node, nil, false)
		}
	}
	return all
}

func end(r unstable.Range) int { return int(r.Offset + r.Length) }

func (e expression) under(path []string) bool {
	return len(e.path) >= len(path) && slices.Equal(e.path[:len(path)], path)
}

func setTOML(text string, value any, path []string) string {
	eol, parent, key := EOL(text), path[:len(path)-1], path[len(path)-1]
	if table, ok := value.(map[string]any); ok {
		if text != "" {
			text = Ended(text) + eol
		}
		text += "[" + strings.Join(path, ".") + "]" + eol
		for _, key := range keysOf(table) {
			text += key + " = " + jsonc.Compact(table[key]) + eol
		}
		return text
	}
	all := expressions(text)
	for _, e := range all {
		if !e.header && slices.Equal(e.path, path) {
			return text[:end(e.keys[len(e.keys)-1])] + " = " + jsonc.Compact(value) + text[e.end:]
		}
	}
	for _, e := range all { // A new key goes before one beside it, and is spelled like it.
		if !e.header && len(e.path) == len(path) && e.under(parent) {
			between := ", "
			if !e.inline {
				between = eol + text[lineStart(text, e.start):e.start]
			}
			return text[:e.keys[len(e.keys)-1].Offset] + key + " = " + jsonc.Compact(value) + between + text[e.start:]
		}
	}
	return text
}

// keysOf puts the command before its arguments.
func keysOf(table map[string]any) []string {
	keys := slices.Sorted(maps.Keys(table))
	if i := slices.Index(keys, "command"); i > 0 {
		return slices.Insert(slices.Delete(keys, i, i+1), 0, "command")
	}
	return keys
}

func lineStart(text string, at int) int { return strings.LastIndexByte(text[:at], '\n') + 1 }

func deleteTOML(text string, path []string) string {
	for _, e := range slices.Backward(expressions(text)) {
		if e.under(path) && !e.inline {
			head := text[:lineStart(text, e.start)]
			if shorter := strings.TrimSuffix(head, EOL(text)); e.header && strings.HasSuffix(shorter, "\n") {
				head = shorter
			}
			_, tail, _ := strings.Cut(text[e.end:], "\n")
			text = head + tail
		}
	}
	return text
}

func renameTOML(text, name string, path []string) string {
	for _, e := range slices.Backward(expressions(text)) {
		if i := len(path) - 1 - (len(e.path) - len(e.keys)); e.under(path) && i >= 0 {
			text = text[:e.keys[i].Offset] + name + text[end(e.keys[i]):]
		}
	}
	return text
}
