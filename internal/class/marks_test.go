package class_test

import (
	"testing"

	"suavez/internal/class"
	"suavez/internal/game"
	"suavez/internal/game/adedonha"
	"suavez/internal/lesson"
	"suavez/internal/room"
)

// result gives Ana the first words of the list, found or not.
func (c *classroom) result(source class.Source, key string, found ...bool) class.Result {
	var marks []lesson.Mark
	for at, is := range found {
		marks = append(marks, lesson.Mark{Stage: at + 1, Item: at, Over: true, Found: is})
	}
	return class.Result{Source: source, Key: key, Marks: map[int64][]lesson.Mark{c.pupil("Ana").ID: marks}}
}

func (c *classroom) record(result class.Result) error {
	return c.RecordResult(c.code, c.lesson().ID, result)
}

func TestAPupilHasOneReceiptWhichOnlyTheTeacherReplaces(t *testing.T) {
	c := newClassroom(t, fruits)
	c.is(c.record(c.result(class.Receipt, "a", true, false, false)), nil)
	c.is(c.record(c.result(class.Receipt, "a", true, false, false)), class.ErrRecorded)
	better := c.result(class.Receipt, "b", true, true, true)
	c.is(c.record(better), class.ErrOtherReceipt)
	c.shows("Ana 1/3")
	better.Replace = true
	c.is(c.record(better), nil)
	c.shows("Ana 3/3")
}

func TestMatchesOfTheWholeClassAddUpAndGiveWayToHerOwnRun(t *testing.T) {
	c := newClassroom(t, fruits)
	c.is(c.record(c.result(class.WholeClass, "match 1", true)), nil)
	c.is(c.record(c.result(class.WholeClass, "match 2", true)), nil)
	pc := c.sit("pc1", "Ana")
	c.shows("Ana 2/2")
	pc.miss()
	c.shows("Ana 0/1")
	equal(t, must(c.Report(c.class(), c.lesson(), class.WholeClass)).Total.Found, 2)
}

func TestARulingHoldsForAllWhoWriteTheSameAndCanBeChanged(t *testing.T) {
	c := newClassroom(t, lesson.Plan{Title: "Stop", Game: adedonha.Name, Rounds: 1, Letters: "B", Columns: []string{"Animais", "Frutas", "Cores"}})
	hand := func(name, animal string) {
		pc := c.sit(name, name).start()
		pc.do(room.Moving(game.Move{Prompt: pc.match.Waits[0].Prompt, Kind: "sheet", Fields: map[string]string{"0": animal, "1": "banana", "2": "branco"}}))
	}
	hand("Ana", "bicho-de-estopa")
	hand("Bia", "blergo")
	doubts := c.class().Doubts(c.lesson(), must(c.Sheets(c.class(), c.lesson())))
	equal(t, doubts[0], class.Doubt{Key: doubts[0].Key, About: "Animais · B", Wrote: "bicho-de-estopa", Pupils: []string{"Ana"}})
	equal(t, c.report().Total.Pending, 2)

	c.is(c.Rule(c.code, c.lesson().ID, class.Rulings{doubts[0].Key: true}), nil)
	c.is(c.Rule(c.code, c.lesson().ID, class.Rulings{doubts[1].Key: false, "nobody's": true}), nil)
	hand("Caio", "Bicho-de-Estopa")
	c.shows("Ana 3/3, Bia 2/3, Caio 3/3")
	report := c.report()
	equal(t, [4]any{report.Total.Pending, report.Done, report.Words[0].Word.Word, len(c.lesson().Rulings)}, [4]any{0, 3, "Animais", 2})

	c.is(c.Rule(c.code, c.lesson().ID, class.Rulings{doubts[0].Key: false}), nil)
	c.shows("Ana 2/3, Bia 2/3, Caio 2/3")
}
