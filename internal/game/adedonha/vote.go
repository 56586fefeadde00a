package adedonha

import (
	"slices"
	"strconv"

	"suavez/internal/game"
)

// longestBallot is how many answers one person votes on in a column.
const longestBallot = 8

// shareOut gives each person the doubtful answers that have the fewest voters so far, but for her
// own. Alone with bots, she decides those too. It returns nil if nobody has anything to vote on.
func (s State) shareOut() (ballots [][]int) {
	people := s.people()
	voters := make([]int, len(s.answers)+1)
	for _, seat := range people {
		var ballot []int
		for i, a := range s.answers {
			if a.Verdict == Doubtful && (len(people) == 1 || !slices.Contains(a.Seats, seat)) {
				ballot = append(ballot, i+1)
			}
		}
		slices.SortStableFunc(ballot, func(a, b int) int { return voters[a] - voters[b] })
		ballot = ballot[:min(len(ballot), longestBallot)]
		slices.Sort(ballot)
		for _, number := range ballot {
			if voters[number]++; ballots == nil {
				ballots = make([][]int, len(s.players))
			}
			ballots[seat] = ballot
		}
	}
	return ballots
}

func (s State) vote(move game.Move) (Event, error) {
	kind, known := map[string]string{Draft: Drafted, Vote: Voted, game.Timeout: Voted}[move.Kind]
	for name, mark := range move.Fields {
		onBallot := slices.ContainsFunc(s.players[move.Seat].ballot, func(number int) bool { return strconv.Itoa(number) == name })
		known = known && onBallot && (mark == Yes || mark == No || mark == "")
	}
	if !known {
		return Event{}, game.ErrUnknownMove
	}
	return Event{Fact: fact(kind, move.Seat), Fields: move.Fields}, nil
}

// count returns the votes that have been cast on an answer, and how many may yet be.
func (s State) count(number int) (yes, no, open int) {
	for i := range s.players {
		switch p := &s.players[i]; {
		case p.out || !slices.Contains(p.ballot, number):
		case !p.done:
			open++
		case p.marks[strconv.Itoa(number)] == Yes:
			yes++
		case p.marks[strconv.Itoa(number)] == No:
			no++
		}
	}
	return yes, no, open
}

// decided reports whether the votes still to come can change nothing. A voter may be away.
func (s State) decided() bool {
	for i, a := range s.answers {
		if a.Verdict != Doubtful {
			continue
		}
		if yes, no, open := s.count(i + 1); no+open > yes && no <= yes+open {
			return false
		}
	}
	return true
}

// settle lets a doubtful answer stand unless more said no than yes.
func (s State) settle() Event {
	answers, people := slices.Clone(s.answers), s.people()
	for i := range answers {
		a := &answers[i]
		if a.Verdict != Doubtful {
			continue
		}
		a.Verdict = Upheld
		if a.Yes, a.No, _ = s.count(i + 1); a.No > a.Yes {
			a.Verdict = Refused
		}
		// Her own say earns her nothing.
		if len(people) != 1 || !slices.Contains(a.Seats, people[0]) {
			a.Points = a.worth()
		}
	}
	return Event{Fact: fact(Settled, game.Nobody), Column: s.columns[s.column], Answers: answers, Crowd: s.seating.Crowd()}
}
