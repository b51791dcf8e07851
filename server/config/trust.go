package config

import (
	"errors"
	"path/filepath"
	"reflect"
	"slices"
)

// The values of the tag trust.
const (
	trustNeeded = "needed"
	trustAdds   = "adds"
	trustNever  = "never"
)

// ErrNoDataDir says that there is nowhere to keep state.
var ErrNoDataDir = errors.New("there is no data folder: set HOME or TRACE_MCP_DATA_DIR")

// restrict returns as much of an entry as its origin may set, which may be nil.
func (c *Config) restrict(f *field, e *entry) *entry {
	if e == nil || !e.origin.repository || c.Trusted && f.trust != trustNever {
		return e
	}
	below := c.effective(f).value
	outside := false
	f.mapStrings(e.value, func(part *field, text string) string {
		outside = outside || text != "" && part.tag.Get("format") == "path" && !c.inProject(text)
		return text
	})
	switch {
	case f.trust == "" && !outside:
		return e
	case reflect.DeepEqual(e.value, below):
	case f.trust == trustNever:
		c.warn(e.origin, "%s is ignored: only your own file, %s, can set it", f.key, c.UserFile())
	case outside:
		c.warn(e.origin, "%s names a path outside the project, and is ignored until you run `trace trust`", f.key)
	case f.trust == trustAdds:
		items, _ := below.([]any)
		return &entry{slices.Concat(items, e.value.([]any)), e.origin}
	case e.value == false && f.initial() != true:
		return e
	default:
		c.warn(e.origin, "%s is ignored until you run `trace trust`", f.key)
	}
	return nil
}

// trustFile maps each trusted root to the time since when.
func (s *Settings) trustFile() string { return filepath.Join(s.DataDir, "trusted.json") }

// TrustedRoots returns the projects that the user trusts, sorted.
func (s *Settings) TrustedRoots() ([]string, error) { return s.granted(s.trustFile(), "roots") }

func (s *Settings) trusts(root string) (bool, error) {
	roots, err := s.TrustedRoots()
	return slices.Contains(roots, root), err
}

// SetTrust records whether the user trusts the project at root. Settings that are loaded already stay as they are.
func (s *Settings) SetTrust(root string, trusted bool) error {
	return s.grant(s.trustFile(), "roots", RealPath(root), trusted)
}
