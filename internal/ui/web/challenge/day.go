package challenge

import (
	"suavez/internal/daily"
	"suavez/internal/ui/narrate"
	"suavez/internal/ui/web/site"
)

// Day is a visitor's challenge today. It holds nothing of any answer.
type Day struct {
	daily.Result
	// Share is the result as lines to copy, once both halves are played.
	Share []string `json:"share,omitempty"`
	// Room is where she plays it. Only entering tells it.
	Room string `json:"room,omitempty"`
}

func (a area) day(v *site.Visit) (Day, error) {
	read := a.challenge.Today
	if v.R.URL.Query().Has("latest") {
		read = a.challenge.Latest
	}
	result, err := read(v.Visitor)
	day := Day{Result: result}
	if result.Done() {
		day.Share = narrate.Daily(v.Texts, result)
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
	entered, barred := a.challenge.Enter(a.hub, v.Visitor, string(v.Texts.Lang))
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
