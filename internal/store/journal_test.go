package store

import (
	"encoding/json"
	"slices"
	"testing"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/table"
)

var nothing = table.Entry{Events: json.RawMessage(`[]`)}

func local(t testing.TB, s *Store, name string) player.ID { return guest(t, s, "", name, false) }

func guest(t testing.TB, s *Store, device, name string, personal bool) (id player.ID) {
	t.Helper()
	check(t, s.commit(func(b batch) (err error) {
		id, _, err = b.identify(player.Claim{Device: device, Name: name, Personal: personal})
		return err
	}))
	return id
}

// known is the claim of a stored player, or of nobody. If she is erased, it makes "Nova".
func known(id player.ID) player.Claim {
	if id == player.Unranked {
		return player.Claim{}
	}
	return player.Claim{Known: id, Name: "Nova"}
}

func beginWith(t testing.TB, s *Store, setup table.Setup, opening table.Entry, players ...player.ID) table.MatchID {
	t.Helper()
	var claims []player.Claim
	for _, id := range players {
		claims = append(claims, known(id))
	}
	match := &journal{}
	check(t, s.commit(match.begin(setup, claims, opening).work))
	return match.id
}

func step(s *Store, match table.MatchID, number int, entry table.Entry) error {
	return s.commit((&journal{id: match}).append(number, entry).work)
}

func begin(t testing.TB, s *Store, name string, players ...player.ID) table.MatchID {
	t.Helper()
	setup := table.Setup{Version: table.EventVersion, Game: name, Seating: game.Seating{Bots: make([]game.Level, len(players))}}
	return beginWith(t, s, setup, nothing, players...)
}

// earning is a step in which seat 0 scores.
func earning(id player.ID, points int) table.Entry {
	return table.Entry{Events: nothing.Events, Earned: []table.Earning{{Player: known(id), Points: points}}}
}

// play stores a whole match, which the first player wins with that many points.
func play(t testing.TB, s *Store, name string, points int, players ...player.ID) table.MatchID {
	t.Helper()
	match, last := begin(t, s, name, players...), earning(players[0], points)
	last.Over, last.Winners = true, []int{0}
	check(t, step(s, match, 1, last))
	return match
}

func standing(t testing.TB, s *Store, id player.ID) player.Standing {
	t.Helper()
	found, err := s.Standing(id)
	check(t, err)
	return found
}

func TestRankingSharesPlacesAndLeavesOutTheUnranked(t *testing.T) {
	s := openAt(t, t.TempDir())
	ana, bia, caio := local(t, s, "Ana"), local(t, s, "Bia"), guest(t, s, "phone", "Caio", true)
	play(t, s, "forca", 50, ana, caio)
	play(t, s, "categorias", 50, bia, ana)
	play(t, s, "forca", 90, player.Unranked, caio)

	for _, c := range []struct {
		game  string
		limit int
		want  []player.Standing
	}{
		{"", 0, []player.Standing{
			{Place: 1, ID: ana, Name: "Ana", Points: 50, Matches: 2, Wins: 1},
			{Place: 1, ID: bia, Name: "Bia", Points: 50, Matches: 1, Wins: 1},
			{Place: 3, ID: caio, Name: "Caio", Matches: 2, Guest: true},
		}},
		{"forca", 1, []player.Standing{{Place: 1, ID: ana, Name: "Ana", Points: 50, Matches: 1, Wins: 1}}},
		{"adivinhacao", 0, nil},
	} {
		if got, err := s.Ranking(c.game, c.limit); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%q: got %+v, %v; want %+v", c.game, got, err, c.want)
		}
	}
	if got := standing(t, s, caio); got.Place != 3 {
		t.Errorf("got %+v, want third place", got)
	}
}
