package kernel

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func random(r *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(r.NormFloat64())
	}
	return x
}

func TestProductsOfAnyShape(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var w Weights
	var in Inputs
	var out Matrix
	for range 60 {
		m, n, k := 1+r.IntN(20), 1+r.IntN(50), 1+r.IntN(400)
		a, b, bias := MatrixOf(random(r, m*k), k), MatrixOf(random(r, n*k), k), random(r, n)
		copy(b.Row(0), a.Row(0)) // the largest sum that there can be
		clear(a.Row(m - 1))
		in.Set(a)
		w.Set(b, bias)
		w.Multiply(&out, &in)
		for i := range m {
			for j := range n {
				want := float64(bias[j])
				for c, v := range a.Row(i) {
					want += float64(v) * float64(b.Row(j)[c])
				}
				if got := out.Row(i)[j]; !(math.Abs(float64(got)-want) <= 1e-4*float64(k)) {
					t.Fatalf("%dx%dx%d: at %d,%d got %v, want %v", m, n, k, i, j, got, want)
				}
			}
		}
	}
}

func TestAssemblyAgreesWithGo(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	same := func(name string, got, want any) {
		t.Helper()
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(1e-5, 1e-5)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
	for _, n := range []int{Lanes, 3 * Lanes, 384} {
		x := random(r, n)
		same("sumSquares", sumSquares(x), sumSquaresGo(x))

		query, wantQuery := make([]int16, n), make([]int16, n)
		round(query, x, 1000)
		roundGo(wantQuery, x, 1000)
		same("round", query, wantQuery)

		rows := make([]int8, 5*n)
		for i := range rows {
			rows[i] = int8(r.Int())
		}
		got, want := make([]float32, 5), make([]float32, 5)
		Dots(got, rows, query)
		dotsGo(want, rows, query)
		same("dots", got, want)

		var in Inputs
		var w Weights
		var out Matrix
		in.Set(MatrixOf(random(r, tileRows*n), n))
		w.Set(MatrixOf(random(r, tileColumns*n), n), random(r, tileColumns))
		w.Multiply(&out, &in)
		want = make([]float32, tileRows*tileColumns)
		tileGo(want, tileColumns, in.data, w.panels, n, in.scales, w.scales, w.bias)
		same("tile", out.data, want)
	}
}

func TestCurves(t *testing.T) {
	for v := float32(-20); v < 20; v += 0.0371 {
		var m Matrix
		m.Resize(2, 2)
		x, pair := m.Row(0), m.Row(1)
		x[0] = v
		m.GELU()
		pair[0] = v
		if want := float64(v) * (1 + math.Erf(float64(v)/math.Sqrt2)) / 2; math.Abs(float64(x[0])-want) > 5e-5 {
			t.Fatalf("GELU(%v) = %v, want %v", v, x[0], want)
		}
		sum := m.Softmax(1, 2)
		if want := 1 / (1 + math.Exp(-2*float64(v))); math.Abs(float64(pair[0]/sum)-want) > 1e-5 {
			t.Fatalf("softmax of %v and 0 = %v, want %v", v, pair[0]/sum, want)
		}
	}
}

func BenchmarkMultiply(b *testing.B) {
	const m, n, k = 192, 1536, 384
	r := rand.New(rand.NewPCG(5, 6))
	var w Weights
	var in Inputs
	var out Matrix
	in.Set(MatrixOf(random(r, m*k), k))
	w.Set(MatrixOf(random(r, n*k), k), nil)
	for b.Loop() {
		w.Multiply(&out, &in)
	}
	b.ReportMetric(2*m*n*k*float64(b.N)/float64(b.Elapsed()), "Gop/s")
}
