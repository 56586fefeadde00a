package web

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
	"suavez/internal/ui/history"
	"suavez/internal/ui/narrate"
)

const (
	rankingLength = 100
	// mergeChoices bounds the list of players to merge with. Those of the same name are always in it.
	mergeChoices = 300
)

// Archive keeps the players and their past matches.
type Archive interface {
	history.Archive
	Ranking(game string, limit int) ([]player.Standing, error)
	Players(limit int) ([]player.Standing, error)
	FindPlayers(name string) ([]player.Standing, error)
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
	return slices.ContainsFunc(match.Seats, func(seat player.Seat) bool { return own.Has(seat.Player) })
}

func (s *Server) ranking(v *visit) (err error) {
	data := rankingData{Games: table.Games, Search: strings.TrimSpace(v.r.FormValue("nome")), Erased: v.r.URL.Query().Has("apagado")}
	if name := v.r.FormValue("jogo"); name != "" {
		rules, err := table.Find(name)
		if err != nil {
			return err
		}
		data.Game = rules.Name
	}
	if data.Own, err = s.Archive.DevicePlayers(v.Device); err != nil {
		return err
	}
	if data.Search != "" {
		data.Lines, err = s.Archive.FindPlayers(data.Search)
		data.Lines = data.Lines[:min(len(data.Lines), rankingLength)]
	} else {
		data.Lines, err = s.Archive.Ranking(data.Game, rankingLength)
		data.Podium = data.Lines[:min(len(data.Lines), 3)]
	}
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, "ranking", data)
}

type playerData struct {
	history.Page
	Past []pastMatch
	// Older is the match that the next page starts before, or zero.
	Older   int64
	Others  []player.Standing
	Outcome outcome
}

type pastMatch struct {
	player.Match
	Own    player.Seat
	Rivals []string
	Open   bool
}

func playerID(v *visit) player.ID {
	id, _ := strconv.ParseInt(v.r.PathValue("id"), 10, 64)
	return player.ID(id)
}

func (s *Server) playerPage(v *visit) error {
	if v.r.URL.Query().Has("unido") {
		return s.showPlayer(v, s.outcomeOf(v, nil, v.texts.T("site.player.merged")))
	}
	return s.showPlayer(v, nothingDone)
}

func (s *Server) showPlayer(v *visit, done outcome) (err error) {
	data := playerData{Outcome: done}
	if data.Page, err = history.PageOf(s.Archive, playerID(v)); err != nil {
		return err
	}
	before, _ := strconv.ParseInt(v.r.FormValue("antes"), 10, 64)
	matches, err := s.Archive.Matches(data.ID, "", table.MatchID(before), history.LatestMatches+1)
	if err != nil {
		return err
	}
	if len(matches) > history.LatestMatches {
		matches = matches[:history.LatestMatches]
		data.Older = matches[len(matches)-1].ID
	}
	own, err := s.Archive.DevicePlayers(v.Device)
	if err != nil {
		return err
	}
	for _, match := range matches {
		seat := int(match.SeatOf(data.ID))
		if seat >= 0 {
			rivals := slices.Delete(history.Names(v.texts, match), seat, seat+1)
			data.Past = append(data.Past, pastMatch{match, match.Seats[seat], rivals, v.Owner || ownPlayers(own).MaySee(match)})
		}
	}
	if v.Owner {
		if data.Others, err = s.othersThan(data.Standing); err != nil {
			return err
		}
	}
	return v.render(done.Status, "player", data)
}

// othersThan returns whom a player might be merged with, her namesakes first.
func (s *Server) othersThan(one player.Standing) (others []player.Standing, err error) {
	namesakes, err := s.Archive.FindPlayers(one.Name)
	if err != nil {
		return nil, err
	}
	everyone, err := s.Archive.Players(mergeChoices)
	seen := map[player.ID]bool{one.ID: true}
	for _, other := range slices.Concat(namesakes, everyone) {
		if !seen[other.ID] {
			seen[other.ID], others = true, append(others, other)
		}
	}
	return others, err
}

func (s *Server) changePlayer(v *visit) (err error) {
	switch id := playerID(v); v.r.FormValue("action") {
	case "rename":
		err = s.Archive.RenamePlayer(id, v.r.FormValue("name"))
	case "merge":
		into, _ := strconv.ParseInt(v.r.FormValue("into"), 10, 64)
		if err = s.Archive.MergePlayers(id, player.ID(into)); err == nil {
			return v.redirect("/jogadores/" + strconv.FormatInt(into, 10) + "?unido")
		}
	case "erase":
		if err = s.Archive.ErasePlayer(id); err == nil {
			return v.redirect("/ranking?apagado")
		}
	default:
		err = room.ErrBadCommand
	}
	return s.showPlayer(v, s.outcomeOf(v, err, v.texts.T("site.player.renamed")))
}

type matchData struct {
	player.Match
	Player player.Seat
	Names  []string
	Lines  []narrate.Line
}

// matchPage reaches a match through one of its players, so one that nobody signed stays private.
func (s *Server) matchPage(v *visit) error {
	id, _ := strconv.ParseInt(v.r.PathValue("match"), 10, 64)
	replay, err := history.ReplayOf(s.Archive, table.MatchID(id))
	if err != nil {
		return err
	}
	own, err := s.Archive.DevicePlayers(v.Device)
	if err != nil {
		return err
	}
	seat := replay.SeatOf(playerID(v))
	if seat == game.Nobody || playerID(v) == player.Unranked || !v.Owner && !ownPlayers(own).MaySee(replay.Match) {
		return player.ErrNoMatch.With(id)
	}
	return v.render(http.StatusOK, "match", matchData{
		replay.Match, replay.Seats[seat], history.Names(v.texts, replay.Match), replay.Lines(v.texts),
	})
}
