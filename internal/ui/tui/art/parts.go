package art

import (
	"regexp"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Cut shortens a line to a width.
func Cut(text string, width int) string { return ansi.Truncate(text, width, "…") }

// Fit cuts or pads a line to a width.
func Fit(text string, width int) string {
	text = Cut(text, width)
	return text + strings.Repeat(" ", max(0, width-lipgloss.Width(text)))
}

// Spread puts one text at the left of a line and another at its right.
func Spread(left, right string, width int) string {
	if right == "" {
		return Fit(left, width)
	}
	return Fit(left, width-lipgloss.Width(right)-1) + " " + right
}

var commandFlag = regexp.MustCompile(`--[a-z][a-z-]*`)

// Wrap breaks text into lines of a width, but not at the hyphens of a flag such as --plain.
func Wrap(text string, width int) []string {
	const unbroken = "\u2011"
	text = commandFlag.ReplaceAllStringFunc(text, func(flag string) string { return strings.ReplaceAll(flag, "-", unbroken) })
	return strings.Split(strings.ReplaceAll(lipgloss.Wrap(text, width, ""), unbroken, "-"), "\n")
}

// Rows returns exactly so many lines: the first ones, or empty ones after them.
func Rows(lines []string, count int) []string {
	rows := make([]string, count)
	copy(rows, lines)
	return rows
}

// Box frames lines, with a title in the top edge. The frame takes four columns of the width.
func (t Theme) Box(title string, lines []string, width int) string {
	if title != "" {
		title = " " + lipgloss.NewStyle().Bold(true).Render(Cut(title, width-6)) + " "
	}
	side := t.Paint(Muted, "│")
	rows := []string{t.Paint(Muted, "╭─") + title + t.Paint(Muted, strings.Repeat("─", width-3-lipgloss.Width(title))+"╮")}
	for _, line := range lines {
		rows = append(rows, side+" "+Fit(line, width-4)+" "+side)
	}
	return strings.Join(append(rows, t.Paint(Muted, "╰"+strings.Repeat("─", width-2)+"╯")), "\n")
}

// Balloon returns speech in three lines, pointing left.
func (t Theme) Balloon(ink Ink, speech string) []string {
	edge := strings.Repeat("─", lipgloss.Width(speech)+2)
	return []string{
		t.Paint(ink, " ╭"+edge+"╮"),
		t.Paint(ink, "─┤ ") + t.Strong(ink, speech) + t.Paint(ink, " │"),
		t.Paint(ink, " ╰"+edge+"╯"),
	}
}

// Bar returns a gauge that is filled to a share from 0 to 1.
func (t Theme) Bar(ink Ink, share float64, width int) string {
	filled := min(width, max(0, int(share*float64(width)+0.999)))
	return t.Paint(ink, strings.Repeat("▄", filled)) + t.Paint(Muted, strings.Repeat("▁", width-filled))
}

// Bunting returns a string of flags.
func (t Theme) Bunting(width int) string {
	var line strings.Builder
	for i := range width/4 + 1 {
		line.WriteString(t.Paint(Muted, "¯") + t.Paint(Party[i%len(Party)], "▛▜") + t.Paint(Muted, "¯"))
	}
	return ansi.Truncate(line.String(), width, "")
}
