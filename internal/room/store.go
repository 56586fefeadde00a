package room

import (
	"errors"
	"time"

	"suavez/internal/player"
	"suavez/internal/table"
)

// Errors of a Store.
var (
	// ErrNotStored means that there is no such room, or that another live process holds it.
	ErrNotStored = errors.New("no such room is free")
	ErrCodeTaken = errors.New("the room code is taken")
	// ErrWaiting means that writes are not stored yet, and will be when the store answers.
	ErrWaiting = errors.New("writes are waiting for the store")
	// ErrTakenOver means that a room was claimed by another process, or deleted, while this one
	// had it. Nothing more of it is stored from here.
	ErrTakenOver = errors.New("the room is no longer this process's")
)

// Saved is a room as it is stored.
type Saved struct {
	Code string
	Kind Kind
	// Match is the current or just finished match, or zero.
	Match table.MatchID
	Data  []byte
}

// Store keeps what must outlive the process. None of these methods waits long for a write.
type Store interface {
	// CreateRoom takes a code for a new room, or fails with ErrCodeTaken.
	CreateRoom(code string, kind Kind, data []byte) (Lease, error)
	// ClaimRoom takes a stored room, or fails with ErrNotStored.
	ClaimRoom(code string) (Saved, Lease, error)
	// InterruptedRoom returns, without claiming it, the latest Terminal room with an unfinished
	// match that no live process holds, or fails with ErrNotStored.
	InterruptedRoom() (Saved, error)
	// FreeRoom returns, without claiming it, a room that no other live process holds, or fails with ErrNotStored.
	FreeRoom(code string) (Saved, error)
	Match(table.MatchID) (table.Saved, error)
	// Standings returns some players' lines in the all-time ranking of every game, but for any who was erased.
	Standings([]player.ID) (map[player.ID]player.Standing, error)
	// Preference returns nil for a key that was never set.
	Preference(key string) ([]byte, error)
	// Full reports whether so many writes are waiting that no more may be added.
	Full() bool
}

// Lease is this process's hold on one room, through which all of the room is written. A write
// returns at once. It is stored later, once, after all the earlier ones of any room.
type Lease interface {
	table.Journal
	// Save replaces the room's data. With inMatch, the room points to its latest match.
	Save(data []byte, inMatch bool)
	SetPreference(key string, value []byte)
	// Release lets any process claim the room. So does the death of this one.
	Release()
	Delete()

	// Await returns nil once every write so far is stored. It fails with ErrWaiting when the store
	// has kept any write waiting for patience, or is failing; with ErrTakenOver; or with the cause
	// of a write that can never be stored, after which the rest of its match is not either.
	Await(patience time.Duration) error
	// Player returns who a place of the latest match turned out to be, once Await has returned nil.
	// It is player.Unranked if the store has had no need to know.
	Player(place int) player.ID
}
