package room

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/words"
)

// deckKey is the preference that holds what the owner's tables have drawn.
const deckKey = "deck"

func (r *Room) phase() Phase {
	switch {
	case r.table == nil:
		return Gathering
	case r.table.Over():
		return Finished
	}
	return Playing
}

// planned is a match that could begin now.
type planned struct {
	lineup
	setup   table.Setup
	catalog *words.Catalog
}

// plan returns the match of a game that the room would play now, or why it cannot.
func (r *Room) plan(name string) (next planned, err error) {
	rules, err := table.Find(name)
	if err != nil {
		return next, err
	}
	next.lineup, next.catalog = r.lineup(rules.Seats.Most), r.catalog()
	options, err := r.optionsOf(rules)
	if err != nil {
		return next, err
	}
	if err := options.Check(r.kind == Public, next.catalog); err != nil {
		return next, err
	}
	next.setup = table.Setup{Game: rules.Name, Options: encode(options), Seed: r.seed(), Seating: r.seating(rules.Name, next.lineup)}
	for seat, seated := range next.seats {
		if team := next.teamOf[seated[0].ID]; team > 0 {
			next.setup.Teams = append(next.setup.Teams, table.Team{Number: team, Name: r.teamNames()[team-1], Size: len(seated)})
		} else if !seated[0].person() {
			if next.setup.BotNames == nil {
				next.setup.BotNames = make([]string, len(next.seats))
			}
			next.setup.BotNames[seat] = r.shownName(seated[0])
		}
	}
	state, err := options.Start(next.setup.Seating)
	if err == nil && r.phase() != Playing {
		r.expect(state, next.catalog)
	}
	return next, err
}

func (r *Room) expect(state game.State, catalog *words.Catalog) {
	if judging, ok := state.(game.Judging); ok && r.hub.Expect != nil {
		r.hub.Expect(slices.DeleteFunc(judging.Judges(catalog), func(list *words.Category) bool { return list == nil }))
	}
}

// startMatch begins a match, and calls begun before it is stored. If it is refused, the room
// stays as it was.
func (r *Room) startMatch(name string, begun func()) error {
	if r.phase() == Playing {
		return ErrPlaying
	}
	if err := r.tellOrganiser(); err != nil {
		return err
	}
	next, err := r.plan(name)
	if err != nil {
		return err
	}
	var people []member
	for _, m := range slices.Concat(next.seats...) {
		seated := *m
		seated.Score, seated.Team, seated.Pick = r.scoreOf(m), next.teamOf[m.ID], nil
		people = append(people, seated)
	}
	started, opening, err := table.Start(next.setup, r.tableConfig(next.setup, people, r.Number+1, next.catalog))
	if err != nil {
		return err
	}
	r.bank()
	r.keepTeams(next.lineup)
	for _, m := range slices.Concat(next.seats...) {
		m.Played = r.Number + 1
	}
	r.Game = next.setup.Game
	begun()
	r.begin(started, people, opening)
	return nil
}

// begin puts a new table in the place of the last, and shows it.
func (r *Room) begin(next *table.Table, people []member, opening []game.Event) {
	r.bank()
	r.table, r.Seats, r.ended, r.deserted = next, people, false, false
	r.Number++
	if r.Rounds[r.Game]++; r.Charter != nil {
		r.Charter.Begun[r.Charter.Tag]++
	}
	r.hub.matches.Add(1)
	r.changed()
	next.Resume(opening)
}

func (r *Room) seed() uint64 {
	if r.hub.Seed == nil {
		return rand.Uint64()
	}
	return rand.NewPCG(*r.hub.Seed, uint64(r.Number)).Uint64()
}

func (r *Room) tableConfig(setup table.Setup, people []member, number int, catalog *words.Catalog) table.Config {
	config := table.Config{Number: number, Words: catalog, Deck: r.deck(), Journal: r.lease, Brisk: r.brisk, Show: r.tell}
	config.KeepsEvents = r.Charter != nil
	config.Stopped = func() bool { return !r.brisk && longPast(r.awake) }
	for _, team := range setup.Teams {
		config.Players = append(config.Players, table.Player{Name: team.Name})
	}
	for place, m := range people {
		config.People = append(config.People, table.Person{Claim: r.claim(m), Removed: m.Removed})
		if int(setup.SeatAt(place)) >= len(setup.Teams) {
			config.Players = append(config.Players, table.Player{Name: r.shownName(&m), Banked: m.Score})
		}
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
	if r.untold() {
		_ = r.tellOrganiser() // it is tried again when the room wakes
	}
	r.store()
	r.showMatch(r.conns, news)
	r.expect(t.State(), t.Words)
	if t.Over() && !r.ended {
		r.ended = true
		r.beginIntermission()
		r.lookUpPlaces()
		r.showLobby(r.conns)
	}
}

// lookUpPlaces finds each player's all-time place, unless the ranking has yet to catch up.
func (r *Room) lookUpPlaces() {
	if !r.table.Rules().ShowsPlaces || r.unstored != nil {
		return
	}
	var ids []player.ID
	for _, m := range r.Members {
		if m.Player != player.Unranked {
			ids = append(ids, m.Player)
		}
	}
	if len(ids) == 0 {
		return
	}
	standings, err := r.hub.Store.Standings(ids)
	r.hub.report("reading the ranking", err)
	for _, m := range r.Members {
		if standing, ok := standings[m.Player]; ok {
			m.allTime = &AllTime{standing.Place, standing.Points}
		}
	}
}

// bank moves the points of the current match into the running score, and clears the table.
func (r *Room) bank() {
	for _, m := range r.Members {
		m.Score, m.allTime, m.Pick = r.scoreOf(m), nil, nil
	}
	r.table, r.Seats, r.Hidden, r.intermissionEnd = nil, nil, nil, time.Time{}
	r.forgetCrowd()
}

func (r *Room) scoreOf(m *member) int {
	if place := r.placeOf(m.ID); place >= 0 {
		return r.Seats[place].Score + r.table.Points(r.table.SeatAt(place))
	}
	return m.Score
}

// placeOf returns where a member is among the people of the match, or -1.
func (r *Room) placeOf(id int) int {
	// Without teams they are seated as they arrived.
	if place := sort.Search(len(r.Seats), func(place int) bool { return r.Seats[place].ID >= id }); place < len(r.Seats) && r.Seats[place].ID == id {
		return place
	}
	for place := range r.Seats {
		if r.Seats[place].ID == id {
			return place
		}
	}
	return -1
}

func (r *Room) seatOf(id int) game.Seat {
	if place := r.placeOf(id); place >= 0 {
		return r.table.SeatAt(place)
	}
	return game.Nobody
}

// seatsOf returns a slice that must not be changed.
func (r *Room) seatsOf(conn *Conn) []game.Seat {
	if r.table == nil || conn.Screen {
		return []game.Seat{}
	}
	if conn.seats == nil || conn.seatedIn != r.Number {
		seats := []game.Seat{}
		for place := range r.Seats {
			if m := &r.Seats[place]; m.Device == conn.Device && m.person() && !m.Removed {
				seats = append(seats, r.table.SeatAt(place))
			}
		}
		conn.seats, conn.seatedIn = slices.Compact(seats), r.Number
	}
	return conn.seats
}
