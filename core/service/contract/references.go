package contract

import (
	"fmt"
	"net/url"
	"path"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/trace/trace/core/service/internal/document"
)

// A vetter hands the OpenAPI loader files in which every reference leads to something in the project.
// The others are named and struck out, since one would make the loader give up the whole contract.
type vetter struct {
	read     func(string) ([]byte, error)
	files    map[string]*vetted
	keys     map[*yaml.Node]map[string]*yaml.Node
	problems []Problem
}

type vetted struct {
	top     *yaml.Node
	text    []byte
	problem *Problem
	// isClean is set once the references are struck out of text.
	isClean bool
}

func (v *vetter) parse(file string) *vetted {
	if v.files[file] == nil {
		f := &vetted{}
		if text, err := v.read(file); err != nil {
			f.problem = &Problem{Path: file, Message: "is not a file of the project"}
		} else {
			f.top, f.text, f.problem = document.Parse(file, text)
		}
		v.files[file] = f
	}
	return v.files[file]
}

// text returns what the loader may see of a file.
func (v *vetter) text(file string) ([]byte, error) {
	f := v.parse(file)
	if f.problem != nil {
		return nil, f.problem
	}
	if !f.isClean && f.top != nil {
		f.isClean, f.text = true, strike(f.text, v.faulty(file, f.top, nil))
	}
	return f.text, nil
}

// faulty appends the keys of the references below n that cannot be followed, in the order of the file.
func (v *vetter) faulty(file string, n *yaml.Node, keys []*yaml.Node) []*yaml.Node {
	for i, child := range n.Content {
		if n.Kind == yaml.MappingNode && i%2 == 0 && child.Value == "$ref" && document.Resolve(n.Content[i+1]).Kind == yaml.ScalarNode {
			reference := document.Text(n.Content[i+1])
			if fault := v.faultOf(file, reference); fault != "" {
				keys = append(keys, child)
				v.problems = append(v.problems, Problem{Path: file, Line: child.Line, Message: fmt.Sprintf("the reference %.120q %s", reference, fault)})
			}
		}
		keys = v.faulty(file, child, keys)
	}
	return keys
}

func (v *vetter) faultOf(file, reference string) string {
	address, err := url.Parse(reference)
	switch {
	case err != nil:
		return "is not a URL"
	case address.Scheme != "" || address.Host != "" || path.IsAbs(address.Path):
		return "leads out of the project, and is not followed"
	case address.Path != "":
		file = path.Join(path.Dir(file), address.Path)
	}
	target := v.parse(file)
	if p := target.problem; p != nil && p.Line == 0 {
		return p.Message
	} else if p != nil {
		return "leads to a broken file, " + p.Error()
	}
	pointer, isPointer := strings.CutPrefix(address.Fragment, "/")
	n := target.top
	for token := range strings.SplitSeq(pointer, "/") {
		if isPointer && n != nil {
			n = v.child(n, strings.ReplaceAll(strings.ReplaceAll(token, "~1", "/"), "~0", "~"))
		}
	}
	if n == nil {
		return "leads to nothing"
	}
	return ""
}

// child indexes each mapping once, since thousands of references may lead through one of thousands of keys.
func (v *vetter) child(n *yaml.Node, token string) *yaml.Node {
	if i, err := strconv.Atoi(token); err == nil && n.Kind == yaml.SequenceNode && 0 <= i && i < len(n.Content) {
		return document.Resolve(n.Content[i])
	}
	if v.keys[n] == nil {
		v.keys[n] = map[string]*yaml.Node{}
		for key, value := range document.Entries(n) {
			if v.keys[n][key.Value] == nil {
				v.keys[n][key.Value] = value
			}
		}
	}
	return v.keys[n][token]
}

// strike turns each of the keys into an extension of the same length, which moves no line.
func strike(text []byte, keys []*yaml.Node) []byte {
	if len(keys) == 0 {
		return text
	}
	var out strings.Builder
	rest, line, column := string(text), 1, 1
	for len(rest) > 0 {
		if len(keys) > 0 && (line > keys[0].Line || line == keys[0].Line && column >= keys[0].Column) && strings.HasPrefix(rest, "$ref") {
			out.WriteString("x-rf")
			rest, column, keys = rest[len("$ref"):], column+len("$ref"), keys[1:]
			continue
		}
		r, size := utf8.DecodeRuneInString(rest)
		out.WriteString(rest[:size])
		if rest, column = rest[size:], column+1; r == '\n' || r == '\u0085' || r == '\u2028' || r == '\u2029' || r == '\r' && !strings.HasPrefix(rest, "\n") {
			line, column = line+1, 1
		}
	}
	return []byte(out.String())
}
