//go:build (amd64 || arm64) && !purego

package kernel

import (
	"math"
	"runtime"

	"golang.org/x/sys/cpu"
)

var hasSIMD = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2 && cpu.X86.HasFMA

func tile(out []float32, stride int, in, panel []int16, depth int, inScales, scales, bias []float32) {
	if hasSIMD {
		tileSIMD(&out[0], stride, &in[0], &panel[0], depth, &inScales[0], &scales[0], &bias[0])
	} else {
		tileGo(out, stride, in, panel, depth, inScales, scales, bias)
	}
}

func sumSquares(x []float32) float32 {
	if hasSIMD && len(x) > 0 {
		return sumSquaresSIMD(&x[0], len(x))
	}
	return sumSquaresGo(x)
}

func round(to []int16, x []float32, factor float32) {
	if hasSIMD && len(x) > 0 {
		roundSIMD(&to[0], &x[0], len(x), factor)
	} else {
		roundGo(to, x, factor)
	}
}

func dots(out []float32, rows []int8, query []int16) {
	if hasSIMD {
		dotsSIMD(&out[0], len(out), &rows[0], &query[0], len(query))
	} else {
		dotsGo(out, rows, query)
	}
}

func gelu(x []float32) {
	if hasSIMD {
		geluSIMD(&x[0], len(x), &constants)
	} else {
		geluGo(x)
	}
}

func powers(x []float32, top, factor float32) float32 {
	if hasSIMD {
		return powersSIMD(&x[0], len(x), top, factor, &constants)
	}
	return powersGo(x, top, factor)
}

// constants are those of the approximations, each of which is good to about five places.
var constants = [...]float32{
	// The series of 2^f for f within a half of 0, highest term first, and the least exponent that is worked out.
	0.00133336, 0.00961813, 0.05550411, 0.24022651, 0.69314718, 1, -60,
	// The normal distribution at x is 1 / (1 + 2^(x * p(x*x))), for this p. Past the bounds of x it is flat.
	0.000703034 * math.Log2E, -0.0740113 * math.Log2E, -1.5950158 * math.Log2E, -8, 8,
}

// Each depth and n is a positive multiple of Lanes.

//go:noescape
func tileSIMD(out *float32, stride int, in, panel *int16, depth int, inScales, scales, bias *float32)

//go:noescape
func sumSquaresSIMD(x *float32, n int) float32

//go:noescape
func roundSIMD(to *int16, x *float32, n int, factor float32)

//go:noescape
func dotsSIMD(out *float32, count int, rows *int8, query *int16, n int)

//go:noescape
func geluSIMD(x *float32, n int, constants *[12]float32)

//go:noescape
func powersSIMD(x *float32, n int, top, factor float32, constants *[12]float32) float32
