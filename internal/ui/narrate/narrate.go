// Package narrate puts what a game says, and refusals, into sentences, for every Go front end.
// It knows no game, and nothing about how they are shown.
package narrate

import (
	"errors"
	"maps"

	"suavez/internal/game"
	"suavez/internal/i18n"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Line is a sentence to show.
type Line struct {
	Text string
	Tone game.Tone
}

// Narrator tells one match.
type Narrator struct {
	Texts *i18n.Texts
	// Name returns the name of the player in a seat.
	Name func(game.Seat) string
}

// Text returns a sentence that names no seat.
func Text(texts *i18n.Texts, text game.Text) string {
	return Narrator{Texts: texts}.Text(text, game.Nobody)
}

// Text returns a sentence about a seat, whose name fills the blank {name}.
func (n Narrator) Text(text game.Text, seat game.Seat) string {
	var pairs []any
	for name, value := range text.Blanks {
		switch typed := value.(type) {
		case game.Text:
			value = n.Text(typed, seat)
		case []string:
			value = n.Texts.List(typed)
		case game.Names:
			var names []string
			for _, named := range typed.Seats {
				names = append(names, n.Name(named))
			}
			value = n.Texts.List(names)
		}
		pairs = append(pairs, name, value)
	}
	if _, given := text.Blanks["name"]; !given && seat != game.Nobody {
		pairs = append(pairs, "name", n.Name(seat))
	}
	if count, ok := text.Blanks["n"].(int); ok && !n.Texts.Has(text.Key) {
		return n.Texts.N(text.Key, count, pairs...)
	}
	return n.Texts.T(text.Key, pairs...)
}

// Line returns a line as its own seat hears it.
func (n Narrator) Line(line game.Line) Line { return Line{n.Text(line.Text, line.Seat), line.Tone} }

// Credited returns a line for one who did not see whose move it was.
func (n Narrator) Credited(line game.Line) Line {
	if line.Credit != "" {
		blanks := game.Blanks{"told": line.Text}
		maps.Copy(blanks, line.Blanks)
		line.Text = game.Text{Key: line.Credit, Blanks: blanks}
	}
	return n.Line(line)
}

// Refusal returns the sentence for a game.Refusal, and any other error as it is.
func Refusal(texts *i18n.Texts, err error) string {
	if refusal, ok := errors.AsType[game.Refusal](err); ok {
		return texts.T("refusal."+refusal.Code, "value", refusal.Value)
	}
	return err.Error()
}

// Game returns a game's title.
func Game(texts *i18n.Texts, name string) string { return texts.T("common.game." + name) }

// Category returns what to call a category. One's own words are stored under one name in every language.
func Category(texts *i18n.Texts, name string) string {
	if name == words.MineName {
		return texts.T("forca.mine")
	}
	return name
}

// Level returns the name of a difficulty.
func Level(texts *i18n.Texts, level game.Level) string {
	return texts.T("common.level." + string(level))
}

// Standing returns a line of a ranking: "1º Ana - 80 pontos".
func Standing(texts *i18n.Texts, place int, name string, points int) string {
	return texts.T("common.standing", "place", texts.Place(place), "name", name, "points", texts.N("common.points", points))
}

// AllTime tells a player's place in the all-time ranking.
func AllTime(texts *i18n.Texts, name string, place, points int) string {
	return texts.T("common.allTime", "name", name, "place", texts.Place(place), "points", texts.N("common.points", points))
}

// TurnKey names the sentence that says whose turn it is. Its one blank is "name".
func TurnKey(seated table.Seated) string {
	if seated.Team > 0 {
		return "room.teamTurn"
	}
	return "common.turn"
}
