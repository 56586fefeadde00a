package lesson

import (
	"fmt"
	"strconv"
	"strings"
)

// NoItem is the Item of a mark that is about no word of the list.
const NoItem = -1

// Mark is how one word, answer or number stands for one pupil. Stage and Slot name it in her run.
type Mark struct {
	// Stage is the match, from 1. The second go at stage n is stage Plan.Stages() + n.
	Stage int `json:"stage"`
	// Slot tells apart the marks of one stage. It is 0 where there is only one.
	Slot int `json:"slot,omitempty"`
	// Item is the place of its word in the plan's list, or NoItem.
	Item int `json:"item"`
	// Over is set on all the marks of a stage at once, when it ends.
	Over   bool `json:"over,omitempty"`
	Found  bool `json:"found,omitempty"`
	Errors int  `json:"errors,omitempty"`
	// Wrong has her wrong letters in Forca, in the order that she tried them. With strict
	// spelling, they may have accents.
	Wrong string `json:"wrong,omitempty"`
	// Wrote is her answer, unless that is just the list's word.
	Wrote string `json:"wrote,omitempty"`
	// Doubtful is an answer that only the teacher can judge. Her ruling sets Ruled and Found, and leaves Doubtful.
	Doubtful bool `json:"doubtful,omitempty"`
	Ruled    bool `json:"ruled,omitempty"`
	// Second is of the second round, which is reported apart.
	Second bool `json:"second,omitempty"`
	// Extra is an answer in Categorias that the list lacks. It is shown, and is in no figure.
	Extra bool `json:"extra,omitempty"`

	// Letter and Column, a place in Plan.Headings, are Stop's. Number is Adivinhação's secret, once it is Over.
	Letter string `json:"letter,omitempty"`
	Column int    `json:"column,omitempty"`
	Number int    `json:"number,omitempty"`
}

// Counts reports whether the mark is in a lesson's main figures.
func (m Mark) Counts() bool { return m.Over && !m.Second && !m.Extra }

// Pending reports whether the mark waits for the teacher's ruling.
func (m Mark) Pending() bool { return m.Over && m.Doubtful && !m.Ruled }

// Rule returns a doubtful mark with the teacher's ruling.
func (m Mark) Rule(right bool) Mark {
	if m.Doubtful {
		m.Ruled, m.Found = true, right
	}
	return m
}

// Ruling names the doubtful answers that one ruling settles: the same text, under one letter and column.
// Accents tell them apart, since she may take one spelling and not another.
func (m Mark) Ruling() string {
	return fmt.Sprint(m.Column, "/", m.Letter, "/", strings.ToLower(m.Wrote))
}

// missed leaves out what is doubtful, so that a ruling never changes a run that is under way.
func (m Mark) missed() bool { return m.Counts() && !m.Found && !m.Doubtful }

// Label says what a mark is about: "maçã", "Animais · B" or "37". It is "?" if the mark is damaged.
func (p Plan) Label(m Mark) string {
	switch {
	case m.Letter != "":
		if headings := p.Headings(); m.Column >= 0 && m.Column < len(headings) {
			return headings[m.Column] + " · " + m.Letter
		}
	case p.has(m.Item):
		return p.Words[m.Item].Word
	case m.Wrote != "":
		return m.Wrote
	case p.High > 0 && m.Over:
		return strconv.Itoa(m.Number)
	case m.Item == NoItem && m.Over:
		return p.Title // a turn in a room that passed with no answer
	}
	return "?"
}

// Headings returns the columns of a plan of Stop: its title, if it has a list, and then its Columns.
func (p Plan) Headings() []string {
	if len(p.Words) == 0 {
		return p.Columns
	}
	return append([]string{p.Title}, p.Columns...)
}

// Answer returns what she wrote, or the list's word if she wrote just that.
func (p Plan) Answer(m Mark) string {
	if m.Wrote == "" && m.Found && p.has(m.Item) {
		return p.Words[m.Item].Word
	}
	return m.Wrote
}
