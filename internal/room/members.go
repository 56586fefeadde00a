package room

import (
	"fmt"
	"slices"

	"suavez/internal/game"
	"suavez/internal/player"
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
	m.ID = r.LastID
	r.Members = append(r.Members, m)
}

// join adds a player. In a public room a device has one, so joining again only renames her.
func (r *Room) join(conn *Conn, typed string) error {
	if held := r.membersOf(conn.Device); r.kind == Public && len(held) > 0 {
		return r.rename(conn, held[0].ID, typed)
	}
	if r.Locked && conn.Device != r.Host {
		return ErrLocked
	}
	if len(r.Members) >= game.MaxSeats+MaxWatchers {
		return ErrFull
	}
	name, err := player.CleanName(typed, r.namesBut(0)...)
	if err != nil {
		return err
	}
	r.add(&member{Name: name, Device: conn.Device, Owner: conn.Owner})
	if r.hostDue.IsZero() {
		r.replaceHost()
	}
	return nil
}

func (r *Room) addBot(level game.Level) error {
	if level == game.Person {
		level = game.Medium
	}
	if err := level.Check(); err != nil {
		return err
	}
	if len(r.Members) >= game.MaxSeats {
		return game.ErrTooManyPlayers.With(game.MaxSeats)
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
	seat := r.seatOf(id)
	if m.Device == conn.Device {
		m.Player, m.Called = player.Unranked, ""
	} else if m.Player != player.Unranked || seat != game.Nobody {
		// A name that the host gives someone who has played is for this room, and not for the ranking.
		m.Called = m.ownName()
	}
	if m.Name = name; seat != game.Nobody {
		seated := &r.Seats[seat]
		seated.Called, seated.Name, r.table.Players[seat].Name = seated.ownName(), name, name
		r.save()
		r.store()
		r.showMatch(r.conns, nil)
	}
	return nil
}

// remove takes a player out. Someone whom the host removes may not come back.
func (r *Room) remove(conn *Conn, id int) error {
	m, err := r.managed(conn, id)
	if err != nil {
		return err
	}
	r.Members = slices.DeleteFunc(r.Members, func(other *member) bool { return other == m })
	if m.Bot == game.Person && m.Device != conn.Device {
		r.Banned = append(r.Banned, m.Device)
		delete(r.left, m.Device)
		for _, theirs := range r.connsOf(m.Device) {
			r.dismiss(theirs, ErrRemoved)
		}
	}
	return nil
}

// leave gives up a device's players. A seat in a match stays, and its turns run out.
func (r *Room) leave(device string) {
	r.Members = slices.DeleteFunc(r.Members, func(m *member) bool { return m.Bot == game.Person && m.Device == device })
	if next := r.nextHost(); device == r.Host && next != "" {
		r.Host = next
	}
}

// replaceHost hands the room to the earliest player who is here, if the host is not.
func (r *Room) replaceHost() bool {
	next := r.nextHost()
	if next == "" || r.present(r.Host) || r.held {
		return false
	}
	r.Host = next
	return true
}

func (r *Room) nextHost() string {
	for _, m := range r.Members {
		if m.Bot == game.Person && r.present(m.Device) {
			return m.Device
		}
	}
	return ""
}
