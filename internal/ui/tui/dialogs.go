package tui

import (
	"cmp"
	"strconv"
	"strings"

	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

// dialogWidth is that of a question and its answers.
const dialogWidth = 64

// remarkRows is the room under a question for what came of an answer.
const remarkRows = 2

// heading is what a question starts with.
type heading struct {
	title, game, prompt string
}

// start returns a dialog's page, under its game's name in large letters if there is room.
func (h heading) start(a *app, spare int) page {
	p := page{title: h.title, game: h.game}
	if width, _ := a.room(); h.game != "" && spare > art.LargeHeight {
		p.body = []string{a.Large(narrate.Game(a.Texts, h.game), width, inkOf(h.game)), ""}
	}
	return p
}

// complaint returns two lines that say what was wrong, or nothing.
func (a *app) complaint(text string, width int) string {
	if text != "" {
		text = a.Strong(art.Red, "✗ "+text)
	}
	return remark(text, width)
}

func remark(text string, width int) string {
	return strings.Join(art.Rows(art.Wrap(text, width), remarkRows), "\n")
}

// chooser asks for one of some items.
type chooser struct {
	*app
	heading
	list
	items func() []item
	// search, if set, is typed into above the items.
	search *field
	// news says what the last pick did, unless there is a complaint.
	complaint, news string
}

func (a *app) choose(h heading, items func() []item) *chooser {
	c := &chooser{app: a, heading: h, items: items}
	a.push(c)
	return c
}

func (c *chooser) page() page {
	items := c.items()
	_, height := c.room()
	height -= 6
	p := c.start(c.app, height-len(items))
	lines := []string{""}
	if p.field = c.search; c.search != nil {
		lines, height = []string{c.search.line(c.Theme, dialogWidth-4), ""}, height-1
	}
	shown := c.add(c.app, &p, items, dialogWidth-4, height)
	if c.search != nil {
		shown = art.Rows(shown, height)
	}
	below := c.app.complaint(c.complaint, dialogWidth)
	if c.complaint == "" && c.news != "" {
		below = remark(c.Strong(art.Leaf, "✓ "+c.news), dialogWidth)
	}
	p.body = append(p.body, c.Box(c.prompt, append(append(lines, shown...), ""), dialogWidth), below)
	p.actions = append(p.actions, c.onEscape("screen.key.back", c.pop))
	return p
}

// asker asks for a line of text.
type asker struct {
	*app
	heading
	field *field
	// take goes on with an answer, or says what is wrong with it.
	take      func(answer string) (complaint string)
	complaint string
}

// ask shows usual, if there is one, as what Enter alone answers.
func (a *app) ask(h heading, usual string, take func(string) string) *asker {
	q := &asker{app: a, heading: h, field: newField(), take: take}
	q.field.Placeholder = usual
	a.push(q)
	return q
}

func (a *app) askNumber(h heading, least, most, usual int, take func(int)) {
	a.ask(h, strconv.Itoa(min(max(usual, least), most)), func(answer string) string {
		number, err := strconv.Atoi(answer)
		if err != nil || number < least || number > most {
			return a.t("terminal.between", "least", least, "most", most)
		}
		take(number)
		return ""
	})
}

func (q *asker) page() page {
	p := q.start(q.app, leastHeight)
	p.field = q.field
	p.body = append(p.body, q.Box(q.prompt, []string{"", q.field.line(q.Theme, dialogWidth-4), ""}, dialogWidth), q.app.complaint(q.complaint, dialogWidth))
	p.actions = []action{q.onEnter("screen.key.confirm", q.answer), q.onEscape("screen.key.back", q.pop)}
	return p
}

// answer keeps a good answer in the field, for one who comes back to it.
func (q *asker) answer() {
	if q.complaint = q.take(cmp.Or(q.field.text(), q.field.Placeholder)); q.complaint == "" {
		q.field.Placeholder = cmp.Or(q.field.text(), q.field.Placeholder)
	}
	q.field.Reset()
}

// notice is text to read, which scrolls if it is long.
type notice struct {
	*app
	title      string
	paragraphs []string
	isRules    bool
	first      int
}

func (a *app) notify(title string, paragraphs ...string) {
	a.push(&notice{app: a, title: title, paragraphs: paragraphs})
}

// fail says why something could not be done. With no screen to go back to, it ends the program.
func (a *app) fail(err error) {
	if len(a.stack) == 0 {
		a.failure = err
	} else {
		a.notify(a.t("screen.failed"), narrate.Refusal(a.Texts, err))
	}
}

func (n *notice) page() page {
	width, height := n.room()
	width = min(width, 76)
	p := page{title: n.title}
	lines := art.Wrap(strings.TrimSpace(strings.Join(n.paragraphs, "\n")), width-4)
	p.body = []string{n.Box(n.title, n.scroll(&p, lines, &n.first, height-2), width)}
	p.actions = append(p.actions, n.on("Esc", "screen.key.back", n.pop, "esc", "enter"))
	if n.isRules {
		p.actions = append(p.actions, n.on("", "", n.pop, "?", "f1"))
	}
	return p
}

// scroll returns the lines that are in view, and gives the page the keys that move them.
func (a *app) scroll(p *page, lines []string, first *int, height int) []string {
	if len(lines) <= height {
		return lines
	}
	*first = max(0, min(*first, len(lines)-height))
	by := func(step int) func() { return func() { *first += step } }
	p.actions = append(p.actions, a.on("↑↓", "screen.key.scroll", by(-1), "up"), a.on("", "", by(1), "down"),
		a.on("", "", by(-height), "pgup"), a.on("", "", by(height), "pgdown"))
	return lines[*first : *first+height]
}
