package class

import (
	"cmp"
	"maps"
	"slices"

	"suavez/internal/lesson"
)

// Tally counts words, answers or numbers that are over. One that is still being played is in no figure.
type Tally struct {
	Played int `json:"played"`
	Found  int `json:"found"`
	Errors int `json:"errors"`
	// Pending counts those played that wait for the teacher's ruling, and so are not found yet.
	Pending int `json:"pending,omitempty"`
	// Letters are the wrong ones, the commonest first.
	Letters []Letter `json:"wrongLetters"`
}

// Letter is how often a letter was a wrong guess.
type Letter struct {
	Letter string `json:"letter"`
	Times  int    `json:"times"`
}

// Play is one word, answer or number that a pupil has finished.
type Play struct {
	Word    string `json:"word"`
	Found   bool   `json:"found"`
	Errors  int    `json:"errors"`
	Wrong   string `json:"wrong"`
	Wrote   string `json:"wrote,omitempty"`
	Pending bool   `json:"pending,omitempty"`
}

// Round is a tally, and the plays that it counts, in her order.
type Round struct {
	Tally
	Plays []Play `json:"plays"`
}

// Written reports whether any of its plays has an answer that she wrote.
func (r Round) Written() bool {
	return slices.ContainsFunc(r.Plays, func(p Play) bool { return p.Wrote != "" })
}

// PupilLine is a pupil in a report.
type PupilLine struct {
	ID     int64  `json:"id"`
	Name   string `json:"name"`
	Number int    `json:"number,omitempty"`
	Source Source `json:"source,omitempty"`
	Round
	// Second is her second round, which is in no other figure.
	Second Round `json:"second,omitzero"`
	// Extras are her answers that the list lacks.
	Extras []string `json:"extras,omitempty"`
	// Playing is set while she is in the middle of a stage, and Done once she has played all.
	Playing bool   `json:"playing"`
	Done    bool   `json:"done"`
	Seated  bool   `json:"seated,omitempty"`
	With    string `json:"with,omitempty"`
}

// WordLine is a word in a report, or a column of Stop.
type WordLine struct {
	lesson.Word
	Tally
	Second Tally `json:"second,omitzero"`
}

// Report is how a lesson has gone so far.
type Report struct {
	Total  Tally `json:"total"`
	Second Tally `json:"second,omitzero"`
	// Size is how many plays a whole first round has.
	Size int `json:"size"`
	// Started counts the pupils who have begun, and Done those who have played all.
	Started int `json:"started"`
	Done    int `json:"done"`
	// Pupils are in the roster's order. Words are the hardest first: the least found, then the most
	// errors a play. Those that nobody has played come last.
	Pupils []PupilLine `json:"pupils"`
	Words  []WordLine  `json:"words"`
	// ByColumn is set if Words has columns of Stop.
	ByColumn bool `json:"byColumn,omitempty"`
}

// Judged returns how many were found or missed.
func (t Tally) Judged() int { return t.Played - t.Pending }

// Percent returns the share that was found, rounded.
func (t Tally) Percent() int { return (200*t.Found + t.Played) / max(2*t.Played, 1) }

// IsZero reports whether nothing was played.
func (t Tally) IsZero() bool { return t.Played == 0 }

func tally(plays []Play) Tally {
	t, times := Tally{Played: len(plays), Letters: []Letter{}}, map[rune]int{}
	for _, play := range plays {
		if t.Errors += play.Errors; play.Found {
			t.Found++
		} else if play.Pending {
			t.Pending++
		}
		for _, letter := range play.Wrong {
			times[letter]++
		}
	}
	for _, letter := range slices.Sorted(maps.Keys(times)) {
		t.Letters = append(t.Letters, Letter{string(letter), times[letter]})
	}
	slices.SortStableFunc(t.Letters, func(a, b Letter) int { return b.Times - a.Times })
	return t
}

// rounds has the plays of the first round and of the second.
type rounds struct{ first, second []Play }

func (r rounds) with(plan lesson.Plan, m lesson.Mark) rounds {
	play := Play{plan.Label(m), m.Found, m.Errors, m.Wrong, m.Wrote, m.Pending()}
	if m.Letter != "" { // the label is a column, and does not name her word
		play.Wrote = plan.Answer(m)
	}
	switch {
	case m.Counts():
		r.first = append(r.first, play)
	case m.Over && !m.Extra:
		r.second = append(r.second, play)
	}
	return r
}

// Line returns how one pupil has done.
func Line(plan lesson.Plan, e Entry) PupilLine {
	line := PupilLine{
		ID: e.ID, Name: e.Name, Number: e.Number, Source: e.Source, Playing: e.Playing(), Done: e.Done(plan), Seated: e.Seated, With: e.With,
	}
	hers := rounds{first: []Play{}}
	for _, m := range e.Marks {
		if hers = hers.with(plan, m); m.Over && m.Extra {
			line.Extras = append(line.Extras, m.Wrote)
		}
	}
	line.Round, line.Second = Round{tally(hers.first), hers.first}, Round{tally(hers.second), hers.second}
	return line
}

// Tabulate returns the report of some entries, whose order it keeps.
func Tabulate(plan lesson.Plan, entries []Entry) Report {
	report := Report{Size: Size(plan), Pupils: []PupilLine{}, Words: []WordLine{}}
	var all rounds
	byWord, byColumn := map[int]rounds{}, map[int]rounds{}
	for _, e := range entries {
		line := Line(plan, e)
		if report.Pupils = append(report.Pupils, line); line.Done {
			report.Done++
		}
		if e.Source != "" {
			report.Started++
		}
		for _, m := range e.Marks {
			if all = all.with(plan, m); m.Letter != "" {
				byColumn[m.Column] = byColumn[m.Column].with(plan, m)
			} else {
				byWord[m.Item] = byWord[m.Item].with(plan, m)
			}
		}
	}
	add := func(word lesson.Word, r rounds) {
		report.Words = append(report.Words, WordLine{word, tally(r.first), tally(r.second)})
	}
	if plan.NeedsList() {
		for at, word := range plan.Words {
			add(word, byWord[at])
		}
	} else if report.ByColumn = len(byColumn) > 0; report.ByColumn {
		for at, heading := range plan.Headings() {
			add(lesson.Word{Word: heading}, byColumn[at])
		}
	}
	report.Total, report.Second = tally(all.first), tally(all.second)
	slices.SortStableFunc(report.Words, func(a, b WordLine) int {
		return cmp.Or(min(b.Played, 1)-min(a.Played, 1), a.Found*b.Played-b.Found*a.Played, b.Errors*a.Played-a.Errors*b.Played)
	})
	return report
}

// Report returns how a lesson has gone so far. The source is as in Class.Entries.
func (s *School) Report(c Class, l Lesson, source Source) (Report, error) {
	sheets, err := s.Sheets(c, l)
	return Tabulate(l.Plan, c.Entries(l, sheets, source)), err
}
