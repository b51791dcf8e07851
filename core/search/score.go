package search

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/terms"
)

// What a clue adds to a score, before it is multiplied by the clue's weight. Text adds at most 1
// for a declaration and 1 for its file. docs/search.md tells how these were chosen.
const (
	nameScore      = 0.7 // in the name of the declaration
	nameCoverScore = 0.6 // times the share of that name which clues make up
	ownerScore     = 0.3 // in the name of its type
	baseScore      = 0.8 // in the name of its file
	baseCoverScore = 1.2 // times the share of that name which clues make up
	folderScore    = 0.6 // elsewhere in its path
)

// How many uses in a body one use elsewhere is worth.
const (
	headUses = 1.5 // in a signature or its documentation
	nameUses = 3   // in a name, to the file
)

// sizeBonus favours large files, which hold more of what is asked about than BM25 allows them.
const sizeBonus = 0.03

// A curve is BM25's: it rises from 0 towards 1 with the count of a term, more slowly in a long text.
type curve struct{ k, b float64 }

var declCurve, fileCurve = curve{1.2, 0.4}, curve{6, 0.5}

func (c curve) at(count, relativeLength float64) float64 {
	return count / (count + c.k*(1-c.b+c.b*relativeLength))
}

// A match is a file that has some of the clues, in its text or its path.
type match struct {
	*document
	found []found
}

type found struct {
	clue     int
	postings terms.Postings
}

// A scorer rates declarations by BM25 over their own text, plus BM25 over their file's.
type scorer struct {
	clues   []clue // weighted by rarity
	matches []match
	// meanFile and meanPart are the mean lengths of a file and of a declaration, in words.
	meanFile, meanPart float64
	// everything asks for all symbols, and level for tests and examples nearly as much as for other code.
	everything, level bool
	// meaning may be nil. It counts for as much as all the clues, whose weight is meaningWeight.
	meaning       Meaning
	meaningWeight float64

	sums   []sum // by declaration; all zero between files
	scored []candidate
}

type sum struct {
	score   float64
	named   float64 // the weight of the clues that are in its name
	letters int     // and their length
}

// maxRespelt bounds the unknown words of one question that are taken for typos.
const maxRespelt = 3

func (r *run) newScorer() *scorer {
	s := &scorer{clues: cluesOf(r.Query), everything: strings.TrimSpace(r.Text) == "*", meaning: r.Meaning}
	s.level = slices.ContainsFunc(s.clues, func(c clue) bool { return slices.Contains(asideWords, c.word) })
	if r.OnlyMeaning {
		s.clues = nil
	}
	files, parts := s.gather(r)
	respelt, tried := false, 0
	for i, c := range s.clues {
		if r.NoTypos || files[i] > 0 || len(c.word) < 5 || c.weight < 1 || tried == maxRespelt {
			continue
		}
		tried++
		if term, ok := r.respell(c.word); ok && !slices.ContainsFunc(s.clues, func(c clue) bool { return c.term == term }) {
			s.clues[i].term, s.clues[i].weight, respelt = term, respeltWeight, true
		}
	}
	if respelt {
		files, parts = s.gather(r)
	}
	var allFiles, allParts, allWords int
	for d := range r.documents {
		allFiles, allParts, allWords = allFiles+1, allParts+d.parts, allWords+d.words
	}
	s.meanFile, s.meanPart = float64(allWords+1)/float64(allFiles+1), float64(allWords+1)/float64(allParts+1)
	for i := range s.clues {
		s.clues[i].weight *= (rarity(files[i], allFiles) + rarity(parts[i], allParts)) / 2
		if s.clues[i].word != "" {
			s.meaningWeight += s.clues[i].weight
		}
	}
	s.meaningWeight = cmp.Or(s.meaningWeight, 1)
	return s
}

func rarity(some, all int) float64 {
	return math.Log1p((float64(max(all-some, 0)) + 0.5) / (float64(some) + 0.5))
}

// gather finds the matches, and counts the files and, roughly, the declarations that have each clue.
func (s *scorer) gather(r *run) (files, parts []int) {
	files, parts, s.matches = make([]int, len(s.clues)), make([]int, len(s.clues)), s.matches[:0]
	var all []found
	for d := range r.documents {
		if cap(all)-len(all) < len(s.clues) {
			all = make([]found, 0, 16*maxClues)
		}
		start := len(all)
		for i, c := range s.clues {
			if postings := terms.Find(d.index, c.term); len(postings) > 0 || d.hasInPath(c.term) {
				all = append(all, found{i, postings})
				files[i]++
				parts[i] += max(len(postings)/2, 1)
			}
		}
		if len(all) > start || s.everything || s.meaning != nil {
			s.matches = append(s.matches, match{d, all[start:]})
		}
	}
	return files, parts
}

// candidates scores the declarations of a file. The result lasts until the next call.
func (s *scorer) candidates(m *match) []candidate {
	decls := m.Facts.Decls
	if len(s.sums) < len(decls) {
		s.sums = make([]sum, 2*len(decls))
	}
	s.scored = s.scored[:0]
	if s.everything {
		return s.allOf(m)
	} else if len(m.found) == 0 && s.meaning == nil {
		return nil
	}
	var file, base float64
	var baseWords int
	for _, f := range m.found {
		c, count := &s.clues[f.clue], 0.0
		for id, use := range f.postings.All() {
			at := &s.sums[id]
			if at.score == 0 && id != 0 {
				s.scored = append(s.scored, candidate{id: id})
			}
			uses := headUses*float64(use.Head()) + float64(use.Body())
			score := declCurve.at(uses, float64(m.index.Lengths[id])/s.meanPart)
			if use&terms.InName != 0 {
				score, uses = score+nameScore, uses+nameUses
				at.named, at.letters = at.named+c.weight, at.letters+len(c.word)
			} else if use&terms.InOwner != 0 {
				score += ownerScore
			}
			at.score += c.weight * score
			count += uses
		}
		file += c.weight * fileCurve.at(count, float64(m.words)/s.meanFile)
		if slices.Contains(m.base, c.term) {
			base, baseWords = base+c.weight, baseWords+1
		} else if slices.Contains(m.folders, c.term) {
			file += folderScore * c.weight
		}
	}
	if baseWords > 0 {
		file += base * (baseScore + baseCoverScore*float64(baseWords)/float64(len(m.base)))
	}
	if s.meaning != nil {
		if file += s.addMeaning(m); file == 0 && len(s.scored) == 0 {
			return nil
		}
	}
	standing := m.standing
	if s.level {
		standing = 1 - (1-standing)/4
	}
	standing *= 1 + sizeBonus*math.Log1p(float64(m.words))
	for i := range s.scored {
		id := s.scored[i].id
		at, d := &s.sums[id], &decls[id]
		if at.letters > 0 {
			at.score += nameCoverScore * at.named * min(float64(at.letters)/float64(len(m.Facts.Names.Get(d.Name))), 1)
		}
		s.scored[i].score, *at = (at.score*weight(d)+file)*standing, sum{}
	}
	if len(s.scored) == 0 {
		s.scored = append(s.scored, candidate{0, (s.sums[0].score*weight(&decls[0]) + file) * standing})
	}
	s.sums[0] = sum{}
	return s.scored
}

func (s *scorer) allOf(m *match) []candidate {
	for i := range m.Facts.Decls {
		if id := facts.DeclID(i); m.Facts.IsSymbol(id) {
			s.scored = append(s.scored, candidate{id, m.standing * weight(&m.Facts.Decls[id])})
		}
	}
	return s.scored
}
