package quality

import (
	"context"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/wordlist"
)

// A word is the hash of a name, or of the start or end of one.
type word uint32

func wordOf(name string) word { return word(facts.Hash(strings.Trim(name, "#$@?!")) >> 32) }

// affixOf is the word of a string such as "visit_", from which a program may build names.
func affixOf(part string) word { return ^wordOf(part) }

// A mention is a word that a file has where the graph has neither a declaration nor a resolved use:
// in a string, a template, a macro or a setting, or on a receiver of unknown type.
type mention struct {
	word        word
	first, last uint32 // lines
}

// A sighting is a mention with its file.
type sighting struct {
	mention
	path string
	// file is nil for one that is not code.
	file *link.File
}

// sightings returns where each of the wanted words is mentioned.
func sightings(ctx context.Context, s *graph.Snapshot, wanted map[word]bool) (map[word][]sighting, error) {
	paths := s.Checkout().Paths
	found := make([][]sighting, len(paths))
	err := derive.InParallel(ctx, len(paths), func(i int) {
		mentions, file := mentionsIn(s, paths[i])
		for _, m := range mentions {
			if wanted[m.word] {
				found[i] = append(found[i], sighting{m, paths[i], file})
			}
		}
	})
	byWord := map[word][]sighting{}
	for _, list := range found {
		for _, one := range list {
			byWord[one.word] = append(byWord[one.word], one)
		}
	}
	return byWord, err
}

// keptMentions is those of a file, for as long as it has these links.
type keptMentions struct {
	links    *link.Segment
	mentions []mention
}

type mentionsKey struct{}

// inert are the endings of the files through which no program finds code by name.
const inert = ".md .mdx .rst .adoc .txt .po .pot .svg .csv .tsv .lock .sum .map .snap .golden .txtar .log .sarif .lcov .css .scss .less"

// mentionsIn returns those of a file, and the file if it is linked code.
func mentionsIn(s *graph.Snapshot, name string) (mentions []mention, code *link.File) {
	f := s.Program().File(name)
	if wordlist.Has(inert, path.Ext(name)) || strings.Contains(name, ".min.") || strings.Contains(name, "-lock.") || strings.HasSuffix(name, "report.json") {
		return nil, nil
	}
	var language *conventions
	if f != nil {
		if language = conventionsOf(s.Symbol(link.Decl{Unit: f.Unit})); language != nil {
			code = f
		}
		if kept, ok := f.Derived.Load(mentionsKey{}); ok && kept.(keptMentions).links == f.Links {
			return kept.(keptMentions).mentions, code
		}
	}
	if language != nil && language.complete {
		return openSites(f), code
	} else if code == nil && isUnder(name, "testdata", "fixtures") {
		return nil, nil
	}
	data, err := s.Checkout().Read(name)
	mentions = scan(s, string(data), code)
	if f != nil && err == nil && facts.Hash(string(data)) == f.Facts.Sum {
		f.Derived.Store(mentionsKey{}, keptMentions{f.Links, mentions})
	}
	return mentions, code
}

func openSites(f *link.File) (mentions []mention) {
	for i, target := range f.Links.Targets {
		if target.Key.IsOpen() {
			sites := f.Links.SitesOf(i)
			mentions = append(mentions, mention{word(target.Key >> 32), sites[0].Line, sites[len(sites)-1].Line})
		}
	}
	return mentions
}

// scan finds the mentions in a text, which is that of code unless that is nil. It needs no parse, and so
// passes over only the comments that have lines to themselves.
func scan(s *graph.Snapshot, text string, code *link.File) (mentions []mention) {
	starts := []int{0, 0} // of each line, from 1
	for line := range strings.Lines(text) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	explained, indexes := explain(s, text, starts, code), map[word]int{}
	for number := 1; number < len(starts)-1; number++ {
		line := text[starts[number]:starts[number+1]]
		if code != nil && isComment(line) {
			continue
		}
		for start, end := nextWord(line, 0); start < end; start, end = nextWord(line, end) {
			if explained[starts[number]+start] || start > 0 && explained[starts[number]+start-1] {
				continue
			}
			w := wordAt(line, start, end)
			if i, seen := indexes[w]; seen {
				mentions[i].last = uint32(number)
			} else {
				indexes[w], mentions = len(mentions), append(mentions, mention{w, uint32(number), uint32(number)})
			}
		}
	}
	return mentions
}

