package tui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

func init() { boards[adedonha.Name] = adedonhaBoard{} }

type adedonhaBoard struct{ plainBoard }

// tell leaves out what the board shows. A new step clears the news, and starts its animation.
func (adedonhaBoard) tell(s *sitting) (lines []narrate.Line) {
	for _, event := range s.match.News {
		switch event.About().Kind {
		case adedonha.Drawn, adedonha.Revealed, adedonha.Settled, adedonha.Polled, adedonha.Ended:
			lines = []narrate.Line{{}}
		case adedonha.Tallied:
			lines = []narrate.Line{{}}
			if event.(adedonha.Event).Penalty > 0 {
				lines[0] = s.narrator().Line(event.Tell(nil)[0])
			}
		case adedonha.Stopped, adedonha.Doubted, adedonha.Left:
			lines = []narrate.Line{s.narrator().Line(event.Tell(nil)[0])}
		}
	}
	return lines
}

// stopPage is one frame of a match of Stop: a heading, the work beside the scores, and a clock.
type stopPage struct {
	*sitting
	terminal.StopMatch
	p    page
	wait table.Wait
	mine bool
	// width is that of the lines inside the work's box, and rows how many fit.
	width, rows int
}

const (
	scoresWidth = 28
	// spinTime is how long the letters go by before one stays.
	spinTime = 1400 * time.Millisecond
)

func (adedonhaBoard) play(s *sitting) page {
	width, height := s.room()
	width = min(width, 96)
	g := &stopPage{sitting: s, width: width - scoresWidth - 5}
	g.wait, g.mine, _ = s.shownWait()
	g.StopMatch = terminal.ReadStop(s.match, g.wait.Seat, s.lobby.Public)
	g.p.title = " · " + s.t("adedonha.roundOf", "round", g.Round, "rounds", g.Rounds)
	g.rows = min(height-art.LargeHeight-5, max(len(g.Columns)+2, len(s.match.Players), 11))

	var heading, title string
	var work []string
	switch g.Phase {
	case adedonha.Drawing:
		return g.drawing(width)
	case adedonha.Writing:
		heading, title, work = g.writing(width)
	case adedonha.Tallying, adedonha.Over:
		heading, title, work = s.Large(s.t("adedonha.roundN", "round", g.Round), width, art.Party...), s.t("adedonha.missed"), g.missed()
	default:
		heading, title, work = g.revealing(width)
	}
	clock := g.wait
	if beat, ok := s.match.WaitOf([]game.Seat{game.Nobody}); ok && g.Phase != adedonha.Writing {
		clock = beat
	}
	g.p.body = []string{
		heading,
		sideBySide(s.Box(title, art.Rows(work, g.rows), g.width+4), s.Box(s.t("screen.players"), art.Rows(g.scores(), g.rows), scoresWidth)),
		block(width-2, append([]string{s.countdown(&g.p, clock, width-2)}, s.feed(width-2, 2)...)...),
	}
	return g.p
}

func (g *stopPage) title(column int) string { return narrate.Text(g.Texts, g.Columns[column].Label()) }

// since returns how long the step has been on the screen, and keeps frames coming for a while.
func (g *stopPage) since(moving time.Duration) time.Duration {
	since := time.Since(g.changed)
	if since < moving {
		g.p.refresh = art.Frame
	}
	return since
}

func (g *stopPage) drawing(width int) page {
	letter, ink := g.Letter, art.Leaf
	if since := g.since(spinTime); since < spinTime {
		frame := int(since / art.Frame)
		letter, ink = string(rune('A'+frame*7%26)), art.Muted
	}
	var titles []string
	for at := range g.Columns {
		titles = append(titles, g.Strong(art.Party[at%len(art.Party)], strings.ReplaceAll(g.title(at), " ", "\u00a0")))
	}
	g.p.body = append([]string{bold(g.t("adedonha.theLetter")), "", g.Large(letter, width, ink), ""}, art.Wrap(strings.Join(titles, " · "), width)...)
	return g.p
}

