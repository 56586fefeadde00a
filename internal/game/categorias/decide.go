package categorias

import (
	"slices"

	"suavez/internal/game"
	"suavez/internal/words"
)

const (
	wordPoints  = 10
	winPoints   = 50
	unsaidShown = 5
)

// Refusals of a move.
var (
	ErrNoRedraw = game.Refuse("no_redraw")
	ErrNoWords  = game.Refuse("no_words")
)

// Open implements game.State.
func (s State) Open(env game.Env) ([]game.Event, error) {
	drawn, ok := s.draw(env, game.Nobody)
	if !ok {
		return nil, ErrNoWords
	}
	return []game.Event{drawn}, nil
}

// Decide implements game.State.
func (s State) Decide(move game.Move, env game.Env) ([]game.Event, error) {
	decide := s.decideTurn
	if s.appeal.Voting {
		decide = s.decideVote
	} else if s.appeal.Word != "" {
		decide = s.decideAppeal
	}
	events, err := decide(move, env)
	if err != nil {
		return nil, err
	}
	last := events[len(events)-1].(Event)
	if last.Kind == Accepted || last.Kind == Faulted {
		next := game.Replay(s, events).(State)
		events = append(events, next.follow(last, env)...)
	}
	return events, nil
}

func (s State) decideTurn(move game.Move, env game.Env) ([]game.Event, error) {
	switch move.Kind {
	case Answer:
		if err := game.CheckAnswer(move.Text); err != nil {
			return nil, err
		}
		return []game.Event{s.judge(move.Text, env)}, nil
	case Redraw:
		if drawn, ok := s.draw(env, move.Seat); ok && s.canRedraw() {
			return []game.Event{drawn}, nil
		}
		return nil, ErrNoRedraw
	case Pass:
		return []game.Event{s.fault(Passed, "")}, nil
	case game.Timeout:
		return []game.Event{s.fault(TimedOut, "")}, nil
	}
	return nil, game.ErrUnknownMove
}

func (s State) judge(typed string, env game.Env) Event {
	entry, match := words.Entry{Word: typed}, words.NoMatch
	if category, ok := env.Words.Find(s.category.Category); ok {
		if found, how := category.Verdict(typed, s.options.Typos); how != words.NoMatch {
			entry, match = found, how
		}
	}
	said := s.earlier(entry.Word)
	if said != nil && match == words.Variety {
		// It may well be another species than the one that was said, so it can be contested.
		said, match = s.earlier(typed), words.NoMatch
	}
	switch {
	case said != nil:
		repeat := s.fault(Repeated, typed)
		repeat.Word, repeat.By = said.Word, said.Seat
		return repeat
	case match != words.NoMatch:
		accepted := s.accept(entry.Word, wordPoints)
		if accepted.Typed, accepted.Slip = typed, match == words.Slipped; match == words.Named {
			accepted.Typed = otherName(entry, typed)
		}
		return accepted
	}
	if _, err := words.Clean(typed); err == nil && s.options.Appeals {
		return Event{Fact: fact(Doubted, s.turn), Name: s.category.Name, Typed: typed}
	}
	return s.fault(Unknown, typed)
}

// earlier returns the saying of a word in this category, or nil.
func (s State) earlier(word string) *saying {
	key := words.Key(word)
	for said := range s.saidIn(s.category.Category) {
		if said.key == key {
			return said
		}
	}
	return nil
}

// otherName returns the proper spelling of the other name that an entry was called by, in any of
// its forms, or "" if it was called by its own.
func otherName(entry words.Entry, typed string) string {
	key := words.Key(typed)
	likeness := func(name string) int {
		name, shared := words.Key(name), 0
		for shared < min(len(name), len(key)) && name[shared] == key[shared] {
			shared++
		}
		if name == key {
			shared++
		}
		return shared
	}
	if name := slices.MaxFunc(entry.Names(), func(a, b string) int { return likeness(a) - likeness(b) }); name != entry.Word {
		return name
	}
	return ""
}

func (s State) decideAppeal(move game.Move, _ game.Env) ([]game.Event, error) {
	switch {
	case move.Kind == No || move.Kind == game.Timeout:
		return []game.Event{s.fault(Unknown, s.appeal.Word)}, nil
	case move.Kind != Yes:
		return nil, game.ErrUnknownMove
	case len(s.voters()) == 0:
		// Bots do not vote. Alone with them she decides, so the word earns nothing.
		return []game.Event{s.acceptContested(0)}, nil
	}
	return []game.Event{Event{Fact: fact(Appealed, s.turn)}}, nil
}

