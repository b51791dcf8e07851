package document

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/server/internal/jsonc"
)

// member returns the key and the value at path, or nil. With no path the value is the document.
func member(text string, path []string) (key, value *yaml.Node) {
	var root yaml.Node
	if yaml.Unmarshal([]byte(text), &root) != nil || len(root.Content) == 0 {
		return nil, nil
	}
	value = root.Content[0]
	for _, name := range path {
		mapping := value
		value = nil
		for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
			if mapping.Content[i].Value == name {
				key, value = mapping.Content[i], mapping.Content[i+1]
			}
		}
		if value == nil {
			return nil, nil
		}
	}
	return key, value
}

// around returns the text before the line of a key, and that after its value.
func around(text string, key *yaml.Node) (head, tail string) {
	lines, last := strings.SplitAfter(text, "\n"), key.Line
	if key.Line > len(lines) || strings.ContainsAny(strings.ReplaceAll(text, "\r\n", ""), "\r\u0085\u2028\u2029") { // YAML knows more line breaks than we do.
		return text, ""
	}
	for i := key.Line; i < len(lines); i++ {
		rest := strings.TrimLeft(lines[i], " ")
		indent := len(lines[i]) - len(rest)
		if strings.TrimSpace(rest) == "" || rest[0] == '#' && indent < key.Column { // Deeper, it may be a line of a string.
			continue
		}
		if indent < key.Column-1 || indent == key.Column-1 && !strings.HasPrefix(rest, "- ") && rest[0] != ']' && rest[0] != '}' {
			break
		}
		last = i + 1
	}
	return strings.Join(lines[:key.Line-1], ""), strings.Join(lines[last:], "")
}

func block(key string, value any, indent int, comment, eol string) string {
	text := strings.Repeat(" ", indent) + key + ":"
	if comment != "" {
		comment = " " + comment
	}
	table, ok := value.(map[string]any)
	if !ok || len(table) == 0 {
		return text + " " + jsonc.Compact(value) + comment + eol
	}
	text += comment + eol
	for _, key := range keysOf(table) {
		text += block(key, table[key], indent+2, "", eol)
	}
	return text
}

func setYAML(text string, value any, path []string) string {
	above, name := path[:len(path)-1], path[len(path)-1]
	_, parent := member(text, above)
	if parent != nil && parent.Kind == yaml.MappingNode && parent.Style&yaml.FlowStyle == 0 {
		if key, old := member(text, path); key != nil {
			head, tail := around(text, key)
			first, rest, _ := strings.Cut(block(name, value, key.Column-1, key.LineComment+old.LineComment, EOL(text)), "\n")
			first += "\n"
			for line := range strings.Lines(text[len(head) : len(text)-len(tail)]) {
				if old.Tag != "!!str" && strings.HasPrefix(strings.TrimSpace(line), "#") {
					first += strings.TrimRight(line, "\r\n") + EOL(text)
				}
			}
			return head + first + rest + tail
		}
		last := parent.Content[len(parent.Content)-2]
		_, tail := around(text, last)
		return Ended(strings.TrimSuffix(text, tail)) + block(name, value, last.Column-1, "", EOL(text)) + tail
	}
	if len(above) == 0 {
		return Ended(text) + block(name, value, 0, "", EOL(text))
	}
	var table map[string]any // The parent is missing, empty or in braces, and becomes a block.
	if parent != nil && parent.Decode(&table) != nil {
		return text
	}
	return setYAML(text, with(table, []string{name}, value), above)
}

func deleteYAML(text string, path []string) string {
	key, _ := member(text, path)
	if key == nil {
		return text
	}
	head, tail := around(text, key)
	return head + tail
}

func renameYAML(text, name string, path []string) string {
	key, _ := member(text, path)
	if key == nil {
		return text
	}
	head, _ := around(text, key)
	line := []rune(text[len(head):])
	at := min(key.Column-1, len(line))
	return head + string(slices.Clip(line[:at])) + strings.Replace(string(line[at:]), key.Value, name, 1)
}
