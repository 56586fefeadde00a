package appstore

import (
	"cmp"
	"slices"
	"strings"

	"suavez/internal/player"
	"suavez/internal/words"
)

// standings returns everyone's line in a game, or in all, the best first. Those who have yet to play
// it are placed, but hold no place from anyone, and are left out unless all are asked for.
func (t *tx) standings(game string, all bool) []player.Standing {
	lines, ranked := []player.Standing{}, []int{}
	for key, record := range t.all(players) {
		var who person
		t.decode(key, record, &who)
		sum, played := who.Totals[game]
		if played {
			ranked = append(ranked, -sum.Points)
		}
		if played || all {
			lines = append(lines, player.Standing{ID: who.ID, Name: who.Name, Points: sum.Points, Matches: sum.Matches, Wins: sum.Wins})
		}
	}
	slices.Sort(ranked)
	for i := range lines {
		above, _ := slices.BinarySearch(ranked, -lines[i].Points)
		lines[i].Place = above + 1
	}
	slices.SortFunc(lines, func(a, b player.Standing) int { return cmp.Or(b.Points-a.Points, cmp.Compare(a.ID, b.ID)) })
	return lines
}

func (s *Store) standings(game string, all bool) (lines []player.Standing, err error) {
	err = s.read(func(t *tx) error { lines = t.standings(game, all); return nil })
	return lines, err
}

func lineOf(lines []player.Standing, id player.ID) player.Standing {
	if at := slices.IndexFunc(lines, func(line player.Standing) bool { return line.ID == id }); at >= 0 {
		return lines[at]
	}
	return player.Standing{}
}

// Ranking returns the best players of a game, or of all games if it is "". A limit of zero is none.
func (s *Store) Ranking(game string, limit int) ([]player.Standing, error) {
	lines, err := s.standings(game, false)
	return firstOf(lines, limit), err
}

// Standings implements room.Store.
func (s *Store) Standings(ids []player.ID) (found map[player.ID]player.Standing, err error) {
	err = s.read(func(t *tx) error {
		found = map[player.ID]player.Standing{}
		lines := t.standings("", true)
		for _, id := range ids {
			if who, err := t.current(id); err == nil {
				found[id] = lineOf(lines, who.ID)
			}
		}
		return nil
	})
	return found, err
}

// Stats returns a player's totals, or fails with player.ErrUnknown.
func (s *Store) Stats(id player.ID) (stats player.Stats, err error) {
	err = s.read(func(t *tx) error {
		who, err := t.current(id)
		stats = player.Stats{Standing: lineOf(t.standings("", true), who.ID), Streaks: who.Totals[""].Streaks, Games: []player.GameStats{}}
		for game, sum := range who.Totals {
			if game != "" {
				stats.Games = append(stats.Games, player.GameStats{Game: game, Points: sum.Points, Matches: sum.Matches, Wins: sum.Wins, Streaks: sum.Streaks})
			}
		}
		slices.SortFunc(stats.Games, func(a, b player.GameStats) int { return cmp.Or(b.Points-a.Points, cmp.Compare(a.Game, b.Game)) })
		return err
	})
	return stats, err
}

// SearchPlayers returns those whose names have some text: first the very name, then names with a
// word that starts so, and among equals the best.
func (s *Store) SearchPlayers(text string, limit int) ([]player.Standing, error) {
	lines, err := s.standings("", true)
	var found [3][]player.Standing
	text = words.Fold(text)
	for _, line := range lines {
		if name := words.Fold(line.Name); text != "" && strings.Contains(name, text) {
			distance := one(name != text) + one(!strings.Contains(" "+name, " "+text))
			found[distance] = append(found[distance], line)
		}
	}
	return firstOf(slices.Concat(found[:]...), limit), err
}

// OtherPlayers returns whom a player might be merged with, by name and without their places.
func (s *Store) OtherPlayers(id player.ID, most int) ([]player.Standing, error) {
	lines, err := s.standings("", true)
	lines = slices.DeleteFunc(lines, func(line player.Standing) bool { return line.ID == id })
	for i := range lines {
		lines[i].Place = 0
	}
	slices.SortFunc(lines, func(a, b player.Standing) int { return cmp.Compare(words.Fold(a.Name), words.Fold(b.Name)) })
	return firstOf(lines, most), err
}

// DevicePlayers returns the guests that a device has played as. The app has none.
func (*Store) DevicePlayers(string) ([]player.ID, error) { return nil, nil }
