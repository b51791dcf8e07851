package parsers_test

import (
	"math/rand/v2"
	"testing"

	parsers "github.com/trace/trace/parsers-wasm"
)

// BenchmarkParse reads the folders in PARSERS_SAMPLES, which `make bench` sets.
func BenchmarkParse(b *testing.B) {
	for _, grammar := range listedGrammars() {
		for _, condition := range []string{"real", "corrupted"} {
			b.Run(grammar.pkg+"/"+condition, func(b *testing.B) {
				samples, size := grammar.samples(), 0
				if len(samples) == 0 {
					b.Skip("no samples")
				}
				random := rand.New(rand.NewPCG(0, 0))
				for i := range samples {
					if condition == "corrupted" {
						samples[i].text = corrupt(random, samples[i].text)
					}
					size += len(samples[i].text)
				}
				parser := newParser(b, parsers.Options{})
				parse(b, parser, grammar.Grammar, "")
				b.SetBytes(int64(size))
				for b.Loop() {
					for _, sample := range samples {
						must(parser.Parse(b.Context(), grammar.Grammar, sample.text))
					}
				}
			})
		}
	}
}

// BenchmarkStart times the way from nothing to a first tree.
func BenchmarkStart(b *testing.B) {
	for _, grammar := range listedGrammars() {
		start := func(b *testing.B, cacheDir string) {
			runtime := parsers.NewRuntime(parsers.Options{CacheDir: cacheDir})
			parse(b, runtime.NewParser(), grammar.Grammar, "")
			if err := runtime.Close(); err != nil {
				b.Fatal(err)
			}
		}
		b.Run(grammar.pkg+"/cold", func(b *testing.B) {
			for b.Loop() {
				start(b, b.TempDir())
			}
		})
		b.Run(grammar.pkg+"/warm", func(b *testing.B) {
			cacheDir := b.TempDir()
			start(b, cacheDir)
			for b.Loop() {
				start(b, cacheDir)
			}
		})
	}
}
