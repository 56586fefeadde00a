package class_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"suavez/internal/class"
	"suavez/internal/lesson"
)

// gradebook takes a line for each lesson: its words, and then each pupil's marks, as + (found),
// - (missed) or . (still being played).
func gradebook(lines ...string) (pupils []class.Pupil, book []class.LessonResults) {
	for at, line := range lines {
		list, runs, _ := strings.Cut(line, ": ")
		results := class.LessonResults{Lesson: class.Lesson{ID: int64(at + 1)}}
		for word := range strings.FieldsSeq(list) {
			results.Lesson.Words = append(results.Lesson.Words, lesson.Word{Word: word})
		}
		pupils = nil
		for row, run := range strings.Split(runs, "|") {
			entry := class.Entry{ID: int64(row + 1)}
			for item, sign := range run {
				entry.Source = class.OwnPace
				entry.Marks = append(entry.Marks, lesson.Mark{Stage: item + 1, Item: item, Over: sign != '.', Found: sign == '+'})
			}
			pupils, results.Entries = append(pupils, class.Pupil{ID: entry.ID}), append(results.Entries, entry)
		}
		book = append(book, results)
	}
	return pupils, book
}

func missed(lines ...string) (listed []string) {
	for _, w := range class.ProgressOf(gradebook(lines...)).Missed {
		listed = append(listed, fmt.Sprintf("%s %d/%d, %d misses in %d", w.Word.Word, w.Still, w.Pupils, w.Misses, w.Lessons))
	}
	return listed
}

func TestProgressCountsWhatALessonsReportCounts(t *testing.T) {
	pupils, book := gradebook("uva pera caju: ++-|+.|", "lima: +|-|")
	book[0].Entries[0].Marks = append(book[0].Entries[0].Marks, lesson.Mark{Stage: 6, Item: 2, Over: true, Found: true, Second: true})
	p := class.ProgressOf(pupils, book)
	for at, results := range book {
		report := class.Tabulate(results.Lesson.Plan, results.Entries)
		if got := p.Lessons[at]; got.Played != report.Total.Played || got.Percent() != report.Total.Percent() {
			t.Errorf("lesson %d has %+v, and its report %+v", at, got.Score, report.Total)
		}
	}
	ana, bia, caio := p.Pupils[0], p.Pupils[1], p.Pupils[2]
	if ana.Percent() != 75 || ana.Cells[0].Percent() != 67 || !ana.Cells[0].Done || ana.Attended != 2 {
		t.Errorf("Ana, whose second round is apart: %+v", ana)
	}
	if bia.Percent() != 50 || bia.Cells[0].Done || caio.Attended != 0 || p.Score != (class.Score{Played: 6, Found: 4}) {
		t.Errorf("Bia, in mid-word: %+v; Caio, absent: %+v; all: %+v", bia, caio, p.Score)
	}
}

func TestAMissedWordIsFollowedAcrossLessonsUntilItIsLearnt(t *testing.T) {
	first := "exceção chuva sol: ---|--+|--+|-++|+++"
	for _, c := range []struct{ lessons, want []string }{
		{[]string{first}, []string{"exceção 4/5, 4 misses in 1", "chuva 3/5, 3 misses in 1"}},
		{[]string{first, "Chuva Exceção: -+|-+|-+|+-|"}, []string{"Chuva 3/5, 6 misses in 2"}},
		{[]string{first, "chuva: +||||"}, []string{"exceção 4/5, 4 misses in 1", "chuva 2/5, 3 misses in 2"}},
		{[]string{"uva: .|.|"}, nil},
	} {
		if got := missed(c.lessons...); !reflect.DeepEqual(got, c.want) {
			t.Errorf("after %q: %q, want %q", c.lessons, got, c.want)
		}
	}
}

func TestAReviewIsForcaWithTheOptionsOfTheLastOne(t *testing.T) {
	list := []lesson.Word{{Word: "rain"}}
	strict, stop := class.Lesson{Plan: lesson.Plan{MaxErrors: 3, Strict: true}}, class.Lesson{Plan: lesson.Plan{Game: "adedonha", Lang: "en", Rounds: 2}}
	if plan := class.Review("Review", list, []class.Lesson{strict, stop, {Damaged: true}}); plan.MaxErrors != 3 || !plan.Strict || plan.Game != "" {
		t.Errorf("after a Forca: %+v", plan)
	}
	if plan, err := class.Review("Review", list, []class.Lesson{stop}).Check(); err != nil || plan.Lang != "en" || plan.GameName() != "forca" {
		t.Errorf("with no Forca before it: %+v, %v", plan, err)
	}
}
