package history

import (
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
	"suavez/internal/words"
)

// Replay is a stored match, move by move.
type Replay struct {
	player.Match
	// Events have no secrets: the match may still be going on.
	Events []game.Event `json:"events"`
}

// ReplayOf returns a stored match, or fails with player.ErrNoMatch.
func ReplayOf(archive Archive, id table.MatchID) (replay Replay, err error) {
	if replay.Match, err = archive.Summary(id); err != nil {
		return replay, err
	}
	replay.Events, err = replayInto(archive, &replay.Match)
	return replay, err
}

// journalOf returns a match's state before any event, and its events, secrets included.
func journalOf(archive Archive, match player.Match) (game.State, []game.Event, error) {
	saved, err := archive.Match(table.MatchID(match.ID))
	if err != nil {
		return nil, nil, err
	}
	_, state, events, err := saved.Rebuild()
	return state, events, err
}

// replayInto returns a match's public events, and takes each seat's points and win from them:
// a summary has those of ranked players only.
func replayInto(archive Archive, match *player.Match) ([]game.Event, error) {
	state, events, err := journalOf(archive, *match)
	if err != nil {
		return nil, err
	}
	var result *game.Result
	if match.Finished {
		result = game.Replay(state, events).Result()
	}
	for i := range match.Seats {
		match.Seats[i].Points = 0
		match.Seats[i].Won = result != nil && slices.Contains(result.Winners, game.Seat(i))
	}
	for i, event := range events {
		if fact := event.About(); fact.Points != 0 {
			match.Seats[fact.Seat].Points += fact.Points
		}
		events[i] = event.Public()
	}
	return events, nil
}

// Names returns what to call each seat of a match, even a bot's or an erased player's. A journal
// has no names, so bots get those that a room gives them, in order.
func Names(texts *i18n.Texts, match player.Match) []string {
	names := make([]string, len(match.Seats))
	bots := slices.DeleteFunc(strings.Split(texts.T("common.bots"), ","), func(name string) bool {
		return slices.ContainsFunc(match.Seats, func(seat player.Seat) bool { return words.Key(seat.Name) == words.Key(name) })
	})
	for i, seat := range match.Seats {
		switch {
		case seat.Name != "":
			names[i] = seat.Name
		case seat.Bot == game.Person:
			names[i] = texts.T("store.seat.nameless", "n", i+1)
		case len(bots) > 0:
			names[i], bots = bots[0], bots[1:]
		default:
			names[i] = texts.T("store.seat.bot", "n", i+1)
		}
	}
	return names
}

// Lines tells the match in sentences.
func (r Replay) Lines(texts *i18n.Texts) []narrate.Line {
	names := Names(texts, r.Match)
	narrator := narrate.Narrator{Texts: texts, Name: func(seat game.Seat) string {
		if seat == game.Nobody {
			return ""
		}
		return names[seat]
	}}
	var lines []narrate.Line
	for _, event := range r.Events {
		told := narrator.Tell(event)
		if name := narrator.Name(event.About().Seat); len(told) > 0 {
			told[0].Text = attribute(texts, event, name, told[0].Text)
		}
		lines = append(lines, told...)
	}
	return lines
}

// attribute adds who moved, and how, where a live screen would already be showing it.
func attribute(texts *i18n.Texts, event game.Event, name, told string) string {
	switch e := event.(type) {
	case adivinhacao.Event:
		if e.Kind == adivinhacao.Missed || e.Kind == adivinhacao.Found {
			return texts.T("store.replay.guess", "name", name, "guess", e.Guess, "told", told)
		}
		return texts.T("store.replay.move", "name", name, "told", told)
	case forca.Event:
		if e.Kind == forca.Hit || e.Kind == forca.Missed {
			return texts.T("store.replay.move", "name", name, "told", told)
		}
	}
	return told
}
