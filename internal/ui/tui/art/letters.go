package art

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// glyphs are five pixels high, their rows parted by spaces.
var glyphs = map[rune]string{
	'A': ".#. #.# ### #.# #.#", 'B': "##. #.# ##. #.# ##.", 'C': ".## #.. #.. #.. .##", 'D': "##. #.# #.# #.# ##.",
	'E': "### #.. ##. #.. ###", 'F': "### #.. ##. #.. #..", 'G': ".### #... #.## #..# .###", 'H': "#.# #.# ### #.# #.#",
	'I': "### .#. .#. .#. ###", 'J': "..# ..# ..# #.# .#.", 'K': "#.# #.# ##. #.# #.#", 'L': "#.. #.. #.. #.. ###",
	'M': "#...# ##.## #.#.# #...# #...#", 'N': "#...# ##..# #.#.# #..## #...#", 'O': ".##. #..# #..# #..# .##.",
	'P': "##. #.# ##. #.. #..", 'Q': ".##. #..# #..# #.#. .#.#", 'R': "##. #.# ##. #.# #.#", 'S': ".### #... .##. ...# ###.",
	'T': "### .#. .#. .#. .#.", 'U': "#.# #.# #.# #.# ###", 'V': "#.# #.# #.# #.# .#.", 'W': "#...# #...# #.#.# ##.## #...#",
	'X': "#.# #.# .#. #.# #.#", 'Y': "#.# #.# .#. .#. .#.", 'Z': "### ..# .#. #.. ###",
	'0': "### #.# #.# #.# ###", '1': ".#. ##. .#. .#. ###", '2': "### ..# ### #.. ###", '3': "### ..# .## ..# ###",
	'4': "#.# #.# ### ..# ..#", '5': "### #.. ### ..# ###", '6': "### #.. ### #.# ###", '7': "### ..# ..# .#. .#.",
	'8': "### #.# ### #.# ###", '9': "### #.# ### ..# ###",
	' ': ". . . . .", '-': ".. .. ## .. ..", '_': "... ... ... ... ###", '!': "# # # . #", '\'': "# # . . .", '.': ". . . . #",
}

// accents are one pixel high. The cedilla goes below its letter, and the others above.
var accents = map[rune]string{'\u0301': ".##", '\u0300': "##.", '\u0302': ".#.", '\u0303': "###", '\u0308': "#.#", cedilla: ".#."}

const (
	cedilla = '\u0327'
	// letterTop leaves room for an accent and a gap.
	letterTop = 2
	// LargeHeight is how many lines Large takes.
	LargeHeight = 4
)

// write draws text, each letter in the next of the inks. It fails on a character that has no glyph.
func write(text string, inks []Ink) (*canvas, bool) {
	letters := []rune(norm.NFD.String(strings.ToUpper(text)))
	width := -1
	for _, letter := range letters {
		if glyph, ok := glyphs[letter]; ok {
			width += strings.IndexByte(glyph, ' ') + 1
		} else if _, ok := accents[letter]; !ok {
			return nil, false
		}
	}
	c := newCanvas(max(width, 1), 2*LargeHeight)
	x, next, count, ink := 0, 0, 0, inks[0]
	for _, letter := range letters {
		shape, y := accents[letter], 0
		if letter == cedilla {
			y = letterTop + 5
		} else if shape == "" {
			shape, y, ink = glyphs[letter], letterTop, inks[count%len(inks)]
			x, next = next, next+strings.IndexByte(shape, ' ')+1
			if letter != ' ' {
				count++
			}
		}
		c.stamp(x, y, strings.Fields(strings.ReplaceAll(shape, "#", string(ink))))
	}
	return c, true
}

// Large returns text in letters of LargeHeight lines, as wide as fit. Text that is too long, or
// in another alphabet, is set in a tag instead.
func (t Theme) Large(text string, width int, inks ...Ink) string {
	c, ok := write(text, inks)
	switch {
	case !ok || c.width > width:
		return "\n\n" + t.Tag(inks[0], Cut(strings.ToUpper(text), width-2)) + "\n"
	case 2*c.width <= width:
		c = c.enlarged(2, 1)
	}
	return c.render(t)
}

// Logo returns the game's name, five lines high.
func (t Theme) Logo() string {
	c, _ := write("Sua Vez", Party)
	lines := strings.Split(c.enlarged(2, 2).render(t), "\n")
	return strings.Join(lines[letterTop:letterTop+5], "\n")
}
