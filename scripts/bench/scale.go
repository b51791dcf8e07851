package main

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

const scaleFactor = 10

// measureScale indexes a project that holds the corpus ten times, and gives its costs as multiples of those of one that holds it once.
func measureScale(ctx context.Context, t *trial) error {
	label := fmt.Sprintf("%d times the files: times the ", scaleFactor)
	cold, peak, refresh := t.table.row(label+"cold index", median), t.table.row(label+"peak memory", median), t.table.row(label+"refresh with no change", median)
	return t.rounds(1, func(s *subject) error {
		if s.program != trace {
			return nil
		}
		small, large := s.in("once"), s.in("tenfold")
		defer os.RemoveAll(s.file(small.folder))
		defer os.RemoveAll(s.file(large.folder))
		if err := t.fillWithCopies(small, 1); err != nil {
			return err
		} else if err := t.fillWithCopies(large, scaleFactor); err != nil {
			return err
		} else if err := small.ensureIndex(ctx); err != nil { // This compiles the grammars.
			return err
		}
		s.current = false
		for range t.runs {
			var first, again [2]cost
			for i, project := range []*subject{small, large} {
				var err error
				if first[i], err = project.indexWithout(ctx, s.indexDir); err != nil {
					return err
				} else if again[i], err = project.update(ctx); err != nil {
					return err
				}
			}
			cold.add(s, first[1].wall.Seconds()/first[0].wall.Seconds())
			refresh.add(s, again[1].wall.Seconds()/again[0].wall.Seconds())
			if first[0].peak > 0 {
				peak.add(s, float64(first[1].peak)/float64(first[0].peak))
			}
		}
		return nil
	})
}

// fillWithCopies ends each copy's files with another number of blank lines, as files of the same content are parsed only once.
func (t *trial) fillWithCopies(s *subject, count int) error {
	s.current = false
	return fs.WalkDir(os.DirFS(t.source), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		text, err := os.ReadFile(filepath.Join(t.source, path))
		for i := 0; i < count && err == nil; i++ {
			file := filepath.Join(s.file(s.folder), fmt.Sprint("copy", i), path)
			if err = os.MkdirAll(filepath.Dir(file), 0o755); err == nil {
				err = os.WriteFile(file, append(text, strings.Repeat("\n", i)...), 0o644)
			}
		}
		return err
	})
}
