package class

import (
	"cmp"
	"maps"
	"slices"

	"suavez/internal/words"
)

// Tally counts words that are over. One that is still being played is in no figure.
type Tally struct {
	Played int `json:"played"`
	Found  int `json:"found"`
	Errors int `json:"errors"`
	// Letters are the wrong ones, the commonest first.
	Letters []Letter `json:"wrongLetters"`
}

// Letter is how often a letter was a wrong guess.
type Letter struct {
	Letter string `json:"letter"`
	Times  int    `json:"times"`
}

// Play is one word that a pupil has finished.
type Play struct {
	Word   string `json:"word"`
	Found  bool   `json:"found"`
	Errors int    `json:"errors"`
	Wrong  string `json:"wrong"`
}

// PupilLine is a pupil in a report.
type PupilLine struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
	Tally
	// Plays are in her order.
	Plays []Play `json:"plays"`
	// Playing is set while she is in the middle of a word, and Done once she has played all.
	Playing bool `json:"playing"`
	Done    bool `json:"done"`
}

// WordLine is a word in a report.
type WordLine struct {
	Word
	Tally
}

// Report is how a class has gone so far.
type Report struct {
	Total Tally `json:"total"`
	// Done counts the pupils who have played the whole list.
	Done int `json:"done"`
	// Pupils are by name. Words are the hardest first: the least found, then the most errors
	// a play. Those that nobody has played come last.
	Pupils []PupilLine `json:"pupils"`
	Words  []WordLine  `json:"words"`
}

// Lost returns how many were not found.
func (t Tally) Lost() int { return t.Played - t.Found }

// Percent returns the share that was found, rounded.
func (t Tally) Percent() int { return (200*t.Found + t.Played) / max(2*t.Played, 1) }

func tally(plays []Play) Tally {
	t, times := Tally{Played: len(plays), Letters: []Letter{}}, map[rune]int{}
	for _, play := range plays {
		if t.Errors += play.Errors; play.Found {
			t.Found++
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

// Line returns how one pupil of a class has done.
func (s *School) Line(c Class, pupil Pupil) (PupilLine, error) {
	attempts, err := s.Store.Attempts(pupil.Tag)
	line := PupilLine{ID: pupil.ID, Name: pupil.Name, Plays: []Play{}}
	for _, a := range attempts {
		if line.Playing = !a.Over; a.Over {
			line.Plays = append(line.Plays, Play{c.wordOf(pupil, a.Stage), a.Found, a.Errors, a.Wrong})
		}
	}
	line.Tally, line.Done = tally(line.Plays), len(line.Plays) == len(c.Words)
	return line, err
}

// wordOf returns "?" if a damaged record no longer says which word a stage had.
func (c Class) wordOf(pupil Pupil, stage int) string {
	if stage < 1 || stage > len(pupil.Order) || pupil.Order[stage-1] < 0 || pupil.Order[stage-1] >= len(c.Words) {
		return "?"
	}
	return c.Words[pupil.Order[stage-1]].Word
}

// Report returns how a class has gone so far.
func (s *School) Report(c Class) (Report, error) {
	report, byWord := Report{Pupils: []PupilLine{}}, map[string][]Play{}
	var all []Play
	for _, pupil := range c.Pupils {
		line, err := s.Line(c, pupil)
		if err != nil {
			return report, err
		}
		for _, play := range line.Plays {
			byWord[play.Word] = append(byWord[play.Word], play)
		}
		if report.Pupils, all = append(report.Pupils, line), append(all, line.Plays...); line.Done {
			report.Done++
		}
	}
	for _, word := range c.Words {
		report.Words = append(report.Words, WordLine{word, tally(byWord[word.Word])})
	}
	report.Total = tally(all)
	slices.SortFunc(report.Pupils, func(a, b PupilLine) int { return cmp.Compare(words.Fold(a.Name), words.Fold(b.Name)) })
	slices.SortStableFunc(report.Words, func(a, b WordLine) int {
		return cmp.Or(min(b.Played, 1)-min(a.Played, 1), a.Found*b.Played-b.Found*a.Played, b.Errors*a.Played-a.Errors*b.Played)
	})
	return report, nil
}
