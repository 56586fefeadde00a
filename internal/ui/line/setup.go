package line

import (
	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/ui/terminal"
)

// setUp asks what the plan leaves open, in its game's order, but for what each round asks.
func (s *session) setUp(plan *terminal.Plan) (err error) {
	s.startFrom(plan)
	for _, step := range plan.Rules.SetUp {
		switch setting, ok := plan.Rules.Setting(step); {
		case step == game.Counted:
			err = s.askSeats(plan)
		case step == game.Registered:
			if err = s.register(plan); err == nil {
				err = s.offerSettings(plan)
			}
		case step == game.Alone:
			err = s.askOptionalName(plan)
		case ok && !plan.Given(step) && !plan.Rules.Rounds:
			err = s.askSetting(plan, setting, plan.Usual(setting))
			plan.Give(step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// startFrom drops what is remembered but could be neither seen nor changed here.
func (s *session) startFrom(plan *terminal.Plan) {
	if !plan.Given(terminal.Players) {
		plan.Players = nil
	}
	if !plan.Given(terminal.Bots) {
		plan.Bots = 0
	}
	question, label := plan.SideStep()
	if remembered := s.Summary(*plan); plan.Given(question) && remembered != "" && !s.piped() {
		s.say(s.t(label) + ": " + remembered)
	}
	for _, setting := range plan.Aside() {
		if usual := plan.Usual(setting); question == "" && !plan.Given(setting.Key) && (setting.Sets == nil || setting.Get(plan.Options) != usual) {
			plan.Set(setting, usual)
		}
	}
}

// askSeats asks how many play, and their names.
func (s *session) askSeats(plan *terminal.Plan) (err error) {
	people, solo := len(plan.Players), plan.Solo()
	least, most := plan.People()
	switch {
	case solo && plan.Given(terminal.Bots):
		people = 1
	case solo:
		people = 1
		plan.Bots, err = s.askNumber(s.t("terminal.seats", "least", least, "most", most), least, most)
		plan.Bots--
	case !plan.Given(terminal.Players):
		people, err = s.askNumber(s.t("terminal.players", "least", least, "most", most), least, most)
	}
	for err == nil && len(plan.Players) < people {
		prompt := s.t("terminal.nameOf", "n", len(plan.Players)+1)
		if solo {
			prompt = s.t("terminal.yourName")
		}
		err = s.addPlayer(plan, prompt)
	}
	return err
}

func (s *session) addPlayer(plan *terminal.Plan, prompt string) error {
	name, err := s.askName(prompt, plan.Players)
	plan.Players = append(plan.Players, name)
	return err
}

// register takes the players one at a time.
func (s *session) register(plan *terminal.Plan) error {
	for _, most := plan.People(); !plan.Given(terminal.Players); {
		more, err := s.confirm(s.t("terminal.register"))
		switch {
		case err != nil:
		case more && len(plan.Players) >= most:
			s.say(s.complaint(game.ErrTooManyPlayers.With(most)))
		case more:
			err = s.addPlayer(plan, s.t("terminal.greet"))
		case s.Lacking(*plan) != "" && len(plan.Players) > 0 && !plan.Given(terminal.Bots):
			least, most := plan.Rules.Seats.Least-len(plan.Players), plan.MostWithBots()-len(plan.Players)
			plan.Bots, err = s.askNumber(s.t("terminal.askBots", "least", least, "most", most), least, most)
			return err
		case s.Lacking(*plan) != "":
			s.say(s.Lacking(*plan))
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// offerSettings is the side step of a set-up that has no choice to offer it from.
func (s *session) offerSettings(plan *terminal.Plan) error {
	if question, _ := plan.SideStep(); question != "" || len(plan.Aside()) == 0 || plan.Given(terminal.Players) || s.piped() {
		return nil
	}
	if wanted, err := s.confirm(s.t("terminal.askSettings")); !wanted {
		return err
	}
	return s.sideStep(plan, "screen.settings")
}

// askOptionalName asks a pipe nothing.
func (s *session) askOptionalName(plan *terminal.Plan) error {
	if plan.Given(terminal.Players) || s.piped() {
		return nil
	}
	return s.askUntil(s.t("terminal.optionalName"), func(answer string) string {
		name, refusal := player.CleanName(answer)
		if refusal == nil {
			plan.Players = []string{name}
		} else if answer != "" {
			return s.complaint(refusal)
		}
		return ""
	})
}
