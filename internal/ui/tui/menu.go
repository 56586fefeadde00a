package tui

import (
	"strconv"
	"strings"

	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

type menu struct {
	*app
	list
	// interrupted is read when the menu comes into view, not at every key.
	interrupted *room.Interrupted
}

func (a *app) menu() *menu {
	m := &menu{app: a}
	m.refresh()
	return m
}

func (m *menu) refresh() {
	m.interrupted, m.at = nil, 0
	if match, ok := m.Hub.Interrupted(); ok {
		m.interrupted = &match
	}
}

func (m *menu) page() page {
	p := page{body: []string{m.Logo(), "", m.Paint(art.Muted, m.t("screen.tagline")), ""}}
	p.body = append(p.body, strings.Join(m.add(m.app, &p, m.items(), dialogWidth, leastHeight), "\n"))
	if width, _ := m.room(); m.Notice != "" {
		p.body = append(p.body, strings.Join(art.Wrap(m.Paint(art.Red, m.Notice), width), "\n"))
	}
	p.actions = append(p.actions, m.on("q", "screen.key.quit", m.pop, "q"))
	return p
}

func (m *menu) items() []item {
	var items []item
	for at, rules := range table.Games {
		items = append(items, item{
			key: m.MenuKey(at, rules), label: narrate.Game(m.Texts, rules.Name), about: m.t(rules.Teaser),
			do: func() { m.setUp(m.LastPlan(rules)) },
		})
	}
	items = append(items,
		item{label: m.t("terminal.browser"), do: m.browse},
		item{label: m.t("terminal.phones"), about: m.t("screen.phonesAbout"), do: m.hostRoom},
		item{label: m.t("terminal.words"), do: m.editWords},
		item{label: m.t("terminal.allTime"), do: m.showRanking},
		item{label: m.t("daily.title"), about: m.t("daily.short"), do: m.daily},
		item{label: m.t("terminal.otherLanguage"), do: m.SwitchLanguage},
	)
	for i := range items[len(table.Games):] {
		items[len(table.Games)+i].key = strconv.Itoa(terminal.NumberedGames + 1 + i)
	}
	items = append(items, item{key: terminal.ClassKey, label: m.t("terminal.class"), about: m.t("terminal.classAbout"), do: m.teach})
	items = append(items, item{key: "0", label: m.t("terminal.quit"), do: m.pop})
	if m.interrupted == nil {
		return items
	}
	resume := item{key: "C", label: m.t("terminal.continue"), about: terminal.Describe(m.Texts, *m.interrupted), do: m.resume}
	return append([]item{resume}, items...)
}

func (m *menu) resume() {
	if m.interrupted.Public {
		m.host(m.Reopen(*m.interrupted))
		return
	}
	seat, err := m.Continue(*m.interrupted, false)
	if err != nil {
		m.refresh()
		m.fail(err)
		return
	}
	m.sit(seat)
}

func (m *menu) browse() {
	link, opened, err := m.Site.Browse("/")
	switch {
	case err != nil:
		m.fail(err)
	case opened:
		m.notify(m.t("terminal.browser"), m.t("terminal.opened", "link", link))
	default:
		m.notify(m.t("terminal.browser"), m.t("terminal.openIt", "link", link))
	}
}

func (m *menu) teach() {
	classroom, err := m.Site.Teach()
	if err != nil {
		m.fail(err)
		return
	}
	m.notify(m.t("terminal.class"), m.Directions(classroom, func(link string) string { return m.Strong(art.Sky, link) })...)
}

func (m *menu) hostRoom() { m.host(m.OpenRoom()) }

func (m *menu) host(seat room.Seat, invitation terminal.Invitation, err error) {
	if err != nil {
		m.refresh()
		m.fail(err)
		return
	}
	s := m.sit(seat)
	s.invitation = &invitation
	s.introduce("")
}
