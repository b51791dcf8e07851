package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
)

// timingsFile, if set, gets a line for each timing.
var timingsFile string

// httpAPI is the one interface whose answers are JSON.
const httpAPI = "HTTP API"

// A timing is one line of a table of calls, through one interface.
type timing struct {
	call
	line    int
	way     string
	first   float64 // ms
	warm    []float64
	answer  string // the first
	refusal error
}

// timings are those of one corpus.
type timings struct {
	corpus, about string
	all           []timing
}

func (r *timings) String() string {
	var table, notes strings.Builder
	fmt.Fprintf(&table, "\n| %s, ms | calls | refused | first: median | p95 | warm: median | p95 |\n|%s\n", r.corpus, strings.Repeat(" --- |", 7))
	for rest := r.all; len(rest) > 0; {
		way := rest[0].way
		var first, warm []figure
		var refused []string
		for ; len(rest) > 0 && rest[0].way == way; rest = rest[1:] {
			t := rest[0]
			if first = append(first, figure{t.name, t.first}); t.warm != nil {
				warm = append(warm, figure{t.name, median(t.warm)})
			}
			if t.refusal != nil {
				refused = append(refused, t.name)
			}
		}
		fmt.Fprintf(&table, "| %s | %d | %d | %s | %s |\n", way, len(first), len(refused), spread(first), spread(warm))
		fmt.Fprintf(&notes, "- %s\n  - slowest first: %s\n  - slowest warm: %s\n  - refused: %s\n", way, slowest(first), slowest(warm), strings.Join(refused, ", "))
	}
	return fmt.Sprintf("%s\nThe questions are about %s.\n\n%s", &table, r.about, &notes)
}

type figure struct {
	name string
	ms   float64
}

func spread(figures []figure) string {
	times := make([]float64, len(figures))
	for i, f := range figures {
		times[i] = f.ms
	}
	return threeDigits(median(times)) + " | " + threeDigits(percentile(95)(times))
}

func slowest(figures []figure) string {
	slices.SortStableFunc(figures, func(a, b figure) int { return cmp.Compare(b.ms, a.ms) })
	var names []string
	for _, f := range figures[:min(len(figures), 10)] {
		names = append(names, f.name+" "+threeDigits(f.ms))
	}
	return strings.Join(names, ", ")
}

func (r *timings) appendTo(path string) error {
	if path == "" {
		return nil
	}
	var out strings.Builder
	for _, t := range r.all {
		warm, refusal := "", ""
		if t.warm != nil {
			warm = threeDigits(median(t.warm))
		}
		if t.refusal != nil {
			refusal = strings.Join(strings.Fields(t.refusal.Error()), " ")
		}
		fmt.Fprintf(&out, "%s\t%s\t%s\t%s\t%s\t%d\t%s\n", r.corpus, t.way, t.name, threeDigits(t.first), warm, len(t.answer), refusal)
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = file.WriteString(out.String())
	return errors.Join(err, file.Close())
}

// startTimingsFile empties the file but for the names of its columns.
func startTimingsFile(path string) error {
	timingsFile = path
	return os.WriteFile(path, []byte("corpus\tinterface\tcall\tfirst ms\twarm ms\tbytes\trefusal\n"), 0o644)
}

// disagreements tells of the tools that gave two processes different answers.
func (r *timings) disagreements() (err error) {
	earlier := map[int]timing{}
	for _, t := range r.all {
		if t.is("varies") || t.way == httpAPI || t.way == "commands" {
			continue
		} else if other, ok := earlier[t.line]; !ok {
			earlier[t.line] = t
		} else if other.answer != t.answer {
			at := 0
			for at < min(len(t.answer), len(other.answer)) && t.answer[at] == other.answer[at] {
				at++
			}
			at = max(at-40, 0)
			err = errors.Join(err, fmt.Errorf("%s on %s differs: %.120q through %s, %.120q through %s", t.name, r.corpus, other.answer[at:], other.way, t.answer[at:], t.way))
		}
	}
	return err
}
