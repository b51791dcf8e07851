package kernel

import "math"

// paddedRow returns a row of a matrix that was resized, in whole Lanes.
func (m *Matrix) paddedRow(i int) []float32 { return m.data[i*m.stride:][:Padded(m.Columns)] }

// GELU multiplies each number by the chance that a standard normal one is below it.
func (m *Matrix) GELU() {
	for i := range m.Rows {
		gelu(m.paddedRow(i))
	}
}

// Softmax sets a row to the softmax of it times a positive factor, but for a division by the sum that it returns.
func (m *Matrix) Softmax(row int, factor float32) (sum float32) {
	x := m.paddedRow(row)
	top := x[0]
	for _, v := range x[:m.Columns] {
		if v > top {
			top = v
		}
	}
	for i := m.Columns; i < len(x); i++ {
		x[i] = -1e30
	}
	return powers(x, top, factor*math.Log2E)
}

// AddAndNormalize sets x to the layer normalization of x plus y.
func AddAndNormalize(x, y, gain, bias []float32, epsilon float32) {
	y, gain, bias = y[:len(x)], gain[:len(x)], bias[:len(x)]
	var mean float32
	for i := range x {
		x[i] += y[i]
		mean += x[i]
	}
	mean /= float32(len(x))
	variance := max(SumSquares(x)/float32(len(x))-mean*mean, 0)
	factor := float32(1 / math.Sqrt(float64(variance+epsilon)))
	for i, v := range x {
		x[i] = (v-mean)*factor*gain[i] + bias[i]
	}
}

// SumSquares returns the square of the length of x.
func SumSquares(x []float32) float32 {
	whole := len(x) &^ (Lanes - 1)
	return sumSquares(x[:whole]) + sumSquaresGo(x[whole:])
}

// AddScaled adds y times a factor to x.
func AddScaled(x, y []float32, factor float32) {
	for i, v := range y[:len(x)] {
		x[i] += v * factor
	}
}
