package worksheet

import "slices"

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// Point is a square of a grid, from the top left, or a step between two.
type Point struct{ X, Y int }

// The steps in which a word is written.
var (
	Across  = Point{1, 0}
	Down    = Point{0, 1}
	falling = Point{1, 1}
	rising  = Point{1, -1}
)

func (p Point) plus(step Point, times int) Point {
	return Point{p.X + step.X*times, p.Y + step.Y*times}
}

// Placed is a word in a grid.
type Placed struct {
	Word, Hint string
	// Letters is the word as the grid has it: A to Z alone.
	Letters     string
	Start, Step Point
	// Number is that of a crossword's clue.
	Number int
}

func (p Placed) square(at int) Point { return p.Start.plus(p.Step, at) }

// End returns the square of the last letter.
func (p Placed) End() Point { return p.square(len(p.Letters) - 1) }

func (p Placed) covers(square Point) bool {
	at := max(square.X-p.Start.X, square.Y-p.Start.Y)
	return at >= 0 && at < len(p.Letters) && p.square(at) == square
}

// Grid is rows of letters. A square with none holds 0.
type Grid [][]byte

func newGrid(width, height int) Grid {
	return slices.Collect(slices.Chunk(make([]byte, width*height), width))
}

func (g Grid) has(p Point) bool { return p.Y >= 0 && p.Y < len(g) && p.X >= 0 && p.X < len(g[0]) }

func (g Grid) at(p Point) byte {
	if !g.has(p) {
		return 0
	}
	return g[p.Y][p.X]
}

func (g Grid) set(p Point, letter byte) { g[p.Y][p.X] = letter }

// write puts a word in, and returns the squares that were empty.
func (g Grid) write(word Placed) (fresh []Point) {
	for at := range len(word.Letters) {
		if square := word.square(at); g.at(square) == 0 {
			g.set(square, word.Letters[at])
			fresh = append(fresh, square)
		}
	}
	return fresh
}

// crossings counts the letters that a word would share. It does not fit over another letter, off
// the grid, or along a word that is there.
func (g Grid) crossings(word Placed, placed []Placed) (count int, fits bool) {
	if !g.has(word.Start) || !g.has(word.End()) {
		return 0, false
	}
	for at := range len(word.Letters) {
		square := word.square(at)
		if g.at(square) == 0 {
			continue
		}
		along := func(other Placed) bool { return other.Step == word.Step && other.covers(square) }
		if g.at(square) != word.Letters[at] || slices.ContainsFunc(placed, along) {
			return 0, false
		}
		count++
	}
	return count, true
}

func longestFirst(list []Placed) []Placed {
	slices.SortStableFunc(list, func(a, b Placed) int { return len(b.Letters) - len(a.Letters) })
	return list
}

// unplaced names the words of a list that found no room.
func unplaced(list, placed []Placed) (omitted []Omission) {
	for _, word := range list {
		if !slices.ContainsFunc(placed, func(other Placed) bool { return other.Word == word.Word }) {
			omitted = append(omitted, Omission{word.Word, NoRoom})
		}
	}
	return omitted
}
