package main

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
)

// measureIndex times an index from nothing. A program that keeps compiled code
// runs twice in a round: without that cache, and then with it.
func measureIndex(ctx context.Context, t *trial) error {
	warm := t.table.row("cold index, s", median)
	first := t.table.row("cold index with a cold grammar cache, s", median)
	peak := t.table.row("peak memory, MB", median)
	size := t.table.row("index size, MB", median)
	return t.rounds(t.runs, func(s *subject) error {
		if s.codeCache != "" {
			c, err := s.indexWithout(ctx, s.indexDir, s.codeCache)
			if err != nil {
				return err
			}
			first.add(s, c.wall.Seconds())
		}
		c, err := s.indexWithout(ctx, s.indexDir)
		if err != nil {
			return err
		}
		warm.add(s, c.wall.Seconds())
		if c.peak > 0 {
			peak.add(s, megabytes(c.peak))
		}
		bytes, err := folderSize(s.file(s.indexDir))
		size.add(s, megabytes(bytes))
		return err
	})
}

func (s *subject) indexWithout(ctx context.Context, folders ...string) (cost, error) {
	for _, folder := range folders {
		if err := os.RemoveAll(s.file(folder)); err != nil {
			return cost{}, err
		}
	}
	return s.update(ctx)
}

func folderSize(dir string) (total int64, err error) {
	err = filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		if err == nil && !info.IsDir() {
			total += info.Size()
		}
		return err
	})
	return total, err
}
