package kernel

import (
	"math"
	"sync"
)

// A curve is a function, sampled curveSteps times a unit over a range of curveRange.
type curve [curveRange*curveSteps + 2]float32

const curveRange, curveSteps = 16, 128

func sample(from float64, f func(float64) float64) *curve {
	c := new(curve)
	for i := range c {
		c[i] = float32(f(from + float64(i)/curveSteps))
	}
	return c
}

// at interpolates at a distance from the start of the range. Outside the range the curve is flat.
func (c *curve) at(x float32) float32 {
	if x *= curveSteps; !(x > 0) { // so that NaN is no index
		return c[0]
	} else if x > curveRange*curveSteps {
		return c[curveRange*curveSteps]
	}
	i := int(x)
	return c[i] + (x-float32(i))*(c[i+1]-c[i])
}

var (
	normal = sync.OnceValue(func() *curve {
		return sample(-curveRange/2, func(x float64) float64 { return math.Erfc(-x/math.Sqrt2) / 2 })
	})
	decay = sync.OnceValue(func() *curve { return sample(0, func(x float64) float64 { return math.Exp(-x) }) })
)

// GELU multiplies each number by the chance that a standard normal one is below it.
func GELU(x []float32) {
	c := normal()
	for i, v := range x {
		x[i] = v * c.at(v+curveRange/2)
	}
}

// Softmax sets x to the softmax of x times a positive factor, but for a division by the sum that it returns.
func Softmax(x []float32, factor float32) (sum float32) {
	c, top := decay(), x[0]
	for _, v := range x {
		if v > top {
			top = v
		}
	}
	for i, v := range x {
		x[i] = c.at((top - v) * factor)
		sum += x[i]
	}
	return sum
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
