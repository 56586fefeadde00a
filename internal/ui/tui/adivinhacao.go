package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

func init() { boards[adivinhacao.Name] = adivinhacaoBoard{} }

type adivinhacaoBoard struct{}

// tell names the player at the end of a search, since by then the screen shows the next one's.
// In a room it leaves out the others' misses.
func (adivinhacaoBoard) tell(s *sitting) (lines []narrate.Line) {
	together := s.match.View.(adivinhacao.View).Together
	for _, line := range s.match.Lines {
		if together && !s.holds(line.Seat) {
			continue
		}
		lines = []narrate.Line{s.narrator().Line(line)}
		if !line.Own && !together && len(s.match.Players) > 1 {
			lines[0].Text = s.match.Name(line.Seat) + ": " + lines[0].Text
		}
	}
	return lines
}

func (b adivinhacaoBoard) play(s *sitting) page {
	view := s.match.View.(adivinhacao.View).With(s.match.Secrets())
	width, height := s.room()
	p := page{title: " · " + narrate.Level(s.Texts, view.Difficulty)}
	wait, mine, _ := s.shownWait()
	seat := wait.Seat
	if view.Together && !mine && len(s.lobby.You.Seats) > 0 && int(s.lobby.You.Seats[0]) < len(view.Searches) {
		seat = s.lobby.You.Seats[0]
	}
	search, name := view.Searches[seat], cmp.Or(s.match.Name(seat), s.t("terminal.anonymous"))
	open, left := fmt.Sprint(search.Low, " - ", search.High), view.Tries-search.Tried()
	if search.Outcome != "" {
		open = strconv.Itoa(search.Secret)
	}
	half, gap := width/2, make([]string, min((height-20)/2, 1))
	rows := min(height-12-2*len(gap), max(len(view.Searches), 6))
	own := []string{
		s.t("adivinhacao.hello", "name", name), s.Texts.N("adivinhacao.tries", left),
		s.Paint(art.Sky, strings.Repeat("● ", left)) + s.Paint(art.Muted, strings.Repeat("○ ", search.Tried())), "",
	}
	own = append(own, art.Wrap(s.Paint(art.Muted, strings.Trim(fmt.Sprint(search.Guesses), "[]")), half-4)...)
	if mine {
		p.field = s.field
		p.actions = append(p.actions, s.onEnter("screen.key.guess", func() {
			if guess := s.field.take(); guess != "" {
				s.play(wait, adivinhacao.Guess, guess)
			}
		}))
	}
	p.body = slices.Concat(
		[]string{bold(s.t("adivinhacao.title")) + s.Paint(art.Muted, " · "+narrate.Text(s.Texts, view.Span.Goal())), s.Large(open, width, art.Sky)},
		gap, []string{b.numberLine(s, view.Span, search, min(width, adivinhacao.Highest)), s.feed(width, 1)[0]}, gap,
		[]string{sideBySide(
			s.Box(s.t("screen.guesser", "name", name), art.Rows(own, rows), half),
			s.Box(s.t("screen.ranking"), b.searches(s, view, width-half-5, rows), width-half-1),
		)},
		[]string{block(width-2, s.countdown(&p, wait, width-2), b.prompt(s, mine, width-2))},
	)
	return p
}

func (adivinhacaoBoard) prompt(s *sitting, mine bool, width int) string {
	if !mine {
		return s.Paint(art.Muted, s.t("screen.waitOthers"))
	}
	return bold(s.t("adivinhacao.guess")) + " " + s.field.line(s.Theme, width/2)
}

// numberLine draws the numbers that are still open, above their bounds.
func (adivinhacaoBoard) numberLine(s *sitting, span adivinhacao.Span, search adivinhacao.Search, width int) string {
	lowest, highest := span.Bounds()
	column := func(number int) int { return (number - lowest) * (width - 1) / (highest - lowest) }
	from, to := column(search.Low), column(search.High)+1
	low, high := strconv.Itoa(search.Low), strconv.Itoa(search.High)
	bounds := low
	if search.Low != search.High {
		bounds = low + strings.Repeat(" ", max(1, to-from-len(low)-len(high))) + high
	}
	return block(width,
		s.Paint(art.Muted, strings.Repeat("─", from))+s.Paint(art.Sky, strings.Repeat("█", to-from))+s.Paint(art.Muted, strings.Repeat("─", width-to)),
		strings.Repeat(" ", min(from, width-len(bounds)))+bold(bounds))
}

// searches lists as many as fit by running score, with how each search stands.
func (adivinhacaoBoard) searches(s *sitting, view adivinhacao.View, width, rows int) (lines []string) {
	seats := make([]game.Seat, len(view.Searches))
	for i := range seats {
		seats[i] = game.Seat(i)
	}
	slices.SortStableFunc(seats, func(a, b game.Seat) int { return s.match.Players[b].Score - s.match.Players[a].Score })
	for _, seat := range seats {
		search, player := view.Searches[seat], s.match.Players[seat]
		state := s.Paint(art.Muted, fmt.Sprint(search.Low, "–", search.High))
		if search.Outcome == adivinhacao.Found {
			state = s.Paint(art.Leaf, fmt.Sprint("✓ +", search.Points))
		} else if search.Outcome != "" {
			state = s.Paint(art.Red, fmt.Sprint("✗ ", search.Secret))
		}
		lines = append(lines, art.Spread(player.Name, fmt.Sprintf("%s %5d", state, player.Score), width))
	}
	return keeping(lines, slices.IndexFunc(seats, s.holds), rows)
}

func (adivinhacaoBoard) result(s *sitting) page {
	view := s.match.View.(adivinhacao.View)
	width, height := s.room()
	p := page{}
	if len(view.Searches) > 1 && len(s.match.Result.Winners) > 0 {
		p.body = s.victory()
	} else if len(view.Searches) == 1 {
		p.body = []string{s.Large(strconv.Itoa(view.Searches[0].Secret), width, art.Sky), ""}
	}
	var places []string
	for _, member := range s.lobby.Ranked() {
		if member.AllTime != nil {
			places = append(places, s.Paint(art.Muted, narrate.AllTime(s.Texts, member.Name, member.AllTime.Place, member.AllTime.Points)))
		}
	}
	var extra []item
	if len(s.lobby.You.Seats) > 0 {
		extra = []item{{label: s.t("coach.ask"), do: s.coach}}
	}
	// The ranking gets the lines first, and the all-time places what it leaves.
	const around, mostItems = 9, 5
	if spare := height - around - max(len(s.lobby.Ranked()), mostItems); len(places) > spare || spare < 0 {
		extra = append(extra, s.wholeScore(places...))
		places = nil
	}
	items := s.afterwards(&p, "", extra...)
	p.body = slices.Concat(p.body, s.feed(width, 1), []string{"", s.beside(&p, s.t("screen.ranking"), items, height-7-len(places))}, places)
	return p
}
