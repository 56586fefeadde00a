package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

// A column's answers turn up one at a time, a turnTime apart, or faster if they would take over turningTime.
const (
	turnTime    = 400 * time.Millisecond
	turningTime = 2 * time.Second
)

func (g *stopPage) revealing(width int) (heading, title string, work []string) {
	heading = g.Large(g.title(g.Column), width, art.Party[g.Column%len(art.Party)])
	if g.mine && g.wait.Kind == adedonha.Vote {
		return heading, g.t("adedonha.votes", "name", g.match.Name(g.wait.Seat)), g.ballot()
	}
	title = g.t("adedonha.columnOf", "letter", g.Letter, "n", g.Column+1, "columns", len(g.Columns))
	if len(g.Answers) == 0 {
		return heading, title, []string{"", g.Paint(art.Muted, g.t("adedonha.noAnswers"))}
	}
	return heading, title, g.answers()
}

// answers lists the column. Enter is left to move the reveal on, and D doubts the answer at the cursor.
func (g *stopPage) answers() []string {
	turned := len(g.Answers)
	if g.Phase == adedonha.Revealing && !slices.ContainsFunc(g.Answers, func(a adedonha.Answer) bool { return a.Doubted }) {
		pace := min(turnTime, turningTime/time.Duration(turned))
		turned = int(min(g.since(turningTime+turnTime)/pace, time.Duration(turned)))
	}
	g.sheetFor(g.wait) // each step starts at the top
	var items []item
	for i, answer := range g.Answers {
		it := item{label: g.Paint(art.Muted, "· · ·"), do: func() {}}
		if i < turned {
			it.label = g.answer(answer, g.width-5)
		}
		if g.mine && i < turned && answer.Verdict == adedonha.Passed {
			it.do = func() { g.play(g.wait, adedonha.Doubt, strconv.Itoa(i+1)) }
		}
		items = append(items, it)
	}
	lines := g.list.add(g.app, &g.p, items, g.width, g.rows)
	g.p.actions, g.p.typed, g.p.clicks = withoutEnter(g.p.actions), nil, func(at int) { g.list.at = at }
	if g.mine {
		g.p.actions = append(g.p.actions, g.on("D", "adedonha.key.doubt", items[g.list.at].do, "d", "D"))
	}
	return lines
}

func withoutEnter(actions []action) []action {
	return slices.DeleteFunc(actions, func(a action) bool { return a.sign == "Enter" })
}

func (g *stopPage) answer(answer adedonha.Answer, width int) string {
	ink, sign := art.Sun, "? "
	switch answer.Tone() {
	case game.Good:
		ink, sign = art.Leaf, "✓ "
	case game.Bad:
		ink, sign = art.Red, "✗ "
	}
	left := g.Strong(ink, sign+terminal.StopWord(g.narrator(), answer)) + "  " + g.Paint(art.Muted, terminal.StopAuthors(g.narrator(), answer))
	ruling := narrate.Text(g.Texts, answer.Ruling())
	if answer.Yes+answer.No > 0 {
		ruling = strings.TrimSuffix(fmt.Sprintf("✓%d ✗%d +%d", answer.Yes, answer.No, answer.Points), " +0")
	}
	return art.Spread(left, g.Paint(ink, ruling), width)
}

// ballot takes a key for each answer, and then Enter.
func (g *stopPage) ballot() []string {
	var names []string
	for _, number := range g.Own.Ballot {
		names = append(names, strconv.Itoa(number))
	}
	paper, form := g.paper(names)
	mark := func(vote string, step int) func() {
		return func() {
			name := names[g.list.at]
			paper.touched[name] = true
			paper.fields[name].SetValue(vote)
			paper.draft(form)
			g.list.at = min(g.list.at+step, len(names)-1)
		}
	}
	marks := map[string]string{
		"": g.Paint(art.Muted, "?"), adedonha.Yes: g.Tag(art.Leaf, g.t("adedonha.counts")), adedonha.No: g.Tag(art.Red, g.t("adedonha.countsNot")),
	}
	var items []item
	for i, number := range g.Own.Ballot {
		vote := paper.fields[names[i]].Value()
		it := item{label: art.Spread(terminal.StopWord(g.narrator(), g.Answers[number-1]), marks[vote], g.width-5)}
		it.do = mark(map[bool]string{true: adedonha.No, false: adedonha.Yes}[vote == adedonha.Yes], 0)
		items = append(items, it)
	}
	lines := g.list.add(g.app, &g.p, items, g.width, g.rows-2)
	yes, no := g.t("screen.yesKey"), g.t("screen.noKey")
	g.p.actions = append(withoutEnter(g.p.actions),
		g.on(yes, "adedonha.counts", mark(adedonha.Yes, 1), yes, strings.ToLower(yes), "left"),
		g.on(no, "adedonha.countsNot", mark(adedonha.No, 1), no, strings.ToLower(no), "right"),
		g.onEnter("screen.key.confirm", func() {
			// One Enter too many in the reveal must not abstain.
			if len(paper.touched)+len(g.Own.Draft) > 0 {
				g.send(paper.move(adedonha.Vote))
			}
		}))
	return append(art.Rows(lines, g.rows-1), g.Paint(art.Muted, g.t("adedonha.howToVote", "yes", yes, "no", no)))
}
