package telemetry

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
)

// A Head is a point in the chain: an event's number, and the hash of all events up to it.
type Head struct {
	Seq  int64
	Hash [sha256.Size]byte
}

// String returns "number:hash", as [ParseHead] takes it.
func (h Head) String() string { return fmt.Sprintf("%d:%x", h.Seq, h.Hash) }

// MarshalText implements encoding.TextMarshaler.
func (h Head) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// ParseHead is the inverse of [Head.String].
func ParseHead(text string) (Head, error) {
	number, digits, _ := strings.Cut(text, ":")
	seq, badSeq := strconv.ParseUint(number, 10, 63)
	hash, badHash := hex.DecodeString(digits)
	if badSeq != nil || badHash != nil || len(hash) != sha256.Size {
		return Head{}, fmt.Errorf("%q is not a head: that is a number, a colon and 64 hexadecimal digits", text)
	}
	return Head{Seq: int64(seq), Hash: [sha256.Size]byte(hash)}, nil
}

func readHead(tx *db.Tx) (head Head) {
	var hash []byte
	tx.Get("SELECT seq, hash FROM head").Scan(&head.Seq, &hash)
	copy(head.Hash[:], hash)
	return head
}

// A record is an event as it is stored. trace and span are the numbers of the events that opened them.
type record struct {
	seq, trace, span int64
	depth            int
	at               time.Time
	duration         time.Duration
	kind             Kind
	id, body         string
	hash             []byte
}

const recordColumns = "seq, trace, span, depth, at, duration, kind, id, hash, body"

func scanRecord(row db.Row) (r record) {
	row.Scan(&r.seq, &r.trace, &r.span, &r.depth, &r.at, &r.duration, (*string)(&r.kind), &r.id, &r.hash, &r.body)
	return r
}

// hashAfter returns the link that follows previous. It is part of the file's format.
func (r record) hashAfter(previous [sha256.Size]byte) [sha256.Size]byte {
	input := append(make([]byte, 0, 512), previous[:]...)
	for _, number := range [...]int64{r.seq, r.trace, r.span, int64(r.depth), r.at.UnixMicro(), r.duration.Microseconds()} {
		input = binary.BigEndian.AppendUint64(input, uint64(number))
	}
	for _, text := range [...]string{string(r.kind), r.id, r.body} {
		input = append(binary.BigEndian.AppendUint64(input, uint64(len(text))), text...)
	}
	return sha256.Sum256(input)
}

func (r record) event(spanID string, data Data) Event {
	return Event{ID: r.id, Kind: r.kind, SpanID: spanID, Depth: r.depth, Time: r.at, From: r.at.Add(-r.duration), To: r.at, Data: data}
}
