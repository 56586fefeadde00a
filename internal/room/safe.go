package room

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/words"
)

// maxHidden is how many answers the host may hide in one match. The oldest then shows again.
const maxHidden = 500

// ErrRude refuses a word that the screens would have to spell out.
var ErrRude = game.Refuse("rude")

// rude reports whether a text is kept off the screens. A local table has nobody to keep it from.
func (r *Room) rude(text string) bool {
	return r.kind == Public && !r.Unsafe && r.hub.Rude != nil && r.hub.Rude(text)
}

// shownName is what every screen, and the ranking, calls a member.
func (r *Room) shownName(m *member) string {
	if m.masked || m.Name == "" && r.Charter != nil {
		return r.texts().T("store.seat.nameless", "n", m.ID)
	}
	return m.Name
}

// checkNames follows a change to any name, or to the switch.
func (r *Room) checkNames() {
	for _, m := range r.Members {
		m.masked = r.rude(m.Name)
	}
	for place := range r.Seats {
		m := &r.Seats[place]
		if m.masked = r.rude(m.Name); r.table != nil && m.Team == 0 {
			r.table.Players[r.table.SeatAt(place)].Name = r.shownName(m)
		}
	}
}

func (r *Room) setSafe(on bool) {
	r.Unsafe = !on
	r.checkNames()
	r.veil()
}

// hide keeps an answer off every screen for the rest of the match.
func (r *Room) hide(text string) error {
	if r.table == nil {
		return game.ErrLate
	}
	if err := game.CheckAnswer(text); err != nil {
		return err
	}
	if key := words.Key(text); !slices.Contains(r.Hidden, key) {
		r.Hidden = append(r.Hidden[max(0, len(r.Hidden)-maxHidden+1):], key)
	}
	r.veil()
	r.matchChanged()
	r.showLobby(r.conns)
	return nil
}

// watchTyping starts to veil the match at the first rude thing that is typed in it. Until then
// its updates pay nothing. It refuses what cannot be veiled.
func (r *Room) watchTyping(move game.Move) error {
	rude := r.rude(game.Printable(move.Text))
	if rude && move.Kind == r.table.Rules().Spelled {
		return ErrRude
	}
	for _, text := range move.Fields {
		rude = rude || r.table.Veil == nil && r.rude(game.Printable(text))
	}
	if rude {
		r.veil()
	}
	return nil
}

func (r *Room) veil() {
	if r.table == nil || r.kind != Public && len(r.Hidden) == 0 {
		return
	}
	r.table.Veil = func(text string) string {
		if text != "" && (slices.Contains(r.Hidden, words.Key(text)) || r.rude(text)) {
			return game.Veil
		}
		return text
	}
}
