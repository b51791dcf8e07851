// Package doccheck compares a Markdown document with the code that it describes.
package doccheck

import (
	"context"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
)

// A Reference is a code span that looks like a name or a path, or a link to a file.
type Reference struct {
	Line int
	Text string
	// Dead says why it leads nowhere, or is empty.
	Dead string
}

var (
	spans = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("``.+?``|`([^`]+)`|\\]\\(<?([^)\\s>]+)") })
	names = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^([\pL_$][\pL\pN_$]*(?:(?:\.|::)[\pL_$][\pL\pN_$]*)*)(\(.*\))?$`)
	})
)

// References returns those of the document at a path, outside its blocks of code. One
// is dead only if that is certain: plain words, and names from other projects, are left out.
func References(ctx context.Context, s *graph.Snapshot, document string) ([]Reference, error) {
	text, err := s.Text(document)
	if err != nil {
		return nil, err
	}
	c := checker{s, path.Dir(document)}
	var found []Reference
	verdicts, fence := map[string]verdict{}, ""
	for n := 1; n <= text.Len() && ctx.Err() == nil; n++ {
		line := strings.TrimSpace(text.Line(n))
		if fence != "" || strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
			if fence == "" {
				fence = line[:len(line)-len(strings.TrimLeft(line, line[:1]))]
			} else if strings.HasPrefix(line, fence) {
				fence = ""
			}
			continue
		}
		for _, m := range spans().FindAllStringSubmatch(line, -1) {
			v, known := verdicts[m[0]]
			if !known && m[2] != "" {
				v = c.link(m[2])
			} else if !known {
				v = c.span(ctx, m[1])
			}
			if verdicts[m[0]] = v; v.checked {
				found = append(found, Reference{n, m[1] + m[2], v.dead})
			}
		}
	}
	return found, ctx.Err()
}

type verdict struct {
	checked bool
	dead    string
}

func judge(alive bool, otherwise string) verdict {
	if alive {
		return verdict{checked: true}
	}
	return verdict{true, otherwise}
}

type checker struct {
	*graph.Snapshot
	folder string // of the document
}

// exists also knows the files that are not indexed, such as images.
func (c checker) exists(name string) bool {
	_, err := os.Lstat(filepath.Join(c.Checkout().Root, filepath.FromSlash(name)))
	return filepath.IsLocal(name) && err == nil
}

func (c checker) link(target string) verdict {
	u, err := url.Parse(target)
	if err != nil || u.Scheme != "" || u.Host != "" || u.Path == "" || path.IsAbs(u.Path) || !filepath.IsLocal(path.Join(c.folder, u.Path)) {
		return verdict{}
	}
	name := path.Join(c.folder, u.Path)
	return judge(c.exists(name) || c.exists(name+".md") || c.exists(strings.TrimSuffix(name, ".html")+".md"), "no such file")
}

func (c checker) span(ctx context.Context, text string) verdict {
	if strings.Contains(text, "/") {
		return c.path(text)
	}
	m := names().FindStringSubmatch(text)
	if m == nil {
		return verdict{}
	}
	name := strings.ReplaceAll(m[1], "::", ".")
	if len(c.Matches(name)) > 0 || slices.ContainsFunc(c.Checkout().Paths, func(p string) bool { return path.Base(p) == name }) {
		return verdict{checked: true}
	}
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 {
		hasHump := strings.ContainsFunc(name[1:], unicode.IsUpper) && strings.ContainsFunc(name, unicode.IsLower)
		if !hasHump && !strings.Contains(name, "_") && m[2] == "" {
			return verdict{}
		}
		return judge(c.isWritten(ctx, name), "no such name")
	}
	owners := c.Matches(name[:dot])
	if len(owners) == 0 || slices.ContainsFunc(owners, func(o graph.Symbol) bool { return !o.IsType() }) {
		if slices.ContainsFunc(c.Checkout().Paths, func(p string) bool { return path.Ext(p) == name[dot:] && c.Program().File(p) != nil }) {
			return judge(c.isWritten(ctx, name), "no such file")
		}
		return verdict{}
	}
	// A base from a library, or a setting that shares the type's name, may have what the type lacks.
	if slices.ContainsFunc(owners[0].AllSupertypes(), graph.Symbol.IsExternal) || unicode.IsLower(rune(name[0])) {
		return judge(c.isWritten(ctx, name[dot+1:]), "no such name")
	}
	return verdict{true, owners[0].QualifiedName() + " has no such member"}
}

// path checks one that starts at a folder of the project. Any other may be an import, a URL or an example.
func (c checker) path(text string) verdict {
	name, _, _ := strings.Cut(strings.TrimPrefix(text, "./"), ":")
	top, _, _ := strings.Cut(name, "/")
	if strings.ContainsAny(name, " *<>{}$~…") || strings.Contains(name, "...") || top == "" {
		return verdict{}
	}
	if len(c.Matches(text)) > 0 || c.exists(path.Join(c.folder, name)) {
		return verdict{checked: true}
	}
	if len(c.Checkout().Below(top)) == 0 {
		return verdict{}
	}
	if c.exists(name) && name != text && c.Program().File(name) != nil {
		return judge(!strings.Contains(text, ":"), "the file has no such line or symbol")
	}
	return judge(c.exists(name), "no such file")
}

// isWritten reports whether a word is in any file that is not a document.
func (c checker) isWritten(ctx context.Context, word string) bool {
	found, _ := search.Text(ctx, c.Snapshot, search.TextQuery{
		Pattern: `\b` + regexp.QuoteMeta(word) + `\b`, Regex: true, CaseSensitive: true, Limit: 1,
		Keep: func(file string) bool {
			return !slices.Contains([]string{".md", ".mdx", ".rst", ".adoc"}, path.Ext(file))
		},
	})
	return found.Total > 0
}

// Unmentioned returns the public types and functions of some files whose names are not in a document.
func Unmentioned(s *graph.Snapshot, document string, files []graph.Symbol) (missing []graph.Symbol, total int, err error) {
	text, err := s.Text(document)
	words := map[string]bool{}
	for word := range strings.FieldsFuncSeq(text.String(), func(r rune) bool { return !graph.IsNamePart(r) || r == '#' }) {
		words[word] = true
	}
	for _, file := range files {
		for _, symbol := range file.Public() {
			if !symbol.IsType() && symbol.Kind() != "function" {
				continue
			}
			if total++; !words[symbol.Name()] {
				missing = append(missing, symbol)
			}
		}
	}
	return missing, total, err
}
