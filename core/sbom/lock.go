package sbom

import (
	"cmp"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/redact"
)

// A lock is the graph of one lock file, whose reader chooses the ids.
type lock struct {
	checkout        graph.Checkout
	path, ecosystem string
	entries         map[string]*entry
	// wanted and wantedForDev have the ids that the project itself asks for.
	wanted, wantedForDev []string
	// err says why a manifest beside the file could not be read.
	err error
}

type entry struct {
	Package
	needs []string
}

func (l *lock) add(id, name, version string) *entry {
	l.entries[id] = &entry{Package: Package{Ecosystem: l.ecosystem, Name: name, Version: new(redact.Redactor).Text(version)}} // A version may be a URL.
	return l.entries[id]
}

func (l *lock) want(id string, dev bool) {
	if dev {
		l.wantedForDev = append(l.wantedForDev, id)
	} else {
		l.wanted = append(l.wanted, id)
	}
}

// first returns the first of some ids that the lock has, or "".
func (l *lock) first(ids ...string) string {
	if i := slices.IndexFunc(ids, func(id string) bool { return l.entries[id] != nil }); i >= 0 {
		return ids[i]
	}
	return ""
}

// manifest decodes the file of a name beside the lock file, if there is one.
func (l *lock) manifest(name string, decode func([]byte, any) error, into any) {
	if name = path.Join(path.Dir(l.path), name); !l.checkout.Has(name) {
		return
	}
	text, err := l.checkout.Read(name)
	if err == nil {
		err = decode(text, into)
	}
	if err != nil {
		l.err = fmt.Errorf("%s: %w", name, err)
	}
}

// manifests returns, relative to the lock file, those of a name that are beside it or below, and have no lock file of their own.
func (l *lock) manifests(name string) (found []string) {
	folder := path.Dir(l.path)
	for _, file := range l.checkout.Below(folder) {
		relative := strings.TrimPrefix(file, folder+"/")
		if path.Base(file) == name && (relative == name || isOfProject(relative) && !l.checkout.Has(path.Join(path.Dir(file), path.Base(l.path)))) {
			found = append(found, relative)
		}
	}
	return found
}

func (l *lock) reach(ids []string) map[string]bool {
	seen := map[string]bool{}
	for queue := slices.Clone(ids); len(queue) > 0; queue = queue[1:] {
		if e := l.entries[queue[0]]; e != nil && !seen[queue[0]] {
			seen[queue[0]], queue = true, append(queue, e.needs...)
		}
	}
	return seen
}

// packages works out what each entry is to the project. What nothing is known to need counts as needed in production.
func (l *lock) packages() (all []Package) {
	direct := map[string]bool{}
	for _, id := range slices.Concat(l.wanted, l.wantedForDev) {
		direct[id] = true
	}
	production, development := l.reach(l.wanted), l.reach(l.wantedForDev)
	for _, id := range slices.Sorted(maps.Keys(l.entries)) {
		e := l.entries[id]
		p := e.Package
		if p.Dev = p.Dev || development[id] && !production[id]; direct[id] {
			p.Relation = Direct
		} else if len(direct) > 0 {
			p.Relation = cmp.Or(p.Relation, Transitive)
		}
		for _, need := range e.needs {
			if other := l.entries[need]; other != nil {
				p.Needs = append(p.Needs, other.URL())
			}
		}
		if p.Name != "" {
			all = append(all, p)
		}
	}
	return all
}

// setDigest keeps a digest in hexadecimal, whose length tells its algorithm.
func (e *entry) setDigest(digest string) {
	raw, err := hex.DecodeString(digest)
	if algorithm := map[int]string{20: "SHA-1", 32: "SHA-256", 64: "SHA-512"}[len(raw)]; err == nil && algorithm != "" {
		e.Algorithm, e.Digest = algorithm, strings.ToLower(digest)
	}
}

// setIntegrity keeps the last digest of a list such as "sha1-… sha512-…".
func (e *entry) setIntegrity(integrity string) {
	raw, _ := base64.StdEncoding.DecodeString(integrity[strings.LastIndexByte(integrity, '-')+1:])
	e.setDigest(hex.EncodeToString(raw))
}

// keys returns those of all the maps, each map's in order.
func keys[V any](all ...map[string]V) (names []string) {
	for _, m := range all {
		names = append(names, slices.Sorted(maps.Keys(m))...)
	}
	return names
}

// licenseOf reads a name, or a list of names to choose from.
func licenseOf(declared any) string {
	switch declared := declared.(type) {
	case string:
		return declared
	case map[string]any:
		return licenseOf(declared["type"])
	case []any:
		var names []string
		for _, one := range declared {
			names = append(names, licenseOf(one))
		}
		return strings.Join(names, " OR ")
	}
	return ""
}
