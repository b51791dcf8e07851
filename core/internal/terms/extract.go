package terms

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/trace/trace/core/internal/facts"
)

// An Extractor keeps its buffers, and the words that it has stemmed, from file to
// file. They never change what it returns. It serves one goroutine.
type Extractor struct {
	lexicon  lexicon
	spans    []span
	tallies  []tally  // in the order of first use in this file
	slots    []uint32 // open addressing by term: one more than an index into tallies
	postings []posting
	decl     facts.DeclID
}

// A tally is the entry of one term while it is being made.
type tally struct {
	term Term
	last uint32 // its latest posting
	decl facts.DeclID
	size uint32 // of its postings in bytes; then where the next one goes
}

type posting struct {
	tally, step uint32
	use         Use
}

// Extract returns the terms of a file whose declarations and names are complete.
func (x *Extractor) Extract(source []byte, file *facts.File) *facts.Terms {
	x.lexicon.trim()
	x.spans = divide(source, file, x.spans[:0])
	x.tallies, x.postings = x.tallies[:0], x.postings[:0]
	x.makeSlots(min(len(source)/8, 1<<12) + 64)
	lengths := make([]uint16, len(file.Decls))
	text, spans := unsafe.String(unsafe.SliceData(source), len(source)), x.spans
	for i := range file.Decls {
		x.decl = facts.DeclID(i)
		if file.IsSymbol(x.decl) {
			x.addNames(file)
		}
		if len(spans) == 0 || spans[0].decl != x.decl {
			continue
		}
		head, length := headEnd(source[:spans[0].end], &file.Decls[i]), 0
		for ; len(spans) > 0 && spans[0].decl == x.decl; spans = spans[1:] {
			s := spans[0]
			split := min(max(head, s.start), s.end)
			length += x.addText(text[s.start:split], inHead) + x.addText(text[split:s.end], inBody)
		}
		lengths[i] = uint16(min(length, math.MaxUint16))
	}
	buckets, entries := x.encode()
	return &facts.Terms{Buckets: buckets, Entries: entries, Lengths: lengths}
}

// addNames adds the declaration's name: the whole, its words, and each two neighbours
// joined, so that "websocket" finds WebSocketReader. A member also gets the words of its type.
func (x *Extractor) addNames(file *facts.File) {
	d := &file.Decls[x.decl]
	name := file.Names.Get(d.Name)
	x.add(Name(name), InName)
	x.addText(name, InName)
	words := appendSplit(make([]string, 0, 8), name)
	for i := 1; i < len(words); i++ {
		x.addText(words[i-1]+words[i], InName)
	}
	owner := d.Owner
	if owner == 0 && file.Decls[d.Parent].Kind.IsType() {
		owner = file.Decls[d.Parent].Name
	}
	x.addText(file.Names.Get(owner), InOwner)
}

var isWordByte = func() (is [256]bool) {
	for b := range is {
		is[b] = b >= 0x80 || b >= '0' && b <= '9' || b|0x20 >= 'a' && b|0x20 <= 'z'
	}
	return is
}()

// addText adds the words of a text, and the identifiers that have several. It returns the number of words.
func (x *Extractor) addText(text string, use Use) (count int) {
	for i := 0; i < len(text); i++ {
		if !isWordByte[text[i]] {
			continue
		}
		first, tokens, before := i, 0, count
		for ; i < len(text) && isWordByte[text[i]]; tokens++ {
			start := i
			for i < len(text) && isWordByte[text[i]] {
				i++
			}
			if i-start > 1 {
				for _, term := range x.lexicon.token(text[start:i]) {
					x.add(term, use)
					count++
				}
			}
			for i < len(text) && text[i] == '_' {
				i++
			}
		}
		if tokens > 1 || count-before > 1 {
			x.add(Name(text[first:i]), use)
		}
	}
	return count
}

// slot returns where the number of a term's tally is kept.
func (x *Extractor) slot(term Term) *uint32 {
	mask := len(x.slots) - 1
	for i := int(term>>1) & mask; ; i = (i + 1) & mask {
		if at := x.slots[i]; at == 0 || x.tallies[at-1].term == term {
			return &x.slots[i]
		}
	}
}

// makeSlots gives the tallies at least that many slots.
func (x *Extractor) makeSlots(count int) {
	count = 1 << bits.Len(uint(count))
	x.slots = slices.Grow(x.slots[:0], count)[:count]
	clear(x.slots)
	for i, t := range x.tallies {
		*x.slot(t.term) = uint32(i + 1)
	}
}

func (x *Extractor) add(term Term, use Use) {
	slot := x.slot(term)
	at := *slot
	if at == 0 {
		x.tallies = append(x.tallies, tally{term: term})
		at = uint32(len(x.tallies))
		if *slot = at; len(x.tallies) > len(x.slots)/2 {
			x.makeSlots(len(x.slots))
		}
	}
	t := &x.tallies[at-1]
	if t.size == 0 || t.decl != x.decl {
		step := uint32(x.decl - t.decl)
		t.decl, t.last = x.decl, uint32(len(x.postings))
		t.size += uvarintSize(step) + 1
		x.postings = append(x.postings, posting{tally: at - 1, step: step})
	}
	p := &x.postings[t.last]
	p.use = p.use.plus(use)
}

// termsPerBucket trades the length of a probe against the size of the index.
const termsPerBucket = 4

func (x *Extractor) encode() (buckets []uint32, data []byte) {
	buckets = make([]uint32, (len(x.tallies)+termsPerBucket-1)/termsPerBucket)
	for _, t := range x.tallies {
		buckets[bucket(t.term, len(buckets))] += termSize + uvarintSize(t.size) + t.size
	}
	var total uint32
	for b, size := range buckets {
		buckets[b], total = total, total+size
	}
	data = make([]byte, total)
	for i := range x.tallies {
		t := &x.tallies[i]
		end := &buckets[bucket(t.term, len(buckets))]
		binary.LittleEndian.PutUint32(data[*end:], uint32(t.term))
		first := *end + termSize + uint32(binary.PutUvarint(data[*end+termSize:], uint64(t.size)))
		*end, t.size = first+t.size, first
	}
	for _, p := range x.postings {
		next := &x.tallies[p.tally].size
		*next += uint32(binary.PutUvarint(data[*next:], uint64(p.step)))
		data[*next] = byte(p.use)
		*next++
	}
	return buckets, data
}
