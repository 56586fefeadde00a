package homework

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"suavez/internal/game"
)

// Limits of one reading.
const (
	MaxChatBytes = 4 << 20
	MaxReceipts  = 5000
)

// Refusals of a chat.
var (
	ErrChatSize     = game.Refuse("homework_chat_size")
	ErrManyReceipts = game.Refuse("homework_many_receipts")
	ErrNoReceipt    = game.Refuse("homework_no_receipt")
	ErrZipped       = game.Refuse("homework_zipped")
)

const (
	// headLength is enough of a code to reach past its checksum, and so to know it by.
	headLength = len(receiptMarker) + 12
	// shortestPiece is the length from which a run of symbols with no marker is taken for a receipt
	// that lost its beginning. Bank transfers have ids of 32.
	shortestPiece = 33
	excerptBytes  = 120
)

// sighting is something in a chat that is, or once was, a receipt.
type sighting struct {
	line int
	// excerpt is what stands before it, which in a chat says who sent it and when.
	excerpt string
	// word is the first unbroken run of it, in capitals.
	word    string
	receipt Receipt
	// flaw is empty if the receipt is whole.
	flaw Status
}

// sight finds the receipts of a chat. It knows no messenger's layout: a receipt says whose it is.
func sight(chat string) ([]sighting, error) {
	switch {
	case len(chat) > MaxChatBytes:
		return nil, ErrChatSize.With(MaxChatBytes >> 20)
	case strings.HasPrefix(chat, "PK\x03\x04"):
		return nil, ErrZipped
	}
	chat = visible(chat)
	var seen []sighting
	// Up to taken, a run of symbols belongs to a code that has been read.
	line, taken := 1, 0
	for at := 0; at < len(chat) && len(seen) <= MaxReceipts; at++ {
		if chat[at] == '\n' {
			line++
		}
		if at >= taken && startsLink(chat[at:]) {
			link := reader{text: chat, at: at + len(linkMarker)}
			link.symbol()
			link.unseal()
			taken = link.at
		}
		s, end, ok := receiptAt(chat, at)
		if ok {
			taken = end
		} else if at >= taken && startsPiece(chat, at) {
			s, ok = sighting{flaw: Damaged}, true
			taken = at + len(wordAt(chat, at))
		}
		if ok {
			s.line, s.excerpt, s.word = line, excerpt(chat[:at]), strings.ToUpper(wordAt(chat, at))
			seen = append(seen, s)
		}
	}
	switch {
	case len(seen) > MaxReceipts:
		return nil, ErrManyReceipts.With(MaxReceipts)
	case len(seen) == 0:
		return nil, ErrNoReceipt
	}
	return seen, nil
}

// visible drops what a messenger puts in unseen, and ends every line alike.
func visible(chat string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\r', r == '\u2028', r == '\u2029':
			return '\n'
		case r == 0, r == utf8.RuneError, r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, strings.NewReplacer("\r\n", "\n", "\r\x00\n", "\n").Replace(chat))
}

// receiptAt reads a receipt that begins at a place, and returns where the reading stopped.
func receiptAt(chat string, at int) (s sighting, end int, ok bool) {
	if chat[at] != 'S' && chat[at] != 's' {
		return s, 0, false
	}
	r := reader{text: chat, at: at}
	for _, letter := range []byte(receiptMarker) {
		if r.letter() != letter {
			return s, 0, false
		}
	}
	version := r.symbol()
	// "Sua vez, 1º ano" spells the marker too, so only a checksum vouches for one that is broken up.
	unbroken := r.at-at == len(receiptMarker)+1 && unicode.IsDigit(rune(chat[r.at-1]))
	body := r.unseal()
	if !body.failed && version > receiptVersion {
		return sighting{flaw: Newer}, r.at, true
	}
	if receipt, whole := readReceipt(body); whole && version == receiptVersion {
		return sighting{receipt: receipt}, r.at, true
	}
	return sighting{flaw: Damaged}, r.at, unbroken
}

func wordAt(chat string, at int) string {
	end := at
	for end < len(chat) && isLetterOrDigit(chat[end]) {
		end++
	}
	return chat[at:end]
}

// startsPiece reports whether a word of its own begins here that looks like nothing but a code.
func startsPiece(chat string, at int) bool {
	if at > 0 && !strings.ContainsRune(" \t\n>\"", rune(chat[at-1])) {
		return false
	}
	word := wordAt(chat, at)
	if len(word) < shortestPiece {
		return false
	}
	upper := strings.ToUpper(word)
	return (word == upper || word == strings.ToLower(word)) &&
		strings.ContainsAny(word, alphabet[:10]) && strings.ContainsAny(upper, alphabet[16:]) && !hasMarker(upper)
}

func hasMarker(word string) bool {
	_, after, _ := strings.Cut(word, receiptMarker)
	return after != "" && unicode.IsDigit(rune(after[0]))
}

// excerpt returns the last line that has any text, or the end of it.
func excerpt(before string) string {
	near := before[max(0, len(before)-2*excerptBytes):]
	near = strings.TrimRight(near, " \t\n>*_~`")
	near = near[strings.LastIndexByte(near, '\n')+1:]
	if len(near) > excerptBytes {
		near = near[:excerptBytes] + "…"
	}
	return game.Printable(strings.ToValidUTF8(near, ""))
}
