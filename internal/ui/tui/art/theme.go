// Package art draws for the full screen: its colours, large letters and pictures. It knows no
// game's rules and reads no key.
package art

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// Ink is a colour by its use. Each is a letter, so that a sprite can be written as text.
type Ink byte

// The inks.
const (
	Sun   Ink = 'y'
	Leaf  Ink = 'g'
	Sky   Ink = 'b'
	Berry Ink = 'p'
	Red   Ink = 'r'
	Muted Ink = 'm'

	straw Ink = 'h'
	skin  Ink = 's'
	wood  Ink = 'w'
	denim Ink = 'd'
	// dark is for eyes and mouths. With no colour it is a hole in the face.
	dark Ink = 'k'
)

// Party is the inks of the bunting, in order.
var Party = []Ink{Sun, Berry, Sky, Leaf}

var palette = map[Ink]struct {
	onDark, onLight string
	basic           color.Color
}{
	Sun:   {"#ffc531", "#9a5b00", lipgloss.Yellow},
	Leaf:  {"#45cf85", "#0b7a44", lipgloss.Green},
	Sky:   {"#6cc8f5", "#1a62c0", lipgloss.Cyan},
	Berry: {"#ff8fa8", "#b8236b", lipgloss.Magenta},
	Red:   {"#ff4d4d", "#d9262c", lipgloss.Red},
	Muted: {"#9a93a8", "#6d6478", lipgloss.BrightBlack},
	straw: {"#f2c14e", "#e0a526", lipgloss.BrightYellow},
	skin:  {"#e8a878", "#e8a878", lipgloss.Yellow},
	wood:  {"#a86f3d", "#8a5a2b", lipgloss.BrightBlack},
	denim: {"#4a7fe0", "#2f5fc0", lipgloss.Blue},
	dark:  {"#2b1b3d", "#2b1b3d", lipgloss.Black},
}

// Theme is what is known of the terminal.
type Theme struct {
	Profile colorprofile.Profile
	// Known is set once the terminal has said whether its background is Dark. Until then its own
	// sixteen colours are used, which suit whatever it is.
	Known, Dark bool
}

// Coloured reports whether colours are shown at all.
func (t Theme) Coloured() bool { return t.Profile >= colorprofile.ANSI }

func (t Theme) colour(ink Ink) color.Color {
	shades := palette[ink]
	switch {
	case !t.Known || t.Profile < colorprofile.ANSI256:
		return shades.basic
	case t.Dark:
		return lipgloss.Color(shades.onDark)
	}
	return lipgloss.Color(shades.onLight)
}

// Style returns the style of text in an ink.
func (t Theme) Style(ink Ink) lipgloss.Style {
	if ink == Muted && (!t.Known || t.Profile < colorprofile.ANSI256) {
		return lipgloss.NewStyle().Faint(true) // bright black is unreadable in some palettes
	}
	return lipgloss.NewStyle().Foreground(t.colour(ink))
}

// Paint returns text in an ink.
func (t Theme) Paint(ink Ink, text string) string { return t.Style(ink).Render(text) }

// Strong returns bold text in an ink.
func (t Theme) Strong(ink Ink, text string) string { return t.Style(ink).Bold(true).Render(text) }

// Tag returns text on a block of an ink.
func (t Theme) Tag(ink Ink, text string) string {
	return t.Style(ink).Bold(true).Reverse(true).Render(" " + text + " ")
}
