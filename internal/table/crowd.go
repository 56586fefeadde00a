package table

import (
	"encoding/json"
	"slices"

	"suavez/internal/game"
)

// Own is the part of an update that may differ from one screen to the next.
type Own struct {
	Waits []Wait `json:"waits,omitempty"`
	// Private is what only the receiver's seat may see.
	Private json.RawMessage `json:"private,omitempty"`
	// PrivateSeat says whose it is, in a crowd, and to a screen that has several seats.
	PrivateSeat *game.Seat `json:"privateSeat,omitempty"`
	// Privates has that of each of a screen's several seats, once a crowd's match is over.
	Privates map[game.Seat]json.RawMessage `json:"privates,omitempty"`
}

// Crowded reports whether screens are sent an Overview and their Own, in place of an Update.
func (t *Table) Crowded() bool { return t.setup.Seating.Crowd() }

// Overview returns what all the screens of a crowd share. It has no news, and of the waits only
// whose they are.
func (t *Table) Overview() Update {
	update := t.standing()
	update.describe(t.rules)
	for i := range t.waits {
		if seat := t.waits[i].Seat; seat != game.Nobody {
			update.Players[seat].Waiting = true
		}
	}
	return update
}

// Own returns the part of a crowd's update that is for a screen with some seats: their waits, and
// those for nobody. One that is asked nothing also gets the first wait, for its clock.
func (t *Table) Own(seats []game.Seat) (own Own) {
	asked := false
	for i := range t.waits {
		if wait := &t.waits[i]; wait.Seat == game.Nobody || slices.Contains(seats, wait.Seat) {
			own.Waits, asked = append(own.Waits, t.shown(wait)), asked || wait.Seat != game.Nobody
		}
	}
	if !asked && len(t.waits) > 0 && t.waits[0].Seat != game.Nobody {
		own.Waits = slices.Insert(own.Waits, 0, t.shown(&t.waits[0]))
		own.Waits[0].Form = nil
	}
	if own.Private, own.PrivateSeat = t.Private(seats); own.Private != nil && len(seats) == 1 {
		own.PrivateSeat = &seats[0]
	}
	if len(seats) > 1 && t.Over() {
		own.Privates = map[game.Seat]json.RawMessage{}
		for _, seat := range seats {
			if private := t.private(seat); private != nil {
				own.Privates[seat] = private
			}
		}
	}
	return own
}

// Secrets returns all that is private in a crowd's update, by seat.
func (o Own) Secrets() map[game.Seat]json.RawMessage {
	if o.PrivateSeat != nil {
		return map[game.Seat]json.RawMessage{*o.PrivateSeat: o.Private}
	}
	return o.Privates
}

// Asked returns the seats that are being waited for, of which a crowd's Waits have only a few.
func (u *Update) Asked() (seats []game.Seat) {
	for i, player := range u.Players {
		seat := game.Seat(i)
		if _, asked := u.WaitOf([]game.Seat{seat}); asked || player.Waiting {
			seats = append(seats, seat)
		}
	}
	return seats
}
