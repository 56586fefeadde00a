package site

import (
	"slices"
	"strings"
)

const (
	roomsCookie = "suavez-rooms"
	recentRooms = 4
)

// RecentRooms returns the codes of the rooms that this browser says it last opened, latest first.
func (v *Visit) RecentRooms() []string {
	codes := strings.FieldsFunc(v.R.Cookie(roomsCookie), func(r rune) bool { return r == '.' })
	return codes[:min(len(codes), recentRooms)]
}

// KeepRecentRooms has the browser remember the first few of these codes.
func (v *Visit) KeepRecentRooms(codes []string) {
	if codes = codes[:min(len(codes), recentRooms)]; !slices.Equal(codes, v.RecentRooms()) {
		v.R.SetCookie(roomsCookie, strings.Join(codes, "."))
	}
}
