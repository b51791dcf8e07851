package service

import (
	"context"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/service/contract"
)

// A Contract is one that was found in a project.
type Contract struct {
	*contract.Contract
	// File is its path, like that of a [Place].
	File string

	home *home
	// holder is the service in whose folder it lies, or that it was declared for.
	holder     *Service
	isDeclared bool
	// parts has its own path, and those that it refers to. It is empty for a schema in code.
	parts []string
}

func (c *Contract) placeOf(op contract.Operation) Place { return Place{c.File, op.Line} }

func (s *Service) serve(c *Contract) {
	if !slices.Contains(s.Contracts, c) {
		s.Contracts = append(s.Contracts, c)
	}
}

func (b *builder) readContracts(ctx context.Context) error {
	var found []*Contract
	for _, h := range b.homes {
		found = append(found, b.candidates(h)...)
	}
	readings := make([]*reading, len(found))
	if err := derive.InParallel(ctx, len(found), func(i int) { readings[i] = readContract(found[i].home, found[i].parts[0]) }); err != nil {
		return err
	}
	for i, c := range found {
		r, file := readings[i], c.parts[0]
		for _, p := range r.problems {
			p.Path = c.home.path(p.Path)
			b.Problems = append(b.Problems, p)
		}
		if c.Contract, c.File, c.parts = r.contract, c.home.path(file), slices.Sorted(maps.Keys(r.sums)); c.Contract != nil {
			b.contracts = append(b.contracts, c)
		} else if c.isDeclared && len(r.problems) == 0 {
			b.Problems = append(b.Problems, contract.Problem{Path: c.File, Line: 1, Message: "it was added as a contract, and declares none"})
		}
	}
	return nil
}

// candidates returns the files of a home that may be contracts, still unread.
func (b *builder) candidates(h *home) (found []*Contract) {
	declared := map[string]bool{}
	for _, s := range b.Services {
		for _, file := range s.declared {
			if s.home == h {
				declared[file], found = true, append(found, &Contract{home: h, holder: s, isDeclared: true, parts: []string{file}})
			}
		}
	}
	isWanted := func(file string) bool {
		return contract.TypeOf(file, false) != "" && IsProduct(file) || h == b.project && contract.TypeOf(file, true) != "" &&
			slices.ContainsFunc(b.options.ContractGlobs, func(glob string) bool { return doublestar.MatchUnvalidated(path.Clean(glob), file) })
	}
	for _, file := range h.Checkout().Paths {
		if !declared[file] && isWanted(file) && b.ownerOf(h, file) != nil {
			found = append(found, &Contract{home: h, holder: b.ownerOf(h, file), parts: []string{file}})
		}
	}
	for _, skip := range h.Checkout().Skipped {
		if !skip.Folder && !declared[skip.Path] && isWanted(skip.Path) && strings.HasPrefix(skip.Reason, "larger than") {
			found = append(found, &Contract{home: h, parts: []string{skip.Path}})
		}
	}
	return found
}

// A reading is what came of one file, with the hash of each text that went into it.
type reading struct {
	contract *contract.Contract
	problems []contract.Problem
	sums     map[string]uint64
	size     int
}

// readings keeps those of late, since parsing a large contract takes longer than all else that an edit causes.
var readings struct {
	sync.Mutex
	byPath map[[2]string]*reading
	size   int
}

// maxReadings bounds the bytes of text that readings stands for.
const maxReadings = 32 << 20

func readContract(h *home, file string) *reading {
	checkout := h.Checkout()
	key := [2]string{checkout.Root, file}
	r := &reading{sums: map[string]uint64{}}
	read := func(file string) ([]byte, error) {
		text, err := checkout.Read(file)
		if skip, ok := checkout.SkipOf(file); ok {
			err = errors.New("it is not indexed: " + skip.Reason)
		}
		r.sums[file], r.size = xxhash.Sum64(text), r.size+len(text)
		return text, err
	}
	readings.Lock()
	known := readings.byPath[key]
	readings.Unlock()
	if known != nil && known.contract != nil {
		for part := range known.sums {
			_, _ = read(part) // One that is missing has the hash of no text.
		}
		if maps.Equal(known.sums, r.sums) {
			return known
		}
		*r = reading{sums: map[string]uint64{}}
	}
	r.contract, r.problems = contract.Read(file, read)
	readings.Lock()
	defer readings.Unlock()
	if readings.size += r.size; readings.byPath == nil || readings.size > maxReadings {
		readings.byPath, readings.size = map[[2]string]*reading{}, r.size
	}
	readings.byPath[key] = r
	return r
}

// ofType returns the contracts of a type.
func (b *builder) ofType(t contract.Type) []*Contract {
	return slices.DeleteFunc(slices.Clone(b.contracts), func(c *Contract) bool { return c.Type != t })
}

// isShared reports whether a contract lies apart from the code of any service.
func (c *Contract) isShared() bool {
	return !c.isDeclared && (c.holder.Origin == AtRoot || c.holder.Files == 0)
}

// likelyServer returns the service that a contract is of, going by its place and its names alone.
func (b *builder) likelyServer(c *Contract) *Service {
	if c.isShared() {
		for _, hint := range []string{c.Path, c.Title} {
			if s := b.mentioned(hint); s != nil && s.Files > 0 {
				return s
			}
		}
	}
	return c.holder
}
