package adivinhacao

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/game"
)

// The usual span of a secret, and the limits of any other.
const (
	Lowest    = 1
	Highest   = 100
	MaxNumber = 1_000_000
	MaxTries  = 30
)

// Refusals of a span that a teacher chose, and of a guess that is not in it.
var (
	ErrSpan      = game.Refuse("span")
	ErrTries     = game.Refuse("tries")
	ErrOutOfSpan = game.Refuse("out_of_span")
)

// Span is the numbers that a secret is among. The zero one is Lowest to Highest.
type Span struct {
	Low  int `json:"low"`
	High int `json:"high"`
}

// Bounds returns its first number and its last.
func (s Span) Bounds() (low, high int) {
	if s == (Span{}) {
		return Lowest, Highest
	}
	return s.Low, s.High
}

// FairTries is half as many again as perfect play needs: ten for the usual span.
func (s Span) FairTries() int {
	low, high := s.Bounds()
	needed := bits.Len(uint(high - low + 1))
	return needed + needed/2
}

// Goal tells a player what to look for.
func (s Span) Goal() game.Text {
	low, high := s.Bounds()
	return game.Text{Key: "adivinhacao.goalIn", Blanks: game.Blanks{"low": low, "high": high}}
}

// ungrouped takes the marks out of a large number as it is written at school: 1.000, or 1 000.
func ungrouped(text string) string {
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("., ", r) })
	if len(groups) < 2 || slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 }) {
		return text
	}
	return strings.Join(groups, "")
}

func (s Span) parse(text string) (int, error) {
	low, high := s.Bounds()
	if high >= 1000 {
		text = ungrouped(text)
	}
	guess, err := strconv.Atoi(text)
	switch {
	case err == nil && guess >= low && guess <= high:
		return guess, nil
	case low != Lowest || high != Highest:
		return 0, ErrOutOfSpan.With(fmt.Sprint(low, "–", high))
	case errors.Is(err, strconv.ErrSyntax):
		return 0, ErrNotNumber
	}
	return 0, ErrOutOfRange
}
