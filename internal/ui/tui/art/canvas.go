package art

import (
	"image/color"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// canvas is a picture of square pixels, two to a character.
type canvas struct {
	width, height int
	pixels        []Ink
}

func newCanvas(width, height int) *canvas {
	height += height % 2
	return &canvas{width, height, make([]Ink, width*height)}
}

func (c *canvas) fill(x, y, width, height int, ink Ink) {
	for row := max(y, 0); row < min(y+height, c.height); row++ {
		for column := max(x, 0); column < min(x+width, c.width); column++ {
			c.pixels[row*c.width+column] = ink
		}
	}
}

// stamp draws a sprite: a row a string, an ink a letter, and a dot where it is clear.
func (c *canvas) stamp(x, y int, sprite []string) {
	for row, inks := range sprite {
		for column := range len(inks) {
			if inks[column] != '.' {
				c.fill(x+column, y+row, 1, 1, Ink(inks[column]))
			}
		}
	}
}

// enlarged returns the picture with each pixel as a block of several.
func (c *canvas) enlarged(across, down int) *canvas {
	large := newCanvas(c.width*across, c.height*down)
	for i, ink := range c.pixels {
		large.fill(i%c.width*across, i/c.width*down, across, down, ink)
	}
	return large
}

func (c *canvas) render(theme Theme) string {
	lines := make([]string, c.height/2)
	for row := range lines {
		upper, lower := c.pixels[2*row*c.width:], c.pixels[(2*row+1)*c.width:]
		var line strings.Builder
		for x, run := 0, 1; x < c.width; x, run = x+run, 1 {
			for x+run < c.width && upper[x+run] == upper[x] && lower[x+run] == lower[x] {
				run++
			}
			line.WriteString(theme.cells(upper[x], lower[x], run))
		}
		lines[row] = line.String()
	}
	return strings.Join(lines, "\n")
}

// cells draws a run of characters whose halves have those inks.
func (t Theme) cells(upper, lower Ink, count int) string {
	if !t.Coloured() {
		solid := func(ink Ink) Ink {
			if ink == 0 || ink == dark {
				return 0
			}
			return Sun
		}
		upper, lower = solid(upper), solid(lower)
	}
	style := lipgloss.NewStyle()
	switch {
	case upper == 0 && lower == 0:
		return strings.Repeat(" ", count)
	case upper == 0:
		return style.Foreground(t.pigment(lower)).Render(strings.Repeat("▄", count))
	case upper == lower:
		return style.Foreground(t.pigment(upper)).Render(strings.Repeat("█", count))
	case lower != 0:
		style = style.Background(t.pigment(lower))
	}
	return style.Foreground(t.pigment(upper)).Render(strings.Repeat("▀", count))
}

// pigment is colour for a picture, where skin and wood need not wait to know the background.
func (t Theme) pigment(ink Ink) color.Color {
	if !t.Known && t.Profile >= colorprofile.ANSI256 && slices.Contains([]Ink{straw, skin, wood, denim, dark}, ink) {
		t.Known = true
	}
	return t.colour(ink)
}
