package narrate

import "suavez/internal/game/adivinhacao"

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
