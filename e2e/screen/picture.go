//go:build unix

package screen

import (
	"fmt"
	"html"
	"image/color"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

// The size of a character in a picture, and the margin around the screen.
const cellWidth, cellHeight, margin = 9, 18, 14

// Picture returns the screen as an SVG group, and its size. Blocks are drawn as rectangles, so
// that they meet whatever the reader's font.
func (s *Terminal) Picture() (group string, width, height int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	width, height = s.emulator.Width()*cellWidth+2*margin, s.emulator.Height()*cellHeight+2*margin
	var text strings.Builder
	paths := map[string]string{}
	var order []string
	rectangle := func(fill string, x, y, width, height int) {
		if paths[fill] == "" {
			order = append(order, fill)
		}
		paths[fill] += fmt.Sprintf("M%d %dh%dv%dh-%[3]dz", margin+x, margin+y, width, height)
	}
	for y := range s.emulator.Height() {
		for x := range s.emulator.Width() {
			cell := s.emulator.CellAt(x, y)
			if cell == nil || cell.Content == "" {
				continue
			}
			ink, paper := s.colours(cell.Style)
			halves := map[string][2]string{"█": {ink, ink}, "▀": {ink, paper}, "▄": {paper, ink}}[cell.Content]
			if halves[0] == "" {
				halves = [2]string{paper, paper}
				if cell.Content != " " {
					fmt.Fprintf(&text, `<text x="%d" y="%d" fill="%s"%s>%s</text>`,
						margin+x*cellWidth, margin+y*cellHeight+14, ink, weight(cell.Style), html.EscapeString(cell.Content))
				}
			}
			for half, fill := range halves {
				if fill != hex(s.emulator.BackgroundColor()) {
					rectangle(fill, x*cellWidth, y*cellHeight+half*cellHeight/2, cell.Width*cellWidth, cellHeight/2)
				}
			}
		}
	}
	group = fmt.Sprintf(`<rect width="%d" height="%d" rx="10" fill="%s"/>`, width, height, hex(s.emulator.BackgroundColor()))
	for _, fill := range order {
		group += fmt.Sprintf(`<path shape-rendering="crispEdges" fill="%s" d="%s"/>`, fill, paths[fill])
	}
	return group + `<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15">` + text.String() + "</g>", width, height
}

func (s *Terminal) colours(style uv.Style) (ink, paper string) {
	ink, paper = hex(s.emulator.ForegroundColor()), hex(s.emulator.BackgroundColor())
	if style.Fg != nil {
		ink = hex(style.Fg)
	}
	if style.Bg != nil {
		paper = hex(style.Bg)
	}
	if style.Attrs&uv.AttrReverse != 0 {
		return paper, ink
	}
	return ink, paper
}

func weight(style uv.Style) string {
	if style.Attrs&uv.AttrBold != 0 {
		return ` font-weight="bold"`
	}
	return ""
}

func hex(c color.Color) string {
	red, green, blue, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", red>>8, green>>8, blue>>8)
}
