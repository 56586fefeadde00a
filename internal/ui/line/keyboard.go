package line

import (
	"bytes"
	"context"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/rivo/uniseg"
	"golang.org/x/text/encoding/charmap"
)

// maxLine is far past any answer, so a longer line is still refused, and cannot fill the memory.
const maxLine = 4096

// The control keys.
const (
	ctrlC     = 0x03
	ctrlD     = 0x04
	ctrlU     = 0x15
	ctrlW     = 0x17
	backspace = 0x7f
)

// keyboard turns the input's bytes into lines. A library's line editor cannot be interrupted when
// time runs out, nor made to forget what it holds.
type keyboard struct {
	chunks <-chan []byte
	// raw is set if keys arrive as they are pressed; live, if a person presses them.
	raw, live bool

	pending []byte
	typed   string
	afterCR bool
	// spoiled is set while the rest of an abandoned line is still to come through a pipe.
	spoiled bool
	ended   bool
}

// listen starts reading. On a raw terminal Ctrl-C is a byte, and calls interrupt.
func listen(ctx context.Context, in io.Reader, raw bool, interrupt func()) *keyboard {
	chunks := make(chan []byte, 64)
	go func() {
		defer close(chunks)
		for {
			chunk := make([]byte, 512)
			n, err := in.Read(chunk)
			if raw && bytes.IndexByte(chunk[:n], ctrlC) >= 0 {
				interrupt()
				return
			}
			select {
			case chunks <- chunk[:n]:
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return &keyboard{chunks: chunks, raw: raw}
}

// feed takes what was received from chunks.
func (k *keyboard) feed(chunk []byte, open bool) {
	k.pending = append(k.pending, chunk...)
	if !open {
		k.ended = true
		if !k.raw && (k.typed != "" || len(k.pending) > 0) {
			k.pending = append(k.pending, '\n') // a file's last line may lack its end
		}
	}
}

// edit applies the pending keys, up to the end of a line.
func (k *keyboard) edit() (line string, entered bool) {
	for {
		key, ok := k.next()
		if !ok {
			return "", false
		}
		afterCR := k.afterCR
		k.afterCR = key == '\r'
		switch {
		case key == '\n' && afterCR:
		case key == '\r' || key == '\n':
			line, entered = k.typed, !k.spoiled
			if k.typed, k.spoiled = "", false; entered {
				return line, true
			}
		default:
			k.press(key)
		}
	}
}

func (k *keyboard) press(key rune) {
	switch {
	case key == backspace || key == '\b':
		k.typed = dropLast(k.typed)
	case key == ctrlU:
		k.typed = ""
	case key == ctrlW:
		k.typed = k.typed[:strings.LastIndexByte(strings.TrimRight(k.typed, " "), ' ')+1]
	case key == ctrlD && k.raw && k.typed == "":
		k.ended, k.pending = true, nil
	case len(k.typed) >= maxLine:
	case key == '\t':
		k.typed += " "
	case !unicode.IsControl(key) && !unicode.Is(unicode.Bidi_Control, key) && key != '\uFEFF':
		k.typed += string(key)
	}
}

// next takes one whole character off the pending bytes, skipping arrows and other sequences.
func (k *keyboard) next() (rune, bool) {
	for len(k.pending) > 1 && k.pending[0] == ansi.ESC && (k.pending[1] == '[' || k.pending[1] == 'O') {
		end := bytes.IndexFunc(k.pending[2:], func(r rune) bool { return r < ' ' || r > '?' })
		if end < 0 {
			return 0, false
		}
		if k.pending[2+end] >= '@' {
			end++
		}
		k.pending = k.pending[2+end:]
	}
	if len(k.pending) == 0 || !utf8.FullRune(k.pending) {
		return 0, false
	}
	key, size := utf8.DecodeRune(k.pending)
	if key == utf8.RuneError && size == 1 {
		key = charmap.Windows1252.DecodeByte(k.pending[0]) // as an old Windows program would send it
	}
	k.pending = k.pending[size:]
	return key, true
}

// discard throws away all that has been pressed.
func (k *keyboard) discard() {
	for entered := true; entered; {
		_, entered = k.edit()
	}
	k.typed = ""
}

// abandon forgets the line being typed. Through a pipe, its rest is forgotten too when it comes.
func (k *keyboard) abandon() {
	k.spoiled = k.spoiled || !k.live && k.typed != ""
	k.typed = ""
}

// dropLast removes the last character as a reader sees it, accents and all.
func dropLast(text string) string {
	last := 0
	for characters := uniseg.NewGraphemes(text); characters.Next(); {
		last, _ = characters.Positions()
	}
	return text[:last]
}
