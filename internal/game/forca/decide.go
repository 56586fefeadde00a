package forca

import (
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/words"
)

const (
	winPoints    = 100 // alone
	errorPenalty = 10  // alone
	placePoints  = 10
	finishPoints = 50
	setterPoints = 50
	// silentRounds is how many times the turn goes round unanswered before the match is given up.
	silentRounds = 3
)

// Refusals of a move. None costs a piece.
var (
	ErrNotLetter   = game.Refuse("not_letter")
	ErrTriedLetter = game.Refuse("tried_letter")
	ErrTriedWord   = game.Refuse("tried_word")
	ErrNoWord      = game.Refuse("no_forca_word")
)

// Open implements game.State.
func (s State) Open(env game.Env) ([]game.Event, error) {
	if s.options.Setter {
		people := s.seating.People()
		return []game.Event{Event{Fact: fact(Asked, people[s.seating.Round%len(people)], 0)}}, nil
	}
	drawn, ok := s.options.draw(env)
	if !ok {
		return nil, ErrNoWord
	}
	return []game.Event{drawn}, nil
}

// Decide implements game.State.
func (s State) Decide(move game.Move, env game.Env) ([]game.Event, error) {
	switch {
	case s.setting():
		return s.decideSetting(move, env)
	case move.Kind == Letter:
		return s.decideLetter(move.Text)
	case move.Kind == Word:
		return s.decideWord(move.Text)
	case move.Kind == Hint && s.drawn.HiddenHint != "":
		return []game.Event{Event{Fact: fact(Hinted, s.turn, 0), Hint: s.drawn.HiddenHint}}, nil
	case move.Kind != game.Timeout:
		return nil, game.ErrUnknownMove
	}
	silent := Event{Fact: fact(Silent, s.turn, 0)}
	if s.silences+1 >= silentRounds*len(s.seating.Bots) {
		return []game.Event{silent, s.lose(Abandoned)}, nil
	}
	return []game.Event{silent}, nil
}

func (s State) decideSetting(move game.Move, env game.Env) ([]game.Event, error) {
	switch move.Kind {
	case Set:
		word, err := CleanWord(move.Text)
		if err != nil {
			return nil, err
		}
		return []game.Event{Event{Fact: fact(Drawn, s.setter, 0), Secret: word}}, nil
	case game.Timeout:
		// The others have waited long enough: a word is drawn, and the setter guesses with them.
		if drawn, ok := s.options.draw(env); ok {
			return []game.Event{drawn}, nil
		}
		return []game.Event{Event{Fact: fact(Abandoned, game.Nobody, 0)}}, nil
	}
	return nil, game.ErrUnknownMove
}

func (s State) decideLetter(typed string) ([]game.Event, error) {
	keys := s.options.keyboard().keys(typed)
	if len(keys) != 1 || len([]rune(typed)) != 1 {
		return nil, ErrNotLetter
	}
	letter := keys[0]
	if slices.Contains(s.right, letter) || slices.Contains(s.wrong, letter) {
		return nil, ErrTriedLetter.With(letter)
	}
	places := strings.Count(strings.Join(s.options.keyboard().keys(s.drawn.Secret), ""), letter)
	if places == 0 {
		return s.miss(Event{Letter: letter}), nil
	}
	hit := Event{Fact: fact(Hit, s.turn, 0), Letter: letter, Places: places}
	if !s.alone() {
		hit.Points = places * placePoints
	}
	if slices.Contains(s.apply(hit).view().Pattern, "") {
		return []game.Event{hit}, nil
	}
	return []game.Event{hit, s.save()}, nil
}

func (s State) decideWord(typed string) ([]game.Event, error) {
	if err := game.CheckAnswer(typed); err != nil {
		return nil, err
	}
	if len(keysOf(typed)) == 0 {
		return nil, ErrNotLetter
	}
	keys := s.options.keyboard().keys
	same := func(word string) bool {
		return words.Key(word) == words.Key(typed) && (!s.options.Strict || slices.Equal(keys(word), keys(typed)))
	}
	if same(s.drawn.Secret) {
		return []game.Event{s.save()}, nil
	}
	if slices.ContainsFunc(s.wrongWords, same) {
		return nil, ErrTriedWord.With(strings.ToUpper(typed))
	}
	return s.miss(Event{Word: strings.ToUpper(typed)}), nil
}

// alone reports whether the match is scored as one player's, rather than as a room's.
func (s State) alone() bool { return len(s.seating.Bots) == 1 && !s.seating.Apart }

func (s State) miss(missed Event) []game.Event {
	missed.Fact = fact(Missed, s.turn, 0)
	if s.errors()+1 < s.options.MaxErrors {
		return []game.Event{missed}
	}
	return []game.Event{missed, s.lose(Hanged)}
}

func (s State) save() Event {
	points := finishPoints
	if s.alone() {
		points = winPoints - errorPenalty*s.errors()
	}
	return Event{Fact: fact(Saved, s.turn, points), Word: s.drawn.Secret}
}

func (s State) lose(kind string) Event {
	lost := Event{Fact: fact(kind, s.setter, 0), Word: s.drawn.Secret}
	if s.setter != game.Nobody {
		lost.Points = setterPoints
	}
	return lost
}
