package room

import (
	"errors"

	"suavez/internal/player"
	"suavez/internal/table"
)

// Errors of a Store.
var (
	// ErrNotStored means that there is no such room, or that another live process holds it.
	ErrNotStored = errors.New("no such room is free")
	ErrCodeTaken = errors.New("the room code is taken")
)

// Saved is a room as it is stored.
type Saved struct {
	Code string
	Kind Kind
	// Match is the current or just finished match, or zero.
	Match table.MatchID
	Data  []byte
}

// Store keeps what must outlive the process.
type Store interface {
	table.Journal
	Match(table.MatchID) (table.Saved, error)

	// LocalPlayer returns the owner's player of that name, whatever its case and accents,
	// creating her if need be.
	LocalPlayer(name string) (player.ID, error)
	// GuestPlayer returns the player of that name on that device, creating her if need be. If
	// personal is set and the device has just one player, it is that one, renamed.
	GuestPlayer(device, name string, personal bool) (player.ID, error)
	// Standing returns a player's line in the all-time ranking of every game.
	Standing(player.ID) (player.Standing, error)

	// CreateRoom stores a new room, held by this process, or fails with ErrCodeTaken.
	CreateRoom(Saved) error
	SaveRoom(Saved) error
	// ClaimRoom makes this process the holder of a stored room, or fails with ErrNotStored.
	ClaimRoom(code string) (Saved, error)
	// ReleaseRoom lets any process claim the room. So does the death of this one.
	ReleaseRoom(code string) error
	DeleteRoom(code string) error
	// InterruptedRoom returns, without claiming it, the latest Terminal room with an unfinished
	// match that no live process holds, or fails with ErrNotStored.
	InterruptedRoom() (Saved, error)

	// Preference returns nil for a key that was never set.
	Preference(key string) ([]byte, error)
	SetPreference(key string, value []byte) error
}
