package arch

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Drawing is part of a graph, ready to be written for another program. Names stay text in every format.
type Drawing struct {
	*Graph
	// Shown holds the numbers of the nodes to write, with the links among them.
	Shown []int
	Name  func(node int) string
}

// links calls visit with the ends of each link as indexes of Shown.
func (d Drawing) links(visit func(from, to int, uses int32)) {
	indexes := make(map[int32]int, len(d.Shown))
	for i, node := range d.Shown {
		indexes[int32(node)] = i
	}
	for from, node := range d.Shown {
		for _, l := range d.Out[node] {
			if to, ok := indexes[l.Node]; ok {
				visit(from, to, l.Uses)
			}
		}
	}
}

// Links counts the links that are written.
func (d Drawing) Links() (count int) {
	d.links(func(int, int, int32) { count++ })
	return count
}

// Mermaid returns a flowchart.
func (d Drawing) Mermaid() string {
	var b strings.Builder
	b.WriteString("flowchart LR\n")
	for i, node := range d.Shown {
		fmt.Fprintf(&b, "n%d[\"%s\"]\n", i, escape(d.Name(node), "\"#&<>`", "#%d;"))
	}
	d.links(func(from, to int, uses int32) { fmt.Fprintf(&b, "n%d -->|%d| n%d\n", from, uses, to) })
	return b.String()
}

// DOT returns a graph for Graphviz.
func (d Drawing) DOT() string {
	var b strings.Builder
	b.WriteString("digraph {\nrankdir=LR; node [shape=box]\n")
	for i, node := range d.Shown {
		fmt.Fprintf(&b, "n%d [label=\"%s\"]\n", i, escape(strings.ReplaceAll(d.Name(node), `\`, `\\`), `"&`, "&#%d;"))
	}
	d.links(func(from, to int, uses int32) { fmt.Fprintf(&b, "n%d -> n%d [label=%d]\n", from, to, uses) })
	return b.String() + "}\n"
}

// GraphML returns a document for Gephi, yEd or NetworkX.
func (d Drawing) GraphML() string {
	var b strings.Builder
	b.WriteString(xml.Header + `<graphml xmlns="http://graphml.graphdrawing.org/xmlns">` + "\n")
	for _, key := range [...][3]string{{"label", "node", "string"}, {"kind", "node", "string"}, {"path", "node", "string"}, {"line", "node", "int"}, {"weight", "edge", "int"}} {
		fmt.Fprintf(&b, "<key id=%q for=%q attr.name=%[1]q attr.type=%[3]q/>\n", key[0], key[1], key[2])
	}
	b.WriteString(`<graph edgedefault="directed">` + "\n")
	for i, node := range d.Shown {
		s := d.Nodes[node]
		fmt.Fprintf(&b, `<node id="n%d">`, i)
		for _, data := range [...][2]string{{"label", d.Name(node)}, {"kind", s.Kind()}, {"path", s.Path()}, {"line", strconv.Itoa(s.Line())}} {
			fmt.Fprintf(&b, "<data key=%q>", data[0])
			_ = xml.EscapeText(&b, []byte(data[1])) // A Builder does not fail.
			b.WriteString("</data>")
		}
		b.WriteString("</node>\n")
	}
	d.links(func(from, to int, uses int32) {
		fmt.Fprintf(&b, `<edge source="n%d" target="n%d"><data key="weight">%d</data></edge>`+"\n", from, to, uses)
	})
	return b.String() + "</graph>\n</graphml>\n"
}

// Cypher returns statements for Neo4j.
func (d Drawing) Cypher() string {
	// Cypher reads \u before it looks for the end of a string, so quotes take a plain backslash.
	quotes := strings.NewReplacer(`\`, `\\`, `'`, `\'`)
	quote := func(text string) string { return "'" + escape(quotes.Replace(text), "", `\u%04x`) + "'" }
	var b strings.Builder
	b.WriteString("CREATE INDEX IF NOT EXISTS FOR (n:Symbol) ON (n.id);\n")
	for i, node := range d.Shown {
		s := d.Nodes[node]
		fmt.Fprintf(&b, "CREATE (:Symbol {id: %d, name: %s, kind: '%s', path: %s, line: %d});\n", i, quote(d.Name(node)), s.Kind(), quote(s.Path()), s.Line())
	}
	d.links(func(from, to int, uses int32) {
		fmt.Fprintf(&b, "MATCH (a:Symbol {id: %d}), (b:Symbol {id: %d}) CREATE (a)-[:USES {count: %d}]->(b);\n", from, to, uses)
	})
	return b.String()
}

// Obsidian returns one note, with a heading for each node and wikilinks to those that it uses.
func (d Drawing) Obsidian() string {
	headings, used := make([]string, len(d.Shown)), make([][]int, len(d.Shown))
	for i, node := range d.Shown {
		s := d.Nodes[node]
		if headings[i] = d.Name(node); !s.IsFile() {
			headings[i] += fmt.Sprintf(" (%s %d)", s.Path(), s.Line())
		}
		headings[i] = escape(headings[i], "#|^:%[]<>`\\", "%%%02X")
	}
	d.links(func(from, to int, _ int32) { used[from] = append(used[from], to) })
	var b strings.Builder
	for i, heading := range headings {
		fmt.Fprintf(&b, "## %s\n", heading)
		for _, to := range slices.Sorted(slices.Values(used[i])) {
			fmt.Fprintf(&b, "- [[#%s]]\n", headings[to])
		}
		b.WriteString("\n")
	}
	return b.String()
}

// escape writes control characters and the special ones by their numbers.
func escape(text, special, format string) string {
	var b strings.Builder
	for _, r := range text {
		if unicode.IsControl(r) || strings.ContainsRune(special, r) {
			fmt.Fprintf(&b, format, r)
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
