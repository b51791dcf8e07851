package project

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core"
)

// A Pool holds the projects of a process. The zero value is ready, and it is safe for concurrent use.
type Pool struct {
	mu       sync.Mutex
	projects map[poolKey]*Project
}

// Sessions share a project only if they would index it alike.
type poolKey struct{ folders, options string }

// Get returns the project of one folder, or of several as one workspace. It does not open its index.
func (p *Pool) Get(folders []string, options core.Options) (*Project, error) {
	folders = slices.Clone(folders)
	for i, folder := range folders {
		var err error
		if folders[i], err = realFolder(folder); err != nil {
			return nil, err
		}
	}
	root, err := core.WorkspaceRoot(folders)
	if err != nil {
		return nil, err
	}
	key := poolKey{strings.Join(folders, "\x00"), fmt.Sprintf("%#v", options)}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.projects == nil {
		p.projects = map[poolKey]*Project{}
	}
	if p.projects[key] == nil {
		p.projects[key] = &Project{Root: root, folders: folders, options: options}
	}
	return p.projects[key], nil
}

// IsOpen reports whether some session has opened an index of root.
func (p *Pool) IsOpen(root string) bool {
	return slices.ContainsFunc(p.all(), func(project *Project) bool {
		if project.Root != root {
			return false
		}
		project.mu.Lock()
		defer project.mu.Unlock()
		return project.index != nil
	})
}

// Files counts the source files of the projects that are in memory.
func (p *Pool) Files() (count int) {
	for _, l := range p.Loaded() {
		count += l.Files
	}
	return count
}

func (p *Pool) all() []*Project {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Collect(maps.Values(p.projects))
}

func realFolder(dir string) (string, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return "", fmt.Errorf("%s is not a folder that can be read", dir)
	}
	return filepath.EvalSymlinks(dir)
}

// Close finishes the pending writes of every project.
func (p *Pool) Close() error {
	var errs []error
	for _, project := range p.all() {
		errs = append(errs, project.unloadIf(func() bool {
			project.closed = true
			return true
		}))
	}
	return errors.Join(errs...)
}
