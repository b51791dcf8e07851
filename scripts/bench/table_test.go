package main

import "testing"

func TestTableComparesPeersWithTrace(t *testing.T) {
	ours, peer := &subject{program: trace}, &subject{program: optave}
	table := &table{title: "corpus", columns: []string{"trace", "optave"}}
	both, alone := table.row("p50, ms", median), table.row("p95, ms", percentile(95))
	table.row("never measured", median)
	for _, sample := range []float64{9, 0.5, 0.25} {
		both.add(ours, sample)
		both.add(peer, 120)
	}
	for sample := range 100 {
		alone.add(ours, float64(sample+1))
	}
	const want = `
| corpus | trace | optave |
| --- | --- | --- |
| p50, ms | 0.500 | 120 (240.0×) |
| p95, ms | 95.0 |  |
`
	if got := table.String(); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}
