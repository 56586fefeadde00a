package categorias

import (
	"iter"
	"slices"
	"time"

	"suavez/internal/game"
	"suavez/internal/words"
)

const appealTime = 15 * time.Second

// State is one moment of a match.
type State struct {
	options Options
	seating game.Seating

	category Event // the latest Drawn
	answered bool  // whether anyone has had a go at this category
	redraws  int   // since the last go
	turn     game.Seat
	prompt   int
	lives    [game.MaxSeats]int
	faults   [game.MaxSeats]*Event // each seat's latest
	said     *saying
	latest   *saying             // the word that may be challenged
	failed   [game.MaxSeats]bool // who has challenged a word in vain
	appeal   Appeal              // its Word is empty when there is none
	unknown  []UnknownWord
	winners  []game.Seat
	unsaid   []string
	over     bool
}

// saying is a word said, and a link to the one before: states share the list, so that a long
// match costs no more a move than a short one.
type saying struct {
	Said
	category string
	key      string
	listed   bool
	earlier  *saying
}

func (s *saying) without(struck *saying) *saying {
	if s == struck {
		return s.earlier
	}
	kept := *s
	kept.earlier = s.earlier.without(struck)
	return &kept
}

// saidIn yields the words said in a category, the latest first.
func (s State) saidIn(category string) iter.Seq[*saying] {
	return func(yield func(*saying) bool) {
		for said := s.said; said != nil; said = said.earlier {
			if said.category == category && !yield(said) {
				return
			}
		}
	}
}

// Apply implements game.State.
func (s State) Apply(event game.Event) game.State { return s.apply(event.(Event)) }

func (s State) apply(e Event) State {
	if e.Reason == Removed {
		return s.remove(e)
	}
	// Voters answer the same prompt, on the same clock.
	if e.Kind != Voted {
		s.prompt++
	}
	switch e.Kind {
	case Drawn:
		s.category, s.answered, s.appeal, s.latest = e, false, Appeal{}, nil
		if e.Seat != game.Nobody {
			s.redraws++
		}
	case Accepted:
		s.said = &saying{Said{e.Word, e.Seat, e.Contested}, s.category.Category, words.Key(e.Word), !e.Contested || e.Slip, s.said}
		if !s.said.listed && e.Meant == "" {
			s.note(e.Word, true)
		}
		if s.endTurn(); !e.Contested && s.seating.Bots[e.Seat] == game.Person {
			s.latest = s.said
		}
	case Doubted:
		s.appeal = Appeal{Seat: e.Seat, Word: e.Typed, Meant: e.Meant}
	case Appealed:
		s.appeal.Voting = true
	case Challenged:
		s.appeal = Appeal{Seat: e.By, Word: e.Word, Voting: true, Challenged: true, Votes: []Vote{{Seat: e.Seat}}}
	case Upheld:
		s.appeal, s.latest, s.failed[s.turn] = Appeal{}, nil, true
	case Voted:
		s.appeal.Votes = append(slices.Clip(s.appeal.Votes), Vote{e.Seat, e.Yes, e.Silent})
	case Faulted:
		s.lives[e.Seat], s.faults[e.Seat] = e.Lives, &e
		if s.appeal.Challenged {
			// The turn stays with whoever challenged.
			s.said, s.appeal, s.latest = s.said.without(s.latest), Appeal{}, nil
			break
		}
		if (e.Reason == Unknown || e.Reason == Outvoted) && e.Meant == "" {
			s.note(e.Typed, false)
		}
		s.endTurn()
	case Won:
		s.winners = append(slices.Clip(s.winners), e.Seat)
	case Ended:
		s.over, s.unsaid = true, e.Unsaid
	}
	return s
}

// endTurn leaves a word open to challenge while only bots have played since.
func (s *State) endTurn() {
	if s.seating.Bots[s.turn] == game.Person {
		s.latest = nil
	}
	s.appeal, s.answered, s.redraws = Appeal{}, true, 0
	s.turn = s.after(s.turn)
}

// note remembers a word that the category lacks, so that it can be added after the match. A misspelling is none.
func (s *State) note(typed string, accepted bool) {
	word, err := words.Clean(typed)
	noted := slices.ContainsFunc(s.unknown, func(other UnknownWord) bool {
		return other.Category == s.category.Category && words.Key(other.Word) == words.Key(word)
	})
	if err == nil && !noted {
		s.unknown = append(slices.Clip(s.unknown), UnknownWord{s.category.Category, s.category.Name, word, accepted})
	}
}

// after returns the next seat that is still in.
func (s State) after(seat game.Seat) game.Seat {
	for range s.seating.Bots {
		seat = (seat + 1) % game.Seat(len(s.seating.Bots))
		if s.lives[seat] > 0 {
			break
		}
	}
	return seat
}

func (s State) stillIn() []game.Seat {
	var in []game.Seat
	for seat, lives := range s.lives {
		if lives > 0 {
			in = append(in, game.Seat(seat))
		}
	}
	return in
}

// voters returns the other people at the table, in or out, who have yet to vote.
func (s State) voters() []game.Seat {
	return slices.DeleteFunc(s.seating.People(), func(seat game.Seat) bool {
		return seat == s.turn || slices.ContainsFunc(s.appeal.Votes, func(vote Vote) bool { return vote.Seat == seat })
	})
}

// canRedraw allows each other category once, so that nobody can stall for ever.
func (s State) canRedraw() bool {
	return !s.over && !s.answered && s.appeal.Word == "" && s.redraws < s.category.Others
}

// Waiting implements game.State.
func (s State) Waiting() []game.Wait {
	if s.over {
		return nil
	}
	wait := game.Wait{Seat: s.turn, Prompt: s.prompt, Turn: s.prompt, Kind: AskAnswer}
	wait.Time = time.Duration(s.options.Seconds) * time.Second
	if s.appeal.Word == "" {
		return []game.Wait{wait}
	}
	if wait.Time > 0 {
		wait.Time = appealTime
	}
	if !s.appeal.Voting {
		wait.Kind = AskAppeal
		return []game.Wait{wait}
	}
	var waits []game.Wait
	for _, seat := range s.voters() {
		wait.Seat, wait.Kind = seat, AskVote
		waits = append(waits, wait)
	}
	return waits
}

// Playing implements game.State.
func (s State) Playing(seat game.Seat) bool { return !s.over && s.lives[seat] > 0 }

// Result implements game.State.
func (s State) Result() *game.Result {
	if !s.over {
		return nil
	}
	return &game.Result{Winners: s.winners}
}
