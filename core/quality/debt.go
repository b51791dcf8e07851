package quality

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/core/graph"
)

// Signals are the parts of a debt, each from 0 to 1, or else their weights.
type Signals struct {
	// Complexity is the share of the decisions that are in complex functions.
	Complexity float64 `json:"complexity"`
	// Coupling is the share of the lines that are in files which are part of a cycle of imports, or use many others.
	Coupling float64 `json:"coupling"`
	// TestGap is the share of the functions that no test leads to.
	TestGap float64 `json:"test_gap"`
	// Churn is the mean, by lines, of how often its files changed, as a share of 20 commits.
	Churn float64 `json:"churn"`
}

// The counts at which a file has all of a signal.
const (
	manyDependencies = 20
	manyCommits      = 20
)

// DebtOptions say how to weigh debt.
type DebtOptions struct {
	Scope Scope
	// Depth is the number of folders that name a module, below those that all files share.
	Depth   int
	Weights Signals
	// Commits counts the recent ones to a file. Without it churn has no weight.
	Commits func(path string) int
}

// A Debt is the grade of one folder.
type Debt struct {
	Module string
	// Paths are those of its files.
	Paths []string
	Lines int
	// Score is the weighted mean of the signals.
	Score float64
	Signals
	// Worst is its most complex function, if it has any.
	Worst Function

	decisions, functions float64
}

// Grades holds the letters, the best first. Each takes a fifth of the scores.
const Grades = "ABCDF"

// Grade returns the index of its letter in [Grades].
func (d Debt) Grade() int { return min(int(d.Score*float64(len(Grades))), len(Grades)-1) }

// Debts grades the modules of a scope: the worst grade first, then the largest. It also returns the
// weights that counted. That of test gaps is zero in a project without tests.
func Debts(ctx context.Context, s *graph.Snapshot, o DebtOptions) (debts []Debt, weights Signals, err error) {
	files := o.Scope.Files(s)
	measured, err := Complexity(ctx, files)
	if err != nil {
		return nil, weights, err
	}
	entangled, err := entangledFiles(ctx, s)
	if err != nil {
		return nil, weights, err
	}
	tested, err := TestedOf(ctx, s)
	if err != nil {
		return nil, weights, err
	}
	if weights = o.Weights; o.Commits == nil {
		weights.Churn, o.Commits = 0, func(string) int { return 0 }
	}
	if !tested.Any() {
		weights.TestGap = 0
	}
	depth, indexes := o.Depth+sharedDepth(files), map[string]int{}
	for _, c := range measured {
		folders := strings.Split(path.Dir(c.File.Path()), "/")
		module := strings.Join(folders[:min(depth, len(folders))], "/")
		if _, known := indexes[module]; !known {
			indexes[module], debts = len(debts), append(debts, Debt{Module: module})
		}
		debts[indexes[module]].add(c, entangled[c.File.Path()], o.Commits(c.File.Path()), tested)
	}
	debts = slices.DeleteFunc(debts, func(d Debt) bool { return d.functions == 0 })
	for i := range debts {
		debts[i].finish(weights)
	}
	slices.SortStableFunc(debts, func(a, b Debt) int { return cmp.Or(b.Grade()-a.Grade(), b.Lines-a.Lines) })
	return debts, weights, nil
}

// add sums the signals of a file, which finish turns into shares.
func (d *Debt) add(c FileComplexity, entangled bool, commits int, tested *Tested) {
	lines := Size(c.File)
	d.Paths, d.Lines, d.decisions = append(d.Paths, c.File.Path()), d.Lines+lines, d.decisions+float64(c.Total)
	if d.Churn += float64(lines*min(commits, manyCommits)) / manyCommits; entangled {
		d.Coupling += float64(lines)
	}
	for _, f := range c.Functions {
		if d.functions++; f.Cyclomatic > Complex {
			d.Complexity += float64(f.Cyclomatic)
		}
		if !tested.Reaches(f.Symbol) {
			d.TestGap++
		}
		if d.Worst.measured == nil || f.Cyclomatic > d.Worst.Cyclomatic {
			d.Worst = f
		}
	}
}

func (d *Debt) finish(w Signals) {
	lines := float64(max(d.Lines, 1))
	d.Signals = Signals{d.Complexity / d.decisions, d.Coupling / lines, d.TestGap / d.functions, d.Churn / lines}
	if total := w.Complexity + w.Coupling + w.TestGap + w.Churn; total > 0 {
		d.Score = (w.Complexity*d.Complexity + w.Coupling*d.Coupling + w.TestGap*d.TestGap + w.Churn*d.Churn) / total
	}
}

// sharedDepth counts the folders that all the files, which are sorted, are in.
func sharedDepth(files []graph.Symbol) (depth int) {
	if len(files) == 0 {
		return 0
	}
	first, last := files[0].Path(), files[len(files)-1].Path()
	for i := 0; i < min(len(first), len(last)) && first[i] == last[i]; i++ {
		if first[i] == '/' {
			depth++
		}
	}
	return depth
}

func entangledFiles(ctx context.Context, s *graph.Snapshot) (map[string]bool, error) {
	g, err := arch.Files(ctx, s)
	if err != nil {
		return nil, err
	}
	tangles, err := arch.Cycles(ctx, s, false)
	inCycle, entangled := map[string]bool{}, map[string]bool{}
	for _, t := range tangles {
		for _, module := range t.Modules {
			inCycle[module] = true
		}
	}
	for i, f := range g.Nodes {
		entangled[f.Path()] = inCycle[f.Path()] || inCycle[path.Dir(f.Path())+"/"] || g.Coupling(i).Efferent >= manyDependencies
	}
	return entangled, err
}
