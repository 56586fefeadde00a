package worksheet

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"suavez/internal/words"
	"suavez/internal/words/rude"
)

const (
	minSearchSide = 10
	maxSearchSide = 22
	// searchDensity is the share of a grid that its words should take.
	searchDensity = 0.55
	searchTries   = 12
)

// searchSteps has none that reads backwards, which would teach a child to misread.
var searchSteps = []Point{Across, Down, falling, rising}

// Search is a word search.
type Search struct {
	Grid Grid
	// Words are in alphabetical order.
	Words []Placed
}

func newSearch(entries []words.Entry, random *rand.Rand) (*Search, []Omission) {
	list, omitted := spell(entries, maxSearchSide)
	if len(list) == 0 {
		return nil, omitted
	}
	side, letters, own := minSearchSide, 0, &trie{}
	for _, word := range list {
		side, letters = max(side, len(word.Letters)), letters+len(word.Letters)
		own.add(word.Letters)
	}
	side = max(side, int(math.Ceil(math.Sqrt(float64(letters)/searchDensity))))
	var best *Search
	for try := 0; try < searchTries && (best == nil || len(best.Words) < len(list)); try++ {
		grown := min(side+try/2, maxSearchSide)
		search := &Search{Grid: newGrid(grown, grown)}
		for _, word := range longestFirst(shuffled(list, random)) {
			search.hide(word, own, try > 0, random)
		}
		if best == nil || len(search.Words) > len(best.Words) {
			best = search
		}
	}
	best.fill(own, random)
	slices.SortFunc(best.Words, func(a, b Placed) int { return strings.Compare(a.Letters, b.Letters) })
	return best, append(omitted, unplaced(list, best.Words)...)
}

// hide places a word if it can. Where room is tight it goes across others, which bunches them up.
func (s *Search) hide(word Placed, own *trie, tight bool, random *rand.Rand) {
	side := len(s.Grid)
	squares := random.Perm(side * side)
	for _, word.Step = range shuffled(searchSteps, random) {
		var crossing, others []Point
		for _, square := range squares {
			word.Start = Point{square % side, square / side}
			if count, fits := s.Grid.crossings(word, s.Words); fits && tight && count > 0 {
				crossing = append(crossing, word.Start)
			} else if fits {
				others = append(others, word.Start)
			}
		}
		for _, word.Start = range append(crossing, others...) {
			fresh := s.Grid.write(word)
			s.Words = append(s.Words, word)
			if !slices.ContainsFunc(fresh, func(square Point) bool { return s.strays(square, own) }) {
				return
			}
			s.Words = s.Words[:len(s.Words)-1]
			for _, square := range fresh {
				s.Grid.set(square, 0)
			}
		}
	}
}

// fill draws from the words' own letters, so that they do not stand out. A square that no letter
// suits stays empty.
func (s *Search) fill(own *trie, random *rand.Rand) {
	pool := []byte(alphabet)
	for _, word := range s.Words {
		pool = append(pool, word.Letters...)
	}
	for y, row := range s.Grid {
		for x := range row {
			for tried := 0; row[x] == 0 && tried < len(pool); tried++ {
				pick := tried + random.IntN(len(pool)-tried)
				pool[tried], pool[pick] = pool[pick], pool[tried]
				if row[x] = pool[tried]; s.strays(Point{x, y}, own) {
					row[x] = 0
				}
			}
		}
	}
}

// strays reports whether a square is part of a rude word, or of a second copy of one of the list's.
func (s *Search) strays(square Point, own *trie) bool {
	for _, step := range searchSteps {
		for _, step := range []Point{step, {-step.X, -step.Y}} {
			if s.spells(rudeWords(), square, step) || s.spells(own, square, step) {
				return true
			}
		}
	}
	return false
}

// spells reports whether one of some words runs through a square, other than inside a placed word.
func (s *Search) spells(some *trie, square, step Point) bool {
	for back := 0; s.Grid.at(square.plus(step, -back)) != 0; back++ {
		start, node := square.plus(step, -back), some
		for at := 0; node != nil; at++ {
			end := start.plus(step, at)
			node = node.after(s.Grid.at(end))
			inside := func(word Placed) bool { return word.covers(start) && word.covers(end) }
			if node != nil && node.ends && at >= back && !slices.ContainsFunc(s.Words, inside) {
				return true
			}
		}
	}
	return false
}

var rudeWords = sync.OnceValue(func() *trie {
	all := &trie{}
	for _, word := range rude.Words() {
		all.add(strings.ToUpper(word))
	}
	return all
})

// trie is a set of words of the letters A to Z.
type trie struct {
	next [len(alphabet)]*trie
	ends bool
}

func (t *trie) add(word string) {
	for _, letter := range word {
		if t.next[letter-'A'] == nil {
			t.next[letter-'A'] = &trie{}
		}
		t = t.next[letter-'A']
	}
	t.ends = true
}

func (t *trie) after(letter byte) *trie {
	if letter == 0 {
		return nil
	}
	return t.next[letter-'A']
}
