package room

import (
	"encoding/json"
	"errors"
	"slices"

	"suavez/internal/game"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Organiser opens rooms for a group of its own, out of the ranking. It says who they are and what
// they play, and is told what came of it. The methods may be called with the room locked.
type Organiser interface {
	// Programme returns the one that a tag names, as it is now.
	Programme(tag string) (Programme, error)
	// Played is told of a match that is over or was given up. It is told again if it fails, and
	// perhaps after a crash.
	Played(tag string, match Played) error
}

// Programme is what an organised room plays, and who may.
type Programme struct {
	Game    string
	Options game.Options
	Words   *words.Catalog
	// Matches is how many make it whole. The room may play on.
	Matches int
	// Guests has each one's name by her key. A room stores only the keys.
	Guests map[int64]string
}

// Played is one match of an organised room.
type Played struct {
	Room   string
	Number int
	Events []game.Event
	// Seats are by guest.
	Seats map[int64]game.Seat
}

// charter is whose programme a room plays.
type charter struct {
	Organiser string `json:"organiser"`
	Tag       string `json:"tag"`
	// Begun counts the matches of each tag, and Told is the number of the last that the organiser has.
	Begun map[string]int `json:"begun"`
	Told  int            `json:"told,omitempty"`
}

// Commission says which room an organiser wants.
type Commission struct {
	// Organiser is its name in Config.Organisers.
	Organiser, Tag string
	// Code is from NewPrivateCode. A Private room seats every guest at the host's device, in so many
	// Teams at first. A Public one has those that it is told to Admit.
	Code  string
	Kind  Kind
	Teams int
	Host  string
	Lang  string
}

// Organise opens a room or, if it is there, gives it to the host. With another tag it gives up its
// match, and keeps its people, their teams and their scores.
func (h *Hub) Organise(asked Commission) (*Room, error) {
	programme, err := h.Organisers[asked.Organiser].Programme(asked.Tag)
	if err != nil {
		return nil, err
	}
	defer h.lockCode(asked.Code)()
	r, err := h.claim(asked.Code, false)
	if errors.Is(err, ErrNotFound) {
		r = h.newRoom(asked.Code, asked.Kind, newRecord(Spec{Creator: Visitor{Device: asked.Host}, Lang: asked.Lang, Game: programme.Game}))
		r.Charter, r.Locked, r.Teams = &charter{Organiser: asked.Organiser, Begun: map[string]int{}}, true, asked.Teams
		if err = h.open(r); errors.Is(err, ErrCodeTaken) {
			err = ErrElsewhere
		}
	}
	if err != nil {
		return nil, err
	}
	return r, r.do(func() error {
		if r.held {
			return ErrStoreFull
		}
		if r.Charter.Tag != asked.Tag {
			if err := r.putAway(); err != nil {
				return err
			}
			r.Charter.Tag, r.Game, r.Options[programme.Game] = asked.Tag, programme.Game, encode(programme.Options)
		}
		r.chairedBy(asked.Host)
		fresh := r.LastID == 0
		if r.follow(programme); fresh && r.kind == Private {
			r.shuffle()
		}
		r.changed()
		return nil
	})
}

// chairedBy gives the room to a device, with all who sit at the host's.
func (r *Room) chairedBy(device string) {
	if r.Host == device {
		return
	}
	for _, conn := range r.connsOf(r.Host) {
		r.dismiss(conn, ErrElsewhere)
	}
	for _, m := range r.membersOf(r.Host) {
		r.moveTo(m, device)
	}
	r.Creator, r.Host = device, device
	r.attend()
}

func (r *Room) organiser() Organiser { return r.hub.Organisers[r.Charter.Organiser] }

// recall gives a stored room its programme and its names, before anyone can see it.
func (r *Room) recall() (err error) {
	if r.Charter.Tag != "" {
		r.programme, err = r.organiser().Programme(r.Charter.Tag)
		r.name()
	}
	return err
}

// tellOrganiser tells of the match as it stands, unless that has been done.
func (r *Room) tellOrganiser() error {
	if r.Charter == nil || r.table == nil || r.Charter.Told == r.Number {
		return nil
	}
	match := Played{Room: r.code, Number: r.Number, Events: r.table.Events(), Seats: map[int64]game.Seat{}}
	for place, m := range r.Seats {
		if m.Guest != 0 {
			match.Seats[m.Guest] = r.table.SeatAt(place)
		}
	}
	if err := r.organiser().Played(r.Charter.Tag, match); err != nil {
		r.hub.report("saving a result", err)
		return ErrResultWaits
	}
	r.Charter.Told = r.Number
	r.save()
	return nil
}

// untold reports whether a match is over, and its organiser has yet to take it.
func (r *Room) untold() bool {
	return r.Charter != nil && r.phase() == Finished && r.Charter.Told != r.Number
}

// putAway clears the table, unless its result would be lost.
func (r *Room) putAway() error {
	err := r.tellOrganiser()
	if err == nil {
		r.bank()
	}
	return err
}

// Adjourn ends an organised room for good, once its organiser has what was played.
func (r *Room) Adjourn(why game.Refusal) error {
	return r.do(func() error {
		err := r.tellOrganiser()
		if err == nil {
			r.discard(why)
		}
		return err
	})
}

// overruled reports whether a command would change what only the organiser may: the names, the host,
// or any option but the clock.
func (r *Room) overruled(command Command) bool {
	if r.Charter == nil {
		return false
	}
	if command.Type != Configure {
		return slices.Contains([]string{Join, AddPlayer, Rename, AddBot, Lock, HandOver, Championship, Keep}, command.Type)
	}
	var options map[string]json.RawMessage
	rules, _ := table.Find(r.Game)
	if json.Unmarshal(command.Options, &options) != nil || command.Game != "" {
		return true
	}
	for key := range options {
		if setting, _ := rules.Setting(key); setting.Kind != game.Seconds {
			return true
		}
	}
	return false
}
