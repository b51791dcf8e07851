//go:build !(amd64 || arm64) || purego

package kernel

var tile, sumSquares, round, dots, gelu, powers = tileGo, sumSquaresGo, roundGo, dotsGo, geluGo, powersGo
