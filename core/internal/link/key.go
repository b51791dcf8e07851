package link

import (
	"math/bits"

	"github.com/trace/trace/core/internal/facts"
)

// A Key identifies a symbol by its module and qualified name, and so survives
// edits. Declarations that are one symbol share it: overloads, build variants,
// merged interfaces, the assignments of one attribute.
//
// Its two lowest bits tell the three kinds of key apart.
type Key uint64

const (
	keyKindMask = 3
	externalBit = 1
	openBit     = 2
)

// ModuleKey returns the key of a module, which is also that of each of its files.
func ModuleKey(module string) Key { return Key(facts.Hash(module)) &^ keyKindMask }

// ExternalKey returns the key of a dotted name outside the project.
func ExternalKey(name string) Key { return ModuleKey(name) | externalBit }

// OpenKey returns the key under which the unresolved uses of a name are kept.
func OpenKey(name string) Key { return ModuleKey(name) | openBit }

// IsExternal reports whether k is an ExternalKey.
func (k Key) IsExternal() bool { return k&keyKindMask == externalBit }

// IsOpen reports whether k is an OpenKey.
func (k Key) IsOpen() bool { return k&keyKindMask == openBit }

// member returns the key of the member of k whose name has that hash.
func (k Key) member(name uint64) Key { return Key(mix(uint64(k), name)) &^ keyKindMask }

// Member returns the key of the member of k that has a name.
func (k Key) Member(name string) Key { return k.member(facts.Hash(name)) }

// mix folds b into the hash a. It is not commutative.
func mix(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a^0x9e3779b97f4a7c15, bits.RotateLeft64(b, 23)^0xd1b54a32d192ed03)
	return hi ^ lo
}

// A readKey is a Key cut short. Two keys that collide cost a needless relink, never a missed one.
type readKey uint32

func (k Key) read() readKey { return readKey(k >> 32) }

// An offer digests all that other files can learn from the declarations of one key in one file.
type offer struct {
	key    readKey
	digest [2]uint32
}
