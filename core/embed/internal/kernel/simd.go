//go:build (amd64 || arm64) && !purego

package kernel

import (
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

// Each depth and n is a positive multiple of Lanes.

//go:noescape
func tileSIMD(out *float32, stride int, in, panel *int16, depth int, inScales, scales, bias *float32)

//go:noescape
func sumSquaresSIMD(x *float32, n int) float32

//go:noescape
func roundSIMD(to *int16, x *float32, n int, factor float32)

//go:noescape
func dotsSIMD(out *float32, count int, rows *int8, query *int16, n int)
