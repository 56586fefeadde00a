package table

import (
	"encoding/json"

	"suavez/internal/player"
)

// Placed is how the ranked player at a place did.
type Placed struct {
	player.Seat
	Place int
}

// Summarize gives a stored match its seats, from its encoded Setup and its ranked players.
func Summarize(match player.Match, encoded []byte, people []Placed) player.Match {
	var setup Setup
	match.Unreadable = json.Unmarshal(encoded, &setup) != nil
	for _, level := range setup.Seating.Bots {
		match.Seats = append(match.Seats, player.Seat{Bot: level})
	}
	for seat, name := range setup.BotNames[:min(len(setup.BotNames), len(match.Seats))] {
		match.Seats[seat].Name = name
	}
	for _, person := range people {
		seat := setup.SeatAt(person.Place)
		for len(match.Seats) <= int(seat) {
			match.Seats, match.Unreadable = append(match.Seats, player.Seat{}), true
		}
		if int(seat) < len(setup.Teams) {
			match.Teammates = append(match.Teammates, player.Teammate{Seat: person.Seat, At: seat})
			match.Seats[seat].Name = setup.Teams[seat].Name
		} else {
			match.Seats[seat] = person.Seat
		}
	}
	return match
}
