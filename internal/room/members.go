package room

import (
	"fmt"
	"slices"

	"suavez/internal/game"
	"suavez/internal/player"
	"suavez/internal/words"
)

func (r *Room) membersOf(device string) []*member {
	var held []*member
	for _, m := range r.Members {
		if m.Bot == game.Person && m.Device == device {
			held = append(held, m)
		}
	}
	return held
}

// namesBut returns the names in the room, leaving out one member's.
func (r *Room) namesBut(id int) []string {
	var names []string
	for _, m := range r.Members {
		if m.ID != id {
			names = append(names, m.Name)
		}
	}
	return names
}

func (r *Room) add(m *member) {
	r.LastID++
	m.ID, m.masked = r.LastID, r.rude(m.Name)
	r.giveAvatar(m)
	r.Members = append(r.Members, m)
}

// join adds a player. In a public room, joining again only renames the device's first.
func (r *Room) join(conn *Conn, typed string) error {
	if held := r.membersOf(conn.Device); r.kind == Public && len(held) > 0 {
		return r.rename(conn, held[0].ID, typed)
	}
	return r.addPlayer(conn, typed)
}

// addPlayer adds one more person to a device. One who left this match has her seat and score again.
func (r *Room) addPlayer(conn *Conn, typed string) error {
	back := r.vacated(conn.Device, typed)
	switch hosts := conn.Device == r.Host; {
	case back == nil && r.Locked && !hosts:
		return ErrLocked
	case back == nil && len(r.Members) >= MaxPlayers+MaxWatchers:
		return ErrFull
	case r.kind == Public && !hosts && len(r.membersOf(conn.Device)) >= maxOnDevice:
		return ErrDeviceFull.With(maxOnDevice)
	}
	name, err := player.CleanName(typed, r.namesBut(0)...)
	if err != nil {
		return err
	}
	if back == nil {
		r.add(&member{Name: name, Device: conn.Device, Owner: conn.Owner})
	} else {
		r.Members = append(r.Members, new(*back))
		if slices.SortFunc(r.Members, byArrival); name != back.Name {
			err = r.rename(conn, back.ID, name)
		}
	}
	if r.hostDue.IsZero() {
		r.replaceHost()
	}
	return err
}

// vacated returns someone of a device who left a public room's match, by preference one of that
// name, or nil.
func (r *Room) vacated(device, name string) (found *member) {
	for place := range r.Seats {
		m := &r.Seats[place]
		if r.kind == Public && m.Device == device && m.person() && !m.Removed && r.member(m.ID) == nil &&
			(found == nil || words.Fold(m.Name) == words.Fold(name)) {
			found = m
		}
	}
	return found
}

func (r *Room) addBot(level game.Level) error {
	if level == game.Person {
		level = game.Medium
	}
	if err := level.Check(); err != nil {
		return err
	}
	rules, err := r.rules()
	if err != nil {
		return err
	}
	if len(r.Members) >= rules.Seats.Most {
		return game.ErrTooManyPlayers.With(rules.Seats.Most)
	}
	names := r.hub.BotNames(r.Lang)
	for i := 0; ; i++ {
		name := names[i%len(names)]
		if i >= len(names) {
			name = fmt.Sprint(name, " ", i)
		}
		if _, err := player.CleanName(name, r.namesBut(0)...); err == nil {
			r.add(&member{Name: name, Bot: level})
			return nil
		}
	}
}

// member returns nil if there is none with that id.
func (r *Room) member(id int) *member {
	if at := slices.IndexFunc(r.Members, func(m *member) bool { return m.ID == id }); at >= 0 {
		return r.Members[at]
	}
	return nil
}

// managed returns a member whom the connection may rename or remove.
func (r *Room) managed(conn *Conn, id int) (*member, error) {
	m := r.member(id)
	if m == nil {
		return nil, ErrNoMember
	}
	if conn.Device != r.Host && conn.Device != m.Device {
		return nil, ErrHostOnly
	}
	return m, nil
}

func (r *Room) rename(conn *Conn, id int, typed string) error {
	m, err := r.managed(conn, id)
	if err != nil {
		return err
	}
	name, err := player.CleanName(typed, r.namesBut(id)...)
	if err != nil {
		return err
	}
	place := r.placeOf(id)
	if m.Device == conn.Device {
		m.Player, m.Called = player.Unranked, ""
	} else if m.Player != player.Unranked || place >= 0 {
		// A name that the host gives someone who has played is for this room, and not for the ranking.
		m.Called = m.ownName()
	}
	if m.Name = name; place >= 0 {
		r.Seats[place].Called, r.Seats[place].Name = r.Seats[place].ownName(), name
	}
	if r.checkNames(); place >= 0 {
		r.matchChanged()
	}
	return nil
}

// remove takes a player out of the room and its match. A device whose last player the host removes
// may not come back.
func (r *Room) remove(conn *Conn, id int) error {
	m, err := r.managed(conn, id)
	if err != nil {
		return err
	}
	r.settleTeams()
	r.Members = slices.DeleteFunc(r.Members, func(other *member) bool { return other == m })
	if m.person() && m.Device != conn.Device && len(r.membersOf(m.Device)) == 0 {
		r.Banned = append(r.Banned, m.Device)
		delete(r.left, m.Device)
		for _, theirs := range r.connsOf(m.Device) {
			r.dismiss(theirs, ErrRemoved)
		}
	}
	if place := r.placeOf(id); place >= 0 {
		r.Seats[place].Removed = true
		for _, theirs := range r.connsOf(m.Device) {
			theirs.seats = nil
		}
		r.save()
		r.table.Remove(place)
	}
	return nil
}

// leave gives up a device's players. A seat in a match stays, and its turns run out
// until she joins again.
func (r *Room) leave(device string) {
	r.settleTeams()
	r.Members = slices.DeleteFunc(r.Members, func(m *member) bool { return m.Bot == game.Person && m.Device == device })
	if next := r.nextHost(); device == r.Host && next != "" && r.Charter == nil {
		r.setHost(next)
	}
}
