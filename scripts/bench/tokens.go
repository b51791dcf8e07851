package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

//go:embed questions.tsv
var questionTable string

// An errand is a question with a known answer. docs/context.md describes the method.
type errand struct {
	// kind is "explain" or "route" for a question in words, and "show" or "callers" for the name of a symbol.
	kind, text string
	evidence   []evidence
	patterns   []string
}

// Evidence is a line that the answer rests on.
type evidence struct {
	path, symbol string
	line         int
	lines        []string // of its file
	// proof is what an answer must hold: the line, or for a route the name of the symbol, or for a caller that of its file.
	proof string
}

func (t *trial) errands() (errands []errand, err error) {
	for row := range strings.Lines(questionTable) {
		cells := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		if cells[0] != t.corpus.name {
			continue
		}
		e := errand{kind: cells[1], text: cells[2], patterns: cells[4:]}
		for place := range strings.FieldsSeq(cells[3]) {
			parts := strings.Split(place, ":")
			line, notNumber := strconv.Atoi(parts[1])
			text, err := os.ReadFile(filepath.Join(t.source, parts[0]))
			if err = errors.Join(err, notNumber); err != nil {
				return nil, err
			}
			v := evidence{path: parts[0], symbol: parts[2], line: line, lines: strings.Split(string(text), "\n")}
			switch v.proof = strings.TrimSpace(v.lines[line-1]); e.kind {
			case "route":
				v.proof = v.symbol
			case "callers":
				v.proof = path.Base(v.path)
			}
			e.evidence = append(e.evidence, v)
		}
		errands = append(errands, e)
	}
	return errands, nil
}

// A transcript is the answers that an agent has had.
type transcript []string

func (t transcript) has(text string) bool {
	return slices.ContainsFunc(t, func(answer string) bool { return strings.Contains(answer, text) })
}

func (t transcript) settles(e errand) bool {
	return !slices.ContainsFunc(e.evidence, func(v evidence) bool { return !t.has(v.proof) })
}

func (t transcript) tokens() float64 {
	const bytesPerToken = 4
	return float64(len(strings.Join(t, ""))) / bytesPerToken
}

// The habits of the agent that greps.
const (
	maxGrepLines = 100
	readLines    = 100
)

// grepAndRead searches, then reads around each line that it needs. It never opens a wrong file.
func grepAndRead(ctx context.Context, root string, e errand) (t transcript, err error) {
	for _, pattern := range e.patterns {
		cmd := exec.CommandContext(ctx, "rg", "--no-config", "--no-ignore", "--sort=path", "--heading", "--line-number", "--smart-case", "--max-columns=200", "--regexp", pattern, ".")
		cmd.Dir = root
		out, err := cmd.Output()
		if err != nil {
			return nil, fmt.Errorf("rg %s: %w", pattern, err)
		}
		lines := strings.SplitAfter(string(out), "\n")
		t = append(t, strings.Join(lines[:min(len(lines), maxGrepLines)], ""))
	}
	for _, v := range e.evidence {
		// A line by itself explains nothing, so a hit on it does not save the read.
		if e.kind == "callers" && t.has(v.proof) || t.has(numbered(v.lines, v.line)) {
			continue
		}
		var read strings.Builder
		for line := max(v.line-readLines/2, 1); line < min(v.line+readLines/2, len(v.lines)); line++ {
			read.WriteString(numbered(v.lines, line))
		}
		t = append(t, read.String())
	}
	return t, nil
}

func numbered(lines []string, line int) string { return fmt.Sprintf("%d\t%s\n", line, lines[line-1]) }

// pursue asks a program once, then for the source of any symbol of the answer that it has only named.
func (s *subject) pursue(c *session, e errand) (t transcript) {
	call := func(q question, text string) {
		args := object{q.parameter: text}
		if q == s.source {
			maps.Copy(args, s.withSource)
		}
		answer, err := c.request("tools/call", object{"name": q.tool, "arguments": args})
		if err != nil {
			answer = err.Error()
		}
		t = append(t, answer)
	}
	call(map[string]question{"explain": s.explore, "route": s.route, "show": s.source, "callers": s.usages}[e.kind], e.text)
	for _, v := range e.evidence {
		if e.kind == "explain" && !t.has(v.proof) && t.has(v.symbol[strings.LastIndexByte(v.symbol, '.')+1:]) {
			call(s.source, v.symbol)
		}
	}
	return t
}

// measureTokens counts what it takes to reach each answer. A program that fails is also charged the whole of grepping.
func measureTokens(ctx context.Context, t *trial) error {
	errands, err := t.errands()
	if err != nil || len(errands) == 0 {
		return err
	}
	grep := &subject{program: &program{name: "ripgrep and read"}}
	t.table.columns = append(t.table.columns, grep.name)
	tokens, calls := t.table.row("tokens to the answer, mean", mean), t.table.row("calls to the answer, mean", mean)
	settled, took := t.table.row("answered without grepping, %", mean), t.table.row("question in words p50, ms", median)
	settled.noRatio = true
	rows, grepped := make([]*row, len(errands)), make([]transcript, len(errands))
	record := func(s *subject, i int, answers transcript) {
		rows[i].add(s, answers.tokens())
		tokens.add(s, answers.tokens())
		calls.add(s, float64(len(answers)))
	}
	for i, e := range errands {
		if grepped[i], err = grepAndRead(ctx, t.source, e); err != nil {
			return err
		}
		rows[i] = t.table.row("tokens: "+e.kind+": "+e.text, mean)
		record(grep, i, grepped[i])
	}
	return t.rounds(1, func(s *subject) error {
		if s.explore == (question{}) {
			return nil
		}
		return s.serving(ctx, func(c *session, _ time.Time) error {
			for i, e := range errands {
				answers, share := s.pursue(c, e), 100.0
				if !answers.settles(e) {
					answers, share = append(answers, grepped[i]...), 0
				}
				settled.add(s, share)
				record(s, i, answers)
				if e.kind != "explain" {
					continue
				}
				_, elapsed, err := c.ask(s.explore, e.text)
				if err != nil {
					return err
				}
				took.add(s, milliseconds(elapsed))
			}
			return nil
		})
	})
}
