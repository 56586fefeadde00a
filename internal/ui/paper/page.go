package paper

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"suavez/internal/words"
	"suavez/internal/worksheet"
)

// The measures of css/paper.css, in millimetres.
const (
	pageWidth = 184.0
	// bodyHeight is what the heading and the foot leave of a page.
	bodyHeight = 228.0
	lineHeight = 4.4
	// A square is as large as the page allows, between these.
	smallSquare, largeSquare = 6.5, 14.0
)

// unit is a square's side in a drawing's own coordinates.
const unit = 10

// page is a sheet or its key, as the template reads it.
type page struct {
	worksheet.Sheet
	Title, Label string
	Seed         int64
	Key          bool
	Columns      []string
}

// Density names the size of the boxes to fill in.
func (p page) Density() string {
	switch count := len(p.Letters); {
	case count <= 10:
		return "large"
	case count <= 22:
		return "medium"
	}
	return "small"
}

type box struct {
	Sign string
	Gap  bool
}

// Boxes splits a word at its spaces, where a line may break. Only a key has what goes in a gap.
func (p page) Boxes(word worksheet.Gapped) [][]box {
	parts := [][]box{nil}
	for at, sign := range word.Signs {
		last := &parts[len(parts)-1]
		switch {
		case sign == ' ':
			parts = append(parts, nil)
		case word.Hidden[at] && !p.Key:
			*last = append(*last, box{Gap: true})
		default:
			*last = append(*last, box{string(sign), word.Hidden[at]})
		}
	}
	return parts
}

// drawing is a grid as an SVG picture, whose size needs no inline style.
type drawing struct {
	Width, Height int
	// Millimetres is its printed width.
	Millimetres int
	Squares     []square
	Strokes     []stroke
	// Apart sends a crossword's clues to a page of their own.
	Apart bool
}

type square struct {
	X, Y, Number int
	Letter       string
	Faint        bool
	// Hole is an empty square that its neighbours would outline as one to write in.
	Hole bool
}

type stroke struct{ From, To worksheet.Point }

// newDrawing fits a grid above some lines of text or, if they leave too little and may part, alone.
func newDrawing(grid worksheet.Grid, lines int, mayPart bool) drawing {
	width, height := float64(len(grid[0])), float64(len(grid))
	d := drawing{Width: len(grid[0]) * unit, Height: len(grid) * unit}
	side := (bodyHeight - lineHeight*float64(lines)) / height
	if d.Apart = mayPart && side < smallSquare; d.Apart {
		side = bodyHeight / height
	}
	d.Millimetres = int(width * min(side, pageWidth/width, largeSquare))
	return d
}

func scaled(p worksheet.Point) worksheet.Point { return worksheet.Point{X: p.X * unit, Y: p.Y * unit} }

// linesOf estimates how many lines a text takes in a column of some characters.
func linesOf(text string, column int) int { return 1 + utf8.RuneCountInString(text)/column }

// SearchDrawing rings the words in a key, and fades the rest.
func (p page) SearchDrawing() drawing {
	const columns, characters = 4, 19
	lines, taken := 0, map[worksheet.Point]bool{}
	var strokes []stroke
	for _, word := range p.Search.Words {
		lines += linesOf(word.Word, characters)
		for at := range len(word.Letters) {
			taken[worksheet.Point{X: word.Start.X + at*word.Step.X, Y: word.Start.Y + at*word.Step.Y}] = true
		}
		strokes = append(strokes, stroke{scaled(word.Start), scaled(word.End())})
	}
	d := newDrawing(p.Search.Grid, 4+lines*5/4/columns, false)
	if p.Key {
		d.Strokes = strokes
	}
	for y, row := range p.Search.Grid {
		for x, letter := range row {
			if letter != 0 {
				faint := p.Key && !taken[worksheet.Point{X: x, Y: y}]
				d.Squares = append(d.Squares, square{X: x * unit, Y: y * unit, Letter: string(rune(letter)), Faint: faint})
			}
		}
	}
	return d
}

// CrosswordDrawing has letters only in a key.
func (p page) CrosswordDrawing() drawing {
	const heading = 3
	columns, characters := 1, 46
	if p.Key {
		columns, characters = 2, 20
	}
	lines, numbers := map[worksheet.Point]int{}, map[worksheet.Point]int{}
	for _, word := range p.Crossword.Words {
		lines[word.Step] += linesOf(p.clueOf(word), characters)
		numbers[word.Start] = word.Number
	}
	d := newDrawing(p.Crossword.Grid, heading+max(lines[worksheet.Across], lines[worksheet.Down])/columns, !p.Key)
	for y, row := range p.Crossword.Grid {
		for x, letter := range row {
			if letter == 0 && !enclosed(p.Crossword.Grid, x, y) {
				continue
			}
			next := square{X: x * unit, Y: y * unit, Number: numbers[worksheet.Point{X: x, Y: y}], Hole: letter == 0}
			if p.Key && !next.Hole {
				next.Letter = string(rune(letter))
			}
			d.Squares = append(d.Squares, next)
		}
	}
	return d
}

func enclosed(grid worksheet.Grid, x, y int) bool {
	return x > 0 && y > 0 && x+1 < len(grid[y]) && y+1 < len(grid) &&
		grid[y][x-1] != 0 && grid[y][x+1] != 0 && grid[y-1][x] != 0 && grid[y+1][x] != 0
}

type clue struct {
	Number int
	Text   string
}

// Clues returns those across, or those down.
func (p page) Clues(across bool) (clues []clue) {
	for _, word := range p.Crossword.Words {
		if across == (word.Step == worksheet.Across) {
			clues = append(clues, clue{word.Number, p.clueOf(word)})
		}
	}
	return clues
}

// clueOf is a hint and, for an answer of several words, the length of each. In a key it is the answer.
func (p page) clueOf(word worksheet.Placed) string {
	if p.Key {
		return word.Word
	}
	var lengths []string
	for part := range strings.SplitSeq(words.Slug(word.Word), "-") {
		lengths = append(lengths, strconv.Itoa(len(part)))
	}
	if len(lengths) == 1 {
		return word.Hint
	}
	return word.Hint + " (" + strings.Join(lengths, "+") + ")"
}
