package tui

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/qrcode"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

// introduce takes a place in a public room, unless this terminal has one there already.
func (s *sitting) introduce(name string) {
	s.send()
	s.settled = func() {
		switch {
		case len(s.lobby.You.Members) > 0:
		case name != "":
			s.send(room.Command{Type: room.Join, Name: name})
		default:
			s.askRoomName()
		}
	}
}

func (s *sitting) askRoomName() {
	usual := ""
	if last := s.LastPlan(table.Games[0]).Players; len(last) > 0 {
		usual = last[0]
	}
	h := heading{title: s.t("screen.room", "code", s.lobby.Code), prompt: s.t("screen.roomName")}
	s.askName(h, usual, s.namesBut(0), func(name string) {
		s.pop()
		s.send(room.Command{Type: room.Join, Name: name})
	})
}

func (s *sitting) namesBut(id int) (names []string) {
	for _, member := range s.lobby.Members {
		if member.ID != id {
			names = append(names, member.Name)
		}
	}
	return names
}

func (s *sitting) confirmLeaving() {
	s.choose(heading{title: s.t("screen.room", "code", s.lobby.Code), prompt: s.t("screen.leaving")}, func() []item {
		items := []item{
			{label: s.t("screen.stay"), do: s.pop},
			{label: s.t("terminal.leaveRoom"), do: func() { s.send(room.Command{Type: room.Leave}); s.settled = s.leave }},
		}
		if s.lobby.You.Host && s.lobby.Phase == room.Playing {
			items = append(items, item{label: s.t("screen.giveUp"), do: func() { s.pop(); s.send(room.Command{Type: room.Stop}) }})
		}
		return items
	})
}

func (s *sitting) lobbyPage() page {
	width, height := s.room()
	var p page
	var picture string
	if s.invitation != nil {
		picture, _ = qrcode.Text(s.invitation.Link, s.Coloured())
		p.body = []string{s.t("screen.scan", "link", s.Strong(art.Sky, s.invitation.Link))}
	}
	width = min(width-lipgloss.Width(picture)-1, dialogWidth)
	items := s.lobbyItems()
	ways := s.list.add(s.app, &p, items, width-4, min(len(items), height-10))
	people := art.Wrap(strings.Join(s.people(), ", "), width-4)
	if s.lobby.Teams > 0 {
		people = art.Wrap(strings.Join(s.Teams(s.lobby), "\n"), width-4)
	}
	below := s.complaint(s.note, width)
	if s.note == "" {
		below = remark(s.Paint(art.Muted, s.Obstacle(s.lobby)), width)
	}
	rows := max(3, min(len(people), height-len(ways)-7))
	if len(people) > rows {
		people[rows-1] = art.Cut(people[rows-1], width-6) + " …"
	}
	people = art.Rows(people, rows)
	column := s.Box(s.t("screen.inRoom", "n", len(s.lobby.Members)), people, width) + "\n" +
		s.Box(s.t("terminal.nextGame", "game", narrate.Game(s.Texts, s.lobby.Game)), ways, width) + "\n" + below
	p.body = append(p.body, sideBySide(picture, column))
	p.clicks = nil // so that the link can be selected
	p.actions = append(p.actions, s.onEscape("screen.key.leave", s.confirmLeaving))
	return p
}

func (s *sitting) people() (names []string) {
	for _, member := range s.lobby.Members {
		name := member.Name
		if member.Host {
			name = s.Strong(art.Sun, "★ "+name)
		} else if member.Away {
			name = s.Paint(art.Muted, s.t("screen.away", "name", name))
		}
		names = append(names, strings.ReplaceAll(name, " ", "\u00a0"))
	}
	return names
}

func (s *sitting) lobbyItems() []item {
	items := []item{{label: s.t("screen.waitHost"), do: func() {}}}
	if s.lobby.You.Host {
		var games []string
		for _, rules := range table.Games {
			games = append(games, rules.Name)
		}
		items = []item{
			{label: s.t("terminal.start"), do: s.sending(room.Start)},
			{label: s.t("screen.game"), value: narrate.Game(s.Texts, s.lobby.Game), adjust: func(step int) {
				s.send(room.Command{Type: room.Configure, Game: cycle(games, s.lobby.Game, step)})
			}},
			{label: s.t("screen.settings"), do: s.configure},
			{label: s.t("terminal.addBot"), do: func() { s.send(room.Command{Type: room.AddBot, Level: s.LastPlan(table.Games[0]).BotLevel}) }},
			{label: s.t("party.cup.start"), do: s.sending(room.Championship)},
			s.teamsItem(),
			{label: s.t("screen.manage"), do: s.manage},
			{label: s.t("screen.locked"), value: s.YesNo(s.lobby.Locked), adjust: func(int) {
				s.send(room.Command{Type: room.Lock, Locked: !s.lobby.Locked})
			}},
			{label: s.t("party.safe"), value: s.YesNo(!s.lobby.Unsafe), adjust: func(int) {
				s.send(room.Command{Type: room.Safe, Off: !s.lobby.Unsafe})
			}},
		}
	}
	if len(s.lobby.You.Members) == 0 {
		items = append(items, item{label: s.t("screen.takeSeat"), do: s.askRoomName})
	}
	if s.lobby.Teams > 0 || len(s.lobby.Members) > game.MaxSeats {
		items = append(items, item{label: s.t("party.everyone"), do: s.showEveryone})
	}
	if s.invitation != nil {
		items = append(items, item{label: s.t("screen.trouble"), do: s.troubleshoot})
	}
	return items
}

func (s *sitting) troubleshoot() {
	advice := []string{s.t("serve.trouble")}
	if !s.invitation.Reachable {
		advice = []string{s.t("serve.noNetwork")}
	} else if others := s.invitation.Others; len(others) > 0 {
		advice = append(advice, "", s.t("serve.others", "urls", s.Texts.List(others)))
	}
	s.notify(s.t("screen.trouble"), append(advice, "", s.t("screen.tv", "link", s.invitation.Link))...)
}

// configure lets the host change the next match. The room checks each change.
func (s *sitting) configure() {
	plan, err := terminal.Plan{}.In(s.lobby)
	if err != nil {
		s.fail(err)
		return
	}
	f := form{app: s.app, plan: &plan, offered: s.lobby.Categories, changed: func() { s.send(plan.Configure()) }}
	h := heading{title: narrate.Game(s.Texts, s.lobby.Game), game: s.lobby.Game, prompt: s.t("screen.settings")}
	s.choose(h, func() []item { return f.items(plan.Rules.Settings) })
}

func (s *sitting) manage() {
	h := heading{title: s.t("screen.room", "code", s.lobby.Code), prompt: s.t("screen.manage")}
	s.choose(h, func() (items []item) {
		for _, member := range s.lobby.Members {
			items = append(items, item{label: s.t("screen.rename", "name", member.Name), do: func() {
				s.askName(heading{title: h.title, prompt: s.t("screen.newName")}, member.Name, s.namesBut(member.ID), func(name string) {
					s.pop()
					s.send(room.Command{Type: room.Rename, Member: member.ID, Name: name})
				})
			}})
			if member.Bot == game.Person && !member.Host && !member.Away {
				items = append(items, item{label: s.t("party.handOver", "name", member.Name), do: func() {
					s.pop()
					s.send(room.Command{Type: room.HandOver, Member: member.ID})
				}})
			}
			if !slices.Contains(s.lobby.You.Members, member.ID) {
				items = append(items, item{label: s.t("screen.remove", "name", member.Name), do: func() {
					s.send(room.Command{Type: room.Remove, Member: member.ID})
				}})
			}
		}
		return items
	})
}
