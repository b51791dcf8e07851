package quality

import (
	"context"
	"net/netip"
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// The rules of smells.
var (
	todoComment    = &finding.Rule{ID: "todo_comment", Summary: "A comment marks work that is left."}
	emptyFunction  = &finding.Rule{ID: "empty_function", Summary: "A function has no code.", Fix: "Write it, remove it, or say in a comment why it is empty."}
	hardcodedValue = &finding.Rule{ID: "hardcoded_value", Summary: "A value holds on one machine or network only.", Fix: "Read it from the settings."}
	debugArtifact  = &finding.Rule{ID: "debug_artifact", Summary: "Code for debugging was left in.", Fix: "Remove it, or use the project's logger."}
)

// Smells returns the leftovers in the files, the most severe first.
func Smells(ctx context.Context, files []graph.Symbol) (found []finding.Finding, err error) {
	all, err := profiles.Each(ctx, files)
	for i, p := range all {
		found = append(found, p.smells...)
		for _, id := range p.empty {
			if s := declared(files[i], id); !mayBeEmpty(s) {
				found = append(found, finding.Finding{Rule: emptyFunction, Severity: finding.Low, Place: finding.At(s), Message: "it has no code and no comment"})
			}
		}
	}
	finding.Sort(found)
	return found, err
}

// mayBeEmpty reports whether there is a reason for a function to do nothing: it is a hook, a default or a marker.
func mayBeEmpty(s graph.Symbol) bool {
	name, owner := strings.ToLower(s.Name()), s.Owner()
	if first, _, _ := s.Source(); first < int(s.Decl().Facts().FirstLine) { // A comment is above it.
		return true
	}
	return s.Decl().Facts().Is(facts.Constructor|facts.Overload) || s.IsLocal() || strings.Contains(name, "noop") || strings.HasSuffix(name, "nothing") || name == "nop" || name == "_" ||
		!isPlainName(s.Name()) || strings.HasPrefix(name, "__") || strings.HasSuffix(s.Path(), ".pyi") || headOf(s).decorator() != "" || headOf(s).says("@abstractmethod") ||
		len(s.Twins()) > 1 || s.Kind() == "method" && (owner.IsZero() || owner.Kind() == "interface" || len(owner.Supertypes())+len(owner.Subtypes()) > 0 || conventionsOf(s).complete)
}

// isEmpty reports whether a body has no statement but a placeholder, and no comment.
func isEmpty(body []*syntax.Node) bool {
	text := strings.Trim(body[0].Text(), "{};: \t\r\n")
	return len(body) == 1 && (text == "" || text == "pass") && !slices.ContainsFunc(body[0].Parent.Children, func(n *syntax.Node) bool { return n.Is(syntax.Comment) })
}

// sniff notes the smell that a node is, if any.
func (p *profiler) sniff(n *syntax.Node) {
	switch {
	case n.Role == syntax.Comment && !n.Parent.Is(syntax.Comment):
		p.sniffComment(n)
	case n.Role == syntax.Literal:
		if what := machineValue(n.Text()); what != "" && !isDocstring(n) && !isDocstring(n.Parent) {
			p.smells = append(p.smells, p.finding(hardcodedValue, finding.Medium, n, what))
		}
	case n.Role == syntax.Call:
		p.sniffCall(n)
	case n.Kind == "debugger_statement":
		p.smells = append(p.smells, p.finding(debugArtifact, finding.High, n, "it stops in the debugger"))
	}
}

func (p *profiler) sniffCall(n *syntax.Node) {
	switch name := calleeOf(n); {
	case wordlist.Has(p.stops, name):
		p.smells = append(p.smells, p.finding(debugArtifact, finding.High, n, name+" stops the program"))
	case wordlist.Has(p.prints, name) && !isUnder(p.Path(), "scripts", "bin", "cli", "examples", "example", "tools"):
		p.smells = append(p.smells, p.finding(debugArtifact, finding.Low, n, name+" prints for the programmer"))
	case name == p.placeholder && name != "":
		p.smells = append(p.smells, p.finding(emptyFunction, finding.High, n, name+" stands for code that is not written, and fails when it runs"))
	}
}

// calleeOf returns what a call has before its arguments, such as "db.users.find".
func calleeOf(call *syntax.Node) string {
	if target := call.Get(syntax.Target); target != nil {
		return call.Tree.Source[call.Start:target.End]
	}
	return ""
}

// sniffComment notes each line of a comment that opens with a tag, or has one before a colon or a bracket.
func (p *profiler) sniffComment(n *syntax.Node) {
	for _, tag := range [...]struct {
		name     string
		severity finding.Severity
	}{{"FIXME", finding.High}, {"HACK", finding.Medium}, {"XXX", finding.Medium}, {"TODO", finding.Low}} {
		if !strings.Contains(n.Text(), tag.name) {
			continue
		}
		offset := n.Start
		for line := range strings.Lines(n.Text()) {
			before, after, has := strings.Cut(line, tag.name)
			opens, introduces := strings.Trim(before, "/*#!@- \t") == "", strings.HasPrefix(after, ":") || strings.HasPrefix(after, "(")
			if has && lastWord(before) == "" && (after == "" || !isWordByte(after[0])) && (opens || introduces && strings.HasSuffix(before, " ")) {
				f := p.finding(todoComment, tag.severity, n, strings.Clone(strings.TrimRight(line[len(before):], "*/ \t\r\n")))
				f.Line, f.Text = p.Text.LineAt(offset), ""
				p.smells = append(p.smells, f)
			}
			offset += uint32(len(line))
		}
	}
}

// machineValue says what a literal is if it holds only on some machine or network. Secrets are for package security.
func machineValue(literal string) string {
	if len(literal) < len(`"1.1.1.1"`) || strings.IndexByte("\"'`", literal[0]) < 0 {
		return ""
	}
	value := strings.Trim(literal, literal[:1])
	for _, home := range []string{"/home/", "/Users/", `C:\Users\`, `C:\\Users\\`} {
		if rest, ok := strings.CutPrefix(value, home); ok && rest != "" && isWordByte(rest[0]) && strings.ContainsAny(rest, `/\`) {
			return "a path in one user's home folder"
		}
	}
	_, host, isURL := strings.Cut(value, "://")
	if !isURL {
		host = value
	}
	if host == "" || host[0] < '1' || host[0] > '9' || strings.ContainsAny(value, " \n") {
		return ""
	}
	host, path, _ := strings.Cut(host, "/")
	host, _, hasPort := strings.Cut(host, ":")
	// Four bare numbers are as often a version or an object identifier, and with a slash or a last 0 they are a range.
	if address, err := netip.ParseAddr(host); err == nil && !address.IsLoopback() && !address.IsLinkLocalUnicast() && (isURL || hasPort || address.IsPrivate() && path == "" && !strings.HasSuffix(host, ".0")) {
		return "the address of one host"
	}
	return ""
}
