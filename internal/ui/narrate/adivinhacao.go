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

// Lesson returns the coach's remark on a guess.
func Lesson(texts *i18n.Texts, lesson adivinhacao.Lesson) Line {
	key, tone := "coach.good", Good
	if lesson.Guess < lesson.Low || lesson.Guess > lesson.High {
		key, tone = "coach.outside", Bad
	} else if lesson.Kept.Wins < lesson.Best.Wins {
		key, tone = "coach.better", Bad
	}
	return Line{texts.T(key, "advice", lesson.Advice, "kept", lesson.Kept.Percent), tone}
}

// Chance returns a chance as a percentage and as the fraction that it is.
func Chance(texts *i18n.Texts, chance adivinhacao.Chance) string {
	return texts.T("coach.chance", "percent", chance.Percent, "wins", chance.Wins, "of", chance.Of)
}
