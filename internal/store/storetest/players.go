package storetest

import (
	"fmt"

	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
)

func namesOf(lines []player.Standing, err error) (names []string, _ error) {
	for _, line := range lines {
		names = append(names, line.Name)
	}
	return names, err
}

func idsOf(matches []player.Match, err error) (ids []table.MatchID, _ error) {
	for _, match := range matches {
		ids = append(ids, table.MatchID(match.ID))
	}
	return ids, err
}

var playerRules = map[string]func(trial){
	"a player is known by her name, whatever its case and accents": func(c trial) {
		joao := c.play("forca", 10, "João").Player(0)
		c.play("forca", 5, "JOAO")
		c.gives(c.Ranking("", 0))([]player.Standing{{Place: 1, ID: joao, Name: "João", Points: 15, Matches: 2, Wins: 2}})
	},

	"the ranking shares places, and leaves out the unranked": func(c trial) {
		first, bia := c.play("forca", 50, "Ana", "Caio"), c.play("categorias", 50, "Bia", "Ana").Player(0)
		c.play("forca", 90, "", "Caio")
		ana, caio := first.Player(0), player.Standing{Place: 3, ID: first.Player(1), Name: "Caio", Matches: 2}
		c.gives(c.Ranking("", 0))([]player.Standing{
			{Place: 1, ID: ana, Name: "Ana", Points: 50, Matches: 2, Wins: 1},
			{Place: 1, ID: bia, Name: "Bia", Points: 50, Matches: 1, Wins: 1}, caio,
		})
		c.gives(c.Ranking("forca", 1))([]player.Standing{{Place: 1, ID: ana, Name: "Ana", Points: 50, Matches: 1, Wins: 1}})
		c.gives(c.Ranking("adivinhacao", 0))([]player.Standing{})
		c.gives(c.Standings([]player.ID{caio.ID, 99}))(map[player.ID]player.Standing{caio.ID: caio})
	},

	"streaks are wins in a row, in each game and in all": func(c trial) {
		ana := c.play("forca", 10, "Ana", "Bia").Player(0)
		c.play("forca", 10, "Ana", "Bia")
		c.play("categorias", 10, "Bia", "Ana")
		c.play("forca", 10, "Ana", "Bia")
		c.begin("forca", "Ana", "Bia")
		c.gives(c.Stats(ana))(player.Stats{
			Standing: player.Standing{Place: 1, ID: ana, Name: "Ana", Points: 30, Matches: 4, Wins: 3},
			Streaks:  player.Streaks{Streak: 1, BestStreak: 2},
			Games: []player.GameStats{
				{Game: "forca", Points: 30, Matches: 3, Wins: 3, Streaks: player.Streaks{Streak: 3, BestStreak: 3}},
				{Game: "categorias", Matches: 1},
			},
		})
	},

	"matches come newest first, a page at a time": func(c trial) {
		first, middle := c.play("forca", 10, "Ana", "Bia"), c.play("categorias", 20, "Bia", "Ana")
		for range 8 {
			c.play("forca", 10, "Bia")
		}
		ana, last := first.Player(0), c.begin("forca", "Ana")
		c.gives(idsOf(c.Matches(ana, "", 0, 2)))([]table.MatchID{last.match, middle.match})
		c.gives(idsOf(c.Matches(ana, "", middle.match, 2)))([]table.MatchID{first.match})
		c.gives(idsOf(c.Matches(ana, "categorias", 0, 0)))([]table.MatchID{middle.match})
		summary, err := c.Summary(middle.match)
		c.gives([]any{summary.Finished, summary.Seats}, err)([]any{true, []player.Seat{
			{Player: first.Player(1), Name: "Bia", Points: 20, Won: true}, {Player: ana, Name: "Ana"},
		}})
	},

	"a search puts the likeliest first, and those to merge with come by name": func(c trial) {
		for points, name := range []string{"Ana", "Ana Clara", "Bia Anália", "Mariana", "Érico"} {
			c.play("forca", 1+points, name)
		}
		c.gives(namesOf(c.SearchPlayers("ANA", 9)))([]string{"Ana", "Bia Anália", "Ana Clara", "Mariana"})
		c.gives(namesOf(c.SearchPlayers(" ", 9)))([]string(nil))
		c.gives(namesOf(c.OtherPlayers(c.begin("forca", "Ana").Player(0), 3)))([]string{"Ana Clara", "Bia Anália", "Érico"})
	},

	"renaming keeps points, and refuses a taken name": func(c trial) {
		s := c.play("forca", 30, "ana", "Bia")
		ana, bia := s.Player(0), s.Player(1)
		c.refuses(c.RenamePlayer(bia, "ANA"), player.ErrNameStored)
		c.refuses(c.RenamePlayer(bia, " "), player.ErrName)
		c.refuses(c.RenamePlayer(99, "Caio"), player.ErrUnknown)
		c.must(c.RenamePlayer(ana, "Ana"))
		c.must(c.RenamePlayer(ana, "Aninha"))
		c.play("forca", 1, "aninha")
		c.play("forca", 2, "Ana")
		c.gives(namesOf(c.Ranking("", 0)))([]string{"Aninha", "Ana", "Bia"})
	},

	"a merged player's points follow her even mid-match, and a shared match counts once": func(c trial) {
		ana, live := c.play("forca", 5, "Ana", "Anna").Player(0), c.begin("forca", "Anna")
		typo := live.Player(0)
		c.refuses(c.MergePlayers(ana, ana), player.ErrSame)
		c.refuses(c.MergePlayers(typo, 99), player.ErrUnknown)
		c.must(c.MergePlayers(typo, ana))
		live.Append(1, live.earning(10))
		live.Begin(table.Setup{Game: "forca"}, []player.Claim{{Known: typo, Name: "Anna"}}, live.earning(1))
		c.must(stored(live))
		want := player.Standing{Place: 1, ID: ana, Name: "Ana", Points: 16, Matches: 1, Wins: 1}
		c.gives(c.Ranking("", 0))([]player.Standing{want})
		c.gives(c.Standings([]player.ID{typo}))(map[player.ID]player.Standing{typo: want})
	},

	"merging counts the runs of wins again, over the matches of both": func(c trial) {
		ana := c.play("forca", 1, "Ana").Player(0)
		typo := c.play("categorias", 1, "Anna").Player(0)
		c.play("forca", 1, "Anna", "Ana")
		c.play("categorias", 1, "Bia", "Anna")
		c.play("forca", 1, "Ana")
		c.begin("forca", "Anna")
		c.must(c.MergePlayers(typo, ana))
		stats, err := c.Stats(ana)
		streaks := map[string]player.Streaks{"": stats.Streaks}
		for _, game := range stats.Games {
			streaks[game.Game] = game.Streaks
		}
		c.gives(streaks, err)(map[string]player.Streaks{
			"": {Streak: 1, BestStreak: 3}, "forca": {Streak: 3, BestStreak: 3}, "categorias": {BestStreak: 1},
		})
	},

	"erasing takes her points, her rooms and her own matches, and spares the others": func(c trial) {
		alone, shared, others := c.play("forca", 90, "Zenóbia"), c.play("forca", 10, "Bia", "Zenóbia"), c.play("forca", 1, "Bia")
		gone, bia := alone.Player(0), shared.Player(0)
		lobby, err := c.CreateRoom("LOBBY", room.Private, fmt.Appendf(nil, `{"members":[{"name":"Zenóbia","player":%d}]}`, gone))
		c.must(err)
		lobby.Release()
		c.must(stored(lobby))

		c.must(c.ErasePlayer(gone))

		c.refuses(c.ErasePlayer(gone), player.ErrUnknown)
		c.refuses(second(c.Match(alone.match)), player.ErrNoMatch)
		for _, code := range []string{alone.code, shared.code, "LOBBY"} {
			c.refuses(second(c.FreeRoom(code)), room.ErrNotStored)
		}
		c.must(second(c.FreeRoom(others.code)))
		summary, err := c.Summary(shared.match)
		c.gives(summary.Seats, err)([]player.Seat{{Player: bia, Name: "Bia", Points: 10, Won: true}, {}})
		c.gives(c.Ranking("", 0))([]player.Standing{{Place: 1, ID: bia, Name: "Bia", Points: 11, Matches: 2, Wins: 2}})
		if anew := c.play("forca", 1, "Zenóbia").Player(0); anew == gone {
			c.t.Error("her id was used again")
		}
	},
}
