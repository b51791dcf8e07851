package answer

import (
	"encoding/json"
	"strconv"
	"strings"
)

func (r *renderer) writeJSON(drafts []*draft) string {
	var fields []string
	add := func(key, value string) { fields = append(fields, strconv.Quote(key)+":"+value) }
	for _, d := range drafts {
		switch {
		case d.form == array:
			add(d.Key, jsonArray(d.items, d.children(), 0))
		case d.form == joined:
			lines := make([]string, len(d.items))
			for i, it := range d.items {
				lines[i] = inside(it.text)
			}
			add(d.Key, `"`+strings.Join(lines, `\n`)+`"`)
		case len(d.items) == 0 || d.items[0].value == nil:
		case d.Key != "":
			add(d.Key, d.items[0].text)
		case inside(d.items[0].text) != "":
			fields = append(fields, inside(d.items[0].text))
		}
		if count, how := d.rest(); count > 0 {
			add(d.Key+"_total", strconv.Itoa(d.total()))
			add(d.Key+"_more", r.encode(how))
		}
	}
	return "{" + strings.Join(fields, ",") + "}"
}

// inside returns an encoded string or object without its quotes or braces.
func inside(encoded string) string { return encoded[1 : len(encoded)-1] }

func jsonArray(items []item, children map[int][]int, parent int) string {
	elements := make([]string, len(children[parent]))
	for n, i := range children[parent] {
		elements[n] = items[i].text
		if children[i+1] != nil {
			elements[n] = "{" + inside(elements[n]) + `,"children":` + jsonArray(items, children, i+1) + "}"
		}
	}
	return "[" + strings.Join(elements, ",") + "]"
}

// record returns the item of a value that is JSON in either form.
func (r *renderer) record(value any) item {
	if r.JSON {
		return item{value: value}
	}
	return item{text: r.encode(value)}
}

// encode returns value as JSON with each of its strings redacted. They are
// redacted one by one and unescaped, so that no pattern misses or breaks the syntax.
func (r *renderer) encode(value any) string {
	var out strings.Builder
	for rest := r.marshal(value); ; {
		start := strings.IndexByte(rest, '"')
		if start < 0 {
			return out.String() + rest
		}
		end := start + 1
		for ; rest[end] != '"'; end++ {
			if rest[end] == '\\' {
				end++
			}
		}
		literal := rest[start : end+1]
		text := inside(literal)
		if strings.Contains(text, `\`) {
			_ = json.Unmarshal([]byte(literal), &text) // The encoder wrote it.
		}
		if clean := r.clean(text); clean != text {
			literal = r.marshal(clean)
		}
		out.WriteString(rest[:start] + literal)
		rest = rest[end+1:]
	}
}

func (r *renderer) marshal(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		r.err = err
		return "{}"
	}
	return strings.TrimSuffix(out.String(), "\n")
}
