package answer

import (
	"fmt"
	"strings"
)

func (r *renderer) writeText(drafts []*draft) string {
	var out strings.Builder
	size := 0
	for _, d := range drafts {
		size += d.spent
	}
	out.Grow(size + size/4) // with indentation and headings
	for _, d := range drafts {
		if d.total() == 0 {
			continue
		}
		if d.Title != "" {
			fmt.Fprintf(&out, "%s (%d):\n", r.clean(d.Title), d.total())
		}
		if d.header != "" {
			out.WriteString(d.header + "\n")
		}
		if d.groups != nil {
			r.writeGroups(&out, d.items)
		} else {
			writeNested(&out, d.items, d.children(), 0, "")
		}
		if count, how := d.rest(); count > 0 {
			fmt.Fprintf(&out, "… %d more of %d: %s\n", count, d.total(), r.clean(how))
		}
	}
	return strings.TrimSuffix(out.String(), "\n")
}

func (r *renderer) writeGroups(out *strings.Builder, items []item) {
	var order []string
	groups := map[string][]string{}
	for _, it := range items {
		if groups[it.group] == nil {
			order = append(order, it.group)
		}
		groups[it.group] = append(groups[it.group], it.text)
	}
	for _, group := range order {
		prefix, again := r.clean(group), " "
		if r.WholePaths {
			again = prefix
		}
		out.WriteString(prefix)
		out.WriteString(strings.Join(groups[group], "\n"+again))
		out.WriteByte('\n')
	}
}

func writeNested(out *strings.Builder, items []item, children map[int][]int, parent int, indent string) {
	for _, i := range children[parent] {
		if items[i].text != "" {
			out.WriteString(indent + items[i].text + "\n")
		}
		writeNested(out, items, children, i+1, indent+"  ")
	}
}
