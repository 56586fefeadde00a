package line

import (
	"strconv"
	"strings"

	"suavez/internal/table"
	"suavez/internal/ui/narrate"
)

// rankingShown is how much of the ranking the menu prints. The ranking command prints it all.
const rankingShown = 20

// menu keeps each number's meaning, whatever else is on offer, so that scripts can rely on it.
func (s *session) menu() error {
	return s.repeat("line.title", "line.quit", func() []choice {
		var choices []choice
		for _, rules := range table.Games {
			choices = append(choices, choice{
				name: narrate.Game(s.Texts, rules.Name), also: rules.Name,
				do: func() error { return s.play(s.LastPlan(rules.Name)) },
			})
		}
		choices = append(choices,
			choice{name: s.t("line.browser"), do: s.browse},
			choice{name: s.t("line.phones"), do: s.hostRoom},
			choice{name: s.t("line.words"), do: s.wordsMenu},
			choice{name: s.t("line.allTime"), do: s.showRanking},
			choice{name: s.t("line.otherLanguage"), do: func() error { s.SwitchLanguage(); return nil }},
		)
		for i := range choices {
			choices[i].key = strconv.Itoa(i + 1)
		}
		match, ok := s.Hub.Interrupted()
		if !ok {
			return choices
		}
		about := strings.TrimSuffix(narrate.Game(s.Texts, match.Game)+": "+s.Texts.List(match.Players), ": ")
		resume := choice{key: "C", name: s.t("line.continue"), about: about, do: func() error { return s.resume(match) }}
		return append([]choice{resume}, choices...)
	})
}

func (s *session) browse() error {
	link, opened, err := s.Site.Browse("/")
	switch {
	case err != nil:
		s.say(s.complaint(err))
	case opened:
		s.tell("line.opened", "link", link)
	default:
		s.tell("line.openIt", "link", link)
	}
	return nil
}

func (s *session) showRanking() error {
	standings, err := s.Records.Ranking("", rankingShown)
	s.say("", s.t("line.ranking"))
	if err != nil {
		s.say(s.complaint(err))
	} else if len(standings) == 0 {
		s.tell("line.noRanking")
	}
	for _, standing := range standings {
		s.say(narrate.Standing(s.Texts, standing.Place, standing.Name, standing.Points))
	}
	return nil
}
