package adivinhacao

import "suavez/internal/game"

// Rules describes the game to tables and screens.
var Rules = game.Rules{
	Name: Name, Help: "adivinhacao.rules", About: "play.adivinhacao", Teaser: "screen.about.adivinhacao",
	Example: "--players Ana,Bia --difficulty medio --rounds 3",
	Seats:   game.Seats{Least: 1, Most: MaxPlayers},
	Settings: []game.Setting{
		difficulty(),
		{Key: "seconds", Kind: game.Seconds, Label: "room.seconds.per.adivinhacao", Least: 1, Most: game.MaxSeconds, RoomOnly: true},
	},
	SetUp:  []string{game.Registered, "difficulty"},
	Forms:  map[string]game.Form{Guess: {Prompt: game.Text{Key: "adivinhacao.guess"}, Move: Guess, Numeric: true}},
	Rounds: true, ShowsPlaces: true, Coached: true,

	Defaults:    func(apart bool) game.Options { return new(Defaults(apart)) },
	DecodeEvent: game.DecodeEvent[Event],
	DecodeView:  game.DecodeView[View],
	Outcome:     outcome,
}

func difficulty() game.Setting {
	setting := game.LevelSetting("screen.difficulty", "play.flag.tries")
	setting.Question = game.Question{Heading: "terminal.difficulties", Prompt: "terminal.difficulty"}
	for i, choice := range setting.Choices {
		blanks := game.Blanks{"level": choice.Label, "n": Tries[game.Level(choice.Value)]}
		setting.Choices[i].Label = game.Text{Key: "adivinhacao.difficulty", Blanks: blanks}
	}
	return setting
}

func outcome(last any, seat game.Seat) game.Outcome {
	view := last.(View)
	search := view.Searches[seat]
	text := game.Text{Key: "room.search." + search.Outcome, Blanks: game.Blanks{"points": search.Points}}
	return game.Outcome{Text: text, Used: search.Tried(), Most: view.Tries}
}

// Tell implements game.Event. It speaks to the player who guessed, so its lines do not name her.
func (e Event) Tell([]game.Event) []game.Line {
	const tried = "store.replay.guess"
	var line game.Line
	switch e.Kind {
	case Missed:
		line = e.Say(game.Plain, "adivinhacao.clue."+string(e.Clue), game.Blanks{"guess": e.Guess}).Credited(tried)
		line.Own = true
	case Found:
		line = e.Say(game.Good, "adivinhacao.found", game.Blanks{"guess": e.Guess, "points": e.Points}).With(game.SoundRight).Credited(tried)
	case Lost:
		line = e.Say(game.Bad, "adivinhacao.lost", game.Blanks{"secret": e.Secret}).With(game.SoundOut).Credited(game.Named)
	case Expired:
		line = e.Say(game.Bad, "adivinhacao.expired", game.Blanks{"secret": e.Secret}).With(game.SoundOut).Credited(game.Named)
	default:
		return nil
	}
	return []game.Line{line}
}
