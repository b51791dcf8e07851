package config

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/trace/trace/server/internal/jsonc"
)

// consentFile maps each host that code may be sent to, to the time since when. trace-mcp's consent.json names no hosts, and is not read.
func (s *Settings) consentFile() string { return filepath.Join(s.DataDir, "consented.json") }

// ConsentedHosts returns those that the user lets models' input go to, sorted. It reads the file anew, so a revocation holds at once.
func (s *Settings) ConsentedHosts() ([]string, error) { return s.granted(s.consentFile(), "hosts") }

// SetConsent records whether code may be sent to a host.
func (s *Settings) SetConsent(host string, given bool) error {
	return s.grant(s.consentFile(), "hosts", host, given)
}

// granted returns the names in one section of a file of permissions, sorted.
func (s *Settings) granted(path, section string) ([]string, error) {
	if s.DataDir == "" {
		return nil, nil
	}
	file, err := jsonc.Read(path)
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
	return jsonc.Update(path, func(file *jsonc.File) error {
		if !given {
			return file.Delete(section, name)
		}
		return file.Set(time.Now().UTC().Format(time.RFC3339), section, name)
	})
}
