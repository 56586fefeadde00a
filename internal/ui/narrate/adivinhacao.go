package narrate

import (
	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/i18n"
)

// Tries returns a difficulty with what it allows: "Fácil (15 tentativas)".
func Tries(texts *i18n.Texts, level game.Level) string {
	return texts.T("adivinhacao.difficulty", "level", Level(texts, level), "n", adivinhacao.Tries[level])
}

// AllTime tells a player's place in the all-time ranking.
func AllTime(texts *i18n.Texts, name string, place, points int) string {
	return texts.T("adivinhacao.allTime", "name", name, "place", texts.Place(place), "points", texts.N("common.points", points))
}

// adivinhacao speaks to the player who guessed, so its lines do not name her.
func (n *Narrator) adivinhacao(e adivinhacao.Event) []Line {
	switch e.Kind {
	case adivinhacao.Missed:
		return []Line{n.line(Plain, "adivinhacao.clue."+string(e.Clue))}
	case adivinhacao.Found:
		return []Line{n.line(Good, "adivinhacao.found", "points", e.Points)}
	case adivinhacao.Lost:
		return []Line{n.line(Bad, "adivinhacao.lost", "secret", e.Secret)}
	case adivinhacao.Expired:
		return []Line{n.line(Bad, "adivinhacao.expired", "secret", e.Secret)}
	}
	return nil
}
