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
	Type     string          `json:"type"`
	Name     string          `json:"name,omitempty"`
	Member   int             `json:"member,omitempty"`
	Level    game.Level      `json:"level,omitempty"`
	Locked   bool            `json:"locked,omitempty"`
	Game     string          `json:"game,omitempty"`
	Options  json.RawMessage `json:"options,omitempty"`
	Move     *game.Move      `json:"move,omitempty"`
	Count    int             `json:"count,omitempty"`
	Team     int             `json:"team,omitempty"`
	Avatar   int             `json:"avatar,omitempty"`
	Reaction string          `json:"reaction,omitempty"`
	Seat     game.Seat       `json:"seat,omitempty"`
	Games    []string        `json:"games,omitempty"`
	Off      bool            `json:"off,omitempty"`
	// Category is for Keep, and Word for Keep and Hide.
	Category string `json:"category,omitempty"`
	Word     string `json:"word,omitempty"`
}

// The types of command that anyone may send.
const (
	Join      = "join"       // Name
	Leave     = "leave"      // gives up this device's seats
	Move      = "move"       // Move
	AddPlayer = "add_player" // Name: one more person on this device
	Avatar    = "avatar"     // Member, Avatar
	React     = "react"      // Reaction
	Pick      = "pick"       // Member, and the Seat that she thinks will win
	Ping      = "ping"       // answered by Pong, after all that earlier commands caused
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

	Teams        = "teams"        // Count, or zero for only when there must be
	Shuffle      = "shuffle"      // deals the teams at random
	SitOut       = "sit_out"      // Member, and Off to take her back
	MoveToTeam   = "team"         // Member, Team
	HandOver     = "hand_over"    // Member
	Championship = "championship" // Games, or none for the run that is offered
	Safe         = "safe"         // Off
	Hide         = "hide"         // Word
)

// Keep adds an unknown Word to its Category for good. It is for the owner.
const Keep = "keep"

// Message is what a screen receives. Its Type names the field that is set.
type Message struct {
	Type  string        `json:"type"`
	Room  *Lobby        `json:"room,omitempty"`
	Match *table.Update `json:"match,omitempty"`
	// Patch comes in place of Room or Match, in a crowd, to a screen that asked for that.
	Patch   map[string]any `json:"patch,omitempty"`
	Refusal *game.Refusal  `json:"refusal,omitempty"`
	// Kept is the word that a Keep command stored.
	Kept      string     `json:"kept,omitempty"`
	Reactions []Reaction `json:"reactions,omitempty"`
}

// Reaction is one of Reactions, and who sent it. A watcher is no Member.
type Reaction struct {
	Member   int    `json:"member,omitempty"`
	Reaction string `json:"reaction"`
}

// The types of message.
const (
	RoomMessage      = "room"
	MatchMessage     = "match"
	Refused          = "refused" // Refusal says why a command did nothing
	Closed           = "closed"  // Refusal says why; nothing follows, and reconnecting will not help
	Kept             = "kept"
	Pong             = "pong"
	ReactionsMessage = "reactions"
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
	// Programme is set in an organised room. Its stage counts the matches begun, and may pass the last.
	Programme *Progress `json:"programme,omitempty"`
	// Unsafe is set if the host lets rude names and answers show.
	Unsafe bool `json:"unsafe,omitempty"`
	// Hidden counts the answers that the host has hidden in this match. News told before may quote one.
	Hidden       int  `json:"hidden,omitempty"`
	Championship *Cup `json:"championship,omitempty"`

	// The rest is of the next match, and absent while one is played. Teams is how many it would
	// have, and TeamsAsked how many the host asked for.
	Teams      int      `json:"teams,omitempty"`
	TeamsAsked int      `json:"teamsAsked,omitempty"`
	TeamNames  []string `json:"teamNames,omitempty"`
	// Obstacle is why it could not start now.
	Obstacle *game.Refusal `json:"obstacle,omitempty"`
	// OfferedRun has the games of a championship, unless the host picks others.
	OfferedRun []string `json:"offeredRun,omitempty"`
}

// Cup is how a championship stands.
type Cup struct {
	// Games gains one while the lead is shared after the last. Stage counts those begun.
	Games []string `json:"games"`
	Stage int      `json:"stage"`
	// TieBreak is set if the next game is such a one.
	TieBreak bool `json:"tieBreak,omitempty"`
	// NextInMs is set while the next game is about to begin by itself.
	NextInMs int64 `json:"nextInMs,omitempty"`
	Over     bool  `json:"over,omitempty"`
	// Champions are members.
	Champions []int `json:"champions,omitempty"`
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
	// RunScore and RunPlace are in the championship.
	RunScore int `json:"runScore,omitempty"`
	RunPlace int `json:"runPlace,omitempty"`
	// Team is hers in the next match, from 1.
	Team   int `json:"team,omitempty"`
	Avatar int `json:"avatar"`
	// Pick is the seat that she thinks will win.
	Pick *game.Seat `json:"pick,omitempty"`
	// Out is set while the host leaves her out of new matches.
	Out bool `json:"out,omitempty"`
	// Masked is set if her name is rude, and another is shown.
	Masked bool `json:"masked,omitempty"`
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
	ErrTeams        = game.Refuse("teams")
	ErrNoTeam       = game.Refuse("no_team")
	ErrRun          = game.Refuse("run")
	ErrStillIn      = game.Refuse("still_in")
	ErrAway         = game.Refuse("away")
	ErrDeviceFull   = game.Refuse("device_full")
	ErrOrganised    = game.Refuse("organised")
	ErrResultWaits  = game.Refuse("result_waits")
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
