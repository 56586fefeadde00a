package tui

import (
	"fmt"
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

func init() { boards[categorias.Name] = categoriasBoard{} }

type categoriasBoard struct{ plainBoard }

func (b categoriasBoard) play(s *sitting) page {
	view := s.match.View.(categorias.View)
	width, height := s.room()
	p := page{title: " · " + s.t("categorias.mode."+string(view.Mode))}
	rows := min(height-12, max(len(view.Lives), 6)+(height-20)/2)
	left := width / 2
	said := s.Texts.N("screen.said", view.SaidCount, "category", view.Category)
	if view.SaidCount == 0 {
		said = s.t("screen.noneSaid", "category", view.Category)
	}
	p.body = []string{
		s.Large(view.Category, width, art.Sun),
		sideBySide(
			s.Box(s.t("screen.players"), art.Rows(b.players(s, view, left-4), rows), left),
			s.Box(said, b.said(s, view, width-left-5, rows), width-left-1),
		),
		block(width-2, s.feed(width-2, 2)...), "",
	}
	lines := make([]string, 3)
	if wait, mine, open := s.shownWait(); open {
		lines[1] = s.countdown(&p, wait, width-2)
		lines[0], lines[2] = b.ask(s, &p, view, wait, mine)
	}
	p.body = append(p.body, block(width-2, lines...))
	return p
}

// ask returns who is asked, and the line where it is answered.
func (b categoriasBoard) ask(s *sitting, p *page, view categorias.View, wait table.Wait, mine bool) (who, answer string) {
	name := s.match.Name(wait.Seat)
	who = s.Tag(art.Sun, s.t(narrate.TurnKey(s.match.Players[wait.Seat]), "name", name))
	switch wait.Kind {
	case categorias.AskAppeal:
		who = s.Tag(art.Berry, s.t("screen.appeal", "name", name, "action", s.t("categorias.appeal")))
	case categorias.AskVote:
		who = s.Tag(art.Berry, s.t("screen.vote", "name", name, "word", view.Appeal.Word))
	}
	if !mine {
		return who, s.Paint(art.Muted, s.t("screen.thinking", "name", name))
	}
	if wait.Kind != categorias.AskAnswer {
		return who, b.yesOrNo(s, p, wait)
	}
	p.field = s.field
	p.actions = append(p.actions, s.onEnter("screen.key.answer", func() {
		if answer := s.field.take(); answer != "" {
			s.play(wait, categorias.Answer, answer)
		}
	}))
	if view.CanRedraw {
		p.actions = append(p.actions, s.on("Tab", "categorias.redraw", func() { s.play(wait, categorias.Redraw, "") }, "tab"))
	}
	if view.Challenge != nil {
		p.actions = append(p.actions, s.on("Tab", "categorias.challengeLast", func() { s.play(wait, categorias.Challenge, "") }, "tab"))
	}
	width, _ := s.room()
	return who, s.field.line(s.Theme, width-2)
}

// yesOrNo waits for Enter, so that the rest of a typed "sim" does not reach the next question.
func (categoriasBoard) yesOrNo(s *sitting, p *page, wait table.Wait) string {
	votes := []string{categorias.Yes, categorias.No}
	button := func(zone int, ink art.Ink, key, label, keyLabel, arrow string) string {
		p.actions = append(p.actions, s.on(key, keyLabel, func() { s.vote = votes[zone] }, key, strings.ToLower(key), arrow))
		sign := "  "
		if s.vote == votes[zone] {
			sign = s.Strong(art.Sun, "▸ ")
		}
		return sign + clickable(zone, s.Tag(ink, key+" "+label))
	}
	yes := button(0, art.Leaf, s.t("screen.yesKey"), s.t("screen.yes"), "screen.key.yes", "left")
	no := button(1, art.Red, s.t("screen.noKey"), s.t("screen.no"), "screen.key.no", "right")
	p.clicks = func(zone int) { s.play(wait, votes[zone%len(votes)], "") }
	p.actions = append(p.actions, s.onEnter("screen.key.confirm", func() {
		if s.vote != "" {
			s.play(wait, s.vote, "")
		}
	}))
	line := yes + "  " + no
	if s.vote != "" {
		line += "  " + s.Paint(art.Muted, s.t("screen.enterConfirms"))
	}
	return line
}

func (categoriasBoard) players(s *sitting, view categorias.View, width int) (lines []string) {
	for i, player := range s.match.Players {
		seat, name, state := game.Seat(i), "  "+player.Name, ""
		if view.MaxLives > 1 {
			state = s.Paint(art.Red, fmt.Sprint("♥", view.Lives[seat]))
		}
		out := slices.IndexFunc(view.Out, func(fault categorias.Event) bool { return fault.Seat == seat })
		switch {
		case out >= 0:
			name, state = s.Paint(art.Muted, "✗ "+player.Name), s.Paint(art.Red, s.t("screen.out."+string(view.Out[out].Reason)))
		case s.match.Holding:
		case seat == view.Turn:
			name = s.Strong(art.Sun, "▸ "+player.Name)
		case seat == view.Next:
			state = strings.TrimSpace(s.Paint(art.Muted, s.t("screen.next")) + " " + state)
		}
		lines = append(lines, art.Spread(name, fmt.Sprintf("%s %4d", state, player.Points), width))
	}
	return lines
}

// said returns the latest words that fit, the very latest first.
func (categoriasBoard) said(s *sitting, view categorias.View, width, height int) []string {
	var words []string
	for i, said := range slices.Backward(view.Said) {
		word := strings.ReplaceAll(said.Word, " ", "\u00a0")
		if i == len(view.Said)-1 {
			word = s.Strong(art.Leaf, word)
		}
		words = append(words, word)
	}
	return art.Rows(art.Wrap(strings.Join(words, ", "), width), height)
}

func (categoriasBoard) result(s *sitting) page {
	view := s.match.View.(categorias.View)
	width, height := s.room()
	p := page{body: s.victory()}
	var offers []item
	for _, word := range view.Unknown {
		if s.lobby.You.Owner && !slices.Contains(s.kept, word.Word) {
			offers = append(offers, item{label: s.t("screen.keep", "word", word.Word), about: word.Name, do: func() {
				s.send(room.Command{Type: room.Keep, Category: word.Category, Word: word.Word})
			}})
		}
	}
	items := s.afterwards(&p, "", offers...)
	p.body = append(append(p.body, s.feed(width, 2)...), "", s.beside(&p, s.t("screen.scores"), items, height-10))
	if len(view.Unsaid) > 0 {
		unsaid := s.t("categorias.unsaid", "words", s.Texts.List(view.Unsaid))
		p.body = append(p.body, art.Rows(art.Wrap(s.Paint(art.Muted, unsaid), width), 2)...)
	}
	return p
}
