package homework

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"suavez/internal/game"
	"suavez/internal/lesson"
)

const (
	receiptMarker  = "SUAVEZ"
	receiptVersion = 1
	keySymbols     = 20
	// MaxName is the length of the longest name in a receipt, in characters.
	MaxName = 60
	// Serials is how many values Receipt.Serial may take.
	Serials  = 1 << 12
	maxMarks = 2000
	// maxErrors is above the tries of any game.
	maxErrors = 1000
)

// ErrName refuses a pupil's name.
var ErrName = game.Refuse("homework_name")

// CleanName returns a pupil's name as her receipt has it, or refuses it.
func CleanName(typed string) (string, error) {
	name := game.Printable(typed)
	if !strings.ContainsFunc(name, unicode.IsLetter) || utf8.RuneCountInString(name) > MaxName {
		return "", ErrName.With(MaxName)
	}
	return name, nil
}

// Receipt is what a pupil says that she played. Its checksum shows damage, and proves nothing:
// all that makes one is on her device.
type Receipt struct {
	Homework ID
	Name     string
	// Serial is drawn for each run, so that two Anas who play alike send different receipts.
	Serial int
	// Marks are over, and not ruled on.
	Marks []lesson.Mark
}

// Code returns the receipt as it is sent: one word of capitals and digits.
func (r Receipt) Code() string {
	var w writer
	w.WriteString(string(r.Homework))
	w.number(r.Serial)
	w.text(r.Name)
	last := beforeFirst
	for _, mark := range r.Marks {
		w.mark(mark, last)
		last = mark
	}
	return receiptMarker + string(alphabet[receiptVersion]) + w.sealed()
}

// Key names a receipt in a store.
func (r Receipt) Key() string { return digest(r.Code(), keySymbols) }

func readReceipt(r *reader) (receipt Receipt, whole bool) {
	receipt = Receipt{Homework: ID(r.symbols(idSymbols)), Serial: r.number(), Name: r.string()}
	for last := beforeFirst; !r.done() && len(receipt.Marks) < maxMarks; {
		last = r.mark(last)
		receipt.Marks = append(receipt.Marks, last)
	}
	name, err := CleanName(receipt.Name)
	receipt.Name = name
	return receipt, !r.failed && r.done() && err == nil
}

// fits reports whether a run of the plan could have left the receipt's marks.
func (r Receipt) fits(plan lesson.Plan) bool {
	plain := func(text string) bool {
		return text == game.Printable(text) && utf8.RuneCountInString(text) <= game.MaxAnswer
	}
	seen := map[[2]int]bool{}
	for _, m := range r.Marks {
		place := [2]int{m.Stage, m.Slot}
		if seen[place] || m.Stage < 1 || m.Stage > 2*plan.Stages() || m.Second != (m.Stage > plan.Stages()) || m.Slot > maxMarks ||
			m.Item >= len(plan.Words) || m.Column >= max(1, len(plan.Headings())) || m.Errors > maxErrors ||
			!plain(m.Wrong) || !plain(m.Wrote) || !plain(m.Letter) {
			return false
		}
		seen[place] = true
	}
	return len(r.Marks) > 0
}

// Score sums up the marks of one pupil.
type Score struct {
	Found int
	Of    int
	// Pending counts the answers that await the teacher's ruling.
	Pending int
}

// ScoreOf leaves out a second round, as a report's main figures do.
func ScoreOf(marks []lesson.Mark) (s Score) {
	for _, m := range marks {
		if !m.Counts() {
			continue
		}
		if s.Of++; m.Pending() {
			s.Pending++
		} else if m.Found {
			s.Found++
		}
	}
	return s
}
