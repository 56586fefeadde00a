package worksheet

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"suavez/internal/words"
)

const (
	// The largest grid whose squares, on A4, still take a child's letter.
	maxCrosswordWidth  = 26
	maxCrosswordHeight = 26
	crosswordTries     = 30
)

// Crossword is one connected grid, in which every run of letters is a word of the list.
type Crossword struct {
	Grid Grid
	// Words are in the order of their numbers.
	Words []Placed
}

// newCrossword keeps, of several tries, the one with most words, then one that no earlier sheet has,
// then the smallest.
func newCrossword(entries []words.Entry, earlier []Sheet, random *rand.Rand) (*Crossword, []Omission) {
	spelled, omitted := spell(entries, maxCrosswordWidth)
	var list []Placed
	for _, word := range spelled {
		if word.Hint == "" {
			omitted = append(omitted, Omission{word.Word, NoHint})
		} else {
			list = append(list, word)
		}
	}
	if len(list) == 0 {
		return nil, omitted
	}
	var best *Crossword
	var lowest []int
	for try := range crosswordTries {
		order := shuffled(list, random)
		// Long words are the hardest to add late, but a few first ones by lot keep the versions apart.
		longestFirst(order[min(1+try%4, len(order)):])
		woven := weaveAll(order, random)
		next, repeats := woven.crossword(), 0
		for _, sheet := range earlier {
			if sheet.Crossword != nil && slices.Equal(sheet.Crossword.Words, next.Words) {
				repeats++
			}
		}
		if faults := []int{len(list) - len(next.Words), repeats, woven.box.cost()}; best == nil || slices.Compare(faults, lowest) < 0 {
			best, lowest = next, faults
		}
	}
	if len(best.Words) < 2 {
		return nil, append(omitted, unplaced(list, nil)...)
	}
	return best, append(omitted, unplaced(list, best.Words)...)
}

// box is the squares from one corner to the other.
type box struct{ from, to Point }

func (b box) with(word Placed) box {
	end := word.End()
	return box{Point{min(b.from.X, word.Start.X), min(b.from.Y, word.Start.Y)}, Point{max(b.to.X, end.X), max(b.to.Y, end.Y)}}
}

func (b box) size() (width, height int) { return b.to.X - b.from.X + 1, b.to.Y - b.from.Y + 1 }

// cost favours a wide grid over a tall one, since the clues go below it.
func (b box) cost() int {
	width, height := b.size()
	return width*width + 2*height*height
}

// weave is a crossword that is growing, in the middle of a grid with room on every side.
type weave struct {
	grid  Grid
	words []Placed
	box   box
}

func weaveAll(list []Placed, random *rand.Rand) *weave {
	first := list[0]
	first.Start, first.Step = Point{maxCrosswordWidth, maxCrosswordHeight}, []Point{Across, Down}[random.IntN(2)]
	w := &weave{grid: newGrid(2*maxCrosswordWidth, 2*maxCrosswordHeight), box: box{first.Start, first.Start}}
	w.put(first)
	for waiting, before := list[1:], 0; len(waiting) != before; {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(word Placed) bool { return w.cross(word, random) })
	}
	return w
}

func (w *weave) put(word Placed) {
	w.grid.write(word)
	w.words, w.box = append(w.words, word), w.box.with(word)
}

// cross adds a word where it crosses most others and, among equals, where the grid grows least.
func (w *weave) cross(word Placed, random *rand.Rand) bool {
	var best Placed
	var most, least int
	for _, other := range w.words {
		word.Step = Point{other.Step.Y, other.Step.X}
		for there := range len(other.Letters) {
			for here := range len(word.Letters) {
				if word.Letters[here] != other.Letters[there] {
					continue
				}
				word.Start = other.square(there).plus(word.Step, -here)
				if !w.clearAround(word) {
					continue
				}
				count, fits := w.grid.crossings(word, w.words)
				cost := w.box.with(word).cost() + random.IntN(8)
				if fits && cmp.Or(count-most, least-cost) > 0 {
					best, most, least = word, count, cost
				}
			}
		}
	}
	if most > 0 {
		w.put(best)
	}
	return most > 0
}

// clearAround reports whether a word stays on the page, and touches others only where it crosses them.
func (w *weave) clearAround(word Placed) bool {
	width, height := w.box.with(word).size()
	if width > maxCrosswordWidth || height > maxCrosswordHeight ||
		w.grid.at(word.square(-1)) != 0 || w.grid.at(word.square(len(word.Letters))) != 0 {
		return false
	}
	side := Point{word.Step.Y, word.Step.X}
	for at := range len(word.Letters) {
		square := word.square(at)
		if w.grid.at(square) == 0 && (w.grid.at(square.plus(side, 1)) != 0 || w.grid.at(square.plus(side, -1)) != 0) {
			return false
		}
	}
	return true
}

// crossword trims the grid, and numbers the words in reading order.
func (w *weave) crossword() *Crossword {
	c := &Crossword{Grid: newGrid(w.box.size()), Words: w.words}
	slices.SortStableFunc(c.Words, func(a, b Placed) int { return cmp.Or(a.Start.Y-b.Start.Y, a.Start.X-b.Start.X, a.Step.Y-b.Step.Y) })
	number := 0
	for at := range c.Words {
		word := &c.Words[at]
		word.Start = word.Start.plus(w.box.from, -1)
		if at == 0 || word.Start != c.Words[at-1].Start {
			number++
		}
		word.Number = number
		c.Grid.write(*word)
	}
	return c
}
