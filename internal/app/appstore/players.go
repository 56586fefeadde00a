package appstore

import (
	"slices"
	"strings"

	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/words"
)

// person is a player's record.
type person struct {
	ID   player.ID `json:"id"`
	Name string    `json:"name"`
	// Totals is by game, with "" for all of them.
	Totals map[string]totals `json:"totals,omitempty"`
	// Former has the players who were merged into her.
	Former []player.ID `json:"former,omitempty"`
}

type totals struct {
	Points  int `json:"points"`
	Matches int `json:"matches"`
	Wins    int `json:"wins"`
	player.Streaks
}

func nameKey(name string) string { return names + words.Fold(name) }

func (t *tx) player(id player.ID) (*person, error) {
	who := &person{Totals: map[string]totals{}}
	if !t.get(keyOf(players, id), who) {
		return who, player.ErrUnknown.With(id.String())
	}
	return who, nil
}

// current is player, for an id that a room may remember from before a merge.
func (t *tx) current(id player.ID) (*person, error) {
	t.get(keyOf(merges, id), &id)
	return t.player(id)
}

func (t *tx) keep(who *person) { t.put(keyOf(players, who.ID), who) }

// identify settles a claim, making a player if need be.
func (t *tx) identify(claim player.Claim) (id player.ID) {
	if claim.Known != player.Unranked {
		if who, err := t.current(claim.Known); err == nil {
			return who.ID
		}
	}
	if !t.get(nameKey(claim.Name), &id) {
		id = player.ID(t.draw(lastPlayerKey))
		t.put(nameKey(claim.Name), id)
		t.keep(&person{ID: id, Name: claim.Name})
	}
	return id
}

// score changes a player's totals in a game, and in all.
func (t *tx) score(id player.ID, game string, change func(*totals)) {
	if who, err := t.player(id); err == nil {
		who.change(game, change)
		t.keep(who)
	}
}

func (p *person) change(game string, change func(*totals)) {
	for _, game := range []string{game, ""} {
		sum := p.Totals[game]
		change(&sum)
		p.Totals[game] = sum
	}
}

// RenamePlayer gives a player another name, or fails with a refusal of package player.
func (s *Store) RenamePlayer(id player.ID, typed string) error {
	name, err := player.CleanName(typed)
	if err != nil {
		return err
	}
	return s.edit(0, func(t *tx) error {
		who, err := t.player(id)
		if err != nil {
			return err
		}
		if bearer := id; t.get(nameKey(name), &bearer) && bearer != id {
			other, _ := t.player(bearer)
			return player.ErrNameStored.With(other.Name)
		}
		t.remove(nameKey(who.Name))
		t.put(nameKey(name), id)
		who.Name = name
		t.keep(who)
		return nil
	})
}

// MergePlayers gives one player's points and matches to another, and removes the first. A match
// that she is playing goes on as the other's.
func (s *Store) MergePlayers(from, into player.ID) error {
	if from == into {
		return player.ErrSame
	}
	return s.edit(0, func(t *tx) error {
		gone, err := t.player(from)
		if err != nil {
			return err
		}
		heir, err := t.player(into)
		if err != nil {
			return err
		}
		for game, hers := range gone.Totals {
			sum, had := heir.Totals[game]
			if !had {
				sum.Streak = hers.Streak
			}
			sum.Points, sum.Matches, sum.Wins = sum.Points+hers.Points, sum.Matches+hers.Matches, sum.Wins+hers.Wins
			sum.BestStreak = max(sum.BestStreak, hers.BestStreak)
			heir.Totals[game] = sum
		}
		for _, id := range t.matchesOf(from, "", 0) {
			if m, err := t.match(id); err == nil {
				t.reseat(m, from, heir)
			}
		}
		t.recountStreaks(heir)
		t.removePlayer(gone)
		for _, former := range append(gone.Former, from) {
			heir.Former = append(heir.Former, former)
			t.put(keyOf(merges, former), into)
		}
		t.keep(heir)
		return nil
	})
}

// reseat gives a player's seats in a match to her heir. A match that both sat in counts once.
func (t *tx) reseat(m *match, from player.ID, heir *person) {
	_, won := m.resultOf(from)
	if sat, alsoWon := m.resultOf(heir.ID); sat && m.Over {
		heir.change(m.Game, func(sum *totals) { sum.Matches, sum.Wins = sum.Matches-1, sum.Wins-one(won && alsoWon) })
	}
	for i := range m.Seats {
		if m.Seats[i].Player == from {
			m.Seats[i].Player = heir.ID
		}
	}
	t.put(keyOf(matches, m.ID), m)
	t.put(keyOf(under(sittings, heir.ID), m.ID), m.Game)
}

func (t *tx) recountStreaks(who *person) {
	results := map[string][]bool{}
	for _, id := range slices.Backward(t.matchesOf(who.ID, "", 0)) {
		if m, err := t.match(id); err == nil && m.Over {
			_, won := m.resultOf(who.ID)
			results[m.Game], results[""] = append(results[m.Game], won), append(results[""], won)
		}
	}
	for game, sum := range who.Totals {
		sum.Streaks = sum.Recount(results[game], sum.Matches)
		who.Totals[game] = sum
	}
}

func (t *tx) removePlayer(who *person) {
	t.remove(keyOf(players, who.ID))
	t.remove(nameKey(who.Name))
	t.removeAll(under(sittings, who.ID))
	for _, former := range who.Former {
		t.remove(keyOf(merges, former))
	}
}

// ErasePlayer removes a player, her points, the rooms that name her and the matches that she shared
// with no other player. In the others, her seat is left with no name.
func (s *Store) ErasePlayer(id player.ID) error {
	return s.edit(0, func(t *tx) error {
		who, err := t.player(id)
		if err != nil {
			return err
		}
		played := t.matchesOf(id, "", 0)
		t.removeRoomsOf(append(who.Former, id), played)
		for _, match := range played {
			m, _ := t.match(match)
			if m.Seats = slices.DeleteFunc(m.Seats, func(s seat) bool { return s.Player == id }); len(m.Seats) == 0 {
				t.removeMatch(match)
			} else {
				t.put(keyOf(matches, match), m)
			}
		}
		t.removePlayer(who)
		t.removeAll(replacedKey) // it may name her
		return nil
	})
}

func (t *tx) removeRoomsOf(ids []player.ID, played []table.MatchID) {
	for key, record := range t.all(holds) {
		type member struct{ Player player.ID }
		var (
			held   hold
			data   string
			people struct{ Members, Seats []member }
		)
		code := strings.TrimPrefix(key, holds)
		_ = t.decode(key, record, &held) && t.get(rooms+code, &data) && t.decode(rooms+code, data, &people)
		isHer := func(m member) bool { return slices.Contains(ids, m.Player) }
		if slices.Contains(played, held.Match) || slices.ContainsFunc(append(people.Members, people.Seats...), isHer) {
			t.removeRoom(code)
		}
	}
}
