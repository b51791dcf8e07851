package quality

import (
	"strings"
	"sync"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/wordlist"
)

// A head is what is written before the name of a declaration: its decorators and modifiers.
type head string

// A reading is one question about the text of one declaration.
type reading struct {
	id   facts.DeclID
	what string
}

var readings = &derive.PerText[*sync.Map]{Make: func(_, _ string) *sync.Map { return new(sync.Map) }}

// readOnce keeps an answer with the file of s, so that a later snapshot need not open that.
func readOnce[T any](s graph.Symbol, what string, read func(graph.Symbol) T) T {
	kept, key := readings.Of(s), reading{s.Decl().ID, what}
	if kept == nil {
		return read(s)
	} else if known, ok := kept.Load(key); ok {
		return known.(T)
	}
	answer := read(s)
	kept.Store(key, answer)
	return answer
}

func headOf(s graph.Symbol) head { return readOnce(s, "head", readHead) }

func readHead(s graph.Symbol) head {
	text, _ := s.Snapshot().Text(s.Path()) // A file that is gone has none.
	d, source := s.Decl().Facts(), text.String()
	start := min(int(d.Start), len(source))
	from := min(max(int(text.Offset(s.Line())), start), len(source))
	line, _, _ := strings.Cut(source[from:], "\n")
	return head(strings.Clone(source[start : from+max(strings.Index(line, s.Name()), 0)]))
}

func (h head) says(modifier string) bool {
	return wordlist.Has(strings.Join(strings.Fields(string(h)), " "), modifier)
}

// inertDecorators hand what they decorate to no one.
const inertDecorators = "staticmethod classmethod property cached_property setter deleter abstractmethod overload final dataclass " +
	"contextmanager asynccontextmanager lru_cache cache total_ordering wraps Deprecated deprecated SuppressWarnings SafeVarargs " +
	"Nullable NonNull Nonnull NotNull JvmStatic derive inline must_use doc cold repr discardableResult inlinable interface tailrec"

// decorator returns the first that may register the declaration somewhere, or "".
func (h head) decorator() string {
	for line := range strings.Lines(string(h)) {
		for i, field := range strings.Fields(line) {
			if strings.HasPrefix(field, "//") || field == "*" || field == "#" {
				break
			}
			rest := strings.TrimLeft(field, "@#[")
			name, _, _ := strings.Cut(strings.TrimRight(rest, "]"), "(")
			if isMarked := field[0] == '@' || strings.HasPrefix(field, "#[") || field[0] == '[' && i == 0; isMarked && name != "" && !wordlist.Has(inertDecorators, lastWord(name)) {
				return name
			}
		}
	}
	return ""
}
