package room

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/words"
)

const (
	// seatGrace is how long someone may be away and still be dealt into a new match.
	seatGrace = 2 * time.Minute
	// deckKey is the preference that holds what the owner's tables have drawn.
	deckKey = "deck"
)

func (r *Room) phase() Phase {
	switch {
	case r.table == nil:
		return Gathering
	case r.table.Over():
		return Finished
	}
	return Playing
}

// start begins a match. If it is refused, the room stays as it was.
func (r *Room) start() error {
	if r.phase() == Playing {
		return ErrPlaying
	}
	options, err := r.options()
	if err != nil {
		return err
	}
	catalog := r.catalog()
	if err := options.Check(r.kind == Public, catalog); err != nil {
		return err
	}
	chosen := r.choosePlayers()
	setup := table.Setup{Game: r.Game, Options: encode(options), Seed: r.seed()}
	setup.Seating = game.Seating{Apart: r.kind == Public, Round: r.Rounds[r.Game]}
	for _, m := range chosen {
		setup.Seating.Bots = append(setup.Seating.Bots, m.Bot)
	}
	setup.BotNames = botNames(chosen)
	if _, err := options.Start(setup.Seating); err != nil {
		return err
	}
	var seats []member
	for _, m := range chosen {
		seated := *m
		seated.Score = r.scoreOf(m)
		seats = append(seats, seated)
	}
	next, opening, err := table.Start(setup, r.tableConfig(seats, r.Number+1, catalog))
	if err != nil {
		return err
	}
	r.begin(next, seats, opening)
	return nil
}

func botNames(seated []*member) (names []string) {
	for seat, m := range seated {
		if !m.person() {
			if names == nil {
				names = make([]string, len(seated))
			}
			names[seat] = m.Name
		}
	}
	return names
}

// begin puts a new table in the place of the last, and shows it.
func (r *Room) begin(next *table.Table, seats []member, opening []game.Event) {
	r.bank()
	r.table, r.Seats, r.ended, r.deserted = next, seats, false, false
	r.Number++
	r.Rounds[r.Game]++
	r.hub.matches.Add(1)
	r.changed()
	next.Resume(opening)
}

// choosePlayers returns who plays next, in the order that they came. In a public room with too
// many, those who are here come first, then those who just left, then bots.
func (r *Room) choosePlayers() []*member {
	if r.kind != Public {
		if len(r.Members) == 0 {
			return []*member{{Device: r.Creator}} // somebody who gave no name
		}
		return r.Members
	}
	claim := func(m *member) int {
		if m.Bot != game.Person {
			return 2
		}
		if !r.present(m.Device) {
			return 1
		}
		return 0
	}
	chosen := slices.DeleteFunc(slices.Clone(r.Members), func(m *member) bool {
		return claim(m) == 1 && time.Since(r.left[m.Device]) > seatGrace
	})
	// Among equals, those who watched the last match come before those who played it.
	slices.SortStableFunc(chosen, func(a, b *member) int {
		return cmp.Or(claim(a)-claim(b), int(min(r.seatOf(a.ID), 0)-min(r.seatOf(b.ID), 0)))
	})
	chosen = chosen[:min(len(chosen), game.MaxSeats)]
	slices.SortFunc(chosen, func(a, b *member) int { return a.ID - b.ID })
	return chosen
}

func (r *Room) seed() uint64 {
	if r.hub.Seed == nil {
		return rand.Uint64()
	}
	return rand.NewPCG(*r.hub.Seed, uint64(r.Number)).Uint64()
}

func (r *Room) tableConfig(seats []member, number int, catalog *words.Catalog) table.Config {
	config := table.Config{Number: number, Words: catalog, Deck: r.deck(), Journal: r.lease, Brisk: r.brisk, Show: r.tell}
	for _, m := range seats {
		config.Players = append(config.Players, table.Player{Claim: r.claim(m), Name: m.Name, Banked: m.Score})
	}
	return config
}

// sharesDeck reports whether the room draws from the owner's lasting deck. With a seed it does
// not, as the same draws must come again.
func (r *Room) sharesDeck() bool { return r.Owned && r.hub.Seed == nil }

func (r *Room) deck() game.Deck {
	if r.sharesDeck() {
		var deck game.Deck
		if data, err := r.hub.Store.Preference(deckKey); err == nil && json.Unmarshal(data, &deck) == nil {
			return deck
		}
	}
	return r.Deck
}

// tell is how the table reaches the screens.
func (r *Room) tell(t *table.Table, news []game.Event) {
	if r.kind == Solo {
		r.recordStage(t)
	} else if slices.ContainsFunc(news, func(event game.Event) bool { return event.About().Card != "" }) {
		if r.Deck = t.Deck; r.sharesDeck() {
			r.lease.SetPreference(deckKey, encode(t.Deck))
			r.Deck = nil
		}
	}
	r.store()
	r.showMatch(r.conns, news)
	if t.Over() && !r.ended {
		r.ended = true
		r.lookUpPlaces()
		r.showLobby(r.conns)
	}
}

// lookUpPlaces finds each player's all-time place, unless the ranking has yet to catch up.
func (r *Room) lookUpPlaces() {
	if !r.table.Rules().ShowsPlaces || r.unstored != nil {
		return
	}
	for _, m := range r.Members {
		if m.Player == player.Unranked {
			continue
		}
		standing, err := r.hub.Store.Standing(m.Player)
		if err == nil {
			m.allTime = &AllTime{standing.Place, standing.Points}
		} else if !errors.Is(err, player.ErrUnknown) { // she was erased
			r.hub.report("reading the ranking", err)
		}
	}
}

// bank moves the points of the current match into the running score, and clears the table.
func (r *Room) bank() {
	for _, m := range r.Members {
		m.Score, m.allTime = r.scoreOf(m), nil
	}
	r.table, r.Seats = nil, nil
}

func (r *Room) scoreOf(m *member) int {
	if seat := r.seatOf(m.ID); seat != game.Nobody {
		return r.Seats[seat].Score + r.table.Points(seat)
	}
	return m.Score
}

func (r *Room) seatOf(id int) game.Seat {
	return game.Seat(slices.IndexFunc(r.Seats, func(m member) bool { return m.ID == id }))
}

func (r *Room) seatsOf(conn *Conn) []game.Seat {
	seats := []game.Seat{}
	for seat := range r.Seats {
		if m := &r.Seats[seat]; m.Bot == game.Person && m.Device == conn.Device && !conn.Screen {
			seats = append(seats, game.Seat(seat))
		}
	}
	return seats
}