func (g *stopPage) writing(width int) (heading, title string, work []string) {
	heading, name := g.Large(g.t("adedonha.letterIs", "letter", g.Letter), width, art.Leaf), g.match.Name(g.wait.Seat)
	if g.Caller != game.Nobody {
		heading = g.Large("STOP!", width, art.Red)
	}
	switch {
	case !g.mine && g.lobby.Public:
		return heading, "", []string{"", g.Paint(art.Muted, g.t("screen.waitOthers"))}
	case !g.mine && name != "":
		return heading, "", []string{"", g.Paint(art.Muted, g.t("screen.thinking", "name", name))}
	case !g.mine:
		return heading, "", nil
	case g.wait.Kind == adedonha.Ready:
		g.p.actions = append(g.p.actions, g.onEnter("adedonha.key.ready", func() { g.play(g.wait, adedonha.Ready, "") }))
		warning := art.Wrap(g.Strong(art.Sun, g.narrator().Text(g.match.Form(g.wait).Prompt, g.wait.Seat)), g.width)
		return heading, g.t(narrate.TurnKey(g.match.Players[g.wait.Seat]), "name", name), slices.Concat([]string{""}, warning, []string{"", g.Paint(art.Muted, g.t("adedonha.enterStarts"))})
	}
	return heading, g.t("adedonha.sheetOf", "name", name), g.sheet()
}

// paper returns the fields of this wait. Those that were not typed in here follow the room's, as a teammate may write them.
func (g *stopPage) paper(names []string) (*sheet, game.Form) {
	form := game.Form{Draft: adedonha.Draft}
	for _, name := range names {
		form.Fields = append(form.Fields, game.Field{Name: name})
	}
	wait := g.wait
	wait.Form = &form
	paper := g.sheetFor(wait)
	if paper.touched == nil {
		paper.touched = map[string]bool{}
	}
	for name, typed := range paper.fields {
		if typed.CharLimit = game.MaxAnswer; !paper.touched[name] && typed.Value() != g.Own.Draft[name] {
			typed.SetValue(g.Own.Draft[name])
		}
	}
	return paper, form
}

func (g *stopPage) sheet() []string {
	var names []string
	for at := range g.Columns {
		names = append(names, strconv.Itoa(at))
	}
	paper, form := g.paper(names)
	g.p.edited = func() { paper.touched[names[g.list.at]] = true; paper.draft(form) }
	var items []item
	blanks := 0
	for at, name := range names {
		typed := paper.fields[name]
		if typed.Placeholder = g.Letter + "…"; typed.text() == "" {
			blanks++
		}
		items = append(items, item{label: g.title(at), input: typed, value: typed.text(), do: func() { g.list.at++ }})
	}
	if g.Racing {
		stop := item{label: "STOP!", do: func() { g.send(paper.move(adedonha.Stop)) }}
		if blanks > 0 {
			stop.about = g.Texts.N("adedonha.blanks", blanks)
		} else if !g.CanStop {
			stop.about = g.t("adedonha.soon")
		}
		items = append(items, stop)
	}
	items = append(items, item{label: g.t("adedonha.hand"), do: func() { g.send(paper.move(adedonha.Sheet)) }})
	lines := g.list.add(g.app, &g.p, items, g.width, g.rows)
	// A long title is cut in its line, so the one being answered is shown whole.
	if at := g.list.at; at < len(names) && len([]rune(g.title(at))) >= g.width/3-1 && len(lines) < g.rows {
		lines = append(art.Rows(lines, g.rows-1), g.Paint(art.Muted, g.title(at)))
	}
	return lines
}

// scores returns the players, best first, with what each has made of this round. This terminal's
// own is never off the end.
func (g *stopPage) scores() (lines []string) {
	var seats []game.Seat
	for seat := range g.match.Players {
		seats = append(seats, game.Seat(seat))
	}
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return g.match.Players[b].Points - g.match.Players[a].Points })
	if own := slices.IndexFunc(seats, g.holds); own >= g.rows {
		seats[g.rows-1] = seats[own]
	}
	for _, seat := range seats[:min(len(seats), g.rows)] {
		player, state := g.match.Players[seat], ""
		name := "  " + player.Name
		_, asked := g.match.WaitOf([]game.Seat{seat})
		switch {
		case slices.Contains(g.Out, seat):
			name = g.Paint(art.Muted, "✗ "+player.Name)
		case (asked || player.Waiting) && g.Phase != adedonha.Revealing:
			name = g.Strong(art.Sun, "▸ "+player.Name)
		case seat == g.Caller:
			name = g.Strong(art.Red, "! ") + player.Name
		}
		if len(g.Earned) > 0 && g.Earned[seat] > 0 {
			state = g.Paint(art.Leaf, fmt.Sprint("+", g.Earned[seat]))
		}
		lines = append(lines, art.Spread(name, fmt.Sprintf("%s %4d", state, player.Points), scoresWidth-4))
	}
	return lines
}

func (g *stopPage) missed() (lines []string) {
	for at, words := range g.Missed {
		if len(words) > 0 {
			lines = append(lines, art.Fit(g.Paint(art.Muted, g.title(at)), g.width/4)+" "+art.Cut(bold(strings.Join(words, ", ")), g.width-g.width/4-1))
		}
	}
	return append([]string{""}, lines...)
}
