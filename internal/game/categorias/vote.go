package categorias

import (
	"suavez/internal/game"
	"suavez/internal/words"
)

func (s State) decideAppeal(move game.Move, category *words.Category, _ game.Env) ([]game.Event, error) {
	switch {
	case move.Kind == No || move.Kind == game.Timeout:
		return []game.Event{s.reject(Unknown)}, nil
	case move.Kind != Yes:
		return nil, game.ErrUnknownMove
	case len(s.voters()) == 0:
		// Bots do not vote. Alone with them she decides, so the word earns nothing.
		return []game.Event{s.acceptContested(category, 0)}, nil
	}
	return []game.Event{Event{Fact: fact(Appealed, s.turn)}}, nil
}

func (s State) challenge() ([]game.Event, error) {
	if !s.canChallenge() {
		return nil, game.ErrUnknownMove
	}
	return []game.Event{Event{Fact: fact(Challenged, s.turn), Word: s.latest.Word, By: s.latest.Seat}}, nil
}

// canChallenge allows a player one failed challenge a match, as each gives her a fresh clock.
func (s State) canChallenge() bool {
	return s.options.Appeals && !s.over && s.appeal.Word == "" && s.latest != nil && s.latest.Seat != s.turn &&
		s.seating.Bots[s.turn] == game.Person && !s.failed[s.turn]
}

func (s State) decideVote(move game.Move, category *words.Category, _ game.Env) ([]game.Event, error) {
	if move.Kind != Yes && move.Kind != No && move.Kind != game.Timeout {
		return nil, game.ErrUnknownMove
	}
	voted := Event{Fact: fact(Voted, move.Seat), Yes: move.Kind == Yes, Silent: move.Kind == game.Timeout}
	s = s.apply(voted)
	lead, open := s.appeal.lead(), len(s.voters())
	switch {
	case open > 0 && !s.seating.Apart, lead-open <= 0 && lead+open > 0:
		// A room does not wait for votes that can change nothing, as a voter may be away.
		return []game.Event{voted}, nil
	case s.appeal.Challenged && lead > 0:
		return []game.Event{voted, Event{Fact: fact(Upheld, s.appeal.Seat), Word: s.appeal.Word}}, nil
	case s.appeal.Challenged:
		return []game.Event{voted, s.strike()}, nil
	case lead > 0:
		return []game.Event{voted, s.acceptContested(category, wordPoints)}, nil
	}
	return []game.Event{voted, s.reject(Outvoted)}, nil
}

// lead is above zero if the votes so far let the word in. An unknown word needs more yes than no.
// An accepted one survives a tie, and its player stands by it unless she says no: nobody loses a word
// to her only opponent's say.
func (a Appeal) lead() (lead int) {
	if a.Challenged {
		lead++
	}
	for _, vote := range a.Votes {
		if vote.Yes || vote.Silent && vote.Seat == a.Seat {
			lead++
		} else if !vote.Silent {
			lead--
		}
	}
	return lead
}

// acceptContested takes a misspelling as its entry, so that the entry cannot score again.
func (s State) acceptContested(category *words.Category, points int) Event {
	accepted := s.accept(s.appeal.Word, points)
	accepted.Contested, accepted.Meant = true, s.appeal.Meant
	if heard := category.Hear(s.appeal.Word, true); heard.Match == words.Slipped && s.earlier(heard.Entry.Word) == nil {
		accepted.Word, accepted.Typed, accepted.Slip = heard.Entry.Word, s.appeal.Word, true
	}
	return accepted
}

func (s State) reject(reason Reason) Event {
	fault := s.fault(reason, s.appeal.Word)
	fault.Meant = s.appeal.Meant
	return fault
}

func (s State) strike() Event {
	s.turn = s.appeal.Seat
	fault := s.fault(Outvoted, s.appeal.Word)
	fault.Word, fault.Points = s.appeal.Word, -wordPoints
	return fault
}
