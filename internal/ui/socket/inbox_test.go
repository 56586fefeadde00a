package socket

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/gobwas/ws"
)

const testLimit = 1000

// frame is as a client sends it.
func frame(kind ws.OpCode, last bool, payload string) []byte {
	return ws.MustCompileFrame(ws.MaskFrameWith(ws.NewFrame(kind, last, []byte(payload)), [4]byte{1, 2, 3, 4}))
}

func text(payload string) []byte { return frame(ws.OpText, true, payload) }

// readAll keeps every payload to the end, as a handler may.
func readAll(from io.Reader) (told []string, err error) {
	in := inbox{limit: testLimit}
	var kinds []ws.OpCode
	var payloads [][]byte
	for err == nil {
		kind, payload, failure := in.next()
		if err = failure; err == nil {
			kinds, payloads = append(kinds, kind), append(payloads, payload)
		} else if errors.Is(err, errShort) {
			err = in.fill(from)
		}
	}
	for i, payload := range payloads {
		told = append(told, fmt.Sprintf("%d:%s", kinds[i], payload))
	}
	return told, err
}

var longest = strings.Repeat("a", testLimit)

var streams = map[string]struct {
	frames [][]byte
	want   []string
	end    error
}{
	"whole messages": {[][]byte{text("maçã"), text(""), frame(ws.OpBinary, true, "b"), text(longest)},
		[]string{"1:maçã", "1:", "1:b", "1:" + longest}, io.EOF},
	"fragments around a ping": {[][]byte{frame(ws.OpText, false, ""), frame(ws.OpContinuation, false, "Su"), frame(ws.OpPing, true, "p"),
		frame(ws.OpContinuation, true, "a"), text("Vez")}, []string{"9:p", "1:Sua", "1:Vez"}, io.EOF},
	"cut short":                {[][]byte{text("a"), text("bc")[:7]}, []string{"1:a"}, io.EOF},
	"too big, by its header":   {[][]byte{text(longest + "a")[:8]}, nil, ErrTooBig},
	"too big, in fragments":    {[][]byte{frame(ws.OpText, false, longest), frame(ws.OpContinuation, true, "a")}, nil, ErrTooBig},
	"unmasked":                 {[][]byte{ws.MustCompileFrame(ws.NewTextFrame(nil))}, nil, ws.ErrProtocolMaskRequired},
	"a fragment of nothing":    {[][]byte{frame(ws.OpContinuation, true, "a")}, nil, ws.ErrProtocolContinuationUnexpected},
	"a message inside another": {[][]byte{frame(ws.OpText, false, "a"), text("b")}, nil, ws.ErrProtocolContinuationExpected},
	"a long ping":              {[][]byte{frame(ws.OpPing, true, longest)}, nil, ws.ErrProtocolControlPayloadOverflow},
}

func TestFramesAreReadAlikeHoweverTheyAreCut(t *testing.T) {
	for name, c := range streams {
		data := slices.Concat(c.frames...)
		for _, from := range []io.Reader{bytes.NewReader(data), iotest.OneByteReader(bytes.NewReader(data))} {
			if got, err := readAll(from); !slices.Equal(got, c.want) || !errors.Is(err, c.end) {
				t.Errorf("%s: got %q, %v; want %q, %v", name, got, err, c.want, c.end)
			}
		}
	}
}

func FuzzFrames(f *testing.F) {
	for _, c := range streams {
		f.Add(slices.Concat(c.frames...))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		whole, end := readAll(bytes.NewReader(data))
		cut, cutEnd := readAll(iotest.OneByteReader(bytes.NewReader(data)))
		if !slices.Equal(whole, cut) || !errors.Is(cutEnd, end) {
			t.Errorf("whole: %q, %v; a byte at a time: %q, %v", whole, end, cut, cutEnd)
		}
		if slices.ContainsFunc(whole, func(told string) bool { return len(told) > len("1:")+testLimit }) {
			t.Error("a message passed the limit")
		}
	})
}
