// Package wire holds what a server and its clients say to each other besides a room's own
// commands and messages: the greeting, the HTTP bodies and the limits. It does no I/O.
// docs/protocol.md describes it all.
package wire

import (
	"crypto/rand"

	"suavez/internal/game"
	"suavez/internal/room"
)

// Limits on what a client sends over its socket.
const (
	MaxMessageBytes   = 4 << 10
	MessagesPerSecond = 20
)

// DeviceHeader carries the device's secret in an HTTP request that has no cookie.
const DeviceHeader = "Suavez-Device"

// The bounds of a device's secret, in bytes.
const (
	MinSecret = 22
	MaxSecret = 128
)

// NewSecret returns a secret that nobody can guess.
func NewSecret() string { return rand.Text() }

// The types of the first message in each direction.
const (
	HelloType   = "hello"
	WelcomeType = "welcome"
)

// Hello is the first message of a client.
type Hello struct {
	Type    string `json:"type"`
	Version int    `json:"version"`
	// Secret holds the device's seats. A browser's is in a cookie instead.
	Secret string `json:"secret,omitempty"`
	// Screen is set by a TV, which only watches.
	Screen bool `json:"screen,omitempty"`
	// Patches is set by a client that can be sent only what has changed.
	Patches bool `json:"patches,omitempty"`
}

// Welcome answers a Hello.
type Welcome struct {
	Type    string `json:"type"`
	Version int    `json:"version"`
	// Secret is set if the client came with none. It must send this one from now on.
	Secret string `json:"secret,omitempty"`
}

// NewRoom asks for a room.
type NewRoom struct {
	Public bool   `json:"public,omitempty"`
	Game   string `json:"game,omitempty"`
}

// RoomAddress tells where a room is.
type RoomAddress struct {
	Code string `json:"code"`
	// Link is what other devices open.
	Link string `json:"link"`
}

// Lists tells what a room took from an upload.
type Lists struct {
	Lists []ListSummary `json:"lists"`
	// Notes are sentences on what was guessed or left out.
	Notes []string `json:"notes"`
}

// ListSummary is a list that a room now has. Its ID is that of a category.
type ListSummary struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Words int    `json:"words"`
}

// Mine is the owner's list of words for Forca.
type Mine struct {
	Words []string `json:"words"`
	// Had is the word that was there already, if adding one changed nothing.
	Had string `json:"had,omitempty"`
}

// Failure is the body of every refused API request.
type Failure struct {
	Refusal game.Refusal `json:"refusal"`
	// Message is the refusal as a sentence, in the language of the request.
	Message string `json:"message"`
}

// Refusals of a server.
var (
	ErrVersion         = game.Refuse("version").With(room.ProtocolVersion)
	ErrSecret          = game.Refuse("bad_secret").With(MinSecret)
	ErrTooBig          = game.Refuse("message_too_big").With(MaxMessageBytes >> 10)
	ErrTooFast         = game.Refuse("too_fast").With(MessagesPerSecond)
	ErrGuessing        = game.Refuse("too_many_guesses")
	ErrCreating        = game.Refuse("too_many_new_rooms")
	ErrCreatingClasses = game.Refuse("too_many_new_classes")
	ErrUploading       = game.Refuse("too_many_uploads")
	ErrListTooLong     = game.Refuse("list_too_long")
	ErrBadList         = game.Refuse("bad_list")
	ErrNoPage          = game.Refuse("no_page")
	ErrOwnerLink       = game.Refuse("bad_owner_link")
	ErrOtherOrigin     = game.Refuse("other_origin")
	ErrUnknownHost     = game.Refuse("unknown_host")
	ErrServerFailed    = game.Refuse("server_failed")
	// ErrUnreachable is never sent: a client gives it when no server answers.
	ErrUnreachable = game.Refuse("unreachable")
)
