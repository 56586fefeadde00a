package daily

import (
	"cmp"

	"suavez/internal/room"
)

// Outcome is how one half went. It holds nothing of the answer.
type Outcome struct {
	Found bool `json:"found"`
	// Used counts the errors, or the guesses, out of the Most that were allowed.
	Used int `json:"used"`
	Most int `json:"most"`
}

// Try is how a player did at one day's challenge.
type Try struct {
	// Word and Number are nil until they have been played.
	Word   *Outcome `json:"word"`
	Number *Outcome `json:"number"`
	// Hint says whether she saw the word's hint. It is nil if that is not known.
	Hint *bool `json:"hint,omitempty"`
	// Late is set if it is played after its day, and so apart from her streak.
	Late bool `json:"late,omitempty"`
}

// Done reports whether the try is over.
func (t Try) Done() bool { return t.Number != nil }

// Dated is a try and its day.
type Dated struct {
	Day string `json:"day"`
	Try
}

// Result is a player's try at one day, and how she stands.
type Result struct {
	Dated
	// Streak counts the days in a row, up to today or yesterday, on which she played both.
	Streak int   `json:"streak"`
	Best   int   `json:"best"`
	Chart  Chart `json:"chart"`
	// Days has each of the PastDays and then today, whether she played it or not.
	Days []Dated `json:"days"`
}

// Chart counts all the tries that a player has finished.
type Chart struct {
	Played int `json:"played"`
	// Errors counts the words that she found with no error, with one, and so on, and Guesses the
	// numbers found at the first guess, at the second, and so on. The last of each is those she missed.
	Errors  []int `json:"errors,omitempty"`
	Guesses []int `json:"guesses,omitempty"`
}

func (c *Chart) add(try Try) {
	c.Played++
	c.Errors = count(c.Errors, *try.Word, try.Word.Used)
	c.Guesses = count(c.Guesses, *try.Number, try.Number.Used-1)
}

func count(bars []int, outcome Outcome, bar int) []int {
	bars = append(bars, make([]int, max(outcome.Most+1-len(bars), 0))...)
	if !outcome.Found {
		bar = len(bars) - 1
	}
	bars[bar]++
	return bars
}

// Today returns how a visitor's day stands.
func (c *Challenge) Today(visitor room.Visitor) (Result, error) { return c.On(visitor, "") }

// On returns a visitor's try at a day that she has entered or may enter, or at today if day is empty.
// Midnight may have passed since she entered it.
func (c *Challenge) On(visitor room.Visitor, day string) (Result, error) {
	kept, err := c.read(who(visitor))
	today := c.Day()
	if day = cmp.Or(day, today); err == nil && kept.try(day) == nil {
		err = checkDay(day, today)
	}
	return kept.result(day, today), err
}

// Latest returns her try at the last day on which a visitor came, which may have begun before midnight.
func (c *Challenge) Latest(visitor room.Visitor) (Result, error) {
	kept, err := c.read(who(visitor))
	return kept.result(kept.Day, c.Day()), err
}

func (r *record) result(day, today string) Result {
	result := Result{Dated: r.dated(day), Streak: r.streakOn(today), Best: r.Best, Chart: r.Chart}
	if day == r.Day {
		result.Streak = r.streakOn(day)
	}
	for ago := PastDays; ago >= 0; ago-- {
		result.Days = append(result.Days, r.dated(daysAfter(today, -ago)))
	}
	return result
}

func (r *record) dated(day string) Dated { return Dated{day, *cmp.Or(r.try(day), &Try{})} }
