// Package history reads a player's past from stored matches: her page, and a match move by move.
// It knows nothing about how they are stored or shown.
package history

import (
	"cmp"
	"slices"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/i18n"
	"suavez/internal/player"
	"suavez/internal/table"
)

const (
	// LatestMatches is how many matches a Page lists.
	LatestMatches = 10
	// studiedMatches bounds the work of a page, however much its player has played.
	studiedMatches = 100
	bestCategories = 5
)

// Archive is where the past is kept.
type Archive interface {
	Stats(player.ID) (player.Stats, error)
	Matches(id player.ID, game string, before table.MatchID, limit int) ([]player.Match, error)
	Summary(table.MatchID) (player.Match, error)
	Match(table.MatchID) (table.Saved, error)
}

// Page is all that is told about a player.
type Page struct {
	player.Stats
	// Categories are the best ones in her last hundred matches of Categorias.
	Categories []Category     `json:"bestCategories"`
	Latest     []player.Match `json:"latestMatches"`
}

// Category is how a player does in one category.
type Category struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Words  int    `json:"words"`
	Faults int    `json:"faults"`
}

// NameIn returns what a reader calls the category, in whatever language it was played.
func (c Category) NameIn(texts *i18n.Texts) string { return categoryName(texts, c.Name) }

// PageOf returns a player's page, or fails with player.ErrUnknown.
func PageOf(archive Archive, id player.ID) (page Page, err error) {
	if page.Stats, err = archive.Stats(id); err != nil {
		return page, err
	}
	if page.Latest, err = MatchesOf(archive, page.ID, LatestMatches); err != nil {
		return page, err
	}
	page.Categories, err = best(archive, page.ID)
	return page, err
}

// MatchesOf returns a player's latest matches, with how every seat did. A limit of zero is none.
func MatchesOf(archive Archive, id player.ID, limit int) ([]player.Match, error) {
	matches, err := archive.Matches(id, "", 0, limit)
	if err != nil {
		return nil, err
	}
	for i := range matches {
		if matches[i].SeatOf(player.Unranked) != game.Nobody {
			matches[i] = replayOf(archive, matches[i]).Match
		}
	}
	return matches, nil
}

func best(archive Archive, id player.ID) ([]Category, error) {
	matches, err := archive.Matches(id, categorias.Name, 0, studiedMatches)
	if err != nil {
		return nil, err
	}
	tally := map[string]*Category{}
	for _, match := range matches {
		_, events, err := journalOf(archive, match)
		if err != nil {
			continue // it spoils only itself
		}
		current := &Category{}
		for _, event := range events {
			switch e, _ := event.(categorias.Event); {
			case e.Kind == categorias.Drawn:
				current = cmp.Or(tally[e.Category], &Category{ID: e.Category, Name: e.Name})
				tally[e.Category] = current
			case e.Seat == game.Nobody:
			case e.Kind == categorias.Accepted && match.Seats[e.Seat].Player == id:
				current.Words++
			case e.Kind == categorias.Faulted && match.Seats[e.Seat].Player == id:
				current.Faults++
			}
		}
	}
	found := []Category{}
	for _, category := range tally {
		if category.Words > 0 {
			found = append(found, *category)
		}
	}
	slices.SortFunc(found, func(a, b Category) int {
		return cmp.Or(b.Words-a.Words, a.Faults-b.Faults, cmp.Compare(a.ID, b.ID))
	})
	return found[:min(len(found), bestCategories)], nil
}
