// Package document reads YAML and JSON with their lines, and says where a file is broken.
package document

import (
	"fmt"
	"iter"
	"path"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/internal/nested"
)

// A Problem is why a file, or a part of it, was left out.
type Problem struct {
	Path    string `json:"path"`
	Line    int    `json:"line"`
	Message string `json:"message"`
}

func (p Problem) Error() string { return fmt.Sprintf("%s:%d: %s", p.Path, p.Line, p.Message) }

// Explain returns the problem of a parser's error, in whose text the line follows marker. Parsers leave out the first line.
func Explain(file string, err error, marker string) Problem {
	message := strings.Join(strings.Fields(err.Error()), " ")
	_, rest, _ := strings.Cut(message, marker)
	after := strings.TrimLeft(rest, "0123456789")
	line, numberErr := strconv.Atoi(rest[:len(rest)-len(after)])
	if _, reason, ok := strings.Cut(after, ": "); ok && numberErr == nil {
		message = reason
	}
	const longest = 200
	if len(message) > longest {
		message = strings.ToValidUTF8(message[:longest], "") + "…"
	}
	return Problem{file, max(line, 1), strings.TrimPrefix(message, "yaml: ")}
}

// maxNodes bounds a document with its aliases written out.
const maxNodes = 2_000_000

// Parse returns the top node of a file, which is nil if it is empty, and its text
// without what JSON does not allow. Lines are the same in both.
func Parse(file string, text []byte) (*yaml.Node, []byte, *Problem) {
	if strings.EqualFold(path.Ext(file), ".json") {
		var err error
		if text, err = nested.PlainJSON(text); err != nil {
			return nil, nil, new(Explain(file, err, "line "))
		}
		text = []byte(asYAML(string(text)))
	}
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return nil, nil, new(Explain(file, err, "line "))
	} else if len(document.Content) == 0 {
		return nil, text, nil
	}
	if size(&document, map[*yaml.Node]int{}) > maxNodes {
		return nil, nil, &Problem{file, 1, fmt.Sprintf("with its aliases written out it has more than %d values", maxNodes)}
	}
	return document.Content[0], text, nil
}

// asYAML respells the little of JSON that the YAML parser refuses: tabs that indent, "\/", and halves of surrogate pairs.
func asYAML(text string) string {
	pairs := []string{"\t", " ", `\\`, `\\`, `\/`, "/"}
	for _, digit := range "89abcdefABCDEF" {
		pairs = append(pairs, `\ud`+string(digit), `\u25`, `\uD`+string(digit), `\u25`)
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

func size(n *yaml.Node, anchored map[*yaml.Node]int) int {
	if n.Alias != nil {
		return anchored[n.Alias]
	}
	if n.Anchor != "" {
		anchored[n] = maxNodes + 1 // for an alias within it
	}
	total := 1
	for _, child := range n.Content {
		total = min(total+size(child, anchored), maxNodes+1)
	}
	if n.Anchor != "" {
		anchored[n] = total
	}
	return total
}

// Resolve returns what an alias stands for, or else n.
func Resolve(n *yaml.Node) *yaml.Node {
	if n != nil && n.Alias != nil {
		return n.Alias
	}
	return n
}

// Entries yields the keys and values of a mapping, its own before those that it merges in. Any other node has none.
func Entries(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		for pending := []*yaml.Node{n}; len(pending) > 0; pending = pending[1:] {
			n := Resolve(pending[0])
			for i := 0; n != nil && n.Kind == yaml.MappingNode && i+1 < len(n.Content); i += 2 {
				switch key, value := n.Content[i], Resolve(n.Content[i+1]); {
				case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
					pending = append(pending, value.Content...)
				case key.Tag == "!!merge":
					pending = append(pending, value)
				case !yield(key, value):
					return
				}
			}
		}
	}
}

// Get returns the value that the keys lead to, or nil.
func Get(n *yaml.Node, keys ...string) *yaml.Node {
	if len(keys) == 0 {
		return n
	}
	for key, value := range Entries(n) {
		if key.Value == keys[0] {
			return Get(value, keys[1:]...)
		}
	}
	return nil
}

// Text returns that of the scalar that the keys lead to, or "".
func Text(n *yaml.Node, keys ...string) string {
	if n = Resolve(Get(n, keys...)); n == nil || n.Tag == "!!null" {
		return ""
	}
	return n.Value
}
