package taint

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/wordlist"
)

// noteBlanketEscape notes a call by which a PHP application escapes all of $_GET or the like for SQL as it starts.
// Includes are not followed, so that is taken to hold for every script.
func (r *run) noteBlanketEscape(c *call) {
	if len(c.values) < 2 || !wordlist.Has("array_walk array_walk_recursive array_map", c.name) {
		return
	}
	array, callback := c.args[0].Value, c.values[1].text
	if c.name == "array_map" {
		array, callback = c.args[1].Value, c.values[0].text
		if !strings.HasPrefix(c.node.Parent.Text(), array.Text()+" =") {
			return
		}
	}
	if a := r.lang.find(callback, cleans); a != nil && a.class&SQL != 0 || cleanedBy(callback)&SQL != 0 {
		r.restsOn(nil)
		r.escaped = append(r.escaped, array.Text())
	}
}

// isEscapedByBlanket reports whether the input of a hit has had such an escape, and stands where that helps.
func (a *analysis) isEscapedByBlanket(h hit) bool {
	return h.sink.class == SQL && h.marks&(inQuotes|unescaped) == inQuotes && strings.HasPrefix(h.key, "$_") && slices.Contains(a.escaped, h.node.Text())
}
