package config

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/jsonc"
)

// A Layer is a place where settings can be written.
type Layer uint8

// The layers, lowest first.
const (
	// User is the user's own file.
	User Layer = iota
	// Project is the project's section of that file.
	Project
	// Repository is the file that comes with the code.
	Repository
)

// Edit checks and writes values by dotted key, all or none, and returns the path of the file.
// A nil value removes its key, and a string is read as a variable would be. The rest of
// the file keeps its comments and layout. c itself does not change: load again.
func (c *Config) Edit(layer Layer, values map[string]any) (path string, err error) {
	switch {
	case layer != User && c.project == "":
		return "", errors.New("there is no project here: change to its folder")
	case layer != Repository && c.DataDir == "":
		return "", ErrNoDataDir
	case layer != Repository:
		return c.UserFile(), jsonc.Update(c.UserFile(), func(file *jsonc.File) error {
			if layer == User {
				return c.apply(file, nil, values)
			}
			key, ok := c.sectionOf(file.Get(ProjectsKey), c.project)
			if !ok {
				key = c.project
			}
			return c.apply(file, []string{ProjectsKey, key}, values)
		})
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if f := c.member(key); f != nil && values[key] != nil && (f.trust == trustNever || f.is("secret")) {
			return "", fmt.Errorf("%s belongs in your own file, not in the repository", key)
		}
	}
	path, within := filepath.Join(c.project, ".trace.json"), []string(nil)
	if found, settings := c.repositoryFile(); found != "" && (settings.Exists() || filepath.Base(found) != packageFile) {
		path = found
	}
	if filepath.Base(path) == packageFile {
		within = []string{packageKey}
	}
	if !c.Trusted && !c.inProject(path) {
		return "", fmt.Errorf("%s links to a file outside the project", path)
	}
	file, err := jsonc.Read(path)
	if err == nil {
		err = c.apply(file, within, values)
	}
	if err != nil {
		return "", err
	}
	return path, file.Save()
}

func (c *Config) apply(file *jsonc.File, within []string, values map[string]any) error {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		path := slices.Concat(within, strings.Split(key, "."))
		if values[key] == nil && file.Get(path...).Exists() { // An unknown key can be removed too.
			if err := file.Delete(path...); err != nil {
				return err
			}
			continue
		}
		f, err := c.setting(key)
		if err != nil {
			return err
		}
		if f.envOnly {
			return fmt.Errorf("%s is an environment variable, which no file can set", key)
		}
		var strays []error
		value, err := f.check(key, f.fromGo(values[key]), func(key string, _ *field, name string) {
			strays = append(strays, fmt.Errorf("unknown key %q", join(key, name)))
		})
		if err = errors.Join(append(strays, err)...); err == nil && value != nil {
			err = file.Set(value, path...)
		} else if err == nil {
			err = file.Delete(path...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
