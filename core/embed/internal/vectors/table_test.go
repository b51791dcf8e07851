package vectors

import (
	"cmp"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"
)

// clustered returns vectors that crowd around a few others and share a direction, as a model's do.
func clustered(count, dimensions int) [][]float32 {
	r := rand.New(rand.NewPCG(1, 2))
	all := make([][]float32, count)
	for i := range all {
		all[i] = make([]float32, dimensions)
		around := all[r.IntN(min(i, count/100)+1)]
		for j := range all[i] {
			all[i][j] = around[j] + float32(r.NormFloat64())/2
		}
	}
	return all
}

func rowsOf(all [][]float32, firstKey Key) Rows {
	rows := Rows{Dimensions: len(all[0])}
	for i, v := range all {
		rows.Append(firstKey+Key(i), v)
	}
	return rows
}

func exactCosines(all [][]float32, query []float32) []float32 {
	cosines := make([]float32, len(all))
	for i, v := range all {
		var vq, vv, qq float32
		for j, q := range query {
			vq, vv, qq = vq+v[j]*q, vv+v[j]*v[j], qq+q*q
		}
		cosines[i] = vq / float32(math.Sqrt(float64(vv)*float64(qq)))
	}
	return cosines
}

func nearestTen(cosines []float32) []int {
	var best []int
	for i, c := range cosines {
		if len(best) < 10 || c > cosines[best[9]] {
			best = append(best, i)
			slices.SortFunc(best, func(a, b int) int { return cmp.Compare(cosines[b], cosines[a]) })
			best = best[:min(len(best), 10)]
		}
	}
	return best
}

func recall(rows Rows, all, queries [][]float32) float64 {
	found := 0
	for _, q := range queries {
		got := nearestTen(rows.Cosines(q))
		for _, want := range nearestTen(exactCosines(all, q)) {
			if slices.Contains(got, want) {
				found++
			}
		}
	}
	return float64(found) / float64(10*len(queries))
}

func TestCosinesAreNearlyExact(t *testing.T) {
	all := clustered(2*threadRows+30, 100)
	queries, all := all[len(all)-20:], all[:len(all)-20]
	rows := rowsOf(all, 0)
	want := exactCosines(all, queries[0])
	for i, got := range rows.Cosines(queries[0]) {
		if !(math.Abs(float64(got-want[i])) < 0.005) {
			t.Fatalf("row %d has the cosine %v, want %v", i, got, want[i])
		}
	}
	if r := recall(rows, all, queries); r < 0.95 {
		t.Errorf("recall@10 is %v", r)
	}
}

func TestShelvesShareAFile(t *testing.T) {
	path, all := filepath.Join(t.TempDir(), "vectors"), clustered(batchRows+10, 5)
	a, b := NewShelf(path), NewShelf(path)
	expect := func(s *Shelf, count int, errs ...error) {
		t.Helper()
		if err := cmp.Or(append(errs, s.Load())...); err != nil || len(s.Keys) != count {
			t.Fatalf("%d rows, want %d; error %v", len(s.Keys), count, err)
		}
	}
	expect(b, len(all), a.Put(rowsOf(all, 0)))
	expect(a, len(all)+2, b.Put(rowsOf(all[:3], Key(len(all)-1))))
	expect(b, 1, a.Keep(func(key Key) bool { return key == 7 }))
	want := rowsOf(all[7:8], 7)
	if diff := gocmp.Diff(want.Vector(0), b.Vector(0)); diff != "" {
		t.Error(diff)
	}
	expect(a, 0, b.file.Remove())
}

func BenchmarkNearestOf200000(b *testing.B) {
	all := clustered(200_020, 384)
	queries, all := all[200_000:], all[:200_000]
	rows, i := rowsOf(all, 0), 0
	for b.Loop() {
		nearestTen(rows.Cosines(queries[i%len(queries)]))
		i++
	}
	b.ReportMetric(recall(rows, all, queries), "recall@10")
}
