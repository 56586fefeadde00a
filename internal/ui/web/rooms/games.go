package rooms

import (
	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/web/static"
)

// Games is what a room's page is told of the games.
type Games struct {
	Games  []Game `json:"games"`
	Limits Limits `json:"limits"`
}

// Limits are a room's own, whatever a game allows: the most players, teams, and games in a championship.
type Limits struct {
	Players int `json:"players"`
	Teams   int `json:"teams"`
	Run     int `json:"run"`
}

// Game is a game's description, and the address of its picture.
type Game struct {
	game.Rules
	Picture string `json:"picture"`
}

func describeGames(apart bool) Games {
	all := Games{Limits: Limits{room.MaxPlayers, room.MaxTeams, room.MaxRun}}
	for _, rules := range table.Described(apart) {
		all.Games = append(all.Games, Game{rules, static.Picture(rules.Name)})
	}
	return all
}

// pageTexts returns the sentences of a room, of each game, and of the games' own tables.
func pageTexts(texts *i18n.Texts) map[string]string {
	areas := []string{"common", "refusal", "room", "crowd", "show", "screen", "gallows", "coach"}
	for _, rules := range table.Games {
		areas = append(areas, rules.Name)
	}
	return texts.Areas(areas...)
}
