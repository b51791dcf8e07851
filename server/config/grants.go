package config

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/trace/trace/server/internal/jsonc"
)

// grantsFormat is that of the files of trust and of consent.
const grantsFormat jsonc.Format = 1

// granted returns the names in one section of a file of permissions, sorted.
func (s *Settings) granted(path, section string) ([]string, error) {
	if s.DataDir == "" {
		return nil, nil
	}
	file, err := grantsFormat.Read(path)
	if err != nil {
		return nil, err
	}
	var since map[string]string
	if err := file.Get(section).Decode(&since); err != nil {
		return nil, fmt.Errorf("%s: %w", file.Path, err)
	}
	return slices.Sorted(maps.Keys(since)), nil
}

func (s *Settings) grant(path, section, name string, given bool) error {
	if s.DataDir == "" {
		return ErrNoDataDir
	}
	return grantsFormat.Update(path, func(file *jsonc.File) error {
		if !given {
			return file.Delete(section, name)
		}
		return file.Set(time.Now().UTC().Format(time.RFC3339), section, name)
	})
}
