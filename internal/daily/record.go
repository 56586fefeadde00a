package daily

import (
	"bytes"
	"encoding/json"
	"time"

	"suavez/internal/room"
	"suavez/internal/table"
)

// Outcome is how one half went. It holds nothing of the answer.
type Outcome struct {
	Found bool `json:"found"`
	// Used counts the errors, or the guesses, out of the Most that were allowed.
	Used int `json:"used"`
	Most int `json:"most"`
}

// Result is a player's day so far.
type Result struct {
	Day string `json:"day"`
	// Word and Number are nil until they have been played.
	Word   *Outcome `json:"word"`
	Number *Outcome `json:"number"`
	// Streak counts the days in a row, up to today or yesterday, on which she played both.
	Streak int `json:"streak"`
	Best   int `json:"best"`
}

// Done reports whether the day's try is over.
func (r Result) Done() bool { return r.Number != nil }

// record is what is stored of a player: her latest try, and the last day that she finished.
type record struct {
	Result
	Finished string `json:"finished"`
}

// take counts a half once, however often it is told.
func (r *record) take(stage int, match table.Update) {
	outcome := &Outcome{len(match.Result.Winners) > 0, match.Outcomes[0].Used, match.Outcomes[0].Most}
	if stage < stages {
		r.Word = outcome
		return
	}
	if r.Number = outcome; r.Finished != r.Day {
		r.Streak, r.Finished = r.streakOn(r.Day)+1, r.Day
		r.Best = max(r.Best, r.Streak)
	}
}

func (r *record) streakOn(day string) int {
	date, _ := time.Parse(time.DateOnly, day) // a day is only ever written by Format
	if r.Finished < date.AddDate(0, 0, -1).Format(time.DateOnly) {
		return 0
	}
	return r.Streak
}

// Today returns how a visitor's day stands.
func (c *Challenge) Today(visitor room.Visitor) (Result, error) {
	today := c.today(visitor)
	kept, err := c.read(today.who)
	result := kept.Result
	if result.Day < today.day {
		result = Result{Day: today.day, Best: kept.Best}
	}
	result.Streak = kept.streakOn(today.day)
	return result, err
}

// Latest returns the try that a visitor entered last, which may have begun before midnight.
func (c *Challenge) Latest(visitor room.Visitor) (Result, error) {
	kept, err := c.read(c.today(visitor).who)
	kept.Streak = kept.streakOn(kept.Day)
	return kept.Result, err
}

func (c *Challenge) read(who string) (kept record, err error) {
	data, err := c.Store.Preference(Name + "/" + who)
	if err == nil && data != nil {
		err = json.Unmarshal(data, &kept)
	}
	return kept, err
}

func (c *Challenge) change(room, who string, edit func(*record)) error {
	defer c.lock(Name + "/" + who)()
	kept, err := c.read(who)
	if err != nil {
		return err
	}
	before, _ := json.Marshal(kept) // plain structs cannot fail
	edit(&kept)
	if after, _ := json.Marshal(kept); !bytes.Equal(before, after) {
		c.Store.PostPreference(room, Name+"/"+who, after)
	}
	return nil
}
