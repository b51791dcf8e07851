package kernel

import "math"

// These say what the assembly does, and stand in for it on other processors.

func tileGo(out []float32, stride int, in, panel []int16, depth int, inScales, scales, bias []float32) {
	for i := range tileRows {
		row := in[i*depth:][:depth]
		for j := 0; j < tileColumns; j += 4 {
			var s0, s1, s2, s3 int32
			for k := 0; k+1 < len(row); k += 2 {
				a, b, w := int32(row[k]), int32(row[k+1]), (*[8]int16)(panel[k*tileColumns+2*j:])
				s0 += a*int32(w[0]) + b*int32(w[1])
				s1 += a*int32(w[2]) + b*int32(w[3])
				s2 += a*int32(w[4]) + b*int32(w[5])
				s3 += a*int32(w[6]) + b*int32(w[7])
			}
			for n, sum := range [...]int32{s0, s1, s2, s3} {
				out[i*stride+j+n] = float32(sum)*inScales[i]*scales[j+n] + bias[j+n]
			}
		}
	}
}

func sumSquaresGo(x []float32) (sum float32) {
	for _, v := range x {
		sum += v * v
	}
	return sum
}

func roundGo(to []int16, x []float32, factor float32) {
	for i, v := range x {
		to[i] = int16(math.RoundToEven(float64(v * factor)))
	}
}

func dotsGo(out []float32, rows []int8, query []int16) {
	for i := range out {
		var sum int32
		for k, v := range rows[i*len(query):][:len(query)] {
			sum += int32(v) * int32(query[k])
		}
		out[i] = float32(sum)
	}
}

func geluGo(x []float32) {
	for i, v := range x {
		x[i] = v * float32(math.Erfc(float64(-v)/math.Sqrt2)) / 2
	}
}

func powersGo(x []float32, top, factor float32) (sum float32) {
	for i, v := range x {
		x[i] = float32(math.Exp2(float64((v - top) * factor)))
		sum += x[i]
	}
	return sum
}
