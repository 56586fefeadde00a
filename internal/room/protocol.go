package room

import (
	"encoding/json"

	"suavez/internal/game"
	"suavez/internal/table"
)

// ProtocolVersion is the version of the messages in this file. docs/protocol.md describes them.
const ProtocolVersion = 1

// Command is what a screen sends. Its Type says which fields count.
type Command struct {
	Type    string          `json:"type"`
	Name    string          `json:"name,omitempty"`
	Member  int             `json:"member,omitempty"`
	Level   game.Level      `json:"level,omitempty"`
	Locked  bool            `json:"locked,omitempty"`
	Game    string          `json:"game,omitempty"`
	Options json.RawMessage `json:"options,omitempty"`
	Move    *game.Move      `json:"move,omitempty"`
	// Category and Word are for Keep.
	Category string `json:"category,omitempty"`
	Word     string `json:"word,omitempty"`
}

// The types of command that anyone may send.
const (
	Join  = "join"  // Name
	Leave = "leave" // gives up this device's seats
	Move  = "move"  // Move
	Ping  = "ping"  // answered by Pong, after all that earlier commands caused
)

// The types of command for the host. Anyone may Rename or Remove a player on her own device.
const (
	Configure = "configure" // Game, and the Options to change
	AddBot    = "add_bot"   // Level
	Rename    = "rename"    // Member, Name
	Remove    = "remove"    // Member
	Lock      = "lock"      // Locked
	Start     = "start"     // also the rematch
	Stop      = "stop"      // back to the lobby, giving up any match
	Pause     = "pause"
	Resume    = "resume"
	Skip      = "skip"
)

// Keep adds an unknown Word to its Category for good. It is for the owner.
const Keep = "keep"

// Message is what a screen receives. Its Type names the field that is set.
type Message struct {
	Type    string        `json:"type"`
	Room    *Lobby        `json:"room,omitempty"`
	Match   *table.Update `json:"match,omitempty"`
	Refusal *game.Refusal `json:"refusal,omitempty"`
	// Kept is the word that a Keep command stored.
	Kept string `json:"kept,omitempty"`
}

// The types of message.
const (
	RoomMessage  = "room"
	MatchMessage = "match"
	Refused      = "refused" // Refusal says why a command did nothing
	Closed       = "closed"  // Refusal says why; nothing follows, and reconnecting will not help
	Kept         = "kept"
	Pong         = "pong"
)

// Phase is what a room is doing.
type Phase string

// The phases.
const (
	Gathering Phase = "lobby"
	Playing   Phase = "playing"
	Finished  Phase = "finished"
)

// Lobby is a room as one device sees it.
type Lobby struct {
	Code   string `json:"code"`
	Public bool   `json:"public"`
	Phase  Phase  `json:"phase"`
	Locked bool   `json:"locked"`
	// Game and Options are those of the next match.
	Game       string          `json:"game"`
	Options    json.RawMessage `json:"options"`
	Members    []Member        `json:"members"`
	Categories []Category      `json:"categories"`
	// Lists names the categories that were brought for this room.
	Lists []string `json:"lists,omitempty"`
	You   You      `json:"you"`
	// Unsaved is set while some of what has been shown is not stored.
	Unsaved bool `json:"unsaved,omitempty"`
	// Course is set in a room that plays a fixed run of matches. Before the first, its stage is 0.
	Course *Progress `json:"course,omitempty"`
}

// Member is a player in a room, seated or waiting for a seat.
type Member struct {
	ID   int        `json:"id"`
	Name string     `json:"name"`
	Bot  game.Level `json:"bot,omitempty"`
	Host bool       `json:"host,omitempty"`
	Away bool       `json:"away,omitempty"`
	// Seat is in the current or just finished match. It is Nobody for one who watches.
	Seat game.Seat `json:"seat"`
	// Score and Place are of this sitting, as of the latest match to end.
	Score int `json:"score"`
	Place int `json:"place"`
	// AllTime is told after a match of some games.
	AllTime *AllTime `json:"allTime,omitempty"`
}

// AllTime is a player's line in the all-time ranking.
type AllTime struct {
	Place  int `json:"place"`
	Points int `json:"points"`
}

// Category is one that the host may pick.
type Category struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Default   bool   `json:"default,omitempty"`
	Kids      bool   `json:"kids,omitempty"`
	ForcaOnly bool   `json:"forcaOnly,omitempty"`
}

// You is what the receiving device is in the room.
type You struct {
	Members []int       `json:"members"`
	Seats   []game.Seat `json:"seats"`
	Host    bool        `json:"host"`
	Owner   bool        `json:"owner"`
}

// Seat is all that a front end holds. It cannot tell whether the room is in this process.
type Seat interface {
	Send(Command)
	// Messages is closed when the seat is.
	Messages() <-chan Message
	Close()
}

// Refusals of a room.
var (
	ErrBadCommand   = game.Refuse("bad_command")
	ErrNotFound     = game.Refuse("room_not_found")
	ErrTooManyRooms = game.Refuse("too_many_rooms")
	ErrFull         = game.Refuse("room_full")
	ErrLocked       = game.Refuse("room_locked")
	ErrRemoved      = game.Refuse("removed")
	ErrExpired      = game.Refuse("room_expired")
	ErrBroken       = game.Refuse("room_broken")
	ErrHostOnly     = game.Refuse("host_only")
	ErrOwnerOnly    = game.Refuse("owner_only")
	ErrNotYourSeat  = game.Refuse("not_your_seat")
	ErrNoMember     = game.Refuse("no_member")
	ErrPlaying      = game.Refuse("playing")
	ErrNoPause      = game.Refuse("no_pause")
	ErrNotKept      = game.Refuse("not_kept")
	ErrTooManyLists = game.Refuse("too_many_lists")
	ErrStoreFull    = game.Refuse("store_full")
	ErrTooManyTabs  = game.Refuse("too_many_tabs")
)

// DecodeCommand reads a command from the wire.
func DecodeCommand(data []byte) (Command, error) {
	var command Command
	if json.Unmarshal(data, &command) != nil || command.Type == "" {
		return Command{}, ErrBadCommand
	}
	return command, nil
}

// Configuring returns the command that picks a game and sets its options.
func Configuring(name string, options game.Options) Command {
	return Command{Type: Configure, Game: name, Options: encode(options)}
}

// Moving returns the command that plays a move.
func Moving(move game.Move) Command { return Command{Type: Move, Move: &move} }

// Encode returns the message as it goes on the wire.
func (m Message) Encode() []byte { return encode(m) }

func encode(value any) []byte {
	data, _ := json.Marshal(value) // plain structs cannot fail
	return data
}
