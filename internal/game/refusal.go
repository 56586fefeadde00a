package game

import "fmt"

// Refusal is why something was not done. It changes nothing, and only the texts under
// "refusal." turn it into a sentence.
type Refusal struct {
	Code string `json:"code"`
	// Value is what the sentence is about: the letter, the name, the limit.
	Value string `json:"value,omitempty"`
}

// Refuse declares a refusal.
func Refuse(code string) Refusal { return Refusal{Code: code} }

// With returns the refusal about a value.
func (r Refusal) With(value any) Refusal {
	r.Value = fmt.Sprint(value)
	return r
}

func (r Refusal) Error() string { return r.Code + " " + r.Value }

// Is makes errors.Is compare codes alone.
func (r Refusal) Is(target error) bool {
	other, ok := target.(Refusal)
	return ok && other.Code == r.Code
}

// Refusals that any game may give.
var (
	ErrLate            = Refuse("late")
	ErrUnknownMove     = Refuse("unknown_move")
	ErrEmpty           = Refuse("empty")
	ErrTooLong         = Refuse("too_long")
	ErrTooFewPlayers   = Refuse("too_few_players")
	ErrTooManyPlayers  = Refuse("too_many_players")
	ErrSeconds         = Refuse("seconds")
	ErrNeedsClock      = Refuse("needs_clock")
	ErrSetting         = Refuse("setting")
	ErrForcaOnly       = Refuse("forca_only")
	ErrLevel           = Refuse("level")
	ErrUnknownCategory = Refuse("unknown_category")
	ErrEmptyCategory   = Refuse("empty_category")
)
