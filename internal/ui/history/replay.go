package history

import (
	"errors"
	"slices"
	"strings"

	"suavez/internal/game"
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

	fault error
}

// ReplayOf returns a stored match, or fails with player.ErrNoMatch. One that is Unreadable has no
// events.
func ReplayOf(archive Archive, id table.MatchID) (Replay, error) {
	match, err := archive.Summary(id)
	if err != nil {
		return Replay{}, err
	}
	return replayOf(archive, match), nil
}

// Apology says why an Unreadable match has no moves to show.
func (r Replay) Apology(texts *i18n.Texts) string {
	if refusal, ok := errors.AsType[game.Refusal](r.fault); ok {
		return texts.T("store.stats.unreadable") + " " + narrate.Refusal(texts, refusal)
	}
	return texts.T("store.stats.unreadable")
}

var errDamaged = errors.New("the journal does not fit its match")

// journalOf returns a match's state before any event, and its events, secrets included.
func journalOf(archive Archive, match player.Match) (game.State, []game.Event, error) {
	if match.Unreadable {
		return nil, nil, errDamaged
	}
	saved, err := archive.Match(table.MatchID(match.ID))
	if err != nil {
		return nil, nil, err
	}
	_, state, events, err := saved.Rebuild()
	for _, event := range events {
		if seat := event.About().Seat; seat < game.Nobody || int(seat) >= len(match.Seats) {
			return nil, nil, errDamaged
		}
	}
	return state, events, err
}

// replayOf takes each seat's points and win from the events: a summary has those of ranked
// players only.
func replayOf(archive Archive, match player.Match) (replay Replay) {
	spoilt := Replay{Match: match}
	spoilt.Unreadable = true
	defer func() {
		if recover() != nil { // the rules trust their events, and damaged ones may make no sense
			replay = spoilt
		}
	}()
	state, events, err := journalOf(archive, match)
	if err != nil {
		spoilt.fault = err
		return spoilt
	}
	result := game.Replay(state, events).Result()
	match.Seats = slices.Clone(match.Seats)
	for i := range match.Seats {
		match.Seats[i].Points = 0
		match.Seats[i].Won = match.Finished && result != nil && slices.Contains(result.Winners, game.Seat(i))
	}
	for _, event := range events {
		if fact := event.About(); fact.Points != 0 {
			match.Seats[fact.Seat].Points += fact.Points
		}
	}
	return Replay{Match: match, Events: game.Public(events)}
}

// Names returns what to call each seat of a match, even a bot's or an erased player's. Bots whose
// names were not kept get those that a room gives them, in order.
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
		if seat < 0 || int(seat) >= len(names) {
			return ""
		}
		return names[seat]
	}}
	var lines []narrate.Line
	for _, line := range game.Tell(r.Events) {
		if played, ok := line.Blanks["category"].(string); ok {
			line.Blanks["category"] = categoryName(texts, played)
		}
		lines = append(lines, narrator.Credited(line))
	}
	return lines
}

// categoryName puts a built-in category's name, as it was played, into the reader's language.
func categoryName(texts *i18n.Texts, played string) string {
	if played == "" {
		return ""
	}
	for _, lang := range []i18n.Lang{texts.Lang, i18n.Portuguese, i18n.English} {
		if there, ok := words.BuiltIn(string(lang)).Find(played); ok && there.Name == played {
			if here, ok := words.BuiltIn(string(texts.Lang)).Find(there.ID); ok {
				return here.Name
			}
		}
	}
	return narrate.Category(texts, played)
}
