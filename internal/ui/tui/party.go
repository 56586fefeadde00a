package tui

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"suavez/internal/room"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
	"suavez/internal/ui/tui/art"
)

// reactionLife is how long the latest reactions stay on the screen.
const reactionLife = 3 * time.Second

// followRoom keeps a room's state. A match that has begun is not drawn from the last one's view,
// whose seats may be others.
func (s *sitting) followRoom(next room.Lobby) {
	if next.Phase != s.lobby.Phase {
		if s.list = (list{}); next.Phase == room.Playing {
			s.match.Game, s.pastCup = "", false
		}
	}
	s.lobby, s.unsaved, s.breakEnd = next, next.Unsaved, time.Time{}
	if cup := next.Championship; cup != nil && cup.NextInMs > 0 {
		s.breakEnd = time.Now().Add(time.Duration(cup.NextInMs) * time.Millisecond)
	}
}

// addParty gives any page of a public room its team, its championship and the latest reactions.
func (s *sitting) addParty(p *page) {
	status := []string{s.t("screen.room", "code", s.lobby.Code)}
	if team := terminal.OwnTeam(s.lobby, s.match); team != "" {
		status = slices.Insert(status, 0, s.Strong(art.Sky, team))
	}
	p.status = strings.Join(status, " · ")
	if cup := s.lobby.Championship; cup != nil && !cup.Over {
		p.aside = s.Stage(cup)
	}
	if left := time.Until(s.breakEnd); left > 0 {
		p.aside += " · " + s.t("party.cup.nextIn", "game", narrate.Game(s.Texts, s.lobby.Game), "n", int((left+time.Second-1)/time.Second))
		p.soon(clockTick)
	} else if obstacle := s.Obstacle(s.lobby); obstacle != "" && s.lobby.Phase == room.Finished {
		p.aside = obstacle
	}
	if p.aside != "" {
		p.aside = s.Strong(art.Sun, p.aside) + "   "
	}
	if time.Since(s.reacted) < reactionLife {
		p.aside += s.Paint(art.Berry, s.reactions)
		p.soon(clockTick)
	}
}

// championPage ends a championship. The last match's own result is a step behind it.
func (s *sitting) championPage() (p page) {
	width, height := s.room()
	names, sentence := s.Champions(s.lobby)
	items := s.afterwards(&p, "", item{label: s.t("party.cup.lastMatch"), do: func() { s.pastCup, s.list = true, list{} }})
	p.body = []string{s.Large(names, width, art.Party...), s.Strong(art.Sun, art.Cut("★ "+sentence, width)), "", s.beside(&p, "", items, height-7)}
	return p
}

// hostsWaysOn returns how the host goes on from a match of a championship.
func (s *sitting) hostsWaysOn() []item {
	if terminal.Running(s.lobby) {
		return []item{
			{label: s.t("screen.stay"), do: func() {}}, // first, so that a late Enter does not cut everyone's break short
			{label: s.t("party.cup.now", "game", narrate.Game(s.Texts, s.lobby.Game)), do: s.sending(room.Start)},
			{label: s.t("party.cup.stop"), do: s.sending(room.Stop)},
		}
	}
	return []item{{label: s.t("screen.toLobby"), do: s.sending(room.Stop)}, {label: s.t("party.cup.again"), do: s.sending(room.Championship)}}
}

func (s *sitting) teamsItem() item {
	value := s.t("party.teamsIfNeeded")
	if s.lobby.TeamsAsked > 0 {
		value = strconv.Itoa(s.lobby.TeamsAsked)
	}
	return item{label: s.t("party.teams"), value: value, adjust: func(step int) {
		s.send(room.Command{Type: room.Teams, Count: cycle(terminal.TeamCounts(), s.lobby.TeamsAsked, step)})
	}}
}

// showEveryone lists the members, each with her team, which the host may change.
func (s *sitting) showEveryone() {
	h := heading{title: s.t("screen.room", "code", s.lobby.Code), prompt: s.t("party.everyone")}
	s.choose(h, func() (items []item) {
		for i, name := range s.people() {
			member, it := s.lobby.Members[i], item{label: name, do: func() {}}
			if teams := len(s.lobby.TeamNames); member.Team > 0 && member.Team <= teams {
				if it.value = s.lobby.TeamNames[member.Team-1]; s.lobby.You.Host {
					it.do, it.adjust = nil, func(step int) {
						s.send(room.Command{Type: room.MoveToTeam, Member: member.ID, Team: (member.Team-1+step+teams)%teams + 1})
					}
				}
			}
			items = append(items, it)
		}
		return items
	})
}

// keeping returns so many of some lines. If the one at a place would be cut off, it takes the last row.
func keeping(lines []string, place, rows int) []string {
	if place >= rows && rows > 0 {
		lines[rows-1] = lines[place]
	}
	return art.Rows(lines, rows)
}
