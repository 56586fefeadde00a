package forca

import (
	"strings"

	"suavez/internal/game"
	"suavez/internal/words"
)

// Rules describes the game to tables and screens.
var Rules = game.Rules{
	Name: Name, Help: "forca.rules", About: "play.forca", Teaser: "screen.about.forca",
	Example: "--players Ana --max-errors 6 --category animais",
	Seats:   game.Seats{Least: 1, Most: game.MaxSeats},
	Settings: []game.Setting{
		{
			Key: "maxErrors", Kind: game.Number, Label: "screen.maxErrors", Least: 1, Most: MostErrors, Refusal: ErrMaxErrors,
			Flag: "max-errors", Usage: "play.flag.maxErrors",
		},
		difficulty(),
		{Key: "categories", Kind: game.Lists, Label: "screen.categories", AnyList: true, Flag: "category", Usage: "play.flag.category"},
		{Key: "seconds", Kind: game.Seconds, Label: "room.seconds.per.forca", Least: 1, Most: game.MaxSeconds, RoomOnly: true},
		{Key: "setter", Kind: game.Switch, Label: "screen.setter", RoomOnly: true},
		{Key: "gentle", Kind: game.Switch, Label: "screen.gentle", Look: true},
	},
	SetUp:   []string{game.Alone, "maxErrors"},
	Spelled: Set,
	Forms: map[string]game.Form{
		AskGuess: {Prompt: game.Text{Key: "terminal.letter"}, Move: Letter},
		AskWord:  {Prompt: game.Text{Key: "terminal.setWord"}, Move: Set},
	},

	Defaults:    func(apart bool) game.Options { return new(Defaults(apart)) },
	DecodeEvent: game.DecodeEvent[Event],
	DecodeView:  game.DecodeView[View],
	Outcome: func(last any, _ game.Seat) game.Outcome {
		view := last.(View)
		return game.Outcome{Used: view.Errors, Most: view.MaxErrors}
	},
}

func difficulty() game.Setting {
	setting := game.LevelSetting("screen.wordLevel", "play.flag.words")
	setting.Long = "screen.difficulty"
	return setting
}

// Announce names a word's category. One's own words are stored under one name in every language.
func Announce(category string) game.Text {
	blanks := game.Blanks{"category": category}
	if category == words.MineName {
		blanks["category"] = game.Text{Key: "forca.mine"}
	}
	return game.Text{Key: "forca.drawn", Blanks: blanks}
}

// Tell implements game.Event. The character's phrase and his sounds follow from the view's mood.
func (e Event) Tell([]game.Event) (lines []game.Line) {
	word := strings.ToUpper(e.Word)
	switch {
	case e.Kind == Asked:
		return []game.Line{e.Say(game.Plain, "forca.asked", nil)}
	case e.Kind == Drawn && e.Seat != game.Nobody:
		return []game.Line{e.Say(game.Headline, "forca.set", nil)}
	case e.Kind == Drawn:
		return []game.Line{{Text: Announce(e.Category), Seat: e.Seat, Tone: game.Headline}}
	case e.Kind == Hinted:
		return nil // the view has the hint
	case e.Kind == Hit:
		return []game.Line{e.Say(game.Good, "forca.hit", game.Blanks{"n": e.Places, "letter": e.Letter}).Credited(game.Named)}
	case e.Kind == Missed && e.Letter != "":
		return []game.Line{e.Say(game.Bad, "forca.missed", game.Blanks{"letter": e.Letter}).Credited(game.Named)}
	case e.Kind == Missed:
		return []game.Line{e.Say(game.Bad, "forca.missedWord", game.Blanks{"word": word}).Credited(game.Named)}
	case e.Kind == Silent:
		return []game.Line{e.Say(game.Plain, "forca.silent", nil)}
	case e.Kind == Saved:
		return []game.Line{e.Say(game.Good, "forca.saved", game.Blanks{"word": word, "points": e.Points}).Credited(game.Named)}
	case e.Kind == Abandoned:
		lines = append(lines, e.Say(game.Plain, "forca.abandoned", nil))
	}
	if word != "" {
		lines = append(lines, e.Say(game.Bad, "forca.revealed", game.Blanks{"word": word}))
	}
	if e.Points > 0 {
		lines = append(lines, e.Say(game.Good, "forca.setterScores", game.Blanks{"points": e.Points}))
	}
	return lines
}
