package refactor

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/grep"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/refactor/internal/patch"
	"github.com/trace/trace/core/refactor/internal/pattern"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// A Codemod rewrites all that fits a pattern.
type Codemod struct {
	// Pattern is code in which $NAME stands for one node and $$$NAME for any number, and Replacement may use those.
	Pattern, Replacement string
	// Regex makes Pattern a regular expression in Go's syntax, whose groups Replacement names as $1 or ${name}.
	// It matches within one line, unless Multiline is set.
	Regex, Multiline bool
	// Keep chooses the files by path, and Containing, if set, by a text that they must hold.
	Keep       func(path string) bool
	Containing string
	// Redact, if set, hides the secrets in a text. A regular expression then does not see them,
	// and a match that takes one in is left alone, so that it can neither spell a secret out nor guess at it.
	Redact func(text string) string
}

// HasMetavariables reports whether a pattern is written for matching by syntax.
func HasMetavariables(text string) bool { return pattern.Metavariables().MatchString(text) }

// Rewrite applies a codemod. Its plan has no files if nothing matches.
func (e *Editor) Rewrite(ctx context.Context, c Codemod) (*Plan, error) {
	return e.run(ctx, func(j *job) {
		j.intent.rewrites = true
		paths := slices.DeleteFunc(slices.Clone(j.snapshot.Checkout().Paths), func(path string) bool { return c.Keep != nil && !c.Keep(path) })
		if len(paths) == 0 {
			refuse("no indexed file fits the pattern of paths")
		} else if isBlank(c.Pattern) && !c.Regex || c.Pattern == "" {
			refuse("the pattern is empty")
		}
		if c.Regex {
			j.rewriteText(c, paths)
		} else {
			j.rewriteCode(c, paths)
		}
	})
}

func (j *job) rewriteText(c Codemod, paths []string) {
	flags := "(?m)"
	if c.Multiline {
		flags = "(?ms)"
	}
	expression, err := regexp.Compile(flags + c.Pattern)
	if err != nil {
		refuse("the pattern is not a regular expression in Go's syntax: %w", err)
	}
	// Go would read $1a as the group "1a".
	template := regexp.MustCompile(`\$\$|\$&|\$\d+|\$<\w+>|\$\{\w+\}|\$\w*`).ReplaceAllStringFunc(c.Replacement, func(group string) string {
		name := strings.Trim(strings.Replace(group, "&", "0", 1), "${}<>")
		if isNumber := strings.Trim(name, "0123456789") == ""; name == "" || !isNumber && expression.SubexpIndex(name) < 0 {
			return "$" + strings.Replace(group, "$$", "$", 1)
		} else if number := 0; isNumber {
			if _, _ = fmt.Sscan(name, &number); number > expression.NumSubexp() {
				refuse("the replacement has %s, but the pattern has no such group", group)
			}
		}
		return "${" + name + "}"
	})
	for _, path := range j.mayMatch(c, expression, paths) {
		check(j.ctx.Err())
		text, at := j.text(path), 0
		shown := maskSecrets(text, c.Redact)
		if !strings.Contains(shown, c.Containing) {
			continue
		}
		parts := strings.Lines(shown)
		if c.Multiline {
			parts = slices.Values([]string{shown})
		}
		for part := range parts {
			subject := part
			if !c.Multiline {
				subject = strings.TrimSuffix(part, "\n")
			}
			for _, match := range expression.FindAllStringSubmatchIndex(subject, -1) {
				if start, end := at+match[0], at+match[1]; shown[start:end] != text[start:end] {
					j.doubt(path, 1+strings.Count(text[:start], "\n"), "the match takes in a secret")
				} else {
					j.Replace(path, uint32(start), uint32(end), patch.Text(string(expression.ExpandString(nil, template, subject, match))))
				}
			}
			at += len(part)
		}
	}
}

