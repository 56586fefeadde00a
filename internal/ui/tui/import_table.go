package tui

import (
	"slices"
	"strconv"
	"strings"

	"suavez/internal/ui/tui/art"
	"suavez/internal/ui/wordtext"
	"suavez/internal/words/wordfile"
)

// grid shows a file's table before it is saved, and lets its roles and cells be changed.
type grid struct {
	*app
	draft *wordfile.Draft
	// The cursor's row is -1 on the roles. top and left are the first row and column in view.
	sheet, row, column, top, left int
	columns                       []wordtext.Column
	review                        wordtext.Review
}

var gridRoles = []wordfile.Role{
	wordfile.Word, wordfile.Hint, wordfile.Category, wordfile.OtherName, wordfile.OtherNames, wordfile.Own, wordfile.Unused,
}

func (g *grid) table() *wordfile.Table { return g.draft.Tables[g.sheet] }

func (g *grid) changed() {
	g.columns, g.review = wordtext.Columns(g.Texts, g.table()), wordtext.Check(g.Texts, g.draft, g.Catalog())
}

func (g *grid) page() page {
	width, height := g.room()
	width, height = min(width, 110), max(1, height-5)
	table := g.table()
	g.row, g.column = min(max(g.row, -1), len(table.Rows)-1), min(max(g.column, 0), len(g.columns)-1)
	g.top = max(0, min(g.top, g.row), g.row-height+1)
	const numberWidth = 6
	span := func(columns []wordtext.Column) (total int) {
		for _, column := range columns {
			total += column.Width + 3
		}
		return total
	}
	for g.left = min(g.left, g.column); g.left < g.column && span(g.columns[g.left:g.column+1]) > width-4-numberWidth; {
		g.left++
	}
	line := func(row int, number string, ink func(column int, text string) string) string {
		text := art.Spread("", number, numberWidth)
		for i := g.left; i < min(len(g.columns), g.left+width/4); i++ {
			column, cell := g.columns[i], g.columns[i].Title
			if row >= 0 {
				cell = wordtext.Excerpt(table.Rows[row].Cell(column.Index))
			}
			if cell = art.Fit(cell, column.Width); row == g.row && i == g.column {
				text += g.Strong(art.Sun, " ▸ "+cell)
			} else {
				text += g.Paint(art.Muted, " │ ") + ink(column.Index, cell)
			}
		}
		return text
	}
	lines := []string{line(-1, "", func(_ int, text string) string { return g.Strong(art.Sky, text) })}
	for i := g.top; i < min(len(table.Rows), g.top+height); i++ {
		row, number := table.Rows[i], g.Paint(art.Muted, strconv.Itoa(table.Rows[i].Line))
		if row.Kind != wordfile.Words {
			number = g.Paint(art.Muted, "· ") + number
		} else if g.remarkOn(i) != "" {
			number = g.Strong(art.Red, "! ") + number
		}
		lines = append(lines, line(i, number, func(column int, text string) string {
			if row.Kind != wordfile.Words || table.Roles[column] == wordfile.Unused {
				return g.Paint(art.Muted, text)
			}
			return text
		}))
	}
	title := g.Texts.N("terminal.size", g.review.Words())
	if table.Sheet != "" {
		title += " · " + wordtext.Excerpt(table.Sheet)
	}
	return page{title: g.t("screen.import"), body: []string{g.Box(title, lines, width), g.below(width)}, actions: g.actions(height)}
}

func (g *grid) remarkOn(row int) string {
	at := slices.IndexFunc(g.review.Remarks, func(r wordtext.Remark) bool { return r.Table == g.sheet && r.Row == row })
	if at < 0 {
		return ""
	}
	return g.review.Remarks[at].Text
}

// below tells of the cursor's row or, on the roles, of what was guessed.
func (g *grid) below(width int) string {
	switch {
	case g.review.Refusal != "":
		return g.complaint(g.review.Refusal, width)
	case g.row < 0:
		return remark(g.t("words.grid.help"), width)
	case g.table().Rows[g.row].Kind != wordfile.Words:
		return remark(wordtext.Kind(g.Texts, g.table().Rows[g.row].Kind), width)
	}
	return g.complaint(g.remarkOn(g.row), width)
}

func (g *grid) actions(height int) []action {
	move := func(rows, columns int) func() { return func() { g.row, g.column = g.row+rows, g.column+columns } }
	actions := []action{
		g.on("S", "words.grid.save", g.save, "s", "S", "ctrl+s"), g.onEnter("words.grid.change", g.change),
		g.on("", "", move(-1, 0), "up"), g.on("", "", move(1, 0), "down"), g.on("", "", move(0, -1), "left"), g.on("", "", move(0, 1), "right"),
		g.on("", "", move(-height, 0), "pgup"), g.on("", "", move(height, 0), "pgdown"),
		g.on("+", "words.grid.add", g.addRow, "+"),
	}
	if g.row >= 0 {
		actions = append(actions, g.on("L", "words.grid.row", g.chooseKind, "l", "L"), g.on("", "", func() { g.write("") }, "delete", "backspace"))
	}
	if len(g.draft.Tables) > 1 {
		actions = append(actions, g.on("Tab", "words.grid.sheet", func() {
			g.sheet, g.row = (g.sheet+1)%len(g.draft.Tables), -1
			g.changed()
		}, "tab"))
	}
	return append(actions, g.onEscape("screen.key.back", g.pop))
}

// pick offers some choices, and comes back to the table.
func pick[T comparable](g *grid, prompt string, choices []T, now T, name func(T) string, take func(T)) {
	var items []item
	for i, choice := range choices {
		items = append(items, item{key: strconv.Itoa(i + 1), label: name(choice), do: func() {
			take(choice)
			g.pop()
			g.changed()
		}})
	}
	g.choose(g.wordsHeading(prompt), func() []item { return items }).at = max(0, slices.Index(choices, now))
}

func (g *grid) change() {
	table, column := g.table(), g.columns[g.column]
	if g.row < 0 {
		name := func(role wordfile.Role) string { return wordtext.Role(g.Texts, role) }
		pick(g, g.t("words.grid.role", "column", column.Index+1), gridRoles, table.Roles[column.Index], name, func(role wordfile.Role) {
			table.Assign(column.Index, role)
		})
		return
	}
	g.ask(g.wordsHeading(column.Title), "", func(text string) string {
		g.pop()
		g.write(text)
		return ""
	}).field.SetValue(table.Rows[g.row].Cell(column.Index))
}

func (g *grid) write(text string) {
	row, column := g.table().Rows[g.row], g.columns[g.column].Index
	row.Cells = append(row.Cells, make([]string, max(0, column+1-len(row.Cells)))...)
	row.Cells[column] = strings.TrimSpace(text)
	g.changed()
}

func (g *grid) chooseKind() {
	row, kinds := g.table().Rows[g.row], []wordfile.Kind{wordfile.Words, wordfile.Header, wordfile.Section, wordfile.Heading}
	name := func(kind wordfile.Kind) string { return wordtext.Kind(g.Texts, kind) }
	pick(g, g.t("words.grid.kind", "line", row.Line), kinds, row.Kind, name, func(kind wordfile.Kind) { row.Kind = kind })
}

func (g *grid) addRow() {
	table := g.table()
	table.Rows = append(table.Rows, &wordfile.Row{Line: table.Rows[len(table.Rows)-1].Line + 1})
	g.row = len(table.Rows) - 1
	g.column = max(0, slices.IndexFunc(g.columns, func(column wordtext.Column) bool { return table.Roles[column.Index] == wordfile.Word }))
	g.change()
}
