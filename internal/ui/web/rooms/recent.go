package rooms

import (
	"errors"
	"slices"

	"suavez/internal/room"
	"suavez/internal/ui/web/site"
)

// noteOpened puts a room first among the visitor's recent ones.
func noteOpened(v *site.Visit, code string) {
	others := slices.DeleteFunc(v.RecentRooms(), func(other string) bool { return other == code })
	v.KeepRecentRooms(append([]string{code}, others...))
}

// Awaiting returns the visitor's recent rooms that she has a reason to go back to. A room that is
// gone and one that is not hers are forgotten alike, so a made-up cookie finds no room.
func (a *Area) Awaiting(v *site.Visit) (awaiting []room.Waiting) {
	var kept []string
	for _, code := range v.RecentRooms() {
		found, err := a.hub.Find(code)
		if errors.Is(err, room.ErrNotFound) || err == nil && !found.Knows(v.Visitor) {
			continue
		}
		if kept = append(kept, code); err != nil {
			continue
		}
		if waiting, ok := found.Awaits(v.Visitor); ok {
			awaiting = append(awaiting, waiting)
		}
	}
	v.KeepRecentRooms(kept)
	return awaiting
}
