// Package lesson turns a teacher's list and activity into matches, and matches into marks. It is
// pure: it knows no class, screen or storage, so a server, a projector and homework play alike.
package lesson

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/game/categorias"
	"suavez/internal/game/forca"
	"suavez/internal/table"
	"suavez/internal/words"
)

// Limits of a plan.
const (
	MaxWords  = 200
	MaxTitle  = 60
	MaxRounds = 10
)

// Refusals of a plan.
var (
	ErrTitle    = game.Refuse("class_title")
	ErrListSize = game.Refuse("class_list_size")
	ErrWord     = game.Refuse("lesson_word")
	ErrTopic    = game.Refuse("lesson_topic")
	ErrRounds   = game.Refuse("lesson_rounds")
	ErrLang     = game.Refuse("lesson_lang")
)

// Word is a word of a list.
type Word struct {
	Word string `json:"word"`
	Hint string `json:"hint,omitempty"`
}

// Plan is what a teacher decides. It never changes, so all pupils play the same.
type Plan struct {
	Title string `json:"title"`
	Words []Word `json:"words"`
	// MaxErrors and Gentle are Forca's.
	MaxErrors int  `json:"maxErrors"`
	Gentle    bool `json:"gentle"`
	// Game is the name of one of table.Games. None is Forca.
	Game string `json:"game,omitempty"`
	// Lang is the language of the list: that of the voice, and of the packs that judge Stop. None is Portuguese.
	Lang string `json:"lang,omitempty"`

	// Strict asks for accents and Ç, and forgives no slip.
	Strict bool `json:"strict,omitempty"`
	// Second gives what she missed another go, once she has played the rest.
	Second bool `json:"second,omitempty"`
	// Speak and Capitals change no rule: hints are read aloud, and everything is in capital letters.
	Speak    bool `json:"speak,omitempty"`
	Capitals bool `json:"capitals,omitempty"`

	// Rounds is how many letters of Stop, or numbers of Adivinhação, each pupil plays.
	Rounds int `json:"rounds,omitempty"`
	// Columns are Stop's, besides the list's own. Letters, if any, are the only ones drawn.
	Columns []string `json:"columns,omitempty"`
	Letters string   `json:"letters,omitempty"`
	// Pool has the letters that are drawn. Check sets it, so that a run stays the same when packs change.
	Pool string `json:"pool,omitempty"`
	// Low and High bound Adivinhação's secret, and Coach reviews her guesses.
	Low   int  `json:"low,omitempty"`
	High  int  `json:"high,omitempty"`
	Tries int  `json:"tries,omitempty"`
	Coach bool `json:"coach,omitempty"`
}

// GameName returns the name of the plan's game.
func (p Plan) GameName() string { return cmp.Or(p.Game, forca.Name) }

// NeedsList reports whether the plan's game cannot be played without words.
func (p Plan) NeedsList() bool { return p.activity().needsList() }

// Check returns a plan as it is stored, or refuses it. Its words are those of a List. The other
// methods of a Plan are for one that has passed.
func (p Plan) Check() (Plan, error) {
	if _, known := activities[p.GameName()]; !known {
		return p, table.ErrUnknownGame.With(game.Printable(p.Game))
	}
	p.Title = game.Printable(p.Title)
	switch {
	case len(p.Words) == 0 && p.NeedsList() || len(p.Words) > MaxWords:
		return p, ErrListSize.With(MaxWords)
	case p.Title == "" || utf8.RuneCountInString(p.Title) > MaxTitle:
		return p, ErrTitle.With(MaxTitle)
	case p.lang() != "pt-BR" && p.lang() != "en":
		return p, ErrLang
	}
	if err := checkWords(p.Words); err != nil {
		return p, err
	}
	checked, err := p.activity().check(p)
	if err != nil {
		return p, err
	}
	return checked, nil
}

// checkWords refuses a list that ReadList would not have given, as one from a link that was tampered with.
func checkWords(list []Word) error {
	seen := map[string]bool{}
	for _, w := range list {
		word, badWord := words.Clean(w.Word)
		_, badHint := words.CleanHint(w.Hint)
		if badWord != nil || badHint != nil || word != w.Word || !forca.Playable(word) || seen[words.Key(word)] {
			return ErrWord.With(fmt.Sprintf("%.60s", game.Printable(w.Word)))
		}
		seen[words.Key(word)] = true
	}
	return nil
}

// TitleIsTopic reports whether pupils need the title to play: it is what they name, or a column that they fill.
func (p Plan) TitleIsTopic() bool {
	return len(p.Words) > 0 && (p.Game == categorias.Name || p.Game == adedonha.Name)
}

// checkTopic refuses a title that cannot name the list as a category.
func (p Plan) checkTopic() error {
	if len(p.Words) > 0 && words.Key(p.Title) == "" {
		return ErrTopic
	}
	return nil
}

func (p Plan) checkRounds() error {
	if p.Rounds < 1 || p.Rounds > MaxRounds {
		return ErrRounds.With(MaxRounds)
	}
	return nil
}

// shared returns the plan with only the options that are no one game's.
func (p Plan) shared() Plan {
	return Plan{
		Title: p.Title, Words: p.Words, Game: p.Game, Lang: p.Lang,
		Strict: p.Strict, Second: p.Second, Speak: p.Speak, Capitals: p.Capitals,
	}
}

func (p Plan) has(item int) bool { return item >= 0 && item < len(p.Words) }

// category returns some of the list's words under a name.
func category(name string, list ...Word) *words.Category {
	var entries []words.Entry
	for _, word := range list {
		entries = append(entries, words.Entry{Word: word.Word, Hint: word.Hint})
	}
	return words.NewCategory(name, entries)
}

// item returns the place in the list of a word as it is spelt there, or NoItem.
func (p Plan) item(word string) int {
	return slices.IndexFunc(p.Words, func(w Word) bool { return w.Word == word })
}
