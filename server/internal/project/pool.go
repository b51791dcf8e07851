package project

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/trace/trace/core"
)

// A Pool holds the projects of a process. The zero value is ready, and it is safe for concurrent use.
type Pool struct {
	mu       sync.Mutex
	projects map[poolKey]*Project
}

// Sessions share a project only if they would index it alike.
type poolKey struct{ root, options string }

// Get returns the project whose root is the folder dir. It does not open its index.
func (p *Pool) Get(dir string, options core.Options) (*Project, error) {
	root, err := realFolder(dir)
	if err != nil {
		return nil, err
	}
	key := poolKey{root, fmt.Sprintf("%#v", options)}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.projects == nil {
		p.projects = map[poolKey]*Project{}
	}
	if p.projects[key] == nil {
		p.projects[key] = &Project{Root: root, options: options}
	}
	return p.projects[key], nil
}

// IsOpen reports whether some session has opened an index of root.
func (p *Pool) IsOpen(root string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for key, project := range p.projects {
		project.mu.Lock()
		open := project.index != nil
		project.mu.Unlock()
		if open && key.root == root {
			return true
		}
	}
	return false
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
	p.mu.Lock()
	defer p.mu.Unlock()
	var errs []error
	for _, project := range p.projects {
		errs = append(errs, project.close())
	}
	p.projects = nil
	return errors.Join(errs...)
}
