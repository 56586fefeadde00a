package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

// draftPause spaces the drafts of a form, well within what a room takes in a second.
const draftPause = 250 * time.Millisecond

// plainBoard plays any game from its description.
type plainBoard struct{}

// tell leaves out what the result shows.
func (plainBoard) tell(s *sitting) []narrate.Line {
	return terminal.Hear(s.narrator(), s.lobby, slices.DeleteFunc(slices.Clone(s.match.Lines), func(line game.Line) bool { return line.Closing }))
}

func (plainBoard) play(s *sitting) (p page) {
	width, height := s.room()
	width = min(width, leastWidth-4)
	var summary, scores []string
	for _, text := range s.match.Summary {
		summary = append(summary, s.narrator().Text(text, game.Nobody))
	}
	for seat, player := range s.match.Players {
		score := strings.ReplaceAll(fmt.Sprint(player.Name, " ", player.Points), " ", "\u00a0")
		if _, asked := s.match.WaitOf([]game.Seat{game.Seat(seat)}); asked {
			score = s.Strong(art.Sun, "▸\u00a0"+score)
		}
		scores = append(scores, score)
	}
	lines := slices.Concat(art.Rows(art.Wrap(bold(strings.Join(summary, " · ")), width), 2), art.Rows(art.Wrap(strings.Join(scores, "   "), width), 2), s.feed(width, 2))
	wait, mine, open := s.shownWait()
	name := s.match.Name(wait.Seat)
	switch {
	case mine:
		lines = append(lines, s.Tag(art.Sun, s.t(narrate.TurnKey(s.match.Players[wait.Seat]), "name", cmp.Or(name, s.t("terminal.anonymous")))), s.countdown(&p, wait, width))
		form := s.match.Form(wait)
		rows := s.list.add(s.app, &p, s.sheetFor(wait).items(&p, form), width-4, height-len(lines)-2)
		lines = append(lines, strings.Split(s.Box(s.narrator().Text(form.Prompt, wait.Seat), rows, width), "\n")...)
	case wait.Seat == game.Nobody:
		lines = append(lines, "", s.countdown(&p, wait, width))
	case len(s.match.Asked()) > 1:
		lines = append(lines, s.Paint(art.Muted, s.t("screen.waitOthers")), s.countdown(&p, wait, width))
	case open:
		lines = append(lines, s.Paint(art.Muted, s.t("screen.thinking", "name", name)), s.countdown(&p, wait, width))
	}
	p.body = []string{block(width, art.Rows(lines, max(len(lines), leastHeight-2*chrome))...)}
	return p
}

func (plainBoard) result(s *sitting) page {
	width, height := s.room()
	p := page{body: []string{bold(s.t("room.noWinner"))}}
	if len(s.match.Result.Winners) > 0 {
		p.body = s.victory()
	}
	var extra []item
	if len(s.lobby.Members) > height-12 {
		extra = []item{s.wholeScore()}
	}
	title := "screen.scores"
	if s.match.Rules().Rounds {
		title = "screen.ranking"
	}
	outcomes := strings.Join(terminal.Outcomes(s.narrator(), s.match), " · ")
	p.body = append(append(p.body, s.feed(width, 2)...), "", s.beside(&p, s.t(title), s.afterwards(&p, "", extra...), height-10))
	p.body = append(p.body, art.Rows(art.Wrap(s.Paint(art.Muted, outcomes), width), 2)...)
	return p
}

// sheet is what has been typed in answer to one wait. It outlasts a pause.
type sheet struct {
	*sitting
	wait     table.Wait
	fields   map[string]*field
	drafting bool
	// touched, if set, has the only fields to send, for a game that merges them with a teammate's.
	touched map[string]bool
}

func (s *sitting) sheetFor(wait table.Wait) *sheet {
	if s.sheet == nil || s.sheet.wait.Seat != wait.Seat || s.sheet.wait.Prompt != wait.Prompt {
		s.sheet, s.list = &sheet{sitting: s, wait: wait, fields: map[string]*field{}}, list{}
		draft := terminal.Draft(s.match)
		for _, part := range s.match.Form(wait).Fields {
			s.sheet.fields[part.Name] = newField()
			s.sheet.fields[part.Name].SetValue(draft[part.Name])
		}
	}
	return s.sheet
}

// items returns a line for each thing to type or to pick.
func (h *sheet) items(p *page, form game.Form) (items []item) {
	say := func(text game.Text) string { return h.narrator().Text(text, h.wait.Seat) }
	p.edited = func() { h.draft(form) }
	for _, part := range form.Fields {
		typed := h.fields[part.Name]
		it := item{label: say(part.Label), do: func() { h.list.at++ }}
		if len(part.Choices) == 0 {
			it.input, it.value = typed, typed.text()
		} else {
			at := slices.IndexFunc(part.Choices, func(c game.Choice) bool { return c.Value == typed.Value() })
			if it.value = "—"; at >= 0 {
				it.value = say(part.Choices[at].Label)
			}
			it.adjust = func(step int) {
				typed.SetValue(part.Choices[(max(at+step, -1)+len(part.Choices))%len(part.Choices)].Value)
				h.draft(form)
			}
		}
		items = append(items, it)
	}
	if len(form.Fields) > 0 {
		items = append(items, item{label: h.t("room.send"), do: func() { h.send(h.move(form.Move)) }})
	} else if form.Move != "" {
		items = append(items, item{input: h.field, value: h.field.text(), do: func() {
			if answer := h.field.take(); answer != "" {
				h.play(h.wait, form.Move, answer)
			}
		}})
	}
	for i, choice := range form.Choices {
		it := item{label: say(choice.Label), do: func() { h.play(h.wait, choice.Value, "") }}
		if form.Move == "" {
			it.key = strconv.Itoa(i + 1)
		}
		items = append(items, it)
	}
	return items
}

func (h *sheet) move(kind string) room.Command {
	move := h.wait.Answer(kind, "")
	move.Fields = map[string]string{}
	for name, typed := range h.fields {
		if h.touched == nil || h.touched[name] {
			move.Fields[name] = typed.text()
		}
	}
	return room.Moving(move)
}

// draft sends the fields soon, without holding up the keys.
func (h *sheet) draft(form game.Form) {
	if form.Draft == "" || h.drafting {
		return
	}
	h.drafting = true
	h.later(tea.Tick(draftPause, func(time.Time) tea.Msg {
		return outcome(func() {
			wait, mine := h.myWait()
			if h.drafting = false; mine && h.app.sitting == h.sitting && wait.Seat == h.wait.Seat && wait.Prompt == h.wait.Prompt {
				h.seat.Send(h.move(form.Draft))
			}
		})
	}))
}
