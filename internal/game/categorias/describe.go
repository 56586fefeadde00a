package categorias

import "suavez/internal/game"

// Rules describes the game to tables and screens.
var Rules = game.Rules{
	Name: Name, Help: "categorias.rules", About: "play.categorias", Teaser: "screen.about.categorias",
	Example: "--mode classico --players Ana,Bia --timer 20",
	Seats:   game.Seats{Least: MinPlayers, Most: game.MaxSeats},
	Settings: []game.Setting{
		{
			Key: "mode", Kind: game.OneOf, Label: "screen.modeLabel", Choices: modes(), Refusal: ErrMode, Flag: "mode", Usage: "play.flag.mode",
			Question: game.Question{Heading: "terminal.modes", Prompt: "terminal.mode", Screen: "screen.mode"},
		},
		{
			Key: "seconds", Kind: game.Seconds, Label: "room.seconds.per.categorias", Least: 1, Most: game.MaxSeconds,
			Flag: "timer", Usage: "play.flag.timer", Question: game.Question{Prompt: "terminal.seconds", Screen: "screen.seconds"},
		},
		{Key: "categories", Kind: game.Lists, Label: "screen.categories", Flag: "category", Usage: "play.flag.category"},
		{
			Key: "kids", Kind: game.Switch, Label: "categorias.rule.kids", Help: "room.kidsHelp", Usual: "room.kidsCategories",
			Sets: map[string]any{"seconds": 30, "typos": true, "lives": 3, "appeals": true}, Flag: "kids", Usage: "play.flag.kids",
		},
		{
			Key: "party", Kind: game.Switch, Label: "categorias.rule.party", Help: "categorias.party.help", Usual: "categorias.party.categories",
			Sets: map[string]any{"typos": true, "appeals": true}, Flag: "party", Usage: "categorias.party.flag",
		},
		{Key: "typos", Kind: game.Switch, Label: "categorias.rule.typos", House: true, Flag: "typos", Usage: "play.flag.typos"},
		{
			Key: "lives", Kind: game.Number, Label: "categorias.rule.lives", Brief: "categorias.rule.livesCount", House: true,
			Least: 1, Most: MaxLives, Refusal: ErrLives, Flag: "lives", Usage: "play.flag.lives", Question: game.Question{Prompt: "terminal.lives"},
		},
		{Key: "appeals", Kind: game.Switch, Label: "categorias.appeal", Long: "room.appealsRule", House: true, Flag: "appeals", Usage: "play.flag.appeals"},
	},
	SetUp: []string{"mode", game.Counted, "seconds"},
	Forms: map[string]game.Form{
		AskAnswer: {Prompt: game.Text{Key: "room.yourWord"}, Move: Answer},
		AskAppeal: ballot("categorias.appeal", "categorias.appeal", "room.appealNo"),
		AskVote:   ballot("categorias.vote", "room.voteYes", "room.voteNo"),
	},

	Defaults:    func(bool) game.Options { return new(Defaults()) },
	DecodeEvent: game.DecodeEvent[Event],
	DecodeView:  game.DecodeView[View],
	Outcome:     outcome,
	Topics:      topics,
}

func modes() (choices []game.Choice) {
	for _, mode := range Modes {
		name := string(mode)
		choices = append(choices, game.Choice{
			Value: name, Label: game.Text{Key: "categorias.mode." + name}, About: "categorias.about." + name, Solo: mode == Treino,
		})
	}
	return choices
}

func ballot(prompt, yes, no string) game.Form {
	return game.Form{Prompt: game.Text{Key: prompt}, Choices: []game.Choice{
		{Value: Yes, Label: game.Text{Key: yes}}, {Value: No, Label: game.Text{Key: no}},
	}}
}

func outcome(last any, seat game.Seat) game.Outcome {
	view := last.(View)
	outcome := game.Outcome{Used: view.MaxLives - view.Lives[seat], Most: view.MaxLives}
	for _, fault := range view.Out {
		if fault.Seat == seat {
			outcome.Text.Key = "screen.out." + string(fault.Reason)
		}
	}
	return outcome
}

func topics(events []game.Event, seat game.Seat) (topics []game.Topic) {
	for _, event := range events {
		switch e := event.(Event); {
		case e.Kind == Drawn:
			topics = append(topics, game.Topic{ID: e.Category, Name: e.Name})
		case len(topics) == 0: // a damaged journal
		case e.Kind == Accepted && e.Seat == seat:
			topics[len(topics)-1].Words++
		case e.Kind == Faulted && e.Seat == seat:
			topics[len(topics)-1].Faults++
			if e.Points < 0 {
				topics[len(topics)-1].Words--
			}
		}
	}
	return topics
}
