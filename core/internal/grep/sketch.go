package grep

// A Sketch is a Bloom filter of the runs of three bytes in a text, whatever their case.
type Sketch []uint64

// A sketch takes a sixteenth of the size of its text, within these bounds.
const (
	minSketchWords = 16
	maxSketchWords = 1024
)

// NewSketch returns the sketch of a text.
func NewSketch(text []byte) Sketch {
	s := make(Sketch, min(max(len(text)/128, minSketchWords), maxSketchWords))
	var run uint32
	for _, b := range text {
		run = run<<8 | uint32(b)
		bit := s.bit(run)
		s[bit/64] |= 1 << (bit % 64)
	}
	return s
}

// bit returns the place of the last three bytes of run.
func (s Sketch) bit(run uint32) uint64 {
	const caseless = 0xdfdfdf
	return uint64(run&caseless*0x9e3779b1) * uint64(len(s)) >> (32 - 6)
}

func (s Sketch) mayHold(text string) bool {
	var run uint32
	for i := range len(text) {
		run = run<<8 | uint32(text[i])
		if bit := s.bit(run); i >= 2 && s[bit/64]&(1<<(bit%64)) == 0 {
			return false
		}
	}
	return true
}