func (s State) decideVote(move game.Move, _ game.Env) ([]game.Event, error) {
	if move.Kind != Yes && move.Kind != No && move.Kind != game.Timeout {
		return nil, game.ErrUnknownMove
	}
	voted := Event{Fact: fact(Voted, move.Seat), Yes: move.Kind == Yes, Silent: move.Kind == game.Timeout}
	s = s.apply(voted)
	lead := 0
	for _, vote := range s.appeal.Votes {
		if vote.Yes {
			lead++
		} else if !vote.Silent {
			lead--
		}
	}
	if len(s.voters()) > 0 {
		return []game.Event{voted}, nil
	}
	if lead > 0 {
		return []game.Event{voted, s.acceptContested(wordPoints)}, nil
	}
	return []game.Event{voted, s.fault(Outvoted, s.appeal.Word)}, nil
}

func (s State) accept(word string, points int) Event {
	return Event{Fact: game.Fact{Kind: Accepted, Seat: s.turn, Points: points}, Word: word}
}

func (s State) acceptContested(points int) Event {
	accepted := s.accept(s.appeal.Word, points)
	accepted.Contested = true
	return accepted
}

func (s State) fault(reason Reason, typed string) Event {
	return Event{Fact: fact(Faulted, s.turn), Name: s.category.Name, Reason: reason, Typed: typed, Lives: s.lives[s.turn] - 1}
}

// follow returns what the end of a turn leads to: a victory, a new category, or nothing.
func (s State) follow(last Event, env game.Env) []game.Event {
	if len(s.stillIn()) == 1 {
		return s.end(env)
	}
	current, ok := env.Words.Find(s.category.Category)
	spent := !ok || !s.hasWords(current)
	eliminated := last.Kind == Faulted && last.Lives == 0
	if !spent && (!eliminated || s.options.Mode != Alternado) {
		return nil
	}
	if drawn, ok := s.draw(env, game.Nobody); ok {
		return []game.Event{drawn}
	}
	return s.end(env)
}

// hasWords reports whether any word of a category is still unsaid.
func (s State) hasWords(category *words.Category) bool {
	left := category.Len()
	for said := range s.saidIn(category.ID) {
		if !said.Contested {
			left--
		}
	}
	return left > 0
}

func (s State) draw(env game.Env, askedBy game.Seat) (Event, bool) {
	open := slices.DeleteFunc(s.options.pool(env.Words), func(c *words.Category) bool { return !s.hasWords(c) })
	card := func(category *words.Category) string { return "category/" + category.ID }
	due := game.Due(env.Deck, open, card)
	if len(due) == 0 {
		return Event{}, false
	}
	category := due[env.Rand.IntN(len(due))]
	drawn := Event{Fact: fact(Drawn, askedBy), Category: category.ID, Name: category.Name, Others: len(open) - 1}
	drawn.Card = card(category)
	return drawn, true
}

// end gives the win to all who are still in, and names a few well-known words that nobody said.
func (s State) end(env game.Env) []game.Event {
	var events []game.Event
	for _, seat := range s.stillIn() {
		events = append(events, Event{Fact: game.Fact{Kind: Won, Seat: seat, Points: winPoints}})
	}
	return append(events, Event{Fact: fact(Ended, game.Nobody), Unsaid: s.pickUnsaid(env)})
}

// pickUnsaid draws among the best-known of the unsaid words.
func (s State) pickUnsaid(env game.Env) (picked []string) {
	unsaid := s.unsaidEntries(env)
	for rank := words.Basic; rank <= words.Rare && len(picked) < unsaidShown; rank++ {
		var alike []string
		for _, entry := range unsaid {
			if entry.Rank == rank {
				alike = append(alike, entry.Word)
			}
		}
		env.Rand.Shuffle(len(alike), func(i, j int) { alike[i], alike[j] = alike[j], alike[i] })
		picked = append(picked, alike[:min(len(alike), unsaidShown-len(picked))]...)
	}
	return picked
}

// unsaidEntries returns the words of the category that nobody has said and anybody may hear.
func (s State) unsaidEntries(env game.Env) []*words.Entry {
	category, ok := env.Words.Find(s.category.Category)
	if !ok {
		return nil
	}
	said := map[string]bool{}
	for saying := range s.saidIn(category.ID) {
		said[saying.Word] = true
	}
	var unsaid []*words.Entry
	entries := category.Entries()
	for i := range entries {
		if entry := &entries[i]; !entry.Unfit && !said[entry.Word] {
			unsaid = append(unsaid, entry)
		}
	}
	return unsaid
}
