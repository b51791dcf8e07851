package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/spf13/viper"

	"github.com/trace/trace/server/internal/jsonc"
)

// Options say whose settings to load.
type Options struct {
	// Getenv reads the client's environment. Nothing else of this process is consulted.
	Getenv func(string) string
	// Root is the folder of the project. If it is empty, only the user's own settings count.
	Root string
	// Flags hold values by dotted key, and override all else. A string is read as a variable would be.
	Flags map[string]any
}

// A Config is settings together with how they came about.
type Config struct {
	Settings
	// Files are those that were read, lowest layer first.
	Files []string
	// Warnings tell of what was ignored: unknown keys, and values that need trust.
	Warnings []string

	definition
	// layers holds an *entry for each key. A key is lower-cased but never split, and
	// viper does not look into an entry, so paths and header names in values are safe.
	layers  *viper.Viper
	project string
	errs    []error
}

// An entry is the checked value that one layer gives a setting.
type entry struct {
	value  any
	origin origin
}

// Load returns the settings from, in rising order: the defaults, the user's file, its section
// for the project, the repository's file, the environment and flags. The error lists
// every wrong value. The Config is never nil, and holds the values that were right.
func Load(opts Options) (*Config, error) {
	c := newConfig(opts)
	c.readFiles()
	c.readFlags(opts.Flags)
	c.fill(&c.Settings)
	return c, errors.Join(c.errs...)
}

// Defaults returns the settings of a user who has no configuration file, and ignores wrong variables.
func Defaults(getenv func(string) string) Settings {
	c := newConfig(Options{Getenv: getenv})
	c.fill(&c.Settings)
	return c.Settings
}

// For loads what the same client, with the same flags, has in the project at root.
func (s *Settings) For(root string) (*Config, error) {
	c, err := Load(Options{Getenv: s.Getenv, Root: root, Flags: s.flags})
	c.Environ, c.ServedRoots = s.Environ, s.ServedRoots
	return c, err
}

func newConfig(opts Options) *Config {
	c := &Config{definition: defined(), layers: viper.NewWithOptions(viper.KeyDelimiter("\x00")), project: RealPath(opts.Root)}
	c.Getenv, c.flags = opts.Getenv, opts.Flags
	if c.Getenv == nil {
		c.Getenv = func(string) string { return "" }
	}
	c.locate()
	for _, f := range c.settings {
		if e := c.fromEnvironment(f, "fallback"); e != nil {
			c.layers.SetDefault(f.key, e)
		} else if initial := f.initial(); initial != nil {
			c.layers.SetDefault(f.key, &entry{value: c.resolvePaths(f, initial)})
		}
		if e := c.fromEnvironment(f, "env"); e != nil {
			c.layers.Set(f.key, e)
		}
	}
	return c
}

// fromEnvironment returns the value of the first variable of a tag that has one. viper's
// own binding cannot serve, since it reads the environment of this process.
func (c *Config) fromEnvironment(f *field, tag string) *entry {
	for _, name := range f.list(tag) {
		name, negated := strings.CutPrefix(name, "!")
		value := f.parse(c.Getenv(name))
		if on, ok := value.(bool); ok && negated {
			value = !on
		}
		if e := c.accept(f, value, origin{name: "$" + name}); e != nil {
			return e
		}
	}
	return nil
}

func (c *Config) readFlags(flags map[string]any) {
	from := origin{name: "flag"}
	for _, key := range slices.Sorted(maps.Keys(flags)) {
		f, err := c.setting(key)
		if err != nil {
			c.errs = append(c.errs, fmt.Errorf("%s: %w", from, err))
		} else if e := c.accept(f, f.fromGo(flags[key]), from); e != nil {
			c.layers.Set(f.key, e)
		}
	}
}

// accept returns the entry for a value, or nil after it has recorded why there is none.
func (c *Config) accept(f *field, value any, from origin) *entry {
	if value == nil {
		return nil
	}
	value, err := f.check(f.key, value, func(key string, in *field, name string) { c.unknown(from, key, in, name) })
	switch {
	case err != nil && f.is("lenient"):
		c.warn(from, "%v; the default is used", err)
		return &entry{f.initial(), from}
	case err != nil:
		c.errs = append(c.errs, fmt.Errorf("%s: %w", from, err))
	case value != nil:
		return &entry{c.resolvePaths(f, value), from}
	}
	return nil
}

func (c *Config) warn(from origin, format string, args ...any) {
	c.Warnings = append(c.Warnings, from.String()+": "+fmt.Sprintf(format, args...))
}

// effective returns the entry of the highest layer, which is empty if none has one.
func (c *Config) effective(f *field) entry {
	if e, ok := c.layers.Get(f.key).(*entry); ok {
		return *e
	}
	return entry{}
}

// fill sets the fields of the struct that the definition describes.
func (c *Config) fill(target any) {
	dataDir := c.DataDir
	for _, f := range c.settings {
		e := c.effective(f)
		if e.value == nil {
			continue
		}
		to, from := reflect.ValueOf(target).Elem().FieldByIndex(f.index), reflect.ValueOf(e.value)
		if kind := from.Kind(); kind != reflect.Slice && kind != reflect.Map && to.Type().PkgPath() == "" && from.CanConvert(to.Type()) {
			to.Set(from.Convert(to.Type()))
		} else if err := json.Unmarshal([]byte(jsonc.Compact(e.value)), to.Addr().Interface()); err != nil {
			c.errs = append(c.errs, fmt.Errorf("%s: %s: %w", e.origin, f.key, err))
		}
	}
	c.DataDir = dataDir // locate has made the variable's value absolute.
}
