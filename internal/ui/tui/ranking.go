package tui

import (
	"fmt"
	"strings"

	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

// rankingShown is how much of the ranking is read. The ranking command prints it all.
const rankingShown = 200

type ranking struct {
	*app
	game      string // empty for all of them
	standings []player.Standing
	failure   error
	first     int
}

func (a *app) showRanking() {
	r := &ranking{app: a}
	r.turn(0)
	a.push(r)
}

func (r *ranking) tabs() []string {
	tabs := []string{""}
	for _, rules := range table.Games {
		tabs = append(tabs, rules.Name)
	}
	return tabs
}

func (r *ranking) turn(step int) {
	r.game, r.first = cycle(r.tabs(), r.game, step), 0
	r.standings, r.failure = r.Records.Ranking(r.game, rankingShown)
}

func (r *ranking) page() page {
	const width = dialogWidth - 4
	p := page{title: r.t("terminal.allTime"), game: r.game}
	var tabs []string
	for _, game := range r.tabs() {
		name := r.t("screen.allGames")
		if game != "" {
			name = narrate.Game(r.Texts, game)
		}
		if game == r.game {
			tabs = append(tabs, r.Tag(art.Sun, "▸ "+name))
		} else {
			tabs = append(tabs, "   "+name+" ")
		}
	}
	columns := func(points, matches, wins any) string { return fmt.Sprintf("%9v%10v%10v", points, matches, wins) }
	var lines []string
	for _, standing := range r.standings {
		lines = append(lines, art.Spread(r.placed(standing.Place, standing.Name), columns(standing.Points, standing.Matches, standing.Wins), width))
	}
	if r.failure != nil {
		lines = art.Wrap(narrate.Refusal(r.Texts, r.failure), width)
	} else if len(lines) == 0 {
		lines = []string{r.t("terminal.noRanking")}
	}
	_, height := r.room()
	header := r.Paint(art.Muted, art.Spread("", columns(r.t("screen.points"), r.t("screen.matches"), r.t("screen.wins")), width))
	rows := art.Rows(r.scroll(&p, lines, &r.first, height-6), height-6)
	p.body = []string{strings.Join(tabs, " "), "", r.Box("", append([]string{header}, rows...), dialogWidth)}
	p.actions = append(p.actions, r.on("←→", "screen.key.game", func() { r.turn(-1) }, "left"),
		r.on("", "", func() { r.turn(1) }, "right", "tab"), r.onEscape("screen.key.back", r.pop))
	return p
}

// placed returns a place and a name, with the first place in gold.
func (a *app) placed(place int, name string) string {
	if place == 1 {
		return a.Strong(art.Sun, a.Texts.Place(place)+" "+name)
	}
	return a.Texts.Place(place) + " " + name
}
