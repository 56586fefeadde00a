// Package narrate puts a match's events and refusals into sentences, for every Go front end.
// It knows nothing about how they are shown.
package narrate

import (
	"errors"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
)

// Tone is how a line should feel.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
	Headline
)

// Line is a sentence to show.
type Line struct {
	Text string
	Tone Tone
}

// Narrator tells one match, event by event.
type Narrator struct {
	Texts *i18n.Texts
	// Name returns the name of the player in a seat.
	Name func(game.Seat) string
	// Category is that of Categorias. Tell keeps it up to date; set it when joining mid-match.
	Category string

	winners []string
}

// Tell returns the lines for an event. Some events have none.
func (n *Narrator) Tell(event game.Event) []Line {
	switch e := event.(type) {
	case categorias.Event:
		return n.categorias(e)
	case adivinhacao.Event:
		return n.adivinhacao(e)
	case forca.Event:
		return n.forca(e)
	}
	return nil
}

func (n *Narrator) line(tone Tone, key string, pairs ...any) Line {
	return Line{n.Texts.T(key, pairs...), tone}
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

// Rules returns a game's rules, in a paragraph.
func Rules(texts *i18n.Texts, name string) string {
	return texts.T(map[string]string{
		categorias.Name: "categorias.rules", adivinhacao.Name: "adivinhacao.rules", forca.Name: "forca.rules",
	}[name])
}

// Level returns the name of a difficulty.
func Level(texts *i18n.Texts, level game.Level) string {
	return texts.T("common.level." + string(level))
}

// Standing returns a line of a ranking: "1º Ana - 80 pontos".
func Standing(texts *i18n.Texts, place int, name string, points int) string {
	return texts.T("common.standing", "place", texts.Place(place), "name", name, "points", texts.N("common.points", points))
}

// Victory returns who won: "Ana venceu!". It is empty if nobody did.
func Victory(texts *i18n.Texts, winners []string) string {
	switch len(winners) {
	case 0:
		return ""
	case 1:
		return texts.T("common.won", "name", winners[0])
	}
	return texts.T("common.sharedWin", "names", texts.List(winners))
}
