// Package storetest holds the contract that every store keeps, and puts matches in a store for tests
// of what reads them.
package storetest

import (
	"testing"
	"time"

	"suavez/internal/player"
	"suavez/internal/room"
	"suavez/internal/table"
)

// Match stores a match as a room would, with the owner's player of each name in its seat. An empty
// name is unranked. An earning needs only its place and points. It returns the players.
func Match(t testing.TB, s room.Store, setup table.Setup, names []string, steps ...table.Entry) []player.ID {
	t.Helper()
	lease, err := s.CreateRoom(room.DrawCode(room.CodeLength), room.Public, []byte(`{}`))
	if err != nil {
		t.Fatal(err)
	}
	if setup.Version == 0 {
		setup.Version = table.EventVersion
	}
	claims := make([]player.Claim, len(names))
	for seat, name := range names {
		claims[seat].Name = name
	}
	for step, entry := range steps {
		for i, earning := range entry.Earned {
			entry.Earned[i].Player = claims[earning.Place]
		}
		if step == 0 {
			lease.Begin(setup, claims, entry)
		} else {
			lease.Append(step, entry)
		}
	}
	lease.Delete()
	if err := lease.Await(time.Minute); err != nil {
		t.Fatal(err)
	}
	ids := make([]player.ID, len(names))
	for seat := range ids {
		ids[seat] = lease.Player(seat)
	}
	return ids
}
