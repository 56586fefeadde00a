package terminal

import (
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
)

// Teams returns a line for each team of the next match, this terminal's first.
func (s *Station) Teams(lobby room.Lobby) (lines []string) {
	for i, team := range lobby.TeamNames {
		names, mine := namesOf(lobby, func(m room.Member) bool { return m.Team == i+1 })
		if line := team + ": " + s.Texts.List(names); mine {
			lines = slices.Insert(lines, 0, line)
		} else {
			lines = append(lines, line)
		}
	}
	return lines
}

// OwnTeam returns the name of the team that this terminal plays for in a match, or "".
func OwnTeam(lobby room.Lobby, match table.Update) string {
	for _, seat := range lobby.You.Seats {
		if int(seat) < len(match.Players) && match.Players[seat].Team > 0 {
			return match.Name(seat)
		}
	}
	return ""
}

func namesOf(lobby room.Lobby, picked func(room.Member) bool) (names []string, mine bool) {
	for _, member := range lobby.Members {
		if picked(member) {
			names, mine = append(names, member.Name), mine || slices.Contains(lobby.You.Members, member.ID)
		}
	}
	return names, mine
}

// TeamCounts are what a host may ask for. Zero leaves it to the room.
func TeamCounts() []int {
	counts := []int{0}
	for count := 2; count <= game.MaxSeats; count++ {
		counts = append(counts, count)
	}
	return counts
}

// Standings returns the members by their places: in the championship if there is one, or else in the sitting.
func Standings(lobby room.Lobby) []room.Member {
	if lobby.Championship != nil {
		lobby.Members = slices.Clone(lobby.Members)
		for i, member := range lobby.Members {
			lobby.Members[i].Score, lobby.Members[i].Place = member.RunScore, member.RunPlace
		}
	}
	return lobby.Ranked()
}

// Running reports whether a championship has games still to be played.
func Running(lobby room.Lobby) bool { return lobby.Championship != nil && !lobby.Championship.Over }

// Stage says how far a championship has come.
func (s *Station) Stage(cup *room.Cup) string {
	return s.Texts.T("party.cup.stage", "n", cup.Stage, "of", len(cup.Games))
}

// Champions returns the names of those who won a championship, and the sentence that says so.
func (s *Station) Champions(lobby room.Lobby) (names, sentence string) {
	won, _ := namesOf(lobby, func(m room.Member) bool { return slices.Contains(lobby.Championship.Champions, m.ID) })
	names = s.Texts.List(won)
	return names, s.Texts.N("party.cup.won", len(won), "names", names)
}

// OfferedRun names the games of the championship that a room offers.
func (s *Station) OfferedRun(lobby room.Lobby) string {
	var names []string
	for _, name := range lobby.OfferedRun {
		names = append(names, narrate.Game(s.Texts, name))
	}
	return s.Texts.List(names)
}

// Obstacle says why the next match could not start now, or is empty.
func (s *Station) Obstacle(lobby room.Lobby) string {
	if lobby.Obstacle == nil {
		return ""
	}
	return narrate.Refusal(s.Texts, *lobby.Obstacle)
}

// Reactions puts some into words, which every terminal and screen reader has. It leaves out any
// that only a later release knows.
func (s *Station) Reactions(lobby room.Lobby, reactions []room.Reaction) string {
	var told []string
	for _, sent := range reactions {
		names, _ := namesOf(lobby, func(m room.Member) bool { return m.ID == sent.Member })
		names = append(names, s.Texts.T("party.watcher"))
		if key := "party.reaction." + sent.Reaction; s.Texts.Has(key) && !slices.Contains(told, s.Texts.T(key, "name", names[0])) {
			told = append(told, s.Texts.T(key, "name", names[0]))
		}
	}
	return strings.Join(told, " · ")
}
