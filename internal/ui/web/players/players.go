package players

import (
	"slices"
	"strconv"
	"strings"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/history"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/web/site"
)

const (
	rankingLength = 100
	// mergeChoices bounds each kind of player in the list to merge with.
	mergeChoices = 300
)

// Archive keeps the players and their past matches.
type Archive interface {
	history.Archive
	Ranking(game string, limit int) ([]player.Standing, error)
	SearchPlayers(text string, limit int) ([]player.Standing, error)
	// OtherPlayers returns whom a player might be merged with, her namesakes first.
	OtherPlayers(id player.ID, most int) ([]player.Standing, error)
	// DevicePlayers returns the guests that a device has played as.
	DevicePlayers(device string) ([]player.ID, error)
	RenamePlayer(id player.ID, name string) error
	MergePlayers(from, into player.ID) error
	ErasePlayer(id player.ID) error
}

type rankingData struct {
	Game, Search string
	Games        []game.Rules
	Podium       []player.Standing
	Lines        []player.Standing
	Own          ownPlayers
	Erased       bool
}

// ownPlayers are those of the visitor's device.
type ownPlayers []player.ID

func (own ownPlayers) Has(id player.ID) bool { return slices.Contains(own, id) }

// MaySee keeps a match's moves, and so the words that its players brought, among those who were there.
func (own ownPlayers) MaySee(match player.Match) bool {
	for _, seated := range match.People() {
		if own.Has(seated.Player) {
			return true
		}
	}
	return false
}

func (a area) ranking(v *site.Visit) (err error) {
	data := rankingData{Games: table.Games, Search: strings.TrimSpace(v.R.FormValue("nome")), Erased: v.R.URL.Query().Has("apagado")}
	if name := v.R.FormValue("jogo"); name != "" {
		rules, err := table.Find(name)
		if err != nil {
			return err
		}
		data.Game = rules.Name
	}
	if data.Own, err = a.archive.DevicePlayers(v.Device); err != nil {
		return err
	}
	if data.Search != "" {
		data.Lines, err = a.archive.SearchPlayers(data.Search, rankingLength)
	} else {
		data.Lines, err = a.archive.Ranking(data.Game, rankingLength)
		data.Podium = data.Lines[:min(len(data.Lines), 3)]
	}
	if err != nil {
		return err
	}
	return v.Render(site.OK, "ranking", data)
}

type playerData struct {
	history.Page
	Past []pastMatch
	// Older is the match that the next page starts before, or zero.
	Older   int64
	Others  []player.Standing
	Outcome site.Outcome
}

type pastMatch struct {
	player.Match
	Own    player.Seat
	Rivals []string
	Open   bool
}

func playerID(v *site.Visit) player.ID {
	id, _ := strconv.ParseInt(v.R.PathValue("id"), 10, 64)
	return player.ID(id)
}

func (a area) playerPage(v *site.Visit) error {
	if v.R.URL.Query().Has("unido") {
		return a.showPlayer(v, v.OutcomeOf(nil, v.Texts.T("site.player.merged")))
	}
	return a.showPlayer(v, site.NothingDone)
}

func (a area) showPlayer(v *site.Visit, done site.Outcome) (err error) {
	data := playerData{Outcome: done}
	if data.Page, err = history.PageOf(a.archive, playerID(v)); err != nil {
		return err
	}
	for i, category := range data.Categories {
		data.Categories[i].Name = category.NameIn(v.Texts)
	}
	before, _ := strconv.ParseInt(v.R.FormValue("antes"), 10, 64)
	matches, err := a.archive.Matches(data.ID, "", table.MatchID(before), history.LatestMatches+1)
	if err != nil {
		return err
	}
	if len(matches) > history.LatestMatches {
		matches = matches[:history.LatestMatches]
		data.Older = matches[len(matches)-1].ID
	}
	own, err := a.archive.DevicePlayers(v.Device)
	if err != nil {
		return err
	}
	for _, match := range matches {
		past := pastMatch{Match: match, Own: match.ResultOf(data.ID), Open: v.Owner || ownPlayers(own).MaySee(match)}
		for seat, name := range history.Names(v.Texts, match) {
			if match.Seats[seat].Player != data.ID && game.Seat(seat) != match.SeatOf(data.ID) {
				past.Rivals = append(past.Rivals, name)
			}
		}
		data.Past = append(data.Past, past)
	}
	if v.Owner {
		if data.Others, err = a.archive.OtherPlayers(data.ID, mergeChoices); err != nil {
			return err
		}
	}
	return v.Render(done.Status, "player", data)
}

func (a area) changePlayer(v *site.Visit) (err error) {
	switch id := playerID(v); v.R.FormValue("action") {
	case "rename":
		err = a.archive.RenamePlayer(id, v.R.FormValue("name"))
	case "merge":
		into, _ := strconv.ParseInt(v.R.FormValue("into"), 10, 64)
		if err = a.archive.MergePlayers(id, player.ID(into)); err == nil {
			return v.Redirect("/jogadores/" + strconv.FormatInt(into, 10) + "?unido")
		}
	case "erase":
		if err = a.archive.ErasePlayer(id); err == nil {
			return v.Redirect("/ranking?apagado")
		}
	default:
		err = room.ErrBadCommand
	}
	return a.showPlayer(v, v.OutcomeOf(err, v.Texts.T("site.player.renamed")))
}

type matchData struct {
	player.Match
	Player player.Seat
	Names  []string
	Lines  []narrate.Line
	// Apology stands in for the Lines of an unreadable match.
	Apology string
}

// matchPage reaches a match through one of its players, so one that nobody signed stays private.
func (a area) matchPage(v *site.Visit) error {
	id, _ := strconv.ParseInt(v.R.PathValue("match"), 10, 64)
	replay, err := history.ReplayOf(a.archive, table.MatchID(id))
	if err != nil {
		return err
	}
	own, err := a.archive.DevicePlayers(v.Device)
	if err != nil {
		return err
	}
	seat := replay.SeatOf(playerID(v))
	if seat == game.Nobody || playerID(v) == player.Unranked || !v.Owner && !ownPlayers(own).MaySee(replay.Match) {
		return player.ErrNoMatch.With(id)
	}
	return v.Render(site.OK, "match", matchData{
		replay.Match, replay.Seats[seat], history.Names(v.Texts, replay.Match), replay.Lines(v.Texts), replay.Apology(v.Texts),
	})
}
