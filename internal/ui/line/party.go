package line

import (
	"slices"
	"strconv"
	"time"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/ui/terminal"
)

// reactionPause keeps a crowd's reactions from drowning the game.
const reactionPause = 5 * time.Second

// followRoom tells what has changed in a room, and keeps it.
func (s *sitting) followRoom(next room.Lobby) {
	before := s.lobby
	s.lobby, s.breakEnd = next, time.Time{}
	s.tellSaving(next.Unsaved)
	if !next.Public {
		return
	}
	s.tellMissing("terminal.arrived", "party.arrived", next.Members, before.Members)
	s.tellMissing("terminal.left", "party.left", before.Members, next.Members)
	cup := next.Championship
	if cup == nil {
		return
	}
	if cup.NextInMs > 0 {
		s.breakEnd = time.Now().Add(time.Duration(cup.NextInMs) * time.Millisecond)
	}
	if next.Phase == room.Playing && (before.Phase != room.Playing || before.Championship == nil || before.Championship.Stage != cup.Stage) {
		s.say("", s.Stage(cup))
	}
}

// tellMissing names those of some members who are not among others: a line each, unless they are a crowd.
func (s *sitting) tellMissing(one, many string, members, among []room.Member) {
	var names []string
	for _, member := range members {
		if !slices.ContainsFunc(among, func(other room.Member) bool { return other.ID == member.ID }) {
			names = append(names, member.Name)
		}
	}
	if len(names) > game.MaxSeats {
		s.tell(many, "names", s.Texts.List(names))
		return
	}
	for _, name := range names {
		s.tell(one, "name", name)
	}
}

func (s *sitting) tellSaving(unsaved bool) {
	if unsaved && !s.unsaved {
		s.tell("common.unsaved")
	} else if !unsaved && s.unsaved {
		s.tell("party.saved")
	}
	s.unsaved = unsaved
}

// tellReactions spares a script, and someone who is being asked.
func (s *sitting) tellReactions(reactions []room.Reaction) {
	_, asked := s.myWait()
	told := s.Reactions(s.lobby, reactions)
	if told != "" && !s.piped() && (!asked || !s.playing()) && time.Since(s.reacted) >= reactionPause {
		s.reacted = time.Now()
		s.say("(" + told + ")")
	}
}

func (s *sitting) tellOwnTeam() {
	if team := terminal.OwnTeam(s.lobby, s.match); team != "" {
		s.tell("party.ownTeam", "team", team)
	}
}

// partyChoices go by letters, so that a new game moves none of them.
func (s *sitting) partyChoices() []choice {
	return []choice{
		{key: "C", name: s.t("party.cup.start"), about: s.OfferedRun(s.lobby), do: s.sending(room.Command{Type: room.Championship})},
		{key: "T", name: s.t("party.teams"), do: s.askTeams},
		{key: "S", name: s.t("party.safe"), about: s.YesNo(!s.lobby.Unsafe), do: s.sending(room.Command{Type: room.Safe, Off: !s.lobby.Unsafe})},
	}
}

func (s *sitting) askTeams() error {
	var count int
	prompt := s.t("party.askTeams", "most", game.MaxSeats)
	err := s.askUntil(prompt, func(answer string) string {
		var err error
		if count, err = strconv.Atoi(answer); err != nil || !slices.Contains(terminal.TeamCounts(), count) {
			return s.complaint(room.ErrTeams.With(game.MaxSeats))
		}
		return ""
	})
	if err != nil {
		return err
	}
	return s.sending(room.Command{Type: room.Teams, Count: count})()
}

func (s *sitting) sending(command room.Command) func() error {
	return func() error {
		_, err := s.send(command)
		return err
	}
}
