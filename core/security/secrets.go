package security

import (
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/redact"
)

var secrets = &derive.Whole[[]finding.Finding]{Make: func(ctx context.Context, s *graph.Snapshot) ([]finding.Finding, error) {
	paths := s.Checkout().Paths
	found := make([][]finding.Finding, len(paths))
	err := derive.InParallel(ctx, len(paths), func(i int) { found[i] = secretsOf(s, paths[i]) })
	return slices.Concat(found...), err
}}

// keptSecrets is the key under which a source file keeps its findings.
type keptSecrets struct{}

func secretsOf(s *graph.Snapshot, name string) []finding.Finding {
	file := s.Program().File(name)
	if file != nil {
		if kept, ok := file.Derived.Load(keptSecrets{}); ok {
			return kept.([]finding.Finding)
		}
	}
	var found []finding.Finding
	if mayHoldSecrets(name) {
		text, err := s.Checkout().Read(name)
		if err != nil {
			return nil
		}
		found = secretsIn(name, string(text))
	}
	if file != nil {
		file.Derived.Store(keptSecrets{}, found)
	}
	return found
}

// mayHoldSecrets leaves out the files whose credentials are made up, and those that hold only digests or prose.
func mayHoldSecrets(name string) bool {
	switch path.Ext(name) {
	case ".po", ".pot", ".svg", ".css", ".lock", ".sum", ".snap", ".example", ".sample", ".dist", ".template":
		return false
	}
	return !graph.IsTestPath(name) && !hasAny("/"+name, "/test/", "tests/", "/phpunit.xml", "/testdata/", "/fixtures/", "/__mocks__/", "/locales/", "/i18n/", "-lock.", ".example.", ".sample.")
}

const shortestKey = 12

// secretsIn returns findings that quote nothing of the text.
func secretsIn(name, text string) (found []finding.Finding) {
	isProse := slices.Contains([]string{".md", ".mdx", ".rst", ".txt", ".adoc", ".html"}, path.Ext(name)) || hasAny("/"+name, "/examples/", "/example/", "/docs/", "-docs/")
	line, counted, previous := 1, 0, redact.Secret{}
	all, code := redact.Find(text), text
	if len(all) > 0 && path.Ext(name) == ".py" {
		code = withoutDocstrings(text)
	}
	for _, secret := range all {
		if secret.Start < counted {
			continue
		}
		line, counted = line+strings.Count(text[counted:secret.Start], "\n"), secret.Start
		before := text[max(secret.Start-200, 0):secret.Start]
		continues := previous.Form == redact.PrivateKey && !strings.Contains(text[min(previous.End, secret.Start):secret.Start], "-----")
		f := finding.Finding{Rule: hardcodedSecrets, Severity: finding.Critical, Place: finding.Place{Path: name, Line: line}}
		switch previous = secret; {
		case secret.Form == redact.Encoded || isMadeUp(text[secret.Start:secret.End]):
		case secret.Form == redact.PrivateKey && !continues && !isProse:
			f.Message = "a private key is written here"
		case secret.Form == redact.Token && !strings.HasPrefix(text[secret.Start:], "AIza"):
			f.Message = "the token of a service is written here"
		case isLocal(text[secret.End:]) || code[secret.Start] != text[secret.Start]:
		case secret.Form != redact.PrivateKey && !isProse && !isComment(before[strings.LastIndexByte(before, '\n')+1:]): // Google's keys are often meant to be public.
			f.Severity, f.Message = finding.High, "a password or a key is written here"
			if secret.End-secret.Start < shortestKey { // Most of these are for a developer's own machine.
				f.Severity = finding.Medium
			}
		}
		if f.Message != "" {
			found = append(found, f)
		}
	}
	return found
}

// standIn matches a variable of the shell, the type of a column, and a word such as AuthToken that says what goes in its place.
var standIn = regexp.MustCompile(`^(\$[A-Z_][A-Z0-9_]*|(?i:n?(var)?char)\(\d+\)|[A-Za-z_-]{0,16}[Tt]oken)$`)

func isMadeUp(value string) bool {
	return standIn.MatchString(value) || hasAny(strings.ToLower(value), "example", "changeme", "change_me", "change-me", "your_", "your-", "xxxx", "dummy", "placeholder", "sample", "fake", "redacted")
}

// isLocal reports whether what follows a password in a URL is the machine itself.
func isLocal(rest string) bool {
	rest = strings.Replace(rest[:min(len(rest), len("@tcp(localhost:"))], "tcp(", "", 1)
	return slices.ContainsFunc([]string{"@localhost:", "@localhost/", "@127.0.0.1"}, func(host string) bool { return strings.HasPrefix(rest, host) })
}

func isComment(start string) bool {
	start = strings.TrimSpace(start)
	return slices.ContainsFunc([]string{"//", "# ", "*", "/*", "-- ", ">>>"}, func(opening string) bool { return strings.HasPrefix(start, opening) })
}

// withoutDocstrings returns a Python file with blanks for each string of three quotes that is a statement of its own.
func withoutDocstrings(text string) string {
	parts := strings.Split(text, `"""`)
	for i := 1; i < len(parts); i += 2 {
		before := strings.TrimRight(parts[i-1], "r \t\r\n")
		if last := before[strings.LastIndexByte(before, '\n')+1:]; last == "" || strings.HasSuffix(last, ":") || strings.Contains(last, "#") {
			parts[i] = strings.Repeat(" ", len(parts[i]))
		}
	}
	return strings.Join(parts, `"""`)
}

func hasAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
