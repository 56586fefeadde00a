// Package words knows what counts as the same word, holds the built-in packs, judges answers
// and lays a user's edits over the packs. It knows nothing of games, screens or databases.
package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold returns s in lower case, without accents, trimmed, and with single spaces.
func Fold(s string) string {
	return strings.Join(strings.Fields(string(appendPlain(nil, s))), " ")
}

// Key returns what two spellings of one word share: Fold without spaces or punctuation.
// It keeps + and #, so that C, C++ and C# differ.
func Key(s string) string {
	var buffer [keyBuffer]byte
	return string(squeeze(appendPlain(buffer[:0], s)))
}

// Slug returns the ID of the category called s. A name and its slug have the same Key.
func Slug(s string) string {
	return strings.Join(strings.FieldsFunc(Fold(s), isSeparator), "-")
}

const lastAccent = 0x36F

// keyBuffer holds any valid Latin word, so that a verdict allocates nothing.
const keyBuffer = 2 * MaxLength

func isSeparator(r rune) bool {
	if r < utf8.RuneSelf {
		return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '+' && r != '#'
	}
	// Modifier letters include the apostrophes that some keyboards send (ʼ, ʻ).
	isApostrophe := r >= 'ʹ' && r <= 'ˈ'
	return isApostrophe || !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mc, unicode.Mn) ||
		unicode.Is(unicode.Variation_Selector, r)
}

// squeeze drops the separators of text, in place.
func squeeze(text []byte) []byte {
	kept := text[:0]
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if !isSeparator(r) {
			kept = utf8.AppendRune(kept, r)
		}
		i += size
	}
	return kept
}

// appendPlain appends s in lower case and without accents.
func appendPlain(plain []byte, s string) []byte {
	start, latin := len(plain), true
	for i, r := range s {
		switch {
		case r >= 'A' && r <= 'Z':
			plain = append(plain, byte(r)+'a'-'A')
		case r < utf8.RuneSelf:
			plain = append(plain, byte(r))
		default:
			latin = latin && r <= lastAccent
			parts := norm.NFKD.PropertiesString(s[i:]).Decomposition()
			if parts == nil {
				plain = appendLetter(plain, r)
			}
			for len(parts) > 0 {
				part, size := utf8.DecodeRune(parts)
				plain, parts = appendLetter(plain, part), parts[size:]
			}
		}
	}
	// Marks that stay, as in Hebrew or Hindi, may be typed in any order, and letters in parts.
	// This comes last, as what was dropped may have stood between them.
	if !latin {
		plain = append(plain[:start], norm.NFC.String(string(plain[start:]))...)
	}
	return plain
}

func appendLetter(plain []byte, r rune) []byte {
	isAccent := r >= 0x300 && r <= lastAccent
	if isAccent || (r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r)) {
		return plain
	}
	// Unicode does not decompose these, and a Brazilian keyboard does not have them.
	switch r = unicode.ToLower(r); r {
	case 'ß':
		return append(plain, "ss"...)
	case 'æ':
		return append(plain, "ae"...)
	case 'œ':
		return append(plain, "oe"...)
	case 'ø':
		r = 'o'
	case 'đ', 'ð':
		r = 'd'
	case 'ł':
		r = 'l'
	case 'ı':
		r = 'i'
	case 'ς':
		r = 'σ'
	case '♯':
		r = '#'
	}
	return utf8.AppendRune(plain, r)
}
