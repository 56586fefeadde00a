package homework_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"suavez/internal/game"
	"suavez/internal/homework"
	"suavez/internal/lesson"
)

var fruits = homework.Homework{ID: homework.IDOf("fruits"), Plan: must(lesson.Plan{
	Title: "Frutas do 3º B", MaxErrors: 6, Gentle: true,
	Words: []lesson.Word{{Word: "maçã", Hint: "é vermelha"}, {Word: "açaí"}, {Word: "banana"}, {Word: "caju"}, {Word: "fruta-do-conde"}},
}.Check())}

// played returns the receipt of a pupil who found the first so many fruits.
func played(name string, found int) homework.Receipt {
	receipt := homework.Receipt{Homework: fruits.ID, Name: name, Serial: 1000 + found}
	for at := range fruits.Plan.Words {
		mark := lesson.Mark{Stage: at + 1, Item: at, Over: true, Found: true, Errors: at % 3, Wrong: "XZ"[:at%3]}
		if at >= found {
			mark.Found, mark.Errors, mark.Wrong = false, 6, "KWYQXZ"
		}
		receipt.Marks = append(receipt.Marks, mark)
	}
	return receipt
}

var errFull = game.Refuse("class_full")

// book is a roster of up to 60 in memory.
type book struct {
	pupils []homework.Pupil
	marks  map[string][]lesson.Mark
}

func newTray(roster ...string) (homework.Tray, *book) {
	b := &book{marks: map[string][]lesson.Mark{}}
	for _, name := range roster {
		_, _ = b.Add(name)
	}
	return homework.Tray{Homework: fruits, Book: b}, b
}

func (b *book) Pupils() ([]homework.Pupil, error) { return slices.Clone(b.pupils), nil }

func (b *book) Add(name string) (int64, error) {
	if len(b.pupils) == 60 {
		return 0, errFull
	}
	b.pupils = append(b.pupils, homework.Pupil{ID: int64(len(b.pupils) + 1), Name: name})
	return int64(len(b.pupils)), nil
}

func (b *book) Record(id int64, key string, marks []lesson.Mark) error {
	pupil := &b.pupils[id-1]
	pupil.Key, b.marks[pupil.Name] = key, marks
	if marks == nil {
		delete(b.marks, pupil.Name)
	}
	return nil
}

// scores says how many fruits each pupil with a receipt found.
func (b *book) scores() map[string]int {
	scores := map[string]int{}
	for name, marks := range b.marks {
		scores[name] = homework.ScoreOf(marks).Found
	}
	return scores
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// told gives each finding as "line status".
func told(reading homework.Reading) (lines []string) {
	for _, finding := range reading.Findings {
		lines = append(lines, fmt.Sprint(finding.Line, " ", finding.Status))
	}
	return lines
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
