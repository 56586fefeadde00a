package lesson

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"suavez/internal/game"
	"suavez/internal/game/adivinhacao"
	"suavez/internal/game/forca"
)

const usualRounds = 3

// ErrNumber refuses what was typed in a field that takes a whole number.
var ErrNumber = game.Refuse("lesson_number")

// Usual returns the plan of a teacher who has chosen nothing.
func Usual() Plan { return Plan{MaxErrors: forca.Defaults(false).MaxErrors, Gentle: true} }

// Form is a plan as the template part "lesson-activity" shows it.
type Form struct {
	Plan
	Games []string
	// ErrorChoices and RoundChoices are what MaxErrors and Rounds may be.
	ErrorChoices, RoundChoices []int
	ColumnsText                string
}

// Form fills in what the plan leaves open, so that she may switch to any game.
func (p Plan) Form() Form {
	if _, known := activities[p.Game]; !known {
		p.Game = forca.Name
	}
	if p.Game != forca.Name || p.MaxErrors == 0 {
		p.MaxErrors, p.Gentle = Usual().MaxErrors, Usual().Gentle
	}
	if p.Game != adivinhacao.Name {
		p.Coach = true
	}
	if p.Low == 0 && p.High == 0 {
		p.Low, p.High = adivinhacao.Lowest, adivinhacao.Highest
	}
	p.Rounds = cmp.Or(p.Rounds, usualRounds)
	return Form{p, offered, upTo(forca.MostErrors), upTo(MaxRounds), strings.Join(p.Columns, ", ")}
}

func upTo(most int) (numbers []int) {
	for n := range most {
		numbers = append(numbers, n+1)
	}
	return numbers
}

// WithForm returns the plan's title and words with the activity that the fields of "lesson-activity"
// ask for, yet to be checked. With an error, it still has all else that she chose.
func (p Plan) WithForm(values map[string][]string) (Plan, error) {
	text := func(name string) string { return game.Printable(cmp.Or(values[name]...)) }
	on := func(name string) bool { return text(name) != "" }
	p = Plan{
		Title: p.Title, Words: p.Words, Game: text("game"), Lang: text("listLang"), Gentle: text("theme") != "gallows",
		Strict: on("strict"), Second: on("second"), Speak: on("speak"), Capitals: on("capitals"), Coach: on("coach"),
		Letters: text("letters"),
	}
	for column := range strings.FieldsFuncSeq(cmp.Or(values["columns"]...), func(r rune) bool { return strings.ContainsRune(",;\t\n", r) }) {
		if column = game.Printable(column); column != "" {
			p.Columns = append(p.Columns, column)
		}
	}
	var wrong []string
	number := func(name string) int {
		n, err := strconv.Atoi(cmp.Or(text(name), "0"))
		if err != nil {
			wrong = append(wrong, text(name))
			return 0
		}
		return n
	}
	p.MaxErrors, p.Rounds = cmp.Or(number("maxErrors"), Usual().MaxErrors), number("rounds")
	p.Low, p.High, p.Tries = number("low"), number("high"), number("tries")
	if len(wrong) > 0 {
		return p, ErrNumber.With(fmt.Sprintf("%.20s", wrong[0]))
	}
	return p, nil
}
