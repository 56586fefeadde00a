package store

import (
	"bytes"
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/player"
	"suavez/internal/room"
)

func refused(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got %v, want %v", err, want)
	}
}

func TestTheOwnersPlayersAreKnownByNameAndGuestsByDevice(t *testing.T) {
	s := openAt(t, t.TempDir())
	joao := local(t, s, "João")
	if local(t, s, "JOAO") != joao || standing(t, s, joao).Name != "João" {
		t.Error("case and accents made another player, or respelled this one")
	}
	phone := guest(t, s, "phone", "João", true)
	if phone == joao || guest(t, s, "other phone", "João", true) == phone {
		t.Error("a guest took someone's points by typing his name")
	}
	if guest(t, s, "phone", "Jota", true) != phone || standing(t, s, phone).Name != "Jota" {
		t.Error("a new name on a personal device did not rename its player")
	}
	ana, bia := guest(t, s, "tablet", "Ana", false), guest(t, s, "tablet", "Bia", false)
	if ana == bia || guest(t, s, "tablet", "bia", true) != bia || guest(t, s, "tablet", "Caio", true) <= bia {
		t.Error("the players of a shared device were mixed up")
	}

	if found, err := s.FindPlayers("joao"); err != nil || len(found) != 2 || found[0].ID != joao || !found[1].Guest {
		t.Errorf("found %+v, %v; want the owner's João and then a guest", found, err)
	}
}

func TestErasingLeavesNoTraceOfTheNameAndSparesTheOthers(t *testing.T) {
	s := openAt(t, t.TempDir())
	gone, bia := local(t, s, "Zenóbia"), local(t, s, "Bia")
	alone, shared, live := play(t, s, "forca", 90, gone), play(t, s, "forca", 10, bia, gone), begin(t, s, "forca", gone, bia)
	const members = `{"members":[{"name":%q,"player":%d}]}`
	release(t, hold(t, s, room.Saved{Code: "HERS", Data: fmt.Appendf(nil, members, "Zenóbia", gone)}))
	hold(t, s, room.Saved{Code: "BIAS", Data: fmt.Appendf(nil, members, "Bia", bia)})

	check(t, step(s, live, 1, earning(gone, 50)))

	check(t, s.ErasePlayer(gone))

	for _, suffix := range []string{"", "-wal"} {
		if data := contents(t, s.path()+suffix); bytes.Contains(data, []byte("Zenóbia")) || bytes.Contains(data, []byte("zenobia")) {
			t.Errorf("the name is still in %s%s", databaseName, suffix)
		}
	}
	check(t, step(s, live, 2, earning(gone, 3)))
	play(t, s, "forca", 4, gone)
	if anew := standing(t, s, local(t, s, "Nova")); anew.Points != 7 {
		t.Errorf("she played on as %+v, want a new player with 7 points", anew)
	}
	refused(t, s.ErasePlayer(gone), player.ErrUnknown)
	_, err := s.Match(alone)
	refused(t, err, player.ErrNoMatch)
	if match, err := s.Summary(shared); err != nil || match.Seats[0].Name != "Bia" || match.Seats[1] != (player.Seat{}) {
		t.Errorf("the shared match: %+v, %v", match, err)
	}
	if got := standing(t, s, bia); got.Place != 1 || got.Points != 10 || count(t, s, `SELECT count(*) FROM rooms`) != 1 {
		t.Errorf("Bia is %+v, or lost her room", got)
	}
}

// miscounted is how many totals differ from a recount of the matches.
const miscounted = `WITH each AS (
		SELECT player, matches.game, sum(points) AS points, ended IS NOT NULL AS over, max(won) AS won
		FROM seats JOIN matches ON id = match GROUP BY player, match
	), recount AS (
		SELECT player, game, sum(points), sum(over), sum(won) FROM (
			SELECT * FROM each UNION ALL SELECT player, '', points, over, won FROM each
		) GROUP BY player, game HAVING sum(points) + sum(over) > 0
	), kept AS (SELECT player, game, points, matches, wins FROM totals WHERE points + matches > 0)
	SELECT (SELECT count(*) FROM (SELECT * FROM recount EXCEPT SELECT * FROM kept))
		+ (SELECT count(*) FROM (SELECT * FROM kept EXCEPT SELECT * FROM recount))`

func TestKeptTotalsAndPlacesEqualARecountAfterAnyHistory(t *testing.T) {
	s := openAt(t, t.TempDir())
	rapid.Check(t, func(r *rapid.T) {
		execute(t, s, `DELETE FROM players`)
		names := rapid.SampledFrom([]string{"Ana", "Bia", "Caio", "Duda"})
		for range 8 {
			a, b := local(t, s, names.Draw(r, "first")), local(t, s, names.Draw(r, "second"))
			switch action := rapid.IntRange(0, 5).Draw(r, "action"); {
			case action == 4 && a != b:
				check(t, s.MergePlayers(a, b))
			case action == 5:
				check(t, s.ErasePlayer(a))
			default:
				last := earning(a, 10*rapid.IntRange(1, 2).Draw(r, "points"))
				last.Over, last.Winners = action%4 > 0, [][]int{nil, nil, {1}, {0, 1}}[action%4]
				check(t, step(s, begin(t, s, rapid.SampledFrom([]string{"forca", "categorias"}).Draw(r, "game"), a, b), 1, last))
			}
		}
		ranking, err := s.Ranking("", 0)
		check(t, err)
		if n := count(t, s, miscounted); n != 0 {
			r.Fatalf("%d totals differ from a recount", n)
		}
		for _, want := range ranking {
			if got := standing(t, s, want.ID); got != want {
				r.Fatalf("standing %+v, but ranked %+v", got, want)
			}
		}
	})
}

func TestAGuestStaysWhoTheOwnerRenamedOrMergedHerInto(t *testing.T) {
	s := openAt(t, t.TempDir())
	ana, phone, tablet := local(t, s, "Ana"), guest(t, s, "phone", "Zé", true), guest(t, s, "tablet", "Aninha", false)
	check(t, s.RenamePlayer(phone, "José"))
	check(t, s.MergePlayers(tablet, ana))
	if guest(t, s, "phone", "ze", true) != phone || standing(t, s, phone).Name != "José" {
		t.Error("typing the old name undid the renaming")
	}
	if guest(t, s, "tablet", "Aninha", false) != ana || guest(t, s, "tablet", "Bia", false) == ana {
		t.Error("the merged name, and it alone, should lead to Ana")
	}
	check(t, s.MergePlayers(phone, ana))
	for _, name := range []string{"Zé", "José", "Outro nome"} {
		if guest(t, s, "phone", name, true) != ana || standing(t, s, ana).Name != "Ana" {
			t.Errorf("%s on the merged phone is not Ana", name)
		}
	}
}
