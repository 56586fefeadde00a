package room

import (
	"encoding/json"
	"errors"

	"suavez/internal/patch"
)

// Reader decodes the messages of one connection, in order, and gives each as a whole state.
type Reader struct {
	room, match base
}

// base is the latest message of a type: as it came, until a patch needs it decoded.
type base struct {
	whole []byte
	state map[string]any
}

// Read returns the next message. It keeps data, which must not be changed.
func (r *Reader) Read(data []byte) (message Message, err error) {
	if err := json.Unmarshal(data, &message); err != nil {
		return message, err
	}
	last := &r.room
	if message.Type == MatchMessage {
		last = &r.match
	} else if message.Type != RoomMessage {
		return message, nil
	}
	if message.Patch == nil {
		*last = base{whole: data}
		return message, nil
	}
	if last.state == nil {
		var fields map[string]any
		_ = json.Unmarshal(last.whole, &fields) // it has been decoded before, if there is one
		if last.state, _ = fields[message.Type].(map[string]any); last.state == nil {
			return message, errors.New("a patch came before any whole message")
		}
	}
	delete(last.state, "news")
	delete(last.state, "lines")
	patch.Apply(last.state, message.Patch)
	message.Patch = nil
	err = json.Unmarshal(encode(map[string]any{message.Type: last.state}), &message)
	return message, err
}
