package tui

import (
	"fmt"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

// board is how one game is shown.
type board interface {
	// tell returns the sentences for the latest update, if it has any worth showing.
	tell(*sitting) []narrate.Line
	play(*sitting) page
	result(*sitting) page
}

// boards has the games that bring a board of their own.
var boards = map[string]board{}

func (s *sitting) board() board {
	if own, ok := boards[s.match.Game]; ok {
		return own
	}
	return plainBoard{}
}

const (
	// urgent is when a countdown turns red, unless the whole turn is short.
	urgent    = 5 * time.Second
	clockTick = 100 * time.Millisecond
)

func (s *sitting) addMatchKeys(p *page) {
	if s.match.CanSkip && s.lobby.You.Host {
		skip := s.onEnter("screen.key.skip", func() { s.send(room.Skipping(s.match)) })
		if form, ok := s.match.Beat(); ok {
			skip.label = narrate.Text(s.Texts, form.Prompt)
		}
		p.actions = append(p.actions, skip)
	}
	if s.lobby.Public {
		p.actions = append(p.actions, s.onEscape("screen.key.leave", s.confirmLeaving))
		return
	}
	if s.lobby.Course != nil {
		p.actions = append(p.actions, s.onEscape("screen.key.leave", s.leave))
		return
	}
	p.explain = s.sending(room.Pause)
	p.actions = append(p.actions, s.onEscape("screen.key.pause", p.explain))
}

// pausePage hides the match, so that nobody thinks on a stopped clock.
func (s *sitting) pausePage() page {
	width, _ := s.room()
	p := page{}
	items := []item{
		{label: s.t("terminal.continue"), do: s.sending(room.Resume)},
		{label: s.t("screen.later"), about: s.t("screen.laterAbout"), do: s.leave},
		{label: s.t("screen.giveUp"), do: func() { s.send(room.Command{Type: room.Stop}); s.settled = s.leave }},
	}
	lines := s.list.add(s.app, &p, items, dialogWidth-4, len(items))
	p.body = []string{s.Large(s.t("screen.pause"), width, art.Sky), "", s.Box(s.t("screen.paused"), lines, dialogWidth)}
	p.actions = append(p.actions, s.onEscape("screen.key.resume", s.sending(room.Resume)))
	return p
}

// countdown draws the time that the room said was left of a wait. It decides nothing.
func (s *sitting) countdown(p *page, wait table.Wait, width int) string {
	if wait.TotalMs == 0 {
		return ""
	}
	total := time.Duration(wait.TotalMs) * time.Millisecond
	left := max(0, time.Duration(wait.LeftMs)*time.Millisecond-time.Since(s.received))
	ink, sign := art.Leaf, " "
	if left <= min(urgent, total/2) {
		ink, sign = art.Red, "!"
	} else if left <= total/2 {
		ink = art.Sun
	}
	if left > 0 {
		p.soon(clockTick)
	}
	figure := fmt.Sprintf("%4ds%s", (left+time.Second-1)/time.Second, sign)
	return s.Bar(ink, float64(left)/float64(total), width-len(figure)) + s.Strong(ink, figure)
}

// shownWait returns this terminal's wait, or else the one that everybody is watching.
func (s *sitting) shownWait() (wait table.Wait, mine, open bool) {
	if wait, mine = s.myWait(); !mine && len(s.match.Waits) > 0 {
		wait = s.match.Waits[0]
	}
	return wait, mine, len(s.match.Waits) > 0
}

// sentence returns a line of news, with a sign as well as a colour for its tone.
func (s *sitting) sentence(line narrate.Line) string {
	switch line.Tone {
	case game.Good:
		return s.Strong(art.Leaf, "✓ "+line.Text)
	case game.Bad:
		return s.Strong(art.Red, "✗ "+line.Text)
	}
	return bold(line.Text)
}

// feed returns the latest news in so many lines, or else why a command did nothing.
func (s *sitting) feed(width, height int) []string {
	news := s.news
	if s.note != "" {
		news = []narrate.Line{{Text: s.note, Tone: game.Bad}}
	}
	var lines []string
	for _, line := range news {
		lines = append(lines, s.sentence(line))
	}
	separator := "\n"
	if len(lines) > height {
		separator = "  "
	}
	lines = lines[max(0, len(lines)-3):]
	rows := art.Wrap(strings.Join(lines, separator), width)
	if len(rows) > height && height > 1 && len(lines) > 1 {
		// A long answer must not push out what came of it.
		rows = append([]string{art.Cut(lines[0], width)}, art.Wrap(strings.Join(lines[1:], "  "), width)...)
	}
	return art.Rows(rows, height)
}

// block makes lines one block of a width, so that it is centred as a whole.
func block(width int, lines ...string) string {
	for i, line := range lines {
		lines[i] = art.Fit(line, width)
	}
	return strings.Join(lines, "\n")
}

func sideBySide(left, right string) string {
	return lipgloss.JoinHorizontal(lipgloss.Top, left, " ", right)
}
