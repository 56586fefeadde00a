package tui

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"suavez/internal/game"
	"suavez/internal/table"
	"suavez/internal/ui/tui/art"
)

const (
	leastWidth, leastHeight = 80, 24
	// The body grows with the window, up to what still reads as one thing.
	mostWidth, mostHeight = 116, 36
	// chrome is the lines around the body: the title, the bunting, an aside and the keys.
	chrome = 4
)

// inkOf gives the games their colours, in the order that they are offered.
func inkOf(name string) art.Ink {
	inks := []art.Ink{art.Sun, art.Sky, art.Berry, art.Leaf}
	return inks[max(slices.IndexFunc(table.Games, func(rules game.Rules) bool { return rules.Name == name }), 0)%len(inks)]
}

var bold = lipgloss.NewStyle().Bold(true).Render

// frame is a page as it was last drawn.
type frame struct {
	view    tea.View
	zones   []zone
	refresh time.Duration
}

// zone is a stretch of a line that can be clicked.
type zone struct{ number, y, from, to int }

// A mark is a sequence of no width, which goes through any layout and shows where its text landed.
// It never reaches the terminal. Users' text cannot hold one, as it has no escape.
var mark = regexp.MustCompile("\x1b\\[(\\d+)z")

const (
	cursorMark = 0
	firstZone  = 1
)

func marked(number int) string { return fmt.Sprintf("\x1b[%dz", number) }

// clickable makes text a zone.
func clickable(number int, text string) string {
	return marked(firstZone+number) + text + marked(firstZone+number)
}

func (f frame) zoneAt(x, y int) (int, bool) {
	for _, z := range f.zones {
		if y == z.y && x >= z.from && x < z.to {
			return z.number, true
		}
	}
	return 0, false
}

// tooSmall is false until the size is known, so that keys typed ahead are kept.
func (a *app) tooSmall() bool { return a.width > 0 && (a.width < leastWidth || a.height < leastHeight) }

// room returns the size of the body.
func (a *app) room() (width, height int) {
	return min(max(a.width, leastWidth)-4, mostWidth), min(max(a.height, leastHeight)-chrome, mostHeight)
}

func (a *app) draw() frame {
	f := frame{view: tea.View{AltScreen: true, WindowTitle: "Sua Vez"}}
	if a.tooSmall() {
		message := a.t("screen.tooSmall", "width", a.width, "height", a.height, "leastWidth", leastWidth, "leastHeight", leastHeight)
		f.view.Content = lipgloss.Place(a.width, a.height, lipgloss.Center, lipgloss.Center, strings.Join(art.Wrap(message, a.width), "\n"))
		return f
	}
	if a.width == 0 {
		return f
	}
	p := a.top().page()
	lines := []string{art.Spread(" "+a.Tag(art.Sun, "SUA VEZ")+" "+bold(p.title), p.status, a.width-1), a.Bunting(a.width)}
	lines = append(append(lines, a.centre(p.body)...), art.Cut(" "+p.aside, a.width), " "+a.keys(p))
	for y, line := range lines {
		f.locate(line, y, p.field)
	}
	f.view.Content, f.refresh = mark.ReplaceAllString(strings.Join(lines, "\n"), ""), p.refresh
	// With the mouse on, text cannot be selected: it is on only where there is something to click.
	if p.clicks != nil {
		f.view.MouseMode = tea.MouseModeCellMotion
	}
	return f
}

func (a *app) centre(blocks []string) []string {
	var lines []string
	for _, block := range blocks {
		margin := strings.Repeat(" ", max(0, a.width-lipgloss.Width(block))/2)
		for line := range strings.SplitSeq(block, "\n") {
			lines = append(lines, art.Cut(margin+line, a.width))
		}
	}
	height := a.height - chrome
	return art.Rows(append(make([]string, max(0, height-len(lines))/2), lines...), height)
}

func (a *app) keys(p page) string {
	listed := p.actions
	if at := slices.IndexFunc(listed, func(a action) bool { return a.sign == "Esc" }); at >= 0 {
		listed = slices.Concat(listed[:at], listed[at+1:], listed[at:at+1])
	}
	var bindings []key.Binding
	for _, action := range append(listed, a.on("?", "screen.key.rules", nil, "?")) {
		if action.label != "" {
			bindings = append(bindings, key.NewBinding(key.WithKeys(action.keys...), key.WithHelp(action.sign, action.label)))
		}
	}
	footer := help.New()
	footer.SetWidth(a.width - 2)
	footer.ShortSeparator = " · "
	footer.Styles = help.Styles{ShortKey: lipgloss.NewStyle().Bold(true), ShortDesc: a.Style(art.Muted), ShortSeparator: a.Style(art.Muted)}
	return footer.ShortHelpView(bindings)
}

// locate notes where the marks of a line are.
func (f *frame) locate(line string, y int, typing *field) {
	for _, found := range mark.FindAllStringSubmatchIndex(line, -1) {
		number, _ := strconv.Atoi(line[found[2]:found[3]])
		x, last := lipgloss.Width(line[:found[0]]), len(f.zones)-1
		switch {
		case number == cursorMark && typing != nil:
			f.view.Cursor = tea.NewCursor(x+typing.Cursor().X, y)
		case last >= 0 && f.zones[last].number == number-firstZone && f.zones[last].to == 0:
			f.zones[last].to = x
		case number != cursorMark:
			f.zones = append(f.zones, zone{number: number - firstZone, y: y, from: x})
		}
	}
}
