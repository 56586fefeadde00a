package room

import (
	"slices"
	"time"
)

// replaceHost hands the room to the earliest player who is here, if the host is not. One who was
// only running it, as a teacher does, has it again when she is back.
func (r *Room) replaceHost() bool {
	next := r.nextHost()
	if next == "" || r.present(r.Host) || r.held || r.Charter != nil {
		return false
	}
	if r.Chair == "" && len(r.membersOf(r.Host)) == 0 {
		r.Chair = r.Host
	}
	r.Host = next
	return true
}

func (r *Room) nextHost() string {
	devices := r.presentDevices()
	for _, m := range r.Members {
		if m.person() && devices[m.Device] {
			return m.Device
		}
	}
	return ""
}

// restoreChair reports whether a connection's coming back gave it the room again.
func (r *Room) restoreChair(conn *Conn) bool {
	if conn.Screen || conn.Device != r.Chair || r.Chair == "" || r.held {
		return false
	}
	r.setHost(conn.Device)
	return true
}

func (r *Room) setHost(device string) { r.Host, r.Chair, r.hostDue = device, "", time.Time{} }

func (r *Room) handOver(id int) error {
	m := r.member(id)
	switch {
	case m == nil || !m.person():
		return ErrNoMember
	case !r.present(m.Device):
		return ErrAway.With(r.shownName(m))
	}
	r.setHost(m.Device)
	return nil
}

// setLocked shuts out newcomers. Whoever is here, a TV or a watcher too, may still reload.
func (r *Room) setLocked(locked bool) {
	if r.Locked = locked; !locked {
		r.Admitted = nil
		return
	}
	for _, conn := range r.conns {
		if !slices.Contains(r.Admitted, conn.Device) {
			r.Admitted = append(r.Admitted, conn.Device)
		}
	}
}

// knows reports whether a device has been let in, and so is no stranger to a locked room.
func (r *Room) knows(device string) bool {
	return device != "" && (device == r.Host || device == r.Creator || device == r.Chair || slices.Contains(r.Admitted, device) ||
		len(r.membersOf(device)) > 0 || r.vacated(device, "") != nil)
}
