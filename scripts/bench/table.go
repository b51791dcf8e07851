package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// A table collects samples by row and program.
type table struct {
	title   string
	columns []string
	rows    []*row
}

// A row shows one statistic of each program's samples.
type row struct {
	label     string
	statistic func(samples []float64) float64
	noRatio   bool
	samples   map[string][]float64
}

func (t *table) row(label string, statistic func([]float64) float64) *row {
	r := &row{label: label, statistic: statistic, samples: map[string][]float64{}}
	t.rows = append(t.rows, r)
	return r
}

func (r *row) add(s *subject, sample float64) { r.samples[s.name] = append(r.samples[s.name], sample) }

// percentile returns the statistic of that nearest rank.
func percentile(p float64) func([]float64) float64 {
	return func(samples []float64) float64 {
		return slices.Sorted(slices.Values(samples))[int(math.Ceil(p/100*float64(len(samples))))-1]
	}
}

var median = percentile(50)

func mean(samples []float64) float64 {
	sum := 0.0
	for _, sample := range samples {
		sum += sample
	}
	return sum / float64(len(samples))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func megabytes(bytes int64) float64 { return float64(bytes) / 1e6 }

func (t *table) String() string {
	if len(t.rows) == 0 {
		return ""
	}
	var out strings.Builder
	fmt.Fprintf(&out, "\n| %s | %s |\n|%s\n", t.title, strings.Join(t.columns, " | "), strings.Repeat(" --- |", 1+len(t.columns)))
	for _, r := range t.rows {
		if len(r.samples) == 0 {
			continue
		}
		out.WriteString("| " + r.label)
		for _, name := range t.columns {
			out.WriteString(" | " + r.cell(name))
		}
		out.WriteString(" |\n")
	}
	return out.String()
}

func threeDigits(value float64) string {
	decimals := 0
	if value > 0 {
		decimals = max(0, 2-int(math.Floor(math.Log10(value))))
	}
	return fmt.Sprintf("%.*f", decimals, value)
}

func (r *row) cell(name string) string {
	samples, ours := r.samples[name], r.samples[trace.name]
	if samples == nil {
		return ""
	}
	value := r.statistic(samples)
	text := threeDigits(value)
	if name != trace.name && ours != nil && !r.noRatio {
		text += fmt.Sprintf(" (%.1f×)", value/r.statistic(ours))
	}
	return text
}
