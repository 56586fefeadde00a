package line

import (
	"suavez/internal/ui/narrate"
)

// extraKey answers the rematch offer with a wish for what the scene offers besides.
const extraKey = "+"

// showScores prints the running score of the sitting, and any all-time places.
func (s *sitting) showScores() {
	members := s.lobby.Ranked()
	if s.match.Rules().Rounds {
		s.say("", s.t("terminal.ranking"))
	} else if len(members) > 0 {
		s.say("", s.t("terminal.scores"))
	}
	for _, member := range members {
		s.say(narrate.Standing(s.Texts, member.Place, member.Name, member.Score))
	}
	for _, member := range members {
		if all := member.AllTime; all != nil {
			s.say(narrate.AllTime(s.Texts, member.Name, all.Place, all.Points))
		}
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
