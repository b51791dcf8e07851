package service

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/git"
	"github.com/trace/trace/core/service/contract"
)

// A Version is a state of a contract, and how it differs from the one before.
type Version struct {
	File string
	// Commit is empty for what is not committed.
	Commit, Subject string
	Time            time.Time
	// Label is the version that the contract states.
	Label string
	// IsFirst is set for the oldest that git has at this path, which has no Changes.
	IsFirst bool
	Changes []contract.Change
	// Problem is set if this version is broken. The next is then compared with the one before it.
	Problem *contract.Problem
}

// Versions returns up to limit of the latest, from the first parents of the commit that is checked out.
// Where the contract is shared, the changes to the operations of other services are left out.
func (s *Service) Versions(ctx context.Context, c *Contract, limit int) ([]Version, error) {
	if len(c.parts) == 0 {
		return nil, errors.New("it is a string in the code")
	}
	root := c.home.Checkout().Root
	top := c.repository()
	from := func(file string) string {
		relative, _ := filepath.Rel(top, filepath.Join(root, file)) // Both are absolute.
		return filepath.ToSlash(relative)
	}
	var paths []string
	for _, part := range c.parts {
		if filepath.IsLocal(from(part)) {
			paths = append(paths, from(part))
		}
	}
	commits, err := git.Touching(ctx, top, limit+1, paths...)
	if err != nil {
		return nil, err
	}
	objects := &git.Objects{Folder: top}
	defer objects.Stop()
	var (
		versions []Version
		before   *contract.Contract
	)
	add := func(v Version, now *contract.Contract) {
		if v.File, v.IsFirst = c.File, before == nil && v.Problem == nil; now != nil {
			v.Label = now.Version
		}
		if before != nil && v.Problem == nil {
			v.Changes = contract.Compare(s.ownPart(before), s.ownPart(now))
		}
		if v.Commit != "" || v.IsFirst || len(v.Changes) > 0 {
			versions = append(versions, v)
		}
		if v.Problem == nil {
			before = now
		}
	}
	for _, commit := range slices.Backward(commits) {
		past, problems := contract.Read(c.Path, func(file string) ([]byte, error) {
			if !slices.Contains(c.parts, file) && (contract.TypeOf(file, true) == "" || !fs.ValidPath(file) || isSkipped(c, file)) {
				return nil, fs.ErrNotExist
			}
			raw, err := objects.Read(commit.ID+":"+from(file), nil)
			return files.Decode(raw), err
		})
		v := Version{Commit: commit.ID, Subject: commit.Subject, Time: commit.Time}
		if past == nil && len(problems) > 0 {
			v.Problem = &problems[0]
		}
		add(v, past)
	}
	add(Version{}, c.Contract)
	slices.Reverse(versions)
	return versions[:min(len(versions), limit)], ctx.Err()
}

func isSkipped(c *Contract, file string) bool {
	_, skipped := c.home.Checkout().SkipOf(file)
	return skipped
}

// repository returns the top of the checkout that a contract lies in, which in a folder of repositories is below the root.
func (c *Contract) repository() string {
	folder := filepath.Join(c.home.Checkout().Root, path.Dir(c.Path))
	if repo, ok := git.Enclosing(folder); ok {
		return repo.Top
	}
	return folder
}

// ownPart returns a Protobuf contract with only the services that s serves, if it has others.
func (s *Service) ownPart(c *contract.Contract) *contract.Contract {
	if c == nil || c.Type != contract.GRPC {
		return c
	}
	part := *c
	part.Operations = slices.DeleteFunc(slices.Clone(c.Operations), func(op contract.Operation) bool { return !s.Serves(op) })
	if len(part.Operations) < len(c.Operations) {
		part.Shapes = nil
	}
	return &part
}

// Serves reports whether an operation of one of the service's contracts is its own. A Protobuf file may declare the services of many.
func (s *Service) Serves(op contract.Operation) bool {
	name, _, _ := strings.Cut(op.Path, "/")
	short := "." + dotted.Last(name) + "/"
	return op.Method != contract.RPC || slices.ContainsFunc(s.Endpoints, func(e *Endpoint) bool { return e.Protocol == GRPC && strings.Contains("."+e.Path, short) })
}
