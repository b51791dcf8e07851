package graph

import (
	"cmp"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/wordlist"
)

// A TemplateUse is a line of a template whose code has the name of a symbol. Templates are not linked, so it is only possible.
type TemplateUse struct {
	Path string
	Line int
}

// A templateKind is the files that some languages render in one way. Its lists have spaces between their words.
type templateKind struct {
	endings, languages string
	// delimiters are pairs, between which the code stands. Without any, it may be anywhere.
	delimiters string
	// hosts is set if the code is in the language itself, and so can name more than the members of values.
	hosts bool
}

var templateKinds = []templateKind{
	{".erb", "ruby", "<% %>", true},
	{".haml .slim .jbuilder", "ruby", "", true},
	{".html .htm .jinja .jinja2 .j2", "python", "{{ }} {% %}", false},
	{".html .tmpl .gohtml .gotmpl", "go", "{{ }}", false},
	{".html .hbs .handlebars .mustache .njk .liquid", "javascript", "{{ }} {% %}", false},
	{".ejs", "javascript", "<% %>", false},
	{".twig", "php", "{{ }} {% %}", false},
	{".blade.php", "php", "", false},
	{".html .xhtml .jsp .ftl .ftlh", "java kotlin scala", "${ } *{ } #{ } <% %>", false},
	{".cshtml .razor", "csharp", "", true},
}

func (k *templateKind) has(path string) bool {
	for ending := range strings.FieldsSeq(k.endings) {
		if strings.HasSuffix(path, ending) {
			return true
		}
	}
	return false
}

// templates holds, for each *templateKind that has been asked about, a func() templateNames.
type templates struct{ sync.Map }

// templateNames holds the places of each name, in order. That of a member starts with a dot.
type templateNames map[string][]TemplateUse

// KeepTemplates has a new snapshot share what the previous one reads of templates, unless one is among the changed paths. Package core calls it.
func (s *Snapshot) KeepTemplates(previous *Snapshot, changed iter.Seq[string]) {
	for path := range changed {
		if slices.ContainsFunc(templateKinds, func(k templateKind) bool { return k.has(path) }) {
			return
		}
	}
	if previous != nil {
		s.templates = previous.templates
	}
}

// getter fits the methods that Twig and the templates of the JVM call by the name of a property.
var getter = regexp.MustCompile(`^(?:get|is|has)([A-Z])(.*)`)

// InTemplates returns, by place, where the templates of its language may use s.
func (s Symbol) InTemplates() (found []TemplateUse) {
	if !s.InProject() || s.IsFile() || s.IsLocal() || s.Dialect() == "go" && !s.IsExported() {
		return nil
	}
	for i := range templateKinds {
		k := &templateKinds[i]
		if !wordlist.Has(k.languages, link.Family(s.Dialect())) || !k.hosts && s.Owner().IsZero() {
			continue
		}
		names := s.snapshot.namesIn(k)
		if found = append(found, names["."+s.Name()]...); k.hosts {
			found = append(found, names[s.Name()]...)
		} else if m := getter.FindStringSubmatch(s.Name()); m != nil && (k.endings == ".twig" || wordlist.Has(k.languages, "java")) {
			found = append(found, names["."+strings.ToLower(m[1])+m[2]]...)
		}
	}
	slices.SortFunc(found, func(a, b TemplateUse) int { return cmp.Or(strings.Compare(a.Path, b.Path), a.Line-b.Line) })
	return slices.Compact(found)
}

func (s *Snapshot) namesIn(k *templateKind) templateNames {
	read, ok := s.templates.Load(k)
	if !ok {
		checkout := s.checkout
		read, _ = s.templates.LoadOrStore(k, sync.OnceValue(func() templateNames { return k.read(checkout) }))
	}
	return read.(func() templateNames)()
}

func (k *templateKind) read(checkout Checkout) templateNames {
	names := templateNames{}
	var buffer []byte
	for _, path := range checkout.Paths {
		if !k.has(path) {
			continue
		}
		buffer, _ = checkout.ReadInto(path, buffer) // One that is gone uses nothing.
		text := newText(string(buffer))
		for start, end := range k.code(text.all) {
			for at, name := range k.names(text.all[start:end]) {
				names[name] = append(names[name], TemplateUse{path, text.LineAt(uint32(start + at))})
			}
		}
	}
	return names
}

// code yields the bounds of each stretch of it.
func (k *templateKind) code(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		if k.delimiters == "" {
			yield(0, len(text))
		}
		for pair := range slices.Chunk(strings.Fields(k.delimiters), 2) {
			for rest := text; ; {
				_, inside, _ := strings.Cut(rest, pair[0])
				code, after, isClosed := strings.Cut(inside, pair[1])
				if !isClosed {
					break
				} else if start := len(text) - len(inside); !yield(start, start+len(code)) {
					return
				}
				rest = after
			}
		}
	}
}

// names yields those of some code that may be a symbol's, each with its offset and as a key of templateNames.
func (k *templateKind) names(code string) iter.Seq2[int, string] {
	isPart := func(r rune) bool { return IsNamePart(r) && r != '#' && r != '$' }
	return func(yield func(int, string) bool) {
		for rest := code; ; {
			if rest = strings.TrimLeftFunc(rest, func(r rune) bool { return !isPart(r) }); rest == "" {
				return
			}
			start := len(code) - len(rest)
			if rest = strings.TrimLeftFunc(rest, isPart); k.languages == "ruby" && rest != "" && (rest[0] == '?' || rest[0] == '!') {
				rest = rest[1:]
			}
			before, name := code[:start], code[start:len(code)-len(rest)]
			// In Blade's markup a dot is no operator.
			if strings.HasSuffix(before, "->") || strings.HasSuffix(before, ".") && k.endings != ".blade.php" {
				name = "." + name
			} else if name = strings.Clone(name); !k.hosts {
				continue
			}
			if !yield(start, name) {
				return
			}
		}
	}
}
