package table

import (
	"encoding/json"
	"slices"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/game/recall"
	"suavez/internal/game/sheet"
	"suavez/internal/words"
)

// Games lists every game, in the order that they are offered.
var Games = []game.Rules{categorias.Rules, adivinhacao.Rules, forca.Rules, adedonha.Rules}

// exercises are the games that only a lesson deals. No menu offers them.
var exercises = []game.Rules{recall.Rules, sheet.Rules}

// Refusals of a set-up.
var (
	ErrUnknownGame = game.Refuse("unknown_game")
	ErrOptions     = game.Refuse("options")
)

// Find returns a game's rules by its name, with or without accents.
func Find(name string) (game.Rules, error) {
	for _, rules := range Games {
		if rules.Name == words.Fold(name) {
			return rules, nil
		}
	}
	return game.Rules{}, ErrUnknownGame.With(game.Printable(name))
}

// played is Find for a match that has been set up, which may be an exercise.
func played(name string) (game.Rules, error) {
	if at := slices.IndexFunc(exercises, func(rules game.Rules) bool { return rules.Name == name }); at >= 0 {
		return exercises[at], nil
	}
	return Find(name)
}

// Described returns every game as a browser is told of it, for a room or for a local table.
func Described(apart bool) (games []game.Rules) {
	for _, rules := range Games {
		games = append(games, rules.Described(apart))
	}
	return games
}

// DecodeOptions returns a game's defaults, changed by each of the JSON objects in turn.
func DecodeOptions(rules game.Rules, apart bool, changes ...json.RawMessage) (game.Options, error) {
	options := rules.Defaults(apart)
	for _, change := range changes {
		if len(change) > 0 && rules.Change(options, apart, change) != nil {
			return nil, ErrOptions
		}
	}
	return options, nil
}
