package service

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/service/contract"
)

// A folder is one of a home.
type folder struct {
	home *home
	path string
}

// maxDepth is how far down a subproject is looked for: "group/service".
const maxDepth = 2

// discover finds the services. What the user has added comes first, then what Compose files say, then the workspace.
func (b *builder) discover(context.Context) error {
	b.named, b.owners = map[string]*Service{}, map[folder]*Service{}
	b.homes = []*home{b.project}
	for _, sub := range b.options.Added {
		at := folder{b.project, sub.Folder}
		if sub.Snapshot != nil {
			at = folder{&home{sub.Snapshot, sub.Snapshot.Checkout().Root}, "."}
			b.homes = append(b.homes, at.home)
		}
		s := b.owners[at]
		if s == nil {
			s = b.add(sub.Name, Added, at)
		}
		for _, file := range sub.Contracts {
			s.declared = append(s.declared, path.Join(at.path, file))
		}
	}
	if !b.options.NoDiscovery {
		marked := markedFolders(b.project.Checkout())
		if !b.options.NoCompose {
			b.addComposed(marked)
		}
		b.addWorkspace(marked)
	}
	if root := (folder{b.project, "."}); b.owners[root] == nil {
		b.add(filepath.Base(b.project.Checkout().Root), AtRoot, root)
	}
	b.Services = slices.DeleteFunc(b.Services, b.isRemoved)
	maps.DeleteFunc(b.named, func(_ string, s *Service) bool { return b.isRemoved(s) })
	slices.SortFunc(b.Services, func(x, y *Service) int { return cmp.Compare(x.Name, y.Name) })
	return nil
}

// survey gives the services their files, and indexes their names.
func (b *builder) survey() {
	for _, h := range b.homes {
		b.assignFiles(h)
	}
	b.stems = map[string][]*Service{}
	for _, s := range b.Services {
		if b.stems[stem(s.Name)] = append(b.stems[stem(s.Name)], s); s.Files > 0 {
			b.withCode++
		}
	}
	b.addShortNames()
}

func (b *builder) isRemoved(s *Service) bool {
	return s.Origin != Added && slices.Contains(b.options.Removed, s.Name)
}

// add makes a service under a name that no other has. at is zero for one without code.
func (b *builder) add(name string, origin Origin, at folder) *Service {
	s := &Service{Name: name, Origin: origin, home: cmp.Or(at.home, b.project), addresses: map[string]string{}}
	for n := 2; b.named[s.Name] != nil; n++ {
		if s.Name = name + "-" + strconv.Itoa(n); n == 2 && strings.Contains(at.path, "/") {
			s.Name = at.path
		}
	}
	b.named[s.Name], b.Services = s, append(b.Services, s)
	b.settle(s, at)
	return s
}

func (b *builder) settle(s *Service, at folder) {
	if at.home == nil {
		return
	}
	if s.home, s.folder, s.Path, s.runs = at.home, at.path, at.home.path(at.path), b.owners[at]; s.runs == nil {
		b.owners[at] = s
	}
}

// ownerOf returns the service of the innermost folder around a file, or nil if that was removed.
func (b *builder) ownerOf(h *home, file string) *Service {
	for {
		if file = path.Dir(file); b.owners[folder{h, file}] != nil || file == "." {
			break
		}
	}
	if s := b.owners[folder{h, file}]; s != nil && !b.isRemoved(s) {
		return s
	}
	return nil
}

func (b *builder) assignFiles(h *home) {
	counts := map[*Service]map[string]int{}
	for file := range h.Files() {
		s := b.ownerOf(h, file.Path())
		if s == nil || !isCode(file) {
			continue
		}
		if counts[s] == nil {
			counts[s] = map[string]int{}
		}
		language := file.Language()
		s.files, s.Files = append(s.files, file), s.Files+1
		if !isGenerated(file) && file.Dialect() != "h" { // A header may be C or C++.
			counts[s][language]++
		}
		if s.Language == "" || counts[s][language] > counts[s][s.Language] {
			s.Language = language
		}
	}
}

// isCode tells the source of a program from its documents, settings and scripts.
func isCode(file graph.Symbol) bool {
	switch file.Dialect() {
	case "markdown", "yaml", "toml", "css", "html", "dockerfile", "make", "cmake", "bash", "powershell", "hcl", "sql", "protobuf", "graphql", "prisma", "groovy":
		return false
	}
	return true
}

func isMarker(name string) bool {
	extension := path.Ext(name)
	return files.IsProjectMarker(name) && name != "tsconfig.json" && name != "CMakeLists.txt" || extension == ".csproj" || extension == ".sln" || extension == ".slnx" || name == "Dockerfile"
}

func hasMarker(c graph.Checkout) bool {
	return slices.ContainsFunc(c.Paths, func(file string) bool { return !strings.Contains(file, "/") && isMarker(file) })
}

// markedFolders returns, sorted, those below the root that hold a manifest or a Dockerfile, and are no part of tests or documents.
func markedFolders(c graph.Checkout) (marked []string) {
	for _, file := range c.Paths {
		if dir, name := path.Split(file); dir != "" && isMarker(name) && IsProduct(file) {
			marked = append(marked, path.Clean(dir))
		}
	}
	slices.Sort(marked)
	return slices.Compact(marked)
}

// IsProduct reports whether a file is outside tests, documents and examples.
func IsProduct(file string) bool {
	for name := range strings.SplitSeq(path.Dir(file), "/") {
		if name != "." && strings.HasPrefix(name, ".") || name == "docs" || name == "examples" || name == "fixtures" {
			return false
		}
	}
	return !graph.IsTestPath(path.Dir(file) + "/file")
}

// addWorkspace adds the marked folders near the root that hold code and overlap no service, if with the others they make two.
func (b *builder) addWorkspace(marked []string) {
	var found []string
	isInside := func(inner, outer string) bool { return strings.HasPrefix(inner+"/", outer+"/") }
	for _, dir := range marked {
		if depthOf(dir) > maxDepth || !b.holdsCode(dir) || slices.ContainsFunc(found, func(outer string) bool { return isInside(dir, outer) }) {
			continue
		}
		if !slices.ContainsFunc(b.Services, func(s *Service) bool {
			return s.home == b.project && (isInside(dir, s.folder) || isInside(s.folder, dir))
		}) {
			found = append(found, dir)
		}
	}
	if len(found)+len(b.owners) < 2 && !hasMarker(b.project.Checkout()) {
		return
	}
	for _, dir := range found {
		b.add(path.Base(dir), FromWorkspace, folder{b.project, dir})
	}
}

// depthOf counts the levels of a folder, but for a first one that only holds all the code.
func depthOf(dir string) int {
	if first, rest, ok := strings.Cut(dir, "/"); ok && (first == "src" || first == "services" || first == "apps") {
		dir = rest
	}
	return strings.Count(dir, "/") + 1
}

func (b *builder) holdsCode(dir string) bool {
	return slices.ContainsFunc(b.project.Checkout().Below(dir), func(file string) bool {
		source, ok := b.project.File(file)
		return ok && isCode(source) || contract.TypeOf(file, false) != ""
	})
}
