package value

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/wordlist"
)

// effect runs the calls that change a list or loop over one, and returns nil for any other.
func (m *Machine) effect(c *Call) Value {
	n := c.Named()
	list, isList := n.Of.(*List)
	switch n.Name {
	case "push", "append", "add", "Add", "unshift":
		if isList {
			list.add(c.Args...)
			return list
		} else if n.Of == nil && n.Key == 0 && n.Name == "append" && len(c.Args) > 0 { // Go's
			return &List{append([]Value{&spread{c.Args[0]}}, c.Args[1:]...)}
		}
	case "extend", "insert":
		if isList && len(c.Args) > 0 {
			list.add(&spread{c.Args[len(c.Args)-1]})
			return list
		}
	case "forEach", "map", "each":
		f, ok := either(c.Arg(0), c.Block).(*Function)
		if !ok || n.Of == nil || m.search != nil && !isList && !m.matters(f) {
			return nil
		}
		results := &List{}
		for _, item := range m.elements(n.Of) {
			results.add(m.Apply(f, item))
		}
		return results
	}
	return nil
}

// isListing reports whether a call only gives the contents of a collection.
func isListing(c *Call) bool {
	name := c.Named().Name
	return c.Named().Key == 0 && (name == "items" || name == "entries" || name == "values" || name == "keys")
}

func (m *Machine) listing(c *Call) Value {
	of := c.Named().Of
	if len(c.Args) == 1 {
		of = c.Args[0]
	}
	r, ok := m.Force(of).(*Record)
	if !ok {
		return nil
	}
	list := &List{}
	for i, key := range r.Keys {
		switch c.Named().Name {
		case "keys":
			list.add(Text(key))
		case "values":
			list.add(r.Values[i])
		default:
			list.add(&List{[]Value{Text(key), r.Values[i]}})
		}
	}
	return list
}

// urlJoiners are the names under which libraries and projects put the parts of a URL together, mostly in a loop that cannot be followed.
const urlJoiners = "urljoin joinurl joinurls joinuri combineurl combineurls combineuri"

// builtin returns the result of a standard library's call on strings, or nil.
func (m *Machine) builtin(c *Call) Value {
	n := c.Named()
	if len(c.Args) > 1 && wordlist.Has(urlJoiners, strings.ToLower(strings.ReplaceAll(n.Name, "_", ""))) {
		return m.joinPath(c.Args...)
	} else if n.Key != 0 {
		return nil
	} else if isListing(c) {
		return m.listing(c)
	}
	name := n.Library
	if name == "" && n.Of == nil {
		name = n.Name
	}
	switch name {
	case "fmt.Sprintf", "String.format", "sprintf", "util.format":
		return m.formatted(c.Arg(0), true, c.Args[min(1, len(c.Args)):], nil)
	case "std.format", "string.Format", "String.Format", "System.String.Format":
		return m.formatted(c.Arg(0), false, c.Args[min(1, len(c.Args)):], c.Keywords)
	case "path.Join", "path.join", "path.posix.join", "path/filepath.Join", "os.path.join", "posixpath.join", "net/url.JoinPath":
		return m.joinPath(c.Args...)
	case "URL", "url.URL":
		return m.joinPath(c.Arg(1), c.Arg(0))
	case "str", "String", "string", "list", "tuple", "strconv.Itoa", "strconv.FormatInt", "encodeURIComponent", "encodeURI", "net/url.PathEscape", "net/url.QueryEscape",
		"urllib.parse.quote", "String.valueOf", "String.from", "java.net.URI.create", "java.net.URI", "Uri", "System.Uri", "URI", "Object.freeze", "net/http.HandlerFunc":
		return c.Arg(0)
	case "listOf", "arrayOf", "java.util.List.of", "java.util.Arrays.asList", "std.vec":
		return &List{c.Args}
	case "os.getenv", "os.environ.get", "env", "ENV.fetch":
		if len(c.Args) == 2 {
			return either(Hole(c.At.Text()), c.Args[1])
		}
	case "strings.TrimSuffix", "strings.TrimRight", "rtrim":
		return m.method("rstrip", c.Arg(0), c.Args[min(1, len(c.Args)):], nil)
	}
	if n.Of == nil {
		return nil
	}
	return m.method(n.Name, n.Of, c.Args, c.Keywords)
}

func (m *Machine) method(name string, of Value, args []Value, keywords *Record) Value {
	arg := func(i int) string {
		if i >= len(args) {
			return " "
		}
		return string(m.Texts(args[i])[0])
	}
	switch name {
	case "toString", "ToString", "to_string", "to_owned", "to_s", "as_str", "into", "clone", "freeze", "trim", "Trim":
		return of
	case "format", "formatted":
		return m.formatted(of, name == "formatted", args, keywords)
	case "%":
		record, _ := m.Force(args[0]).(*Record)
		return m.formatted(of, true, m.Items(args[0]), record)
	case "concat":
		return &joined{parts: append([]Value{of}, args...)}
	case "join":
		if len(args) == 1 && m.isList(of) {
			return separated(m.Items(of), args[0])
		} else if len(args) == 1 && m.isList(args[0]) {
			return separated(m.Items(args[0]), of)
		}
	case "rstrip", "TrimEnd", "chomp":
		return m.changed(of, func(s string) string { return strings.TrimRight(s, arg(0)) })
	case "lstrip", "TrimStart":
		return m.changed(of, func(s string) string { return strings.TrimLeft(s, arg(0)) })
	case "strip":
		return m.changed(of, func(s string) string { return strings.Trim(s, arg(0)) })
	case "replace", "Replace", "replaceAll":
		if len(args) >= 2 && arg(0) != "" {
			return m.changed(of, func(s string) string { return strings.Replace(s, arg(0), arg(1), maxAlternatives) })
		}
	}
	return nil
}

func (m *Machine) changed(of Value, change func(string) string) (v Value) {
	for _, t := range m.Texts(of) {
		v = either(v, Text(change(string(t))))
	}
	return v
}

func (m *Machine) formatted(template Value, isPrintf bool, args []Value, keywords *Record) (v Value) {
	for _, t := range m.Texts(template) {
		if slices.ContainsFunc(t.Parts(), func(p Part) bool { return !p.IsHole }) {
			v = either(v, format(t, isPrintf, args, keywords))
		}
	}
	return v
}

func separated(items []Value, separator Value) Value {
	j := &joined{parts: []Value{Text("")}}
	for i, item := range items {
		if i > 0 {
			j.parts = append(j.parts, separator)
		}
		j.parts = append(j.parts, item)
	}
	return j
}

// joinPath puts one slash between the parts that are not nil.
func (m *Machine) joinPath(parts ...Value) Value {
	parts = slices.DeleteFunc(slices.Clone(parts), func(part Value) bool { return part == nil })
	for i := range parts {
		parts[i] = m.changed(parts[i], func(s string) string {
			if i > 0 {
				s = strings.TrimPrefix(s, "/")
			}
			if i < len(parts)-1 {
				s = strings.TrimSuffix(s, "/")
			}
			return s
		})
	}
	return separated(parts, Text("/"))
}
