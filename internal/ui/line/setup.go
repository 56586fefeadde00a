package line

import (
	"fmt"
	"strconv"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/player"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/terminal"
)

// setUp asks what the plan leaves open, but for the difficulty, which each round asks.
func (s *session) setUp(plan *terminal.Plan) error {
	if !plan.Given.Players {
		plan.Players = nil
	}
	if !plan.Given.Bots {
		plan.Bots = 0
	}
	switch plan.Game {
	case adivinhacao.Name:
		return s.register(plan)
	case forca.Name:
		return s.setUpForca(plan)
	}
	if remembered := terminal.Summary(s.Desk, plan.Categorias); plan.Given.Mode && remembered != "" && !s.piped() {
		s.say(s.t("terminal.options") + ": " + remembered)
	}
	for !plan.Given.Mode {
		if err := s.askMode(plan); err != nil {
			return err
		}
	}
	if err := s.askSeats(plan); err != nil {
		return err
	}
	if plan.Given.Seconds {
		return nil
	}
	usual := categorias.Defaults().WithKids(plan.Categorias.Kids).Seconds
	seconds, err := s.askNumber(s.t("terminal.seconds", "most", game.MaxSeconds, "usual", usual), 0, game.MaxSeconds, usual)
	plan.Categorias.Seconds = seconds
	return err
}

// askMode leaves the mode open if the side step was taken, or the mode does not suit the players.
func (s *session) askMode(plan *terminal.Plan) error {
	var choices []choice
	for i, mode := range categorias.Modes {
		choices = append(choices, choice{
			key: strconv.Itoa(i + 1), name: s.t("categorias.mode." + string(mode)), also: string(mode),
			about: s.t("categorias.about." + string(mode)),
			do: func() error {
				plan.Categorias.Mode, plan.Given.Mode = mode, true
				if refusal := plan.Check(s.Catalog()); refusal != nil {
					plan.Given.Mode = false
					s.say(s.complaint(refusal))
				}
				return nil
			},
		})
	}
	sideStep := choice{key: "O", name: s.t("terminal.options"), about: terminal.Summary(s.Desk, plan.Categorias)}
	sideStep.do = func() error { return s.houseRules(plan) }
	s.say("", s.t("terminal.modes"))
	return s.choose(s.t("terminal.mode"), append(choices, sideStep))
}

// askSeats asks how many play, and their names. In Treino all but one of them are bots.
func (s *session) askSeats(plan *terminal.Plan) (err error) {
	people := len(plan.Players)
	treino := plan.Categorias.Mode == categorias.Treino
	least, most := max(categorias.MinPlayers-plan.Bots, 1), game.MaxSeats-plan.Bots
	switch {
	case treino && plan.Given.Bots:
		people = 1
	case treino:
		people = 1
		plan.Bots, err = s.askNumber(s.t("terminal.seats", "least", least, "most", most), least, most, noDefault)
		plan.Bots--
	case !plan.Given.Players:
		people, err = s.askNumber(s.t("terminal.players", "least", least, "most", most), least, most, noDefault)
	}
	for err == nil && len(plan.Players) < people {
		prompt := s.t("terminal.nameOf", "n", len(plan.Players)+1)
		if treino {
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

// register takes the players of Adivinhação, one at a time.
func (s *session) register(plan *terminal.Plan) error {
	for !plan.Given.Players {
		more, err := s.confirm(s.t("terminal.register"))
		switch {
		case err != nil:
		case more && len(plan.Players) >= plan.MostPeople():
			s.say(s.complaint(game.ErrTooManyPlayers.With(plan.MostPeople())))
		case more:
			err = s.addPlayer(plan, s.t("terminal.greet"))
		case len(plan.Players) == 0:
			s.tell("terminal.nobody")
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *session) askDifficulty(options *adivinhacao.Options) error {
	var choices []choice
	for i, level := range game.Levels {
		choices = append(choices, choice{
			key: fmt.Sprint(i + 1), also: narrate.Level(s.Texts, level),
			name: narrate.Tries(s.Texts, level),
			do:   func() error { options.Difficulty = level; return nil },
		})
	}
	s.tell("terminal.difficulties")
	return s.choose(s.t("terminal.difficulty"), choices)
}

// setUpForca asks a pipe for no name: the rules of Forca name no such question.
func (s *session) setUpForca(plan *terminal.Plan) (err error) {
	// What the full screen remembers could be neither seen nor changed here.
	usual := forca.Defaults(false)
	if !plan.Given.Categories {
		plan.Forca.Categories = usual.Categories
	}
	if !plan.Given.Difficulty {
		plan.Forca.Difficulty = usual.Difficulty
	}
	if !plan.Given.Players && !s.piped() {
		err = s.askUntil(s.t("terminal.optionalName"), func(answer string) string {
			name, refusal := player.CleanName(answer)
			if refusal == nil {
				plan.Players = []string{name}
			} else if answer != "" {
				return s.complaint(refusal)
			}
			return ""
		})
	}
	if err != nil || plan.Given.MaxErrors {
		return err
	}
	prompt := s.t("terminal.maxErrors", "most", forca.MostErrors, "usual", usual.MaxErrors)
	plan.Forca.MaxErrors, err = s.askNumber(prompt, 1, forca.MostErrors, usual.MaxErrors)
	return err
}
