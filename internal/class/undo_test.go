package class_test

import (
	"testing"

	"suavez/internal/class"
)

func (c *classroom) undo(name string, turn int, to string) error {
	return c.Undo(c.hub, c.code, c.lesson().ID, c.pupil(name).ID, c.turns(name)[turn].Picked, c.pupil(to).ID)
}

func TestUndoingAWrongPickErasesOnlyThatTurnAndFreesTheComputer(t *testing.T) {
	c := newClassroom(t, fruits)
	c.sit("pc1", "Ana").find()
	wrong := c.sit("pc2", "Ana").miss().start().try("z")
	picked := c.turns("Ana")[1].Picked
	for range 2 { // a double tap
		c.is(c.Undo(c.hub, c.code, c.lesson().ID, c.pupil("Ana").ID, picked, 0), nil)
	}
	equal(t, wrong.do().closed, "handed_on")
	equal(t, len(c.class().PupilsOn("pc2")), 0)
	c.sit("pc1", "Ana").find().find()
	c.shows("Ana 3/3")
	equal(t, c.report().Total.Errors, 0)
}

func TestATurnGoesWithItsComputerToThePupilWhoPlayedIt(t *testing.T) {
	c := newClassroom(t, fruits)
	c.sit("pc1", "Ana").find()
	c.sit("pc2", "Ana").miss()
	c.is(c.undo("Ana", 1, "Bia"), nil)
	c.shows("Ana 1/1, Bia 0/1")
	c.sit("pc2").find().find()
	c.shows("Ana 1/1, Bia 2/3")
	for _, word := range c.report().Words {
		if word.Played == 0 {
			t.Errorf("Bia never had %s", word.Word.Word)
		}
	}
	c.is(c.undo("Ana", 0, "Bia"), class.ErrHasMarks)
	c.shows("Ana 1/1, Bia 2/3")
}

func TestUndoingAnEarlierTurnLetsThePupilHerselfPlayOn(t *testing.T) {
	c := newClassroom(t, fruits)
	c.sit("pc1", "Ana").miss()
	c.sit("pc2", "Ana").find()
	c.is(c.undo("Ana", 0, ""), nil)
	c.sit("pc2").find().find()
	c.shows("Ana 3/3")
}

func TestUndoingOneOfAPairLeavesTheOtherPlaying(t *testing.T) {
	for wrong, want := range map[string]string{"Ana": "Bia 1/2", "Bia": "Ana 1/2"} {
		c := newClassroom(t, fruits)
		c.sit("pc1", "Ana", "Bia").find()
		c.is(c.undo(wrong, 0, ""), nil)
		c.sit("pc1").miss()
		c.shows(want)
	}
}

func TestASecondGoIsReportedApartAndGoesWithItsFirst(t *testing.T) {
	plan := fruits
	plan.Second = true
	c := newClassroom(t, plan)
	c.sit("pc1", "Ana").miss()
	pc := c.sit("pc2", "Ana").find().find()
	equal(t, c.report().Done, 0)
	pc.find()
	c.shows("Ana 2/3")
	report := c.report()
	equal(t, [4]int{report.Done, report.Second.Found, report.Pupils[0].Second.Played, report.Words[0].Second.Found}, [4]int{1, 1, 1, 1})

	c.is(c.undo("Ana", 0, ""), nil)
	c.shows("Ana 2/2")
	equal(t, c.report().Second.Played, 0)
}

func TestAPupilWhoseResultIsErasedStartsAgain(t *testing.T) {
	c := newClassroom(t, fruits)
	c.sit("pc1", "Ana").miss().miss().miss()
	c.is(c.Clear(c.hub, c.code, 0, c.pupil("Ana").ID, class.OwnPace), class.ErrNoLesson)
	c.is(c.Clear(c.hub, c.code, c.lesson().ID, c.pupil("Ana").ID, class.OwnPace), nil)
	c.shows("")
	c.sit("pc1", "Ana").find()
	c.shows("Ana 1/1")
}
