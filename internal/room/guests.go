package room

import (
	"maps"
	"slices"
	"strings"
)

// follow makes the room's people those of its programme: it renames, forgets and, in a private room, adds.
func (r *Room) follow(programme Programme) {
	r.programme = programme
	r.settleTeams()
	gone := func(m *member) bool { return programme.Guests[m.Guest] == "" }
	r.Members = slices.DeleteFunc(r.Members, gone)
	forgot := false
	for place := range r.Seats {
		if m := &r.Seats[place]; m.Guest != 0 && gone(m) {
			m.Guest, m.Device, m.Removed, forgot = 0, Nobody, true, true
			r.table.Remove(place)
		}
	}
	if forgot && r.phase() == Finished {
		_ = r.putAway() // what she typed goes with the journal: now, or else with the next match
	}
	if r.kind == Private {
		byName := func(a, b int64) int { return strings.Compare(programme.Guests[a], programme.Guests[b]) }
		for _, key := range slices.SortedFunc(maps.Keys(programme.Guests), byName) {
			if r.guest(key) == nil {
				r.add(&member{Guest: key, Device: r.Host})
			}
		}
	}
	r.name()
	r.reseat()
}

// name gives everyone the name that the programme has for her. A seat whose guest is gone has a number.
func (r *Room) name() {
	for _, m := range r.Members {
		m.Name = r.programme.Guests[m.Guest]
	}
	for place := range r.Seats {
		r.Seats[place].Name = r.programme.Guests[r.Seats[place].Guest]
	}
	r.checkNames()
}

// reseat tells every screen which seats are its own now.
func (r *Room) reseat() {
	for _, conn := range r.conns {
		conn.seats = nil
	}
	if r.table != nil {
		r.sendLobby(r.conns)
		r.matchChanged()
	}
}

// guest returns nil if she is not in the room.
func (r *Room) guest(key int64) *member {
	if at := slices.IndexFunc(r.Members, func(m *member) bool { return m.Guest == key }); at >= 0 {
		return r.Members[at]
	}
	return nil
}

func (r *Room) moveTo(m *member, device string) {
	m.Device = device
	if place := r.placeOf(m.ID); place >= 0 {
		r.Seats[place].Device = device
	}
}

// Admit puts guests of an organised room on a device, beside any who are there. One who was at
// another, or who left this match, keeps her seat and her score. With none, it only reads the programme again.
func (r *Room) Admit(device string, guests ...int64) error {
	return r.do(func() error {
		if r.held {
			return ErrStoreFull
		}
		programme, err := r.organiser().Programme(r.Charter.Tag)
		if err != nil {
			return err
		}
		staying := slices.DeleteFunc(r.membersOf(device), func(m *member) bool { return slices.Contains(guests, m.Guest) })
		if len(guests) > 0 && len(staying)+len(guests) > maxOnDevice {
			return ErrDeviceFull.With(maxOnDevice)
		}
		for _, key := range guests {
			back := slices.IndexFunc(r.Seats, func(m member) bool { return m.Guest == key && !m.Removed })
			switch {
			case r.guest(key) != nil:
			case back >= 0:
				r.Members = append(r.Members, new(r.Seats[back]))
				slices.SortFunc(r.Members, byArrival)
			default:
				r.add(&member{Guest: key})
			}
			r.moveTo(r.guest(key), device)
		}
		r.follow(programme)
		r.changed()
		return nil
	})
}

// Whereabouts returns the guests on a device, and those who are at another that is connected.
func (r *Room) Whereabouts(device string) (here, elsewhere []int64) {
	defer r.lock()()
	present := r.presentDevices()
	for _, m := range r.Members {
		if m.Device == device {
			here = append(here, m.Guest)
		} else if present[m.Device] {
			elsewhere = append(elsewhere, m.Guest)
		}
	}
	return here, elsewhere
}

// nameless returns the record of an organised room as it is stored.
func (stored record) nameless() record {
	stored.Members, stored.Seats = slices.Clone(stored.Members), slices.Clone(stored.Seats)
	for at, m := range stored.Members {
		stored.Members[at] = new(*m)
		stored.Members[at].Name = ""
	}
	for place := range stored.Seats {
		stored.Seats[place].Name = ""
	}
	return stored
}