// explain marks the offsets at which a file has the name of a declaration or of a resolved use.
func explain(s *graph.Snapshot, text string, starts []int, code *link.File) []bool {
	explained := make([]bool, len(text)+1)
	if code == nil {
		return explained
	}
	startOf := func(line uint32) int { return starts[min(int(line), len(starts)-1)] }
	applies := wordlist.Has("kotlin scala", code.Dialect)
	for i, target := range code.Links.Targets {
		if applies && mayCallValue(s.ByKey(graph.Key(target.Key))) {
			continue
		}
		for _, site := range code.Links.SitesOf(i) {
			if site.Tier != link.Open {
				explained[min(startOf(site.Line)+int(site.Column), len(text))] = true
			}
		}
	}
	for i := range code.Facts.Decls {
		d := &code.Facts.Decls[i]
		if d.Name == 0 || i == 0 {
			continue
		}
		from := min(max(startOf(d.Line), int(d.Start)), startOf(d.Line+1))
		line, name := text[from:startOf(d.Line+1)], strings.Trim(code.Facts.Names.Get(d.Name), "#$@?!")
		for start, end := nextWord(line, 0); start < end; start, end = nextWord(line, end) {
			if line[start:end] == name {
				explained[from+start] = true
				break
			}
		}
	}
	return explained
}

// mayCallValue reports whether a use in Kotlin or Scala that leads to a target may be the call of a value.
// That is resolved to the method that it runs, or taken for a library's function of its name.
func mayCallValue(target graph.Symbol) bool {
	return target.IsZero() || wordlist.Has("invoke apply", target.Name())
}

// isComment reports whether a line is one. A tag in it, such as "@type", may name code, so that is none.
func isComment(line string) bool {
	line = strings.TrimLeft(line, " \t")
	mark := line[:min(len(line), 2)]
	return (mark == "//" || mark == "/*" || mark == "* " || mark == "# ") && !strings.Contains(line, "@")
}

// nextWord returns the bounds of the first name at or after an offset. They are equal if there is none.
func nextWord(line string, at int) (start, end int) {
	for start, end = at, at; end < len(line); {
		size, isPart := 1, isWordByte(line[end])
		if line[end] >= utf8.RuneSelf {
			var r rune
			r, size = utf8.DecodeRuneInString(line[end:])
			isPart = unicode.In(r, unicode.L, unicode.M, unicode.Nd)
		}
		if !isPart && start < end {
			break
		}
		if end += size; !isPart {
			start = end
		}
	}
	return start, end
}

// wordAt returns the word of a name, or its affix if it is where a string is joined to a value.
func wordAt(line string, start, end int) word {
	name := line[start:end]
	switch {
	case end < len(line) && name[len(name)-1] == '_' && !strings.HasSuffix(name, "__") && strings.IndexByte("%{$#'\"`", line[end]) >= 0:
		return affixOf(name)
	case start > 0 && line[start-1] == '%' && strings.HasPrefix(name, "s_"):
		return affixOf(name[1:])
	case start > 0 && name[0] == '_' && (line[start-1] == '}' || strings.HasSuffix(line[:start-1], "+ ")):
		return affixOf(name)
	}
	return wordOf(name)
}

// affixes returns the starts and ends of a name from which a program might build it.
func affixes(name string) (parts []string) {
	for i := 2; i < len(name)-1; i++ {
		if name[i] == '_' {
			parts = append(parts, name[:i+1], name[i:])
		}
	}
	return parts
}
