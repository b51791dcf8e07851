package search

import (
	"slices"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// A Meaning yields, for the other packages of this module, how near the declarations of a file are to a query:
// above 0 for those nearer than the project's average, and 1 for its nearest. Declaration 0 is the file itself.
type Meaning func(file *link.Unit, yield func(id facts.DeclID, nearness float64))

// What the square of a nearness adds to a score, for each unit of the clues' weight. docs/ai.md tells how these were chosen.
const (
	declMeaning = 0.15 // that of the declaration
	fileMeaning = 0.15 // that of its file
	bestMeaning = 0.8  // the mean of the three nearest declarations in its file
	// aloneMeaning replaces declMeaning where there are no words to tell the declarations of a file apart.
	aloneMeaning = 1
)

// addMeaning raises the sums of a file's declarations, and returns what the file as a whole gains.
func (s *scorer) addMeaning(m *match) (file float64) {
	var best [3]float64
	own := declMeaning
	if len(s.clues) == 0 {
		own = aloneMeaning
	}
	s.meaning(m.Unit, func(id facts.DeclID, nearness float64) {
		gain := s.meaningWeight * nearness * nearness
		if id == 0 {
			file = fileMeaning * gain
			return
		}
		if gain > best[0] {
			best[0] = gain
			slices.Sort(best[:])
		}
		if s.sums[id].score == 0 {
			s.scored = append(s.scored, candidate{id: id})
		}
		s.sums[id].score += own * gain
	})
	return file + bestMeaning*(best[0]+best[1]+best[2])/3
}
