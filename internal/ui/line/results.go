package line

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
)

// extraKey answers the rematch offer with a wish for what the scene offers besides.
const extraKey = "+"

// showScores prints the running score of the sitting or its championship, and any all-time places: in a crowd, only her own.
func (s *sitting) showScores() {
	members, cup := terminal.Standings(s.lobby), s.lobby.Championship
	switch {
	case cup != nil:
		s.say("", s.t("party.cup.scores"))
	case s.match.Rules().Rounds:
		s.say("", s.t("terminal.ranking"))
	case len(members) > 0:
		s.say("", s.t("terminal.scores"))
	}
	for _, member := range members {
		s.say(narrate.Standing(s.Texts, member.Place, member.Name, member.Score))
	}
	for _, member := range members {
		if all := member.AllTime; all != nil && (len(members) <= game.MaxSeats || slices.Contains(s.lobby.You.Members, member.ID)) {
			s.say(narrate.AllTime(s.Texts, member.Name, all.Place, all.Points))
		}
	}
	if cup != nil && cup.Over {
		_, sentence := s.Champions(s.lobby)
		s.say("", sentence)
	}
}

func (s *sitting) offerRematch() (again bool, err error) {
	prompt := s.t("terminal.rematch")
	if s.match.Rules().Rounds {
		prompt = s.t("terminal.anotherRound")
	} else if s.piped() {
		return false, nil
	}
	offer, _, extra := s.scene.extra()
	if extra != nil && !s.piped() {
		s.say(offer)
	}
	for {
		answer, err := s.ask(prompt)
		again, ok := yesOrNo(answer)
		if err != nil || ok {
			return again, err
		}
		if answer != extraKey || extra == nil {
			s.tell("terminal.yesOrNo")
		} else if err := extra(); err != nil {
			return false, err
		}
	}
}
