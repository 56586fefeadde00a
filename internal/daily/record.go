package daily

import (
	"bytes"
	"encoding/json"
	"maps"

	"suavez/internal/game/forca"
	"suavez/internal/table"
)

// record is what is stored of a player.
type record struct {
	// Day is the last on which she came, and Try is hers at that day. It alone adds to her streak.
	Day string `json:"day"`
	Try
	// Streak is as it stood on Finished, the last day that added to it.
	Streak   int    `json:"streak"`
	Best     int    `json:"best"`
	Finished string `json:"finished"`
	// Earlier has her tries at the PastDays before Day.
	Earlier map[string]*Try `json:"earlier,omitempty"`
	Chart   Chart           `json:"chart"`
}

// try returns nil for a day that she has not entered.
func (r *record) try(day string) *Try {
	if day == r.Day {
		return &r.Try
	}
	return r.Earlier[day]
}

// enter brings the record up to today, and gives it a try at day.
func (r *record) enter(day, today string) {
	if r.Earlier == nil {
		r.Earlier = map[string]*Try{}
	}
	if r.Day < today {
		r.Earlier[r.Day] = new(r.Try)
		r.Day, r.Try = today, Try{}
		oldest := daysAfter(today, -PastDays)
		maps.DeleteFunc(r.Earlier, func(day string, _ *Try) bool { return day < oldest })
	}
	if r.try(day) == nil {
		r.Earlier[day] = &Try{Late: true}
	}
}

// take counts a half once, however often it is told.
func (r *record) take(day string, match table.Update) {
	try := r.try(day)
	if try == nil || try.Done() {
		return
	}
	outcome := &Outcome{len(match.Result.Winners) > 0, match.Outcomes[0].Used, match.Outcomes[0].Most}
	if word, ok := match.View.(forca.View); ok {
		try.Word, try.Hint = outcome, new(word.Hint != "")
		return
	}
	if try.Word == nil {
		return
	}
	try.Number, try.Late = outcome, day != r.Day
	r.Chart.add(*try)
	if !try.Late {
		r.Streak, r.Finished = r.streakOn(day)+1, day
		r.Best = max(r.Best, r.Streak)
	}
}

func (r *record) streakOn(day string) int {
	if r.Finished < daysAfter(day, -1) {
		return 0
	}
	return r.Streak
}

func (c *Challenge) read(who string) (kept record, err error) {
	data, err := c.Store.Preference(Name + "/" + who)
	if err == nil && data != nil {
		err = json.Unmarshal(data, &kept)
	}
	if kept.Chart.Played == 0 && kept.Done() { // it was stored with no chart
		kept.Chart.add(kept.Try)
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
