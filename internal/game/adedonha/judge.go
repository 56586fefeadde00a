package adedonha

import (
	"cmp"
	"slices"
	"strings"

	"suavez/internal/game"
	"suavez/internal/words"
)

// Judge returns what is made of one answer, with no seats yet, and what it shares with the answers
// that are the same. A free column has no list. A blank, or the bare letter, is no answer: same is empty.
func Judge(list *words.Category, letter, typed string) (answer Answer, same string) {
	var heard words.Hearing
	if list != nil {
		heard = list.Hear(typed, true)
	}
	listed := heard.Match == words.Named || heard.Match == words.Slipped
	answer = Answer{Word: typed, Verdict: Doubtful}
	first, _, _ := strings.Cut(words.Fold(typed), " ")
	switch key := words.Key(typed); {
	case key == "" || key == words.Key(letter) && heard.Match != words.Named:
		return Answer{}, ""
	case listed && words.Begins(heard.Name, letter):
		return Answer{Word: heard.Name, Verdict: Passed}, "=" + heard.Entry.Word
	case !words.Begins(typed, letter):
		answer.Verdict = Wrong
	case listed && len(first) <= 2 && !words.Begins(strings.TrimPrefix(words.Fold(typed), first), letter):
		answer.Verdict = Wrong // "é banana" is no E, nor "a banana" an A
	case heard.Match != words.Variety:
		answer.Meant = heard.Name
	}
	return answer, words.Key(words.WithoutArticle(typed))
}

// reveal judges the next column. Its answers come in the order in which they are best read out:
// the commonest first, and then those that there is something to say about.
func (s State) reveal(env game.Env) Event {
	column := s.columns[s.column+1]
	list := column.List(env.Words)
	var answers []Answer
	places := map[string]int{}
	for seat, p := range s.players {
		answer, same := Judge(list, s.letter, p.sheet[s.column+1])
		if same == "" || p.out {
			continue
		}
		if typed := p.sheet[s.column+1]; s.options.Strict && answer.Verdict == Passed && !words.SpeltAs(typed, answer.Word) {
			answer, same = Answer{Word: typed, Meant: answer.Word, Verdict: Doubtful}, strings.ToLower(typed)
		}
		same += " " + string(answer.Verdict)
		if _, seen := places[same]; !seen {
			places[same], answers = len(answers), append(answers, answer)
		}
		group := &answers[places[same]]
		group.Seats = append(group.Seats, game.Seat(seat))
		if answer.Verdict == Passed && answer.Word != group.Word && !slices.Contains(group.Also, answer.Word) {
			group.Also = append(group.Also, answer.Word)
		}
	}
	for i, answer := range answers {
		answers[i].Points = answer.worth()
	}
	order := []Verdict{Passed, Doubtful, Wrong}
	slices.SortStableFunc(answers, func(a, b Answer) int {
		return cmp.Or(slices.Index(order, a.Verdict)-slices.Index(order, b.Verdict), len(b.Seats)-len(a.Seats))
	})
	return Event{Fact: fact(Revealed, game.Nobody), Column: column, Answers: answers}
}

func (a Answer) worth() int {
	switch {
	case !a.Verdict.Stands():
		return 0
	case len(a.Seats) > 1:
		return sharedPoints
	}
	return solePoints
}

// Judges implements game.Judging.
func (s State) Judges(catalog *words.Catalog) (lists []*words.Category) {
	columns := s.columns
	if columns == nil {
		columns = s.options.Sheet(catalog)
	}
	for _, column := range columns {
		lists = append(lists, column.List(catalog))
	}
	return lists
}
