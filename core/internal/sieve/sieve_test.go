package sieve

import (
	"slices"
	"strconv"
	"testing"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

func file(name int) *link.File {
	return &link.File{Unit: &link.Unit{Source: link.Source{Path: strconv.Itoa(name)}}}
}

func TestAnEditCostsOneChunk(t *testing.T) {
	visits := 0
	byPath := NewFilter(func(hashes []uint64, f *link.File) []uint64 {
		visits++
		return append(hashes, facts.Hash(f.Path))
	})
	files := make([]*link.File, 10*ChunkSize)
	for i := range files {
		files[i] = file(i)
	}
	check := func(chunks Chunks) {
		t.Helper()
		found := 0
		for _, f := range files {
			if f == nil {
				continue
			}
			matches := slices.Collect(byPath.Over(chunks).Files(facts.Hash(f.Path)))
			if found += len(matches); !slices.Contains(matches, f) || slices.Contains(matches, nil) {
				t.Fatalf("the files that may be %s are %v", f.Path, matches)
			}
		}
		if found > 2*len(files) {
			t.Errorf("%d matches for %d files", found, len(files))
		}
	}
	before := Split(nil, files)
	check(before)

	files[70], files[71], visits = file(-1), nil, 0
	check(Split(before, files))
	if visits != ChunkSize-1 {
		t.Errorf("visited %d files after an edit, want those of one chunk", visits)
	}
}

func TestALargeFileAmongSmallOnesSeldomMatches(t *testing.T) {
	const held = 20_000
	files := make([]*link.File, ChunkSize)
	for i := range files {
		files[i] = file(i)
	}
	filter := NewFilter(func(hashes []uint64, f *link.File) []uint64 {
		for i := 0; f == files[7] && i < held; i++ {
			hashes = append(hashes, facts.Hash(strconv.Itoa(i)))
		}
		return hashes
	})
	chunks, wrong := Split(nil, files), 0
	for i := range 2 * held {
		matches := slices.Collect(filter.Over(chunks).Files(facts.Hash(strconv.Itoa(i))))
		if i >= held {
			wrong += len(matches)
		} else if !slices.Contains(matches, files[7]) {
			t.Fatalf("hash %d is missed", i)
		}
	}
	if wrong > held/100 {
		t.Errorf("%d of %d absent hashes match", wrong, held)
	}
}
