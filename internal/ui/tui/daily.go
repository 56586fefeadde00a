package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/tui/art"
)

// daily plays what is left of the day's challenge, or shows its result.
func (a *app) daily() {
	if result, err := a.Today(); err == nil && result.Done() {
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
	if result, err := a.Latest(); err != nil {
		a.fail(err)
	} else if result.Done() {
		a.push(&dailyResult{app: a, lines: narrate.Daily(a.Texts, result)})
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
	copied bool
}

func (d *dailyResult) copy() {
	d.copied = true
	d.later(tea.SetClipboard(strings.Join(d.lines, "\n")))
	d.tookHotkey()
}

func (d *dailyResult) page() page {
	width, _ := d.room()
	note := d.t("daily.tomorrow")
	if d.copied {
		note = d.t("daily.sentToClipboard")
	}
	return page{
		title: d.t("daily.title"),
		body:  []string{d.Large(d.t("daily.title"), width, art.Party...), "", strings.Join(d.lines, "\n"), "", d.Paint(art.Muted, note)},
		actions: []action{
			d.on("c", "daily.copyKey", d.copy, "c"),
			d.on("Esc", "screen.key.back", d.pop, "esc", "enter"),
		},
	}
}
