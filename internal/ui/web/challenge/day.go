package challenge

import (
	"suavez/internal/daily"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/web/site"
)

// Day is a visitor's challenge of one day. It holds nothing of any answer.
type Day struct {
	daily.Result
	// LeftMs is how long it is until the next challenge.
	LeftMs int64 `json:"leftMs"`
	// Share is the result as lines to copy, once both halves are played.
	Share []string `json:"share,omitempty"`
	// Room is where she plays it. Only entering tells it.
	Room string `json:"room,omitempty"`
}

func (a area) day(v *site.Visit) (day Day, err error) {
	day.LeftMs = a.challenge.Left().Milliseconds()
	if query := v.R.URL.Query(); query.Has("latest") {
		day.Result, err = a.challenge.Latest(v.Visitor)
	} else {
		day.Result, err = a.challenge.On(v.Visitor, query.Get("day"))
	}
	if day.Done() {
		day.Share = narrate.Daily(v.Texts, day.Result, a.link)
	}
	return day, err
}

func (a area) describeDay(v *site.Visit) error {
	day, err := a.day(v)
	if err != nil {
		return err
	}
	return v.JSON(site.OK, day)
}

func (a area) enterDay(v *site.Visit) error {
	if err := a.rooms.AllowNew(v); err != nil {
		return err
	}
	asked := v.R.URL.Query().Get("day")
	if result, _ := a.challenge.On(v.Visitor, asked); asked != "" && result.Done() { // its room may be long gone
		return a.describeDay(v)
	}
	entered, barred := a.challenge.EnterOn(a.hub, v.Visitor, string(v.Texts.Lang), asked)
	day, err := a.day(v)
	switch {
	case err != nil:
		return err
	case barred == nil:
		day.Room = entered.Code()
	case !day.Done(): // a finished day needs no room, which a terminal may be holding
		return barred
	}
	return v.JSON(site.OK, day)
}
