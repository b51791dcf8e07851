package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A call is repeated up to warmCalls times, while the repeats have taken less than warmTime.
const (
	warmCalls = 5
	warmTime  = 30 * time.Millisecond
)

// measureEverything times every tool through each interface, and then every command. Each interface
// has a new process, with an index on disk and nothing else stored, so they must all give the same answers.
func measureEverything(ctx context.Context, t *trial) error {
	i := slices.IndexFunc(t.subjects, func(s *subject) bool { return s.program == trace })
	if i < 0 {
		return nil
	}
	s := t.subjects[i]
	v, err := s.probe(ctx)
	if err == nil {
		err = s.makeHistory(ctx, v["FILE"])
	}
	if err != nil {
		return err
	}
	report := &timings{corpus: t.corpus.name, about: fmt.Sprintf("%s in %s", v["NAME"], v["FILE"])}
	for _, way := range []struct {
		name string
		open func(context.Context, func(asker) error) error
	}{{"MCP stdio", s.overStdio}, {"MCP HTTP", s.overHTTP}, {httpAPI, s.overAPI}, {"trace call", s.overCLI}} {
		log.Printf("%s: every tool through %s", t.corpus.name, way.name)
		if err := s.keepOnlyIndex(); err != nil {
			return err
		}
		if err := way.open(ctx, func(ask asker) error { return report.take(way.name, callsOf("tools"), v, ask) }); err != nil {
			return err
		}
	}
	if err := s.withDaemon(ctx, func() error {
		return report.take("commands", callsOf("commands"), v, func(name, arguments string) (string, error) {
			return s.run(ctx, strings.Fields(name+" "+arguments)...)
		})
	}); err != nil {
		return err
	}
	fmt.Print(report)
	return errors.Join(report.appendTo(timingsFile), report.disagreements())
}

// take times each of the calls.
func (r *timings) take(way string, calls []call, v variables, ask asker) error {
	for i, c := range calls {
		if c.is("stays") {
			continue
		}
		t := timing{way: way, call: c, line: i}
		for n, spent := 0, time.Duration(0); n == 0 || n <= warmCalls && spent < warmTime && !c.is("once"); n++ {
			v["N"] = strconv.Itoa(n)
			arguments, start := v.expand(c.arguments), time.Now()
			answer, err := ask(c.name, arguments)
			took := time.Since(start)
			if _, refused := errors.AsType[refusal](err); refused {
				t.refusal = err
			} else if err != nil {
				return fmt.Errorf("%s through %s: %w", c.name, way, err)
			}
			if v.learn(c, answer); n == 0 {
				t.first, t.answer = milliseconds(took), answer
			} else {
				t.warm, spent = append(t.warm, milliseconds(took)), spent+took
			}
		}
		r.all = append(r.all, t)
	}
	return nil
}

// makeHistory gives a corpus that has no commit two of them. The second adds that file.
func (s *subject) makeHistory(ctx context.Context, file string) error {
	if _, err := finish(s.command(ctx, "git", "rev-parse", "HEAD~1")); err == nil {
		return nil
	}
	for _, args := range [][]string{{"add", "--", ".", ":!" + file}, {"commit", "-qm", "Add the corpus"}, {"add", "."}, {"commit", "-qm", "Add " + file}} {
		settings := strings.Fields("-c user.name=bench -c user.email=bench@example.com -c gc.auto=0 -c core.compression=0")
		if _, err := finish(s.command(ctx, "git", append(settings, args...)...)); err != nil {
			return err
		}
	}
	return nil
}

func (s *subject) keepOnlyIndex() error {
	stored, err := filepath.Glob(s.file("home/.trace/*"))
	for _, path := range stored {
		if path != s.file(s.indexDir) && path != s.file(s.codeCache) {
			err = errors.Join(err, os.RemoveAll(path))
		}
	}
	return err
}
