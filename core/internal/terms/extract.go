package terms

import (
	"encoding/binary"
	"math"
	"unsafe"

	"github.com/trace/trace/core/internal/facts"
)

// An Extractor keeps its buffers, and the words that it has stemmed, from file to
// file. They never change what it returns. It serves one goroutine.
type Extractor struct {
	lexicon  lexicon
	spans    []span
	tallies  []tally // in the order of first use in this file
	postings []posting
	decl     facts.DeclID
}

// A tally is the entry of one term while it is being made.
type tally struct {
	word uint32 // in the lexicon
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
	return &facts.Terms{Buckets: buckets, Entries: entries, Lengths: lengths, Sum: facts.Hash(text)}
}

func (x *Extractor) addNames(file *facts.File) {
	d := &file.Decls[x.decl]
	for _, word := range x.lexicon.name(file.Names.Get(d.Name)) {
		x.add(word, InName)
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

// addText adds the words of a text and returns how many they are.
func (x *Extractor) addText(text string, use Use) (count int) {
	for i := 0; i < len(text); i++ {
		if !isWordByte[text[i]] {
			continue
		}
		start := i
		for i < len(text) && isWordByte[text[i]] {
			i++
		}
		if i-start == 1 {
			continue
		}
		for _, word := range x.lexicon.token(text[start:i]) {
			x.add(word, use)
			count++
		}
	}
	return count
}

func (x *Extractor) add(word uint32, use Use) {
	at := &x.lexicon.words[word].tally
	if int(*at) >= len(x.tallies) || x.tallies[*at].word != word {
		*at = uint32(len(x.tallies))
		x.tallies = append(x.tallies, tally{word: word})
	}
	t := &x.tallies[*at]
	if t.size == 0 || t.decl != x.decl {
		step := uint32(x.decl - t.decl)
		t.decl, t.last = x.decl, uint32(len(x.postings))
		t.size += uvarintSize(step) + 1
		x.postings = append(x.postings, posting{tally: *at, step: step})
	}
	p := &x.postings[t.last]
	p.use = p.use.plus(use)
}

// termsPerBucket trades the length of a probe against the size of the index.
const termsPerBucket = 4

func (x *Extractor) encode() (buckets []uint32, data []byte) {
	buckets = make([]uint32, (len(x.tallies)+termsPerBucket-1)/termsPerBucket)
	for _, t := range x.tallies {
		buckets[bucket(x.lexicon.words[t.word].term, len(buckets))] += termSize + uvarintSize(t.size) + t.size
	}
	var total uint32
	for b, size := range buckets {
		buckets[b], total = total, total+size
	}
	data = make([]byte, total)
	for i := range x.tallies {
		t := &x.tallies[i]
		term := x.lexicon.words[t.word].term
		end := &buckets[bucket(term, len(buckets))]
		binary.LittleEndian.PutUint32(data[*end:], uint32(term))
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
