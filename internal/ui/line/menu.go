package line

import (
	"errors"

	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
)

// rankingShown is how much of the ranking the menu prints. The ranking command prints it all.
const rankingShown = 20

// menu keeps each number's meaning, whatever else is on offer, so that scripts can rely on it.
func (s *session) menu() error {
	return s.repeat("terminal.title", "terminal.quit", func() []choice {
		var choices []choice
		for at, rules := range table.Games {
			choices = append(choices, choice{
				key: s.MenuKey(at, rules), name: narrate.Game(s.Texts, rules.Name), also: rules.Name,
				do: func() error { return s.play(s.LastPlan(rules)) },
			})
		}
		choices = append(choices, numbered(terminal.NumberedGames+1, []choice{
			{name: s.t("terminal.browser"), do: s.browse},
			{name: s.t("terminal.phones"), do: s.hostRoom},
			{name: s.t("terminal.words"), do: s.wordsMenu},
			{name: s.t("terminal.allTime"), do: s.showRanking},
			{name: s.t("daily.title"), do: s.dailyFromMenu},
			{name: s.t("terminal.otherLanguage"), do: func() error { s.SwitchLanguage(); return nil }},
		})...)
		choices = append(choices, choice{key: terminal.ClassKey, name: s.t("terminal.class"), about: s.t("terminal.classAbout"), do: s.teach})
		match, ok := s.Hub.Interrupted()
		if !ok {
			return choices
		}
		about := terminal.Describe(s.Texts, match)
		resume := choice{key: "C", name: s.t("terminal.continue"), about: about, do: func() error { return s.resume(match) }}
		return append([]choice{resume}, choices...)
	})
}

// dailyFromMenu stays in the menu if the challenge cannot be played.
func (s *session) dailyFromMenu() error {
	err := s.daily()
	if err != nil && !errors.Is(err, errLeft) {
		s.say(s.complaint(err))
		return nil
	}
	return err
}

func (s *session) browse() error {
	link, opened, err := s.Site.Browse("/")
	switch {
	case err != nil:
		s.say(s.complaint(err))
	case opened:
		s.tell("terminal.opened", "link", link)
	default:
		s.tell("terminal.openIt", "link", link)
	}
	return nil
}

func (s *session) teach() error {
	if classroom, err := s.Site.Teach(); err != nil {
		s.say(s.complaint(err))
	} else {
		s.say(s.Directions(classroom, func(link string) string { return link })...)
	}
	return nil
}

func (s *session) showRanking() error {
	standings, err := s.Records.Ranking("", rankingShown)
	s.say("", s.t("terminal.ranking"))
	if err != nil {
		s.say(s.complaint(err))
	} else if len(standings) == 0 {
		s.tell("terminal.noRanking")
	}
	for _, standing := range standings {
		s.say(narrate.Standing(s.Texts, standing.Place, standing.Name, standing.Points))
	}
	return nil
}
