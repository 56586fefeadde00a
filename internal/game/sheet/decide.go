package sheet

import (
	"slices"
	"strconv"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/words"
)

// The moves, whose Fields are by the column's index. Hand is also what she is waited for.
const (
	Draft = "draft"
	Hand  = "sheet"
)

const mostExamples = 2

// Verdict is what became of an answer.
type Verdict string

// The verdicts.
const (
	Right       Verdict = "right"
	Doubtful    Verdict = "doubtful"
	Misspelt    Verdict = "misspelt"
	WrongLetter Verdict = "letter"
	Blank       Verdict = "blank"
)

// Answer is one column of a sheet that has been judged.
type Answer struct {
	Wrote   string  `json:"wrote,omitempty"`
	Verdict Verdict `json:"verdict"`
	// Word is the list's spelling of an answer that is right or misspelt.
	Word string `json:"word,omitempty"`
	// Examples are the best-known answers that would have counted, for a blank or a wrong letter.
	Examples []string `json:"examples,omitempty"`
}

// Open implements game.State.
func (State) Open(game.Env) ([]game.Event, error) {
	return []game.Event{Event{Fact: game.Fact{Kind: Dealt, Seat: game.Nobody}}}, nil
}

// Decide implements game.State.
func (s State) Decide(move game.Move, env game.Env) ([]game.Event, error) {
	if move.Kind != Draft && move.Kind != Hand && move.Kind != game.Timeout {
		return nil, game.ErrUnknownMove
	}
	if err := adedonha.CheckSheet(move.Fields, len(s.options.Columns)); err != nil {
		return nil, err
	}
	drafted := Event{Fact: game.Fact{Kind: Drafted}, Fields: move.Fields}
	if move.Kind == Draft {
		return []game.Event{drafted}, nil
	}
	written, judged := s.apply(drafted).draft, Event{Fact: game.Fact{Kind: Judged}}
	for at, column := range s.options.Columns {
		judged.Answers = append(judged.Answers, s.judge(s.options.list(column), written[strconv.Itoa(at)], env))
	}
	return []game.Event{judged}, nil
}

func (s State) judge(list *words.Category, typed string, env game.Env) Answer {
	heard, same := adedonha.Judge(list, s.options.Letter, typed)
	answer := Answer{Wrote: typed, Verdict: WrongLetter}
	switch {
	case same == "":
		answer = Answer{Verdict: Blank}
	case heard.Verdict == adedonha.Doubtful:
		return Answer{Wrote: typed, Verdict: Doubtful}
	case heard.Verdict != adedonha.Passed:
	case !s.options.Strict || words.SpeltAs(typed, heard.Word):
		return Answer{Wrote: typed, Verdict: Right, Word: heard.Word}
	case words.Key(typed) == words.Key(heard.Word) || list.Hear(typed, true).Match == words.Slipped:
		return Answer{Wrote: typed, Verdict: Misspelt, Word: heard.Word}
	default:
		// A plural or a diminutive, whose spelling no list has.
		return Answer{Wrote: typed, Verdict: Doubtful}
	}
	if list != nil {
		known := adedonha.WellKnown(list, s.options.Letter)
		env.Rand.Shuffle(len(known), func(a, b int) { known[a], known[b] = known[b], known[a] })
		rank := func(word string) int { return int(list.Hear(word, false).Entry.Rank) }
		slices.SortStableFunc(known, func(a, b string) int { return rank(a) - rank(b) })
		answer.Examples = known[:min(len(known), mostExamples)]
	}
	return answer
}

// Judges implements game.Judging.
func (s State) Judges(*words.Catalog) (lists []*words.Category) {
	for _, column := range s.options.Columns {
		lists = append(lists, s.options.list(column))
	}
	return lists
}
