package forca

import (
	"strings"

	"suavez/internal/game"
	"suavez/internal/words"
)

// The character's moods, each with its phrase. He has none before the first guess.
const (
	MoodRight  = "right"
	MoodWrong  = "wrong"
	MoodSaved  = "saved"
	MoodHanged = "hanged"
)

// View is what everyone sees.
type View struct {
	// Category is empty for a word that a player set.
	Category string `json:"category"`
	Hint     string `json:"hint,omitempty"`
	// Accents has the letters that may be tried besides A to Z, with strict spelling.
	Accents string `json:"accents,omitempty"`
	// HintOffered is set while there is a hint to ask for.
	HintOffered bool `json:"hintOffered,omitempty"`
	// Pattern has each character in upper case, or "" where it is hidden. It is empty while
	// the setter thinks.
	Pattern    []string  `json:"pattern"`
	Right      []string  `json:"right"`
	Wrong      []string  `json:"wrong"`
	WrongWords []string  `json:"wrongWords"`
	Errors     int       `json:"errors"`
	MaxErrors  int       `json:"maxErrors"`
	Turn       game.Seat `json:"turn"`
	Setter     game.Seat `json:"setter"`
	Mood       string    `json:"mood,omitempty"`
	// Outcome is Saved, Hanged or Abandoned once the match is over; then Word is set.
	Outcome string `json:"outcome,omitempty"`
	Word    string `json:"word,omitempty"`
}

// Fold returns a text in upper case, with only the accents that have keys of their own.
func (v View) Fold(typed string) string {
	if v.Accents == "" {
		return strings.ToUpper(words.Fold(typed))
	}
	return strings.Map(func(r rune) rune {
		for _, key := range strictKeyOf(r) {
			return key
		}
		return r
	}, game.Printable(typed))
}

// SetterView is what only the player who set the word sees.
type SetterView struct {
	Word string `json:"word"`
}

// Shared implements game.State.
func (s State) Shared() any { return s.view() }

func (s State) view() View {
	view := View{
		Category: s.drawn.Category, Hint: s.drawn.Hint, Pattern: s.options.keyboard().pattern(s.drawn.Secret, s.right, s.over()),
		Right: append([]string{}, s.right...), Wrong: append([]string{}, s.wrong...),
		WrongWords: append([]string{}, s.wrongWords...), Errors: s.errors(), MaxErrors: s.options.MaxErrors,
		Turn: s.turn, Setter: s.setter, Mood: s.mood, Outcome: s.ending.Kind, Word: s.ending.Word,
	}
	if s.options.Strict {
		view.Accents = Accents
	}
	view.HintOffered = s.drawn.HiddenHint != "" && !s.over()
	if s.over() {
		view.Turn = game.Nobody
	}
	return view
}

// Private implements game.State.
func (s State) Private(seat game.Seat) any {
	if seat == game.Nobody || seat != s.setter || s.setting() {
		return nil
	}
	return SetterView{s.drawn.Secret}
}
