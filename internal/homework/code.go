package homework

import (
	"crypto/sha256"
	"strings"
)

// alphabet is Crockford's base 32. No messenger gives its symbols a meaning, none depends on case,
// and it lacks the U of a receipt's marker, so one code never runs on into the next.
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

const (
	// A number is written four bits a symbol, the lowest first. The fifth bit says that more follow.
	more          = 16
	longestNumber = 15
	sumSymbols    = 7
)

// writer builds a code.
type writer struct{ strings.Builder }

func (w *writer) number(n int) {
	for ; n >= more; n /= more {
		w.WriteByte(alphabet[more+n%more])
	}
	w.WriteByte(alphabet[n])
}

// sealed returns what was written, behind its length and checksum.
func (w *writer) sealed() string {
	var head writer
	head.number(w.Len())
	return head.String() + digest(w.String(), sumSymbols) + w.String()
}

// digest returns so many symbols that stand for a text: each is the low bits of a byte of its SHA-256.
func digest(text string, symbols int) string {
	sum := sha256.Sum256([]byte(text))
	for at, value := range sum {
		sum[at] = alphabet[int(value)%len(alphabet)]
	}
	return string(sum[:symbols])
}

// reader takes symbols from a text, passing over whatever is not a letter or digit of ASCII: line
// breaks, quoting marks, formatting. Once it has failed it returns only zeros.
type reader struct {
	text   string
	at     int
	failed bool
}

// letter returns the next letter or digit in capitals, or 0 at the end.
func (r *reader) letter() byte {
	for r.at < len(r.text) {
		c := r.text[r.at]
		if r.at++; isLetterOrDigit(c) {
			if c >= 'a' {
				c -= 'a' - 'A'
			}
			return c
		}
	}
	return 0
}

func isLetterOrDigit(c byte) bool {
	return c >= '0' && c <= '9' || c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z'
}

// symbol returns the next symbol's value. Whoever copies a code by eye takes 0 for O, and 1 for I or L.
func (r *reader) symbol() int {
	if r.failed {
		return 0
	}
	value := 0
	switch letter := r.letter(); letter {
	case 'O':
	case 'I', 'L':
		value = 1
	default:
		value = strings.IndexByte(alphabet, letter)
	}
	r.failed = value < 0
	return max(value, 0)
}

func (r *reader) symbols(count int) string {
	var read []byte
	for len(read) < count && !r.failed {
		read = append(read, alphabet[r.symbol()])
	}
	return string(read)
}

func (r *reader) number() (n int) {
	for place := range longestNumber {
		value := r.symbol()
		if n += value % more << (4 * place); value < more {
			return n
		}
	}
	r.failed = true
	return 0
}

func (r *reader) done() bool { return r.failed || r.at == len(r.text) }

// unseal returns a reader of what was sealed. That has failed if anything is missing or changed.
func (r *reader) unseal() *reader {
	length, sum := r.number(), r.symbols(sumSymbols)
	body := r.symbols(length)
	return &reader{text: body, failed: r.failed || digest(body, sumSymbols) != sum}
}
