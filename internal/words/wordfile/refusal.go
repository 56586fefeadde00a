package wordfile

import (
	"fmt"

	"suavez/internal/words"
)

// Cause is why a whole file was refused.
type Cause string

// The causes, and the fields of a Refusal that each one fills.
const (
	TooBig            Cause = "too-big"
	TooManyWords      Cause = "too-many-words"
	TooManyCells      Cause = "too-many-cells"
	TooManyNames      Cause = "too-many-names"      // Number, and Text: the word
	TooManyCategories Cause = "too-many-categories" // Number
	NoWords           Cause = "no-words"
	NotText           Cause = "not-text"
	OtherFormat       Cause = "other-format" // Text
	BadWorkbook       Cause = "bad-workbook"
	NoHelper          Cause = "no-helper"
	NoWorkbooks       Cause = "no-workbooks"
	BadJSON           Cause = "bad-json"         // Number: the line
	UnknownEncoding   Cause = "unknown-encoding" // Text
	NoSuchColumn      Cause = "no-such-column"   // Number
	NeedsCategory     Cause = "needs-category"   // Notes
)

// Refusal is a file that cannot be imported as it is.
type Refusal struct {
	Cause  Cause
	Text   string
	Number int
	Notes  []Note // what had been guessed by then
}

func (r *Refusal) Error() string { return fmt.Sprintf("wordfile: %s %q %d", r.Cause, r.Text, r.Number) }

// Guess is something that the file did not say outright.
type Guess string

// The guesses. Text is an example from the file, unless it says otherwise here.
const (
	TookEncoding       Guess = "encoding" // Text: its name
	RepairedAccents    Guess = "repaired"
	TookHeader         Guess = "header"
	TookLoneHeader     Guess = "lone-header" // of one column, so it may have been a word
	TookHeading        Guess = "heading"
	TookWordColumn     Guess = "word-column" // Column, and Other, which might have been it
	TookCategoryColumn Guess = "category-column"
	LeftColumn         Guess = "left-column" // Count of its cells, from Line on
	TookEveryCell      Guess = "every-cell"
	TookColumns        Guess = "by-column"
	TookName           Guess = "name" // of the file or sheet, for the category
	FilledDown         Guess = "filled-down"
	SplitLastPair      Guess = "last-pair"
	LeftMarks          Guess = "left-marks"
	JoinedCategory     Guess = "joined" // As
	LeftName           Guess = "left-name"
	LeftSheet          Guess = "left-sheet"
	HiddenSheet        Guess = "hidden-sheet"
)

// Note is a guess that the user should see, so that she can correct it.
type Note struct {
	Guess Guess
	words.Origin
	Text, As     string
	Other, Count int
}
