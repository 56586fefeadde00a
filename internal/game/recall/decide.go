package recall

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/game/categorias"
	"suavez/internal/words"
)

// MostUnknown is how many answers off the list end a match, which only a keyboard being drummed on reaches.
const MostUnknown = 50

// ErrSaid refuses an answer that she has given before.
var ErrSaid = game.Refuse("already_said")

// Open implements game.State. The list is shuffled, since clues come in its order.
func (s State) Open(env game.Env) ([]game.Event, error) {
	all := env.Words.All()
	if len(all) == 0 || all[0].Len() == 0 {
		return nil, categorias.ErrNoWords
	}
	dealt := Event{Fact: game.Fact{Kind: Dealt, Seat: game.Nobody}, Title: all[0].Name}
	for _, at := range env.Rand.Perm(all[0].Len()) {
		entry := all[0].Entries()[at]
		dealt.List = append(dealt.List, Entry{entry.Word, entry.Hint})
	}
	return s.then(dealt), nil
}

// Decide implements game.State.
func (s State) Decide(move game.Move, _ game.Env) ([]game.Event, error) {
	switch {
	case move.Kind == Answer:
		judged, err := s.judge(move.Text)
		if err != nil {
			return nil, err
		}
		return s.then(judged), nil
	case move.Kind == Hint && s.nextClue() != noClue:
		return []game.Event{event(Hinted, s.nextClue(), "")}, nil
	case move.Kind == Done || move.Kind == game.Timeout:
		return []game.Event{event(Ended, 0, "")}, nil
	}
	return nil, game.ErrUnknownMove
}

// judge hears an answer against the list that was dealt, which a restored room no longer has elsewhere.
func (s State) judge(typed string) (Event, error) {
	if err := game.CheckAnswer(typed); err != nil {
		return Event{}, err
	}
	entries := make([]words.Entry, len(s.list))
	for at, entry := range s.list {
		entries[at].Word = entry.Word
	}
	heard := words.NewCategory(s.title, entries).Hear(typed, true)
	at := slices.IndexFunc(s.list, func(entry Entry) bool { return entry.Word == heard.Entry.Word })
	switch {
	case at < 0 && slices.ContainsFunc(s.unknown, func(said string) bool { return words.Key(said) == words.Key(typed) }):
		return Event{}, ErrSaid.With(typed)
	case at < 0:
		return event(Unknown, 0, typed), nil
	case s.words[at].Found:
		return Event{}, ErrSaid.With(heard.Entry.Word)
	case !heard.Misspells(typed):
		return event(Named, at, ""), nil
	case s.options.Strict:
		return event(Misspelt, at, typed), nil
	}
	return event(Named, at, typed), nil
}

// then returns an event and what follows from it: the end, a guided match's next clue, or nothing.
func (s State) then(e Event) []game.Event {
	switch s = s.apply(e); {
	case len(s.named) == len(s.list) || len(s.unknown) >= MostUnknown:
		return []game.Event{e, event(Ended, 0, "")}
	case s.options.Guided && s.clue == noClue:
		return []game.Event{e, event(Hinted, s.nextClue(), "")}
	}
	return []game.Event{e}
}

// nextClue goes round the other words that are still to be named, and have a clue to give.
func (s State) nextClue() int {
	for step := range s.list {
		at := (s.hinted + step) % len(s.list)
		if at != s.clue && !s.words[at].Found && (s.options.Guided || s.list[at].Hint != "") {
			return at
		}
	}
	return noClue
}

// Judges implements game.Judging.
func (State) Judges(catalog *words.Catalog) []*words.Category { return catalog.All() }
