package recall

import (
	"slices"
	"strings"
	"time"

	"suavez/internal/game"
)

const noClue = -1

// State is one moment of a match.
type State struct {
	options Options
	title   string
	list    []Entry
	words   []Word // by their place in list
	named   []int
	unknown []string
	// clue is the place of the word whose clue is shown, and hinted the one after the latest that was.
	clue, hinted int
	prompt       int
	over         bool
}

// Word is how one word of the list stands.
type Word struct {
	Word  string `json:"word"`
	Found bool   `json:"found,omitempty"`
	// Typed is the latest way in which she wrote it that is not the list's, and Errors counts those refused.
	Typed  string `json:"typed,omitempty"`
	Errors int    `json:"errors,omitempty"`
}

// Clue is about one word that is still to be named.
type Clue struct {
	Hint    string `json:"hint,omitempty"`
	Initial string `json:"initial,omitempty"`
}

// View is what she sees.
type View struct {
	Title string `json:"title"`
	Total int    `json:"total"`
	// Words has those that she has named, in her order, and the rest once the match is over.
	Words   []Word   `json:"words"`
	Unknown []string `json:"unknown"`
	Clue    *Clue    `json:"clue,omitempty"`
	// CanHint is set while there is another clue to ask for.
	CanHint bool `json:"canHint,omitempty"`
}

// Apply implements game.State.
func (s State) Apply(event game.Event) game.State { return s.apply(event.(Event)) }

func (s State) apply(e Event) State {
	s.prompt, s.words = s.prompt+1, slices.Clone(s.words)
	switch e.Kind {
	case Dealt:
		s.title, s.list = e.Title, e.List
		for _, entry := range e.List {
			s.words = append(s.words, Word{Word: entry.Word})
		}
	case Named:
		if s.words[e.At].Found, s.named = true, append(slices.Clip(s.named), e.At); e.Typed != "" {
			s.words[e.At].Typed = e.Typed
		}
		if s.clue == e.At {
			s.clue = noClue
		}
	case Misspelt:
		s.words[e.At].Typed, s.words[e.At].Errors = e.Typed, s.words[e.At].Errors+1
	case Unknown:
		s.unknown = append(slices.Clip(s.unknown), e.Typed)
	case Hinted:
		s.clue, s.hinted = e.At, e.At+1
	case Ended:
		s.over, s.clue = true, noClue
	}
	return s
}

// Shared implements game.State.
func (s State) Shared() any {
	view := View{Title: s.title, Total: len(s.list), Words: []Word{}, Unknown: append([]string{}, s.unknown...)}
	for _, at := range s.named {
		view.Words = append(view.Words, s.words[at])
	}
	if s.over {
		view.Words = append(view.Words, slices.DeleteFunc(slices.Clone(s.words), func(word Word) bool { return word.Found })...)
		return view
	}
	if view.CanHint = s.nextClue() != noClue; s.clue != noClue {
		view.Clue = &Clue{Hint: s.list[s.clue].Hint}
		if s.options.Guided {
			view.Clue.Initial = strings.ToUpper(string([]rune(s.list[s.clue].Word)[:1]))
		}
	}
	return view
}

// Private implements game.State.
func (State) Private(game.Seat) any { return nil }

// Waiting implements game.State.
func (s State) Waiting() []game.Wait {
	if s.over {
		return nil
	}
	return []game.Wait{{Prompt: s.prompt, Kind: Answer}}
}

// Playing implements game.State.
func (s State) Playing(game.Seat) bool { return !s.over }

// Result implements game.State. She wins by naming the whole list.
func (s State) Result() *game.Result {
	if !s.over {
		return nil
	}
	return game.Unopposed(len(s.named) == len(s.list))
}

// Bot implements game.State. No lesson seats one.
func (State) Bot(wait game.Wait, _ game.Level, _ game.Env) (game.Move, time.Duration) {
	return wait.Answer(Done, ""), 0
}
