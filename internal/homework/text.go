package homework

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A text is a symbol for each of the commonest characters, and two for the next commonest. That is
// about as short as deflate makes a list, far shorter for a name, and adds no library to the app.
const commonest = "eaosrindmutclpvgh qbfzjxkwy\""

var rarer = []rune("áàâãéêíóôõúç.,:-!?'{}[]012345678")

// The symbols past the commonest.
const (
	// capital comes before a character, anyRarer before its place in rarer, and anyOther before its code point.
	capital = len(commonest) + iota
	anyRarer
	anyOther
	endOfText
)

func (w *writer) text(text string) {
	for _, r := range text {
		if small := unicode.ToLower(r); small != r && unicode.ToUpper(small) == r {
			w.WriteByte(alphabet[capital])
			r = small
		}
		if at := strings.IndexRune(commonest, r); at >= 0 {
			w.WriteByte(alphabet[at])
		} else if at := slices.Index(rarer, r); at >= 0 {
			w.Write([]byte{alphabet[anyRarer], alphabet[at]})
		} else {
			w.WriteByte(alphabet[anyOther])
			w.number(int(r))
		}
	}
	w.WriteByte(alphabet[endOfText])
}

func (r *reader) string() string {
	var text strings.Builder
	for upper := false; !r.failed; {
		var char rune
		switch symbol := r.symbol(); symbol {
		case endOfText:
			return text.String()
		case capital:
			upper = true
			continue
		case anyRarer:
			char = rarer[r.symbol()]
		case anyOther:
			char = rune(min(r.number(), utf8.MaxRune+1))
			r.failed = r.failed || !utf8.ValidRune(char)
		default:
			char = rune(commonest[symbol])
		}
		if upper {
			char, upper = unicode.ToUpper(char), false
		}
		text.WriteRune(char)
	}
	return ""
}
