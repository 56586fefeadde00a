package words

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Limits on what a user may store, in characters.
const (
	MaxLength     = 60
	MaxHintLength = 200
)

// Reason says why a word, a name or an edit was refused.
type Reason string

// Reasons to refuse a text.
const (
	Empty       Reason = "empty"
	TooLong     Reason = "too-long"
	NoLetter    Reason = "no-letter"
	Control     Reason = "control"
	Garbled     Reason = "garbled" // holds U+FFFD: its accents were lost before it got here
	HintTooLong Reason = "hint-too-long"
)

// Reasons to refuse an edit.
const (
	NoSuchCategory Reason = "no-such-category"
	CategoryExists Reason = "category-exists"
	FixedCategory  Reason = "fixed-category" // built in: it keeps its name, and cannot be deleted
	NoSuchWord     Reason = "no-such-word"
	NotHidden      Reason = "not-hidden"
	OwnWord        Reason = "own-word"      // only a built-in word can be hidden
	BuiltInWord    Reason = "built-in-word" // keeps its spelling
	NameTaken      Reason = "name-taken"    // by another entry of the category
)

// Reasons to skip a line of a file, besides the above.
const (
	Heading    Reason = "heading"
	HiddenRow  Reason = "hidden"
	Aside      Reason = "aside"       // a value that belongs to no word
	SheetError Reason = "sheet-error" // a cell with no text to show, such as #REF!
	SecondHint Reason = "second-hint" // for a word to which the user already gave one
	NoCategory Reason = "no-category"
)

// Spoiler warns of a hint that is stored, and never shown: see Spoils.
const Spoiler Reason = "spoiler"

// Problem is a refusal. Text is what was refused, as it came: it may be unsafe to print.
type Problem struct {
	Reason Reason
	Text   string
}

func (p *Problem) Error() string { return fmt.Sprintf("words: %s: %.80q", p.Reason, p.Text) }

// Clean returns a word or a category's name as it is stored: composed, trimmed and with single
// spaces. Its error is a *Problem.
func Clean(s string) (string, error) {
	clean, reason := tidy(s)
	switch {
	case reason != "":
	case clean == "":
		reason = Empty
	case utf8.RuneCountInString(clean) > MaxLength:
		reason = TooLong
	case !strings.ContainsFunc(clean, isLetter) || Key(clean) == "": // a few letters fold to nothing
		reason = NoLetter
	default:
		return clean, nil
	}
	return "", &Problem{Reason: reason, Text: s}
}

// CleanHint is Clean for a hint, which may be empty, longer, or have no letter.
func CleanHint(s string) (string, error) {
	clean, reason := tidy(s)
	if reason == "" && utf8.RuneCountInString(clean) > MaxHintLength {
		reason = HintTooLong
	}
	if reason != "" {
		return "", &Problem{Reason: reason, Text: s}
	}
	return clean, nil
}

// isLetter leaves out º and ª, so that "1º" is a number.
func isLetter(r rune) bool {
	return unicode.IsLetter(r) && !isSeparator(r) && r != 'º' && r != 'ª'
}

func tidy(s string) (string, Reason) {
	if strings.ContainsRune(s, utf8.RuneError) {
		return "", Garbled
	}
	// Invisible marks come with text pasted from the web, and could turn a line around on screen.
	var previous rune
	s = strings.TrimSpace(strings.Map(func(r rune) rune {
		joinsEmoji := r == '\u200D' && unicode.In(previous, unicode.So, unicode.Sk, unicode.Variation_Selector)
		if r >= utf8.RuneSelf && unicode.Is(unicode.Cf, r) && !joinsEmoji {
			return -1
		}
		previous = r
		return r
	}, s))
	if strings.ContainsFunc(s, unicode.IsControl) {
		return "", Control
	}
	if strings.Contains(s, "  ") || strings.ContainsFunc(s, func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }) {
		s = strings.Join(strings.Fields(s), " ")
	}
	return norm.NFC.String(s), ""
}

// telling is how many letters a word needs for it to be no accident that another begins with it:
// casa begins casaco, but chuva begins chuvarada.
const telling = 5

// Spoils reports whether a hint gives its word away, and so is never shown: it has the word or its
// plural, or a word that begins with it, if it is a long one.
func Spoils(hint, word string) bool {
	if hint == "" {
		return false
	}
	key, parts := Key(word), strings.FieldsFunc(strings.ToLower(word), isSeparator)
	isLong := utf8.RuneCountInString(key) >= telling
	said := strings.FieldsFunc(strings.ToLower(hint), isSeparator)
	// Plurals keep their accents, since nos is not that of nó.
	if len(parts) == 1 && slices.ContainsFunc(portugueseNumbers.apply(parts[0]), func(form string) bool { return slices.Contains(said, form) }) {
		return true
	}
	for start := range said {
		run := ""
		for i, part := range said[start:] {
			run += Key(part)
			// More parts than the word has count only if they spell a long one exactly: passa tempo.
			fits := i < len(parts)
			if (run == key && (fits || isLong)) || (fits && isLong && strings.HasPrefix(run, key)) {
				return true
			}
			if !strings.HasPrefix(key, run) {
				break
			}
		}
	}
	return false
}
