package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

var editMetrics = regexp.MustCompile(`([\d.]+) p50-ms\s+([\d.]+) p95-ms`)

// measureRelink runs BenchmarkEdit of package core, which times a write and the
// snapshot after it within one process. The peers offer nothing like it.
func measureRelink(ctx context.Context, t *trial) error {
	i := slices.IndexFunc(t.subjects, func(s *subject) bool { return s.program == trace })
	if i < 0 {
		return nil
	}
	s := t.subjects[i]
	binary := s.file("core.test")
	if _, err := setUp(ctx, "", []string{"CGO_ENABLED=0"}, "go", "test", "-c", "-o", binary, "./core"); err != nil {
		return err
	}
	cmd := s.command(ctx, binary, "-test.run=^$", "-test.bench=^BenchmarkEdit$", "-test.benchtime=100x")
	cmd.Env = append(cmd.Env, "TRACE_CORPUS="+t.source)
	out, err := cmd.CombinedOutput()
	if err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, out)
	}
	metrics := editMetrics.FindSubmatch(out)
	if metrics == nil {
		return fmt.Errorf("BenchmarkEdit reported no percentiles:\n%s", out)
	}
	for i, label := range []string{"relink after one edit p50, ms", "relink after one edit p95, ms"} {
		value, err := strconv.ParseFloat(string(metrics[i+1]), 64)
		if err != nil {
			return err
		}
		t.table.row(label, median).add(s, value)
	}
	return nil
}
