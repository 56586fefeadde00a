package terminal

import (
	"encoding/json"
	"slices"

	"suavez/internal/game"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
)

// Hear returns some lines as the people at this terminal hear them on a plain board.
func Hear(narrator narrate.Narrator, lobby room.Lobby, lines []game.Line) (heard []narrate.Line) {
	for _, line := range lines {
		switch mine := slices.Contains(lobby.You.Seats, line.Seat); {
		case mine && len(lobby.You.Seats) == 1:
			heard = append(heard, narrator.Line(line))
		case mine || !line.Own || !lobby.Public:
			heard = append(heard, narrator.Credited(line))
		}
	}
	return heard
}

// Outcomes returns how each seat did, where the game has words for it.
func Outcomes(narrator narrate.Narrator, match table.Update) (lines []string) {
	for seat, outcome := range match.Outcomes {
		if outcome.Text.Key != "" {
			lines = append(lines, narrator.Credited(game.Line{Text: outcome.Text, Seat: game.Seat(seat), Credit: game.Named}).Text)
		}
	}
	return lines
}

// Draft returns the fields that the room has kept for this terminal's seat.
func Draft(match table.Update) map[string]string {
	drafted := game.Drafted{Draft: map[string]string{}}
	_ = json.Unmarshal(match.Private, &drafted) // most private views have none
	return drafted.Draft
}