// mayMatch leaves out the paths without a match. It too sees no secret, or a pattern could guess at one by what is left out.
func (j *job) mayMatch(c Codemod, expression *regexp.Regexp, paths []string) []string {
	lines, err := grep.Compile(expression.String(), false)
	if err != nil && !c.Multiline { // It holds a line break.
		return paths
	}
	scanners := sync.Pool{New: func() any { return lines.NewScanner() }}
	matches := func(text string) bool {
		if c.Multiline {
			return expression.MatchString(text)
		}
		scanner := scanners.Get().(*grep.Scanner)
		defer scanners.Put(scanner)
		for range scanner.Lines([]byte(text)) {
			return true
		}
		return false
	}
	check(derive.InParallel(j.ctx, len(paths), func(i int) {
		if data, err := j.snapshot.Checkout().Read(paths[i]); err == nil && !matches(maskSecrets(string(data), c.Redact)) {
			paths[i] = ""
		}
	}))
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// maskSecrets returns a text of the same length in which what redact hides is blotted out.
func maskSecrets(text string, redact func(string) string) string {
	if redact == nil {
		return text
	}
	redacted := redact(text)
	if redacted == text {
		return text
	}
	hidden, lines := strings.Split(redacted, "\n"), strings.Split(text, "\n")
	for i, line := range lines {
		start, end := 0, len(line)
		for start < min(end, len(hidden[i])) && line[start] == hidden[i][start] {
			start++
		}
		for rest := len(hidden[i]); start < min(end, rest) && line[end-1] == hidden[i][rest-1]; rest-- {
			end--
		}
		lines[i] = line[:start] + strings.Repeat("*", end-start) + line[end:]
	}
	return strings.Join(lines, "\n")
}

// A rule is a codemod as one dialect reads it.
type rule struct {
	pattern *node
	// replacement is nil if it does not parse by itself.
	replacement *node
}

func (j *job) rewriteCode(c Codemod, paths []string) {
	known := pattern.Metavariables().FindAllString(c.Pattern, -1)
	for _, variable := range pattern.Metavariables().FindAllString(c.Replacement, -1) {
		if !slices.Contains(known, variable) || variable == "$_" {
			refuse("the replacement has %s, which the pattern does not name", variable)
		}
	}
	words := strings.FieldsFunc(pattern.Metavariables().ReplaceAllString(c.Pattern, " "), func(r rune) bool { return !python.isLetter(r) })
	rules, isRead := map[string]rule{}, false
	for _, path := range paths {
		source, ok := j.snapshot.File(path)
		if check(j.ctx.Err()); !ok || languageOf(source) == nil {
			continue
		}
		r, ok := rules[source.Dialect()]
		if !ok {
			r = rule{j.parseFragment(languageOf(source), path, c.Pattern), j.parseFragment(languageOf(source), path, c.Replacement)}
			rules[source.Dialect()] = r
		}
		isRead = isRead || r.pattern != nil
		lacks := func(word string) bool { return !strings.Contains(j.text(path), word) }
		if r.pattern == nil || lacks(c.Containing) || slices.ContainsFunc(words, lacks) {
			continue
		} else if pattern.Variable(r.pattern) != "" {
			refuse("a pattern that is only a metavariable matches everything")
		}
		f := j.open(source)
		matches, ok := pattern.Find(r.pattern, f.Tree.Root)
		if !ok {
			refuse("the pattern can match in too many ways in %s; use fewer $$$", path)
		}
		for _, match := range matches {
			f.replace(match.Node, f.substitute(c.Replacement, r, match)...)
		}
		if len(matches) > 0 && f.language == golang && !f.Tree.Broken {
			f.header()
		}
	}
	if !isRead {
		refuse("the pattern is not one expression, statement or declaration in the language of any of those files; the regex engine matches text")
	}
}

// parseFragment returns the node of a pattern in the language of a path, or nil if it is not one node.
func (j *job) parseFragment(l *language, path, text string) *node {
	text = pattern.Disguise(strings.TrimSpace(text))
	frames := []string{"%s", "%s\n"}
	if l.frame != "" {
		frames = []string{l.frame, strings.Replace(l.frame, "%s", "%s;", 1), strings.Replace(l.frame, "%s", "x = %s;", 1), "%s\n", "class C {\n%s\n}"}
	} else if l == script {
		frames = append(frames, "class C {\n%s\n}")
	}
	if path = strings.TrimSuffix(path, ".ipynb"); l == script && !strings.HasSuffix(path, "s") && !strings.HasSuffix(path, "sx") {
		path += ".ts" // The code of a component is masked out of its file.
	}
	for _, frame := range frames {
		before, after, _ := strings.Cut(frame, "%s")
		tree, err := j.snapshot.Checkout().Parse(j.ctx, path, before+text+after, false)
		if err != nil || tree.Broken || text == "" {
			continue
		}
		start, end := uint32(len(before)), uint32(len(before)+len(text))
		if n := tree.Around(start, end); n.Start == start && (n.End == end || n.End == end+1) && n.Parent != nil && (!n.Is(syntax.Block) || text[0] == '{') {
			return n
		}
	}
	return nil
}

// substitute returns the replacement of one match. It adds brackets where an operator would otherwise bind anew.
func (f *file) substitute(replacement string, r rule, match pattern.Match) (pieces []patch.Piece) {
	var slots []*node
	r.replacement.Walk(func(n *node) bool {
		if len(n.Children) == 0 && pattern.Variable(n) != "" {
			slots = append(slots, n)
		}
		return true
	})
	indent, at := indentOf(f.Tree.Source, match.Node.Start), 0
	text := func(end int) patch.Piece {
		return patch.Text(strings.ReplaceAll(replacement[at:end], "\n", "\n"+indent))
	}
	places := pattern.Metavariables().FindAllStringIndex(replacement, -1)
	for i, place := range places {
		start, end := place[0], place[1]
		nodes := match.Captures[replacement[start:end]]
		if len(nodes) == 0 { // An empty list takes a comma with it.
			if rest, ok := strings.CutPrefix(strings.TrimLeft(replacement[end:], " "), ","); ok {
				end = len(replacement) - len(strings.TrimLeft(rest, " "))
			} else if lead, ok := strings.CutSuffix(strings.TrimRight(replacement[at:start], " "), ","); ok {
				start = at + len(lead)
			}
			pieces, at = append(pieces, text(start)), end
			continue
		}
		captured := []patch.Piece{patch.Copy(f.Path(), nodes[0].Start, nodes[len(nodes)-1].End)}
		if len(nodes) == 1 && len(slots) == len(places) && needsBrackets(nodes[0], slots[i], r.replacement, match.Node) {
			captured = bracketed(captured)
		}
		pieces, at = append(append(pieces, text(start)), captured...), end
	}
	pieces = append(pieces, text(len(replacement)))
	if r.replacement != nil && isCompound(r.replacement) && isOperand(match.Node) && !bindsTighter(r.replacement, match.Node.Parent) &&
		(!isCompound(match.Node) || operatorOf(match.Node) != operatorOf(r.replacement)) {
		return bracketed(pieces)
	}
	if !strings.HasSuffix(strings.TrimSpace(replacement), ";") && strings.HasSuffix(match.Node.Text(), ";") && !isBlank(replacement) && !strings.HasSuffix(replacement, "}") {
		pieces = append(pieces, patch.Text(";"))
	}
	return pieces
}

func bracketed(pieces []patch.Piece) []patch.Piece {
	return append(slices.Insert(pieces, 0, patch.Text("(")), patch.Text(")"))
}

// needsBrackets reports whether captured code would fall apart in its slot of the replacement.
func needsBrackets(captured, slot, replacement, matched *node) bool {
	if slot == replacement {
		slot = matched
	}
	if !isCompound(captured) || !isOperand(slot) {
		return false
	}
	isAsBefore := captured.Parent.Kind == slot.Parent.Kind && operatorOf(captured.Parent) == operatorOf(slot.Parent) && scope.IsFirst(captured) == scope.IsFirst(slot)
	return !isAsBefore && !bindsTighter(captured, slot.Parent)
}

// bindsTighter reports whether one operator comes before another in every language that has both.
func bindsTighter(inner, outer *node) bool {
	levels := []string{"|| or", "&& and", "== != === !== < <= > >=", "+ -", "* / %"}
	level := func(n *node) int {
		if operator := operatorOf(n); !isCompound(n) {
			return -1
		} else if len(scope.Children(n)) == 1 && wordlist.Has("! - + ~ typeof", operator) {
			return len(levels)
		}
		return slices.IndexFunc(levels, func(operators string) bool { return wordlist.Has(operators, operatorOf(n)) })
	}
	return level(outer) >= 0 && level(inner) > level(outer)
}

// isCompound reports whether an expression is held together by an operator alone.
func isCompound(n *node) bool {
	return n.Is(syntax.Choice, syntax.And, syntax.Or) || n.Is(syntax.Function) && scope.Is(n, "arrow_function", "lambda") ||
		slices.ContainsFunc([]string{"binary", "unary", "_operator", "await", "as_expression", "cast_expression", "infix", "assignment_expression", "additive", "multiplicative", "comparison", "equality"},
			func(part string) bool { return strings.Contains(n.Kind, part) })
}

// isOperand reports whether a node stands beside an operator, or before a dot or a call.
func isOperand(n *node) bool {
	p := n.Parent
	return isCompound(p) && !p.Is(syntax.Function, syntax.Assign) || p.Is(syntax.Member, syntax.Call) && scope.IsFirst(n) && n.Start == p.Start
}

// operatorOf returns the text that follows the first operand, or that precedes the only one.
func operatorOf(n *node) string {
	switch parts := scope.Children(n); len(parts) {
	case 0:
		return ""
	case 1:
		return strings.TrimSpace(n.Tree.Source[n.Start:parts[0].Start])
	default:
		return strings.TrimSpace(n.Tree.Source[parts[0].End:parts[1].Start])
	}
}
