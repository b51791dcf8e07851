// Command bench times trace beside its peers on pinned corpora, and prints a
// Markdown table for each corpus. Run it from the root of the repository, as
// `make bench BENCH='-rows index -corpora rxjs'` does.
//
// Each program gets its own copy of the corpus, a scratch HOME and a clean
// environment. Programs take turns within a row, so that a change in the
// machine's load touches them all.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A kind is a group of rows that are measured together. To add one, give it a file and a line here.
type kind struct {
	name    string
	measure func(ctx context.Context, t *trial) error
}

// everything is the kind that needs no questions from its corpus. It comes last, as it makes commits.
const everything = "everything"

var kinds = []kind{
	{"index", measureIndex},
	{"refresh", measureRefresh},
	{"start", measureStart},
	{"query", measureQueries},
	{"tokens", measureTokens},
	{"write", measureWrites},
	{"relink", measureRelink},
	{"worktree", measureWorktree},
	{"hook", measureHooks},
	{"idle", measureIdle},
	{"scale", measureScale},
	{"served", measureServed},
	{everything, measureEverything},
}

// A trial is the measuring of one corpus.
type trial struct {
	corpus   *corpus
	source   string // the folder of the pristine corpus
	runs     int
	subjects []*subject
	table    *table
	firstRow int // of the kind being measured
}

// rounds measures every subject in turn, count times over. One that fails loses
// its figures of this kind, and the others go on.
func (t *trial) rounds(count int, measure func(s *subject) error) error {
	failures := make([]error, len(t.subjects))
	for range count {
		for i, s := range t.subjects {
			if failures[i] != nil {
				continue
			}
			if err := measure(s); err != nil {
				failures[i] = fmt.Errorf("%s on %s: %w", s.name, t.corpus.name, err)
				for _, r := range t.table.rows[t.firstRow:] {
					delete(r.samples, s.name)
				}
			}
		}
	}
	return errors.Join(failures...)
}

type options struct {
	cache    string
	runs     int
	kinds    []kind
	corpora  []*corpus
	programs []*program
}

func main() {
	log.SetFlags(0)
	o := options{kinds: kinds, corpora: corpora, programs: programs}
	flag.StringVar(&o.cache, "cache", ".cache/bench", "the `folder` that keeps corpora and peers")
	flag.StringVar(&traceBinary, "trace", traceBinary, "the `binary` to measure")
	flag.IntVar(&o.runs, "runs", 0, "repeat each run of a program this many `times` (default 3, and 1 on gotree)")
	flag.DurationVar(&idleTime, "idle", idleTime, "how `long` to watch the idle daemon")
	pick("rows", &o.kinds, func(k kind) string { return k.name })
	pick("corpora", &o.corpora, func(c *corpus) string { return c.name })
	pick("programs", &o.programs, func(p *program) string { return p.name })
	var folders []*corpus
	flag.Func("folder", "measure the row everything on a copy of this `project` too, or with -corpora= alone; may be repeated", func(dir string) error {
		dir, err := filepath.Abs(dir)
		folders = append(folders, &corpus{name: filepath.Base(dir), folder: dir})
		return err
	})
	flag.Func("symbols", "with this comma-separated `list`, the last folder can also have the rows index, start, query, scale and served", func(list string) error {
		if len(folders) == 0 {
			return errors.New("it must follow -folder")
		}
		last := folders[len(folders)-1]
		last.symbols, last.runs = strings.Split(list, ","), 1
		return nil
	})
	flag.Func("tsv", "write each timing of the row everything to this `file`", startTimingsFile)
	flag.Parse()
	o.corpora = slices.Concat(o.corpora, folders)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := o.run(ctx)
	stop()
	if err != nil {
		log.Fatal("bench: ", err)
	}
}

// pick defines a flag that narrows a list to the items that it names.
func pick[T any](flagName string, list *[]T, name func(T) string) {
	all := *list
	names := make([]string, len(all))
	for i, item := range all {
		names[i] = name(item)
	}
	choices := strings.Join(names, ",")
	flag.Func(flagName, "a comma-separated `list` out of "+choices+" (default all)", func(value string) error {
		*list = nil
		for wanted := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' }) {
			i := slices.Index(names, wanted)
			if i < 0 {
				return fmt.Errorf("%q is not one of %s", wanted, choices)
			}
			*list = append(*list, all[i])
		}
		return nil
	})
}

func (o options) run(ctx context.Context) (err error) {
	if o.cache, err = filepath.Abs(o.cache); err != nil {
		return err
	}
	for _, p := range o.programs {
		if p.binary, p.path, err = p.install(ctx, o.cache); err != nil {
			return fmt.Errorf("installing %s: %w", p.name, err)
		}
	}
	fmt.Printf("%s/%s, %d processors. Ratios are a peer's figure over trace's.\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, c := range o.corpora {
		if err = errors.Join(err, o.measure(ctx, c)); ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return err
}

func (o options) measure(ctx context.Context, c *corpus) error {
	source, err := c.materialize(ctx, o.cache)
	if err != nil {
		return err
	}
	// Outside the repository, whose ignore rules and manifests would apply to the copies.
	scratch, err := os.MkdirTemp("", "trace-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	t := &trial{corpus: c, source: source, runs: c.runs, table: &table{title: c.name}}
	if o.runs > 0 {
		t.runs = o.runs
	}
	for _, p := range o.programs {
		s, err := newSubject(ctx, p, source, filepath.Join(scratch, p.name))
		if err != nil {
			return err
		}
		t.subjects, t.table.columns = append(t.subjects, s), append(t.table.columns, p.name)
	}
	for _, k := range o.kinds {
		if c.symbols == nil && k.name != everything {
			continue
		}
		log.Printf("%s: measuring %s", c.name, k.name)
		t.firstRow = len(t.table.rows)
		if err = errors.Join(err, k.measure(ctx, t)); ctx.Err() != nil {
			break
		}
	}
	fmt.Print(t.table)
	return err
}
