package history

import (
	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
	"suavez/internal/i18n"
	"suavez/internal/player"
	"suavez/internal/table"
	"suavez/internal/ui/narrate"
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
	replay.Events, err = eventsOf(archive, replay.Match)
	return replay, err
}

func eventsOf(archive Archive, match player.Match) ([]game.Event, error) {
	saved, err := archive.Match(table.MatchID(match.ID))
	if err != nil {
		return nil, err
	}
	_, _, events, err := saved.Rebuild()
	for i, event := range events {
		events[i] = event.Public()
	}
	return events, err
}

// Names returns what to call each seat of a match, even a bot's or an erased player's.
func Names(texts *i18n.Texts, match player.Match) []string {
	names := make([]string, len(match.Seats))
	for i, seat := range match.Seats {
		switch {
		case seat.Name != "":
			names[i] = seat.Name
		case seat.Bot != game.Person:
			names[i] = texts.T("store.seat.bot", "n", i+1)
		default:
			names[i] = texts.T("store.seat.nameless", "n", i+1)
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
