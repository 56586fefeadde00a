package table

import (
	"slices"
	"time"

	"suavez/internal/game"
)

// SeatAt returns the seat of a place.
func (t *Table) SeatAt(place int) game.Seat { return t.setup.SeatAt(place) }

// Playing reports whether a seat may still be asked to move.
func (t *Table) Playing(seat game.Seat) bool { return !t.Over() && t.state.Playing(seat) }

// Asks reports whether a seat is being waited for.
func (t *Table) Asks(seat game.Seat) bool {
	return slices.ContainsFunc(t.waits, func(w wait) bool { return w.Seat == seat })
}

// placesIn returns those of a seat's people who have not been removed.
func (t *Table) placesIn(seat game.Seat) (places []int) {
	first, size := t.setup.placesOf(seat)
	for place := first; place < first+size; place++ {
		if !t.People[place].Removed {
			places = append(places, place)
		}
	}
	return places
}

// empty reports whether everyone in a seat has been removed.
func (t *Table) empty(seat game.Seat) bool {
	if seat == game.Nobody {
		return false
	}
	first, size := t.setup.placesOf(seat)
	return !slices.ContainsFunc(t.People[first:first+size], func(p Person) bool { return !p.Removed })
}

// Remove takes someone out of the match. A team plays on; an empty seat is skipped from then on.
func (t *Table) Remove(place int) {
	t.People[place].Removed = true
	seat := t.SeatAt(place)
	if t.Over() || !t.empty(seat) {
		return
	}
	var events []game.Event
	if rules, ok := t.state.(game.Forfeiter); ok {
		if events = rules.Forfeit(seat, t.env(0)); len(events) > 0 {
			step := t.step
			t.Journal.Append(step, t.take(events))
		}
	}
	t.waits = slices.DeleteFunc(t.waits, func(w wait) bool { return w.Seat == seat })
	if t.paused {
		t.Show(t, events)
		return
	}
	if t.Over() {
		t.holdEnd = time.Time{}
	}
	t.open(events)
	t.Advance()
}
