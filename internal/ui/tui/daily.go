package tui

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"suavez/internal/daily"
	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

// daily plays what is left of the day's challenge, or shows its result.
func (a *app) daily() {
	if result, err := a.DailyResult(); err == nil && result.Done() {
		a.showDaily()
		return
	}
	seat, err := a.SitDaily()
	if err != nil {
		a.fail(err)
		return
	}
	s := a.sit(seat)
	s.send()
	s.settled = func() {
		if s.lobby.Phase != room.Playing {
			s.send(room.Command{Type: room.Start})
		}
	}
}

func (a *app) showDaily() {
	if result, err := a.PlayedDaily(); err != nil {
		a.fail(err)
	} else if result.Done() {
		a.push(&dailyResult{app: a, lines: narrate.Daily(a.Texts, result, ""), chart: result.Chart})
	}
}

// nextStage is the way on from one half of the challenge.
func (s *sitting) nextStage() item {
	if s.lobby.CourseOver() {
		return item{label: s.t("daily.seeResult"), do: func() { s.leave(); s.showDaily() }}
	}
	return item{label: s.t("daily.next"), do: s.sending(room.Start)}
}

type dailyResult struct {
	*app
	lines  []string
	chart  daily.Chart
	copied bool
}

func (d *dailyResult) copy() {
	d.copied = true
	d.later(tea.SetClipboard(strings.Join(d.lines, "\n")))
	d.tookHotkey()
}

// columns draws her chart, the word's beside the number's.
func (d *dailyResult) columns() string {
	blocks := []rune(" ▁▂▃▄▅▆▇█")
	half := func(title string, counts []int, first int) string {
		var figures, bars, labels string
		for i, count := range counts {
			ink, label, figure := art.Leaf, fmt.Sprint(first+i), ""
			if i == len(counts)-1 {
				ink, label = art.Red, "✗"
			}
			if count > 0 {
				figure = fmt.Sprint(count)
			}
			most := slices.Max(counts)
			figures += fmt.Sprintf("%3s", figure)
			bars += " " + d.Paint(ink, strings.Repeat(string(blocks[(count*(len(blocks)-1)+most-1)/most]), 2))
			labels += fmt.Sprintf("%3s", label)
		}
		return block(3*len(counts)+4, " "+bold(d.t(title)), figures, bars, d.Paint(art.Muted, labels))
	}
	return sideBySide(half("daily.chart.errors", d.chart.Errors, 0), half("daily.chart.guesses", d.chart.Guesses, 1))
}

func (d *dailyResult) page() page {
	width, _ := d.room()
	note := d.t("daily.tomorrow") + " " + d.t("daily.pastByFlag")
	if d.copied {
		note = d.t("daily.sentToClipboard")
	}
	return page{
		title: d.t("daily.title"),
		body: slices.Concat(
			[]string{d.Large(d.t("daily.title"), width, art.Party...), "", strings.Join(d.lines, "\n"), "", d.columns(), ""},
			art.Wrap(d.Paint(art.Muted, note), width),
		),
		actions: []action{
			d.on("c", "daily.copyKey", d.copy, "c"),
			d.on("Esc", "screen.key.back", d.pop, "esc", "enter"),
		},
	}
}
