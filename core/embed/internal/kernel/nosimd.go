//go:build !(amd64 || arm64) || purego

package kernel

var tile, sumSquares, round, dots = tileGo, sumSquaresGo, roundGo, dotsGo
