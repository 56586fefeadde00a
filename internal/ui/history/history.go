// Package history reads a player's past from stored matches: her page, and a match move by move.
// It knows nothing about how they are stored or shown.
package history

import (
	"cmp"
	"slices"

	"suavez/internal/game"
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
	// Categories are the best ones in her last hundred matches of each game that has any.
	Categories []Category     `json:"bestCategories"`
	Latest     []player.Match `json:"latestMatches"`
}

// Category is how a player does in one category.
type Category game.Topic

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
	tally := map[string]Category{}
	for _, rules := range table.Games {
		if rules.Topics == nil {
			continue
		}
		matches, err := archive.Matches(id, rules.Name, 0, studiedMatches)
		if err != nil {
			return nil, err
		}
		for _, match := range matches {
			_, events, err := journalOf(archive, match)
			if err != nil {
				continue // it spoils only itself
			}
			for seat, seated := range match.People() {
				if seated.Player != id {
					continue
				}
				for _, topic := range rules.Topics(events, seat) {
					sum := tally[topic.ID]
					tally[topic.ID] = Category{ID: topic.ID, Name: cmp.Or(sum.Name, topic.Name), Words: sum.Words + topic.Words, Faults: sum.Faults + topic.Faults}
				}
			}
		}
	}
	found := []Category{}
	for _, topic := range tally {
		if topic.Words > 0 {
			found = append(found, topic)
		}
	}
	slices.SortFunc(found, func(a, b Category) int {
		return cmp.Or(b.Words-a.Words, a.Faults-b.Faults, cmp.Compare(a.ID, b.ID))
	})
	return found[:min(len(found), bestCategories)], nil
}
