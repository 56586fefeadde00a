package words

import (
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// ear is how a language's spelling sounds. It works on what spelt returns.
type ear struct {
	// aloud gives one text for words that anybody would read alike: cela and sela.
	aloud rewrite
	// blurs then drop what speech and young writers do not keep apart: coruja and curuja.
	blurs []rewrite
	// weak says that only a word's first vowel and a final one are told apart: elephant and elifunt.
	weak bool
	// spoken are other ways in which a right spelling is said or written down: abeia for abelha.
	spoken []rewrite
	// borrowed are the same, for a name that is not spelt like the language: isqueite for skate.
	borrowed []rewrite
	// foreign changes any such name.
	foreign rewrite
	// written are other readings of what was typed: leam for leão.
	written []rewrite
	// singular and masculine undo an ending, however it was spelt.
	singular, masculine rewrite
}

func (g grammar) ear() *ear {
	if g.english {
		return &englishEar
	}
	return &brazilianEar
}

var soundedMarks = strings.NewReplacer("ç", "\x01", "ã", "\x02", "õ", "\x03")

// lowerPrintable leaves no control character, so that soundedMarks can borrow three.
func lowerPrintable(r rune) rune { return unicode.ToLower(max(r, ' ')) }

// spelt returns the words of text, folded, but for the three marks that change a sound: ç, ã and õ are C, A and O.
func spelt(text string) []string {
	plain := appendPlain(nil, soundedMarks.Replace(norm.NFC.String(strings.Map(lowerPrintable, text))))
	for i, letter := range plain {
		if letter >= 1 && letter <= 3 {
			plain[i] = "CAO"[letter-1]
		}
	}
	return strings.FieldsFunc(string(plain), isSeparator)
}

// exact is the same for two texts that are read aloud alike.
func (e *ear) exact(text string) string { return single(unspaced(e.aloud.apply(text)), "raeou") }

// rough is the same for two texts that could be one word written by ear.
func (e *ear) rough(text string) string {
	text = e.aloud.apply(text)
	for _, blur := range e.blurs {
		text = blur.apply(single(text, ""))
	}
	if e.weak {
		text = weakened(text)
	}
	return single(unspaced(text), "")
}

func (e *ear) roughDistance(a, b []string) int {
	apart := func(a, b []string) int {
		return levenshtein.ComputeDistance(e.rough(strings.Join(a, " ")), e.rough(strings.Join(b, " ")))
	}
	if len(a) == 1 && len(b) == 1 {
		return apart(a, b)
	}
	return min(apart(a, b), apart(bareParts(a), bareParts(b)))
}

func weakened(sound string) string {
	letters, seen := []byte(sound), false
	for i, letter := range letters {
		isVowel := strings.IndexByte("AIU", letter) >= 0
		if isVowel && seen && i+1 < len(letters) && letters[i+1] != ' ' {
			letters[i] = 'A'
		}
		seen = (seen || isVowel) && letter != ' '
	}
	return string(letters)
}

func unspaced(text string) string { return strings.ReplaceAll(text, " ", "") }

// single writes every doubled letter once, but for some.
func single(text, but string) string {
	for i := 1; i < len(text); i++ {
		if text[i] == text[i-1] && isLatin(text[i]) && strings.IndexByte(but, text[i]) < 0 {
			text, i = text[:i]+text[i+1:], i-1
		}
	}
	return text
}

func isLatin(b byte) bool { return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' }

// sounds returns the rough sound of every way in which a listed name may be said.
func (e *ear) sounds(name string) []string {
	parts := spelt(name)
	whole := strings.Join(parts, " ")
	ways := variants(whole, e.spoken)
	if e.foreign.apply(whole) != whole {
		ways = append(ways, variants(whole, e.borrowed)[1:]...)
	}
	if len(parts) > 1 {
		ways = append(ways, strings.Join(parts, ""), strings.Join(bareParts(parts), " "))
	}
	return e.roughAll(ways)
}

// readings returns the rough sound of every way in which an answer may be read, the plainest first.
func (e *ear) readings(parts []string) []string {
	ways := variants(strings.Join(parts, " "), e.written)
	if len(parts) > 1 {
		ways = append(ways, strings.Join(parts, ""), strings.Join(bareParts(parts), " "))
	}
	return e.roughAll(ways)
}

func (e *ear) roughAll(ways []string) []string {
	var sounds []string
	for i, way := range ways {
		// A lone letter is read by its name: the language C does not sound like K.
		if len(way) < 2 || slices.Contains(ways[:i], way) {
			continue
		}
		if sound := e.rough(way); !slices.Contains(sounds, sound) {
			sounds = append(sounds, sound)
		}
	}
	return sounds
}

// bareParts is appendBare for words, and knows the linking ones as they are said.
func bareParts(parts []string) []string {
	bare := make([]string, 0, len(parts))
	for i, part := range parts {
		spare := i == 0 && isArticle(part) || i > 0 && (isLink(part) || isSpokenLink(part))
		if !spare || i == len(parts)-1 {
			bare = append(bare, part)
		}
	}
	return bare
}

func isSpokenLink(part string) bool { return part == "di" || part == "du" }
