package config

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"github.com/trace/trace/server/internal/jsonc"
)

// repositoryFiles are the places of a repository's own settings. The first that exists counts.
var repositoryFiles = [...]string{
	".trace/.config.json", ".trace.json", ".trace-mcp/.config.json", ".trace-mcp.json", ".trace-mcp",
	".config/trace.json", ".config/trace-mcp.json", packageFile,
}

const (
	// The settings in packageFile are under packageKey.
	packageFile, packageKey = "package.json", "trace-mcp"
	// ProjectsKey holds, in the user's file, the section of each project by its root.
	ProjectsKey = "projects"
	// maxRepositoryFile is the size in bytes past which a repository's file is refused.
	maxRepositoryFile = 1 << 20
)

// An origin is where a value was given.
type origin struct {
	// name is a path, a variable or "flag", and empty for a default.
	name string
	node jsonc.Node
	// repository is set if the value came with the code.
	repository bool
}

func (o origin) String() string {
	if o.node.Exists() {
		return o.name + ":" + strconv.Itoa(o.node.Line())
	}
	return o.name
}

func (o origin) at(node jsonc.Node) origin { return origin{o.name, node, o.repository} }

func (c *Config) readFiles() {
	c.consult(c.UserFile())
	if user := c.read(c.UserFile()); user != nil && user.Get().Exists() {
		c.Files = append(c.Files, user.Path)
		from := origin{name: user.Path, node: user.Get()}
		c.merge(from, true)
		c.mergeSections(from.at(user.Get(ProjectsKey)))
	}
	if c.project == "" {
		return
	}
	c.consult(c.trustFile())
	var err error
	if c.Trusted, err = c.trusts(c.project); err != nil {
		c.Warnings = append(c.Warnings, err.Error()+"; no project is trusted")
	}
	if path, settings := c.repositoryFile(); settings.Exists() {
		c.Files = append(c.Files, path)
		c.merge(origin{name: path, node: settings, repository: true}, false)
	}
}

// read returns a file, or nil after it has recorded why it cannot.
func (c *Config) read(path string) *jsonc.File {
	if path == "" {
		return nil
	}
	file, err := jsonc.Read(path)
	if err != nil {
		c.errs = append(c.errs, err)
	}
	return file
}

// mergeSections merges the section of the project, and under it that of a linked worktree's main checkout.
func (c *Config) mergeSections(sections origin) {
	if c.project == "" || sections.node.IsNull() {
		return
	}
	if !sections.node.IsObject() {
		c.errs = append(c.errs, fmt.Errorf("%s: %s must be an object whose keys are the roots of projects", sections, ProjectsKey))
		return
	}
	for _, root := range []string{MainCheckout(c.project), c.project} {
		if key, ok := c.sectionOf(sections.node, root); ok {
			c.merge(sections.at(sections.node.Get(key)), false)
		}
	}
}

// sectionOf returns the key that names root, be it by way of a link, with a ~ or in another case.
func (s *Settings) sectionOf(sections jsonc.Node, root string) (key string, ok bool) {
	folder, err := os.Stat(root)
	if err != nil {
		return "", false
	}
	if sections.Get(root).Exists() {
		return root, true
	}
	for key := range sections.Members() {
		if path := s.ExpandHome(key); filepath.IsAbs(path) && sameFile(folder, path) {
			return key, true
		}
	}
	return "", false
}

// repositoryFile returns the path of the repository's file and the settings in it, if it has one.
func (c *Config) repositoryFile() (string, jsonc.Node) {
	for _, name := range repositoryFiles {
		path := filepath.Join(c.project, name)
		info := c.consult(path)
		if info == nil || sameFile(info, c.UserFile()) {
			continue
		}
		var within []string
		if name == packageFile { // Whatever is wrong with it is not ours to tell, unless it has our key.
			if raw, _ := jsonc.ReadBytes(path); !bytes.Contains(bytes.ReplaceAll(raw, []byte{0}, nil), []byte(`"`+packageKey+`"`)) {
				break
			}
			within = []string{packageKey}
		}
		if !c.Trusted && !c.inProject(path) {
			c.warn(origin{name: path}, "it links to a file outside the project, and is ignored until you run `trace trust`")
		} else if info.Size() > maxRepositoryFile {
			c.errs = append(c.errs, fmt.Errorf("%s is larger than %d MB", path, maxRepositoryFile>>20))
		} else if file := c.read(path); file != nil {
			return path, file.Get(within...)
		}
		break
	}
	return "", jsonc.Node{}
}

// merge lays the settings of an object over those that were read before.
func (c *Config) merge(from origin, hasProjects bool) {
	layer := map[string]any{}
	c.collect(layer, c.root, "", from, hasProjects)
	if err := c.layers.MergeConfigMap(layer); err != nil {
		c.errs = append(c.errs, err)
	}
}

// collect adds to layer the settings of one section.
func (c *Config) collect(layer map[string]any, section *field, key string, from origin, hasProjects bool) {
	if !from.node.IsObject() && !from.node.IsNull() {
		what := key
		if key == "" {
			what = "the settings"
		}
		c.errs = append(c.errs, fmt.Errorf("%s: %s must be an object, in braces", from, what))
		return
	}
	for name, node := range from.node.Members() {
		at := from.at(node)
		switch f := section.member(name); {
		case hasProjects && name == ProjectsKey:
		case f == nil && node.IsObject() && isUnusedSection(join(key, name)):
			c.collect(layer, &field{}, join(key, name), at, false)
		case f == nil:
			c.unknown(at, key, section, name)
		case f.isSection():
			c.collect(layer, f, f.key, at, false)
		default:
			var value any
			if err := node.Decode(&value); err != nil {
				c.errs = append(c.errs, fmt.Errorf("%s: %s must be %s: %w", at, f.key, f.allowed(), err))
			} else if e := c.restrict(f, c.accept(f, value, at)); e != nil {
				layer[f.key] = e
			}
		}
	}
}
