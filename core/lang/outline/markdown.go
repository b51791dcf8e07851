package outline

import (
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// inlinePattern finds, in this order of groups, a wikilink, a link's destination and
// a tag. It also matches code spans, so that nothing within one is taken for those.
// The grammar of inline Markdown is twenty times slower than that of its blocks.
var inlinePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("`[^`]*`" + `|\[\[([^\]|#]+)[^\]]*\]\]|\]\(<?([^)\s>]+)|(?:^|\s)(#\pL[\pL\pN_/-]*)`)
})

// A note is a Markdown file: its headings are symbols, and its links imports, so that backlinks are usages.
type note struct {
	*extract.Builder
	tags map[string]bool
}

func describeMarkdown(b *extract.Builder, tree *extract.Tree) {
	note{b, map[string]bool{}}.walk(tree.Root())
}

func (m note) walk(n node) {
	for child := range n.Children() {
		switch child.Kind() {
		case "section":
			m.heading(extract.First(child), child)
		case "setext_heading":
			if child != extract.First(n) || n.Kind() != "section" {
				m.heading(child, child)
			}
		case "inline", "pipe_table_cell":
			m.inline(child)
		case "link_destination":
			start, _ := child.Span()
			m.link(child.Text(), start)
		case "fenced_code_block", "indented_code_block", "html_block":
		default:
			m.walk(child)
		}
	}
}

func (m note) heading(heading, whole node) {
	at := heading.Field("heading_content")
	name := unquoted(at.Text(), " ")
	if name == "" {
		m.walk(whole)
		return
	}
	id := m.Member(extract.Spec{Kind: facts.Heading, Name: name, At: at, Whole: whole})
	endSignatureAtLine(m.Decl(id), whole, at)
	m.Open(id, extract.MemberScope)
	m.walk(whole)
	m.Close()
}

func (m note) inline(n node) {
	text := n.Text()
	if !strings.Contains(text, "](") && !strings.Contains(text, "[[") && !strings.Contains(text, "#") {
		return
	}
	start, _ := n.Span()
	for _, match := range inlinePattern().FindAllStringSubmatchIndex(text, -1) {
		switch {
		case match[2] >= 0:
			m.ReferAt(m.Import(notePrefix+strings.TrimSpace(text[match[2]:match[3]]), "", 0), start+uint32(match[2]), facts.Imports)
		case match[4] >= 0:
			m.link(text[match[4]:match[5]], start+uint32(match[4]))
		case match[6] >= 0:
			m.tag(n, match[6], match[7])
		}
	}
}

// link records one to a file. Those to the web or within the page are no edges.
func (m note) link(destination string, offset uint32) {
	if target, err := url.Parse(destination); err == nil && target.Scheme == "" && target.Host == "" && target.Path != "" {
		m.ReferAt(m.Import("./"+target.Path, "", 0), offset, facts.Imports)
	}
}

// tag declares one where the file first has it.
func (m note) tag(inline node, start, end int) {
	name := inline.Text()[start:end]
	if m.tags[name] {
		return
	}
	m.tags[name] = true
	d := m.Decl(m.Member(extract.Spec{Kind: facts.Tag, Name: name, Whole: inline, InFile: true}))
	d.Line += uint32(strings.Count(inline.Text()[:start], "\n"))
	d.FirstLine, d.LastLine, d.Start, d.End = d.Line, d.Line, d.Start+uint32(start), d.Start+uint32(end)
	d.Head, d.HeadEnd = d.Start, d.End
}
