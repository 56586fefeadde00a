package cli

import (
	"github.com/spf13/cobra"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/ui/history"
	"suavez/internal/ui/narrate"
)

func (a *app) statsCommand() *cobra.Command {
	var match int64
	var asJSON, all bool
	var command *cobra.Command
	command = a.onStore(a.texts.T("store.use.stats"), a.texts.T("store.stats.about"), 1, func(args []string) error {
		p, err := a.findPlayer(args[0])
		if err != nil {
			return err
		}
		if command.Flags().Changed("match") {
			return a.showReplay(p, table.MatchID(match), asJSON)
		}
		page, err := history.PageOf(a.store, p.ID)
		if err == nil && all {
			page.Latest, err = history.MatchesOf(a.store, p.ID, 0)
		}
		switch {
		case err != nil:
			return err
		case asJSON:
			return a.sayJSON(page)
		}
		a.sayPage(page)
		return nil
	})
	command.Flags().Int64Var(&match, "match", 0, a.texts.T("store.flag.match"))
	command.Flags().BoolVar(&all, "all", false, a.texts.T("store.flag.all"))
	command.Flags().BoolVar(&asJSON, "json", false, a.texts.T("store.flag.json"))
	return command
}

func (a *app) sayPage(page history.Page) {
	totals := func(title string, points, matches, wins int, streaks player.Streaks) {
		a.say(title+": "+a.totals(points, matches, wins),
			"  "+a.texts.T("store.stats.streak", "now", streaks.Streak, "best", streaks.BestStreak))
	}
	a.say(a.texts.T("store.stats.title", "name", a.playerName(page.Standing), "place", a.texts.Place(page.Place)), "")
	totals(a.texts.T("store.stats.total"), page.Points, page.Matches, page.Wins, page.Streaks)
	for _, g := range page.Games {
		totals(narrate.Game(a.texts, g.Game), g.Points, g.Matches, g.Wins, g.Streaks)
	}
	if len(page.Categories) > 0 {
		a.say("", a.texts.T("store.stats.categories"))
	}
	for _, c := range page.Categories {
		a.say("  " + c.NameIn(a.texts) + ": " + a.texts.List([]string{a.texts.N("store.words", c.Words), a.texts.N("store.faults", c.Faults)}))
	}
	if len(page.Latest) == 0 {
		return
	}
	a.say("", a.texts.T("store.stats.latest"))
	for _, match := range page.Latest {
		a.say("  " + a.matchLine(match, page.ID))
	}
	a.say("", a.texts.T("store.stats.seeMatch", "id", page.Latest[0].ID))
}

// matchLine says how a match went for one of its players.
func (a *app) matchLine(match player.Match, id player.ID) string {
	seat := match.ResultOf(id)
	outcome := "store.stats.lost"
	switch {
	case !match.Finished:
		outcome = "store.stats.unfinished"
	case seat.Won:
		outcome = "store.stats.won"
	}
	return a.texts.T("store.stats.match", "id", match.ID, "when", match.Began.Format(a.texts.T("store.timeLayout")),
		"game", narrate.Game(a.texts, match.Game), "outcome", a.texts.T(outcome), "points", a.texts.N("common.points", seat.Points))
}

func (a *app) showReplay(p player.Standing, id table.MatchID, asJSON bool) error {
	replay, err := history.ReplayOf(a.store, id)
	switch {
	case err != nil:
		return err
	case replay.SeatOf(p.ID) == game.Nobody:
		return failure(a.texts.T("store.stats.notHers", "name", p.Name, "id", id))
	case replay.Unreadable:
		return failure(replay.Apology(a.texts))
	case asJSON:
		return a.sayJSON(replay)
	}
	a.say(a.matchLine(replay.Match, p.ID), a.texts.List(history.Names(a.texts, replay.Match)), "")
	for _, line := range replay.Lines(a.texts) {
		a.say(line.Text)
	}
	return nil
}
