package categorias

import (
	"cmp"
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
	ErrSpelling = game.Refuse("spelling")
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
	category, ok := env.Words.Find(s.category.Category)
	if !ok {
		// Its list was deleted, which is no player's fault.
		return s.moveOn(env), nil
	}
	decide := s.decideTurn
	if s.appeal.Voting {
		decide = s.decideVote
	} else if s.appeal.Word != "" {
		decide = s.decideAppeal
	}
	events, err := decide(move, category, env)
	if err != nil {
		return nil, err
	}
	last := events[len(events)-1].(Event)
	if last.Kind == Accepted || last.Kind == Faulted {
		next := game.Replay(s, events).(State)
		events = append(events, next.follow(last, category, env)...)
	}
	return events, nil
}

func (s State) decideTurn(move game.Move, category *words.Category, env game.Env) ([]game.Event, error) {
	switch move.Kind {
	case Answer:
		if err := game.CheckAnswer(move.Text); err != nil {
			return nil, err
		}
		if s.options.Strict && category.Hear(move.Text, true).Misspells(move.Text) {
			return nil, ErrSpelling
		}
		return []game.Event{s.judge(move.Text, category)}, nil
	case Redraw:
		if drawn, ok := s.draw(env, move.Seat); ok && s.canRedraw() {
			return []game.Event{drawn}, nil
		}
		return nil, ErrNoRedraw
	case Challenge:
		return s.challenge()
	case Pass:
		return []game.Event{s.fault(Passed, "")}, nil
	case game.Timeout:
		return []game.Event{s.fault(TimedOut, "")}, nil
	}
	return nil, game.ErrUnknownMove
}

func (s State) judge(typed string, category *words.Category) Event {
	heard := category.Hear(typed, s.options.Typos)
	word := cmp.Or(heard.Entry.Word, typed)
	if heard.Match == words.Variety {
		typed = word
	}
	var event Event
	switch said := s.earlier(word); {
	case said != nil:
		event = s.fault(Repeated, typed)
		event.Word, event.By = said.Word, said.Seat
	case heard.Match == words.NoMatch:
		return s.refuse(typed, heard.Name)
	default:
		event = s.accept(word, wordPoints)
		if heard.Match == words.Slipped {
			event.Typed, event.Slip = typed, true
		}
		if heard.Name != word && event.Slip {
			event.Meant = heard.Name
		} else if heard.Name != word && heard.Match == words.Named {
			event.Typed = heard.Name
		}
	}
	event.Variety = heard.Match == words.Variety
	return event
}

// refuse answers a word that the category does not know.
func (s State) refuse(typed, meant string) Event {
	event := s.fault(Unknown, typed)
	if _, err := words.Clean(typed); err == nil && s.options.Appeals {
		event = Event{Fact: fact(Doubted, s.turn), Name: s.category.Name, Typed: typed}
	}
	event.Meant = meant
	return event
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

func (s State) accept(word string, points int) Event {
	return Event{Fact: game.Fact{Kind: Accepted, Seat: s.turn, Points: points}, Word: word}
}

func (s State) fault(reason Reason, typed string) Event {
	return Event{Fact: fact(Faulted, s.turn), Name: s.category.Name, Reason: reason, Typed: typed, Lives: s.lives[s.turn] - 1}
}

// follow returns what the end of a turn leads to: a victory, a new category, or nothing.
func (s State) follow(last Event, category *words.Category, env game.Env) []game.Event {
	if len(s.stillIn()) == 1 {
		return s.end(env)
	}
	eliminated := last.Kind == Faulted && last.Lives == 0
	if s.hasWords(category) && (!eliminated || s.options.Mode != Alternado) {
		return nil
	}
	return s.moveOn(env)
}

// moveOn draws another category, or ends the match if none has words.
func (s State) moveOn(env game.Env) []game.Event {
	if drawn, ok := s.draw(env, game.Nobody); ok {
		return []game.Event{drawn}
	}
	return s.end(env)
}

// hasWords reports whether any word of a category is still unsaid.
func (s State) hasWords(category *words.Category) bool {
	left := category.Len()
	for said := range s.saidIn(category.ID) {
		if said.listed {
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

// Judges implements game.Judging.
func (s State) Judges(catalog *words.Catalog) []*words.Category {
	drawn, _ := catalog.Find(s.category.Category)
	return append([]*words.Category{drawn}, s.options.pool(catalog)...)
}
