package socket

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/gobwas/ws"
)

// readSize holds a few moves. It is what an idle connection keeps, and as much as a
// flooding one is read before the others have their turn.
const readSize = 512

var (
	// ErrTooBig ends a connection that sends more than Config.MaxMessage.
	ErrTooBig = errors.New("the message is too big")
	// errShort means that more must be read.
	errShort = errors.New("the frame is not whole yet")
)

// inbox turns bytes, however they were cut, into messages and control frames.
type inbox struct {
	limit int
	// unread is only ever appended to, so a payload that was cut from it stays good.
	unread []byte
	header bytes.Reader
	// begun has the fragments of an unfinished message, and is nil if there is none.
	begun []byte
}

func (in *inbox) fill(from io.Reader) error {
	if cap(in.unread)-len(in.unread) < readSize/4 {
		in.unread = slices.Grow(in.unread, readSize)
	}
	n, err := from.Read(in.unread[len(in.unread):min(cap(in.unread), len(in.unread)+readSize)])
	if in.unread = in.unread[:len(in.unread)+n]; n > 0 {
		return nil
	}
	return err
}

// next returns a control frame, or a whole message as ws.OpText.
func (in *inbox) next() (ws.OpCode, []byte, error) {
	for {
		header, payload, err := in.frame()
		if err != nil || header.OpCode.IsControl() {
			return header.OpCode, payload, err
		}
		if in.begun != nil {
			payload = append(in.begun, payload...)
		}
		if header.Fin {
			in.begun = nil
			return ws.OpText, payload, nil
		}
		in.begun = payload
	}
}

func (in *inbox) frame() (ws.Header, []byte, error) {
	in.header.Reset(in.unread)
	header, err := ws.ReadHeader(&in.header)
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return header, nil, errShort
	}
	state := ws.StateServerSide
	if in.begun != nil {
		state |= ws.StateFragmented
	}
	if err == nil {
		err = ws.CheckHeader(header, state)
	}
	rest := in.unread[len(in.unread)-in.header.Len():]
	switch {
	case err != nil:
		return header, nil, err
	case header.OpCode.IsData() && header.Length > int64(in.limit-len(in.begun)):
		return header, nil, ErrTooBig
	case header.Length > int64(len(rest)):
		return header, nil, errShort
	}
	payload := slices.Clip(rest[:header.Length])
	in.unread = rest[header.Length:]
	ws.Cipher(payload, header.Mask, 0)
	return header, payload, nil
}
