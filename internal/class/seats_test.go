package class_test

import (
	"testing"

	"suavez/internal/class"
	"suavez/internal/room"
)

func TestAPupilHandsOnInMidWordAndGoesOnAtAnotherComputer(t *testing.T) {
	c := newClassroom(t, fruits)
	first := c.sit("pc1", "Ana").find().start().try("z")
	c.is(c.HandOn(c.hub, c.code, "pc1"), nil)
	equal(t, first.do().closed, "handed_on")
	equal(t, must(c.hub.Find(first.Room)).Admits(room.Visitor{Device: "pc1"}), false)
	c.sit("pc1", "Bia").miss()

	second := c.sit("pc2", "ANA")
	equal(t, second.view(), first.view())
	second.find().find()
	c.shows("Ana 3/3, Bia 0/1")
	equal(t, c.report().Pupils[0].Errors, 1)
}

func TestPickingANameShowsNothingThatWasFinishedUnderIt(t *testing.T) {
	c := newClassroom(t, fruits)
	c.sit("pc1", "Ana").miss().miss()
	other := c.sit("pc2", "Ana")
	if other.match != nil || len(other.Marks) > 0 {
		t.Errorf("the next computer was shown %+v and %+v", other.match, other.Marks)
	}
	other.find()
	done := c.sit("pc2")
	equal(t, [3]any{done.Done, len(done.Marks), done.Marks[0].Found}, [3]any{true, 1, true})
	equal(t, len(c.sit("pc3", "Ana").Marks), 0)
}

func TestAPupilIsTakenFromAnotherComputerOnlyOnPurpose(t *testing.T) {
	c := newClassroom(t, fruits)
	first := c.sit("pc1", "Ana").start()
	_, err := c.Enter(c.hub, c.code, "pc2", class.Pick{Names: []string{"ana"}}, "pt-BR")
	c.is(err, class.ErrNicknameTaken)
	equal(t, first.do().closed, "")
	c.sit("pc2", "Ana")
	equal(t, first.do().closed, "handed_on")
}

func TestADoubleTapIsOnePick(t *testing.T) {
	c := newClassroom(t, fruits)
	pc := c.sit("pc1", "Ana", "Davi").find()
	c.sit("pc1", "Ana", "Davi")
	equal(t, pc.find().closed, "")
	equal(t, [2]int{len(c.turns("Ana")), len(c.class().Pupils)}, [2]int{1, 4})
}

func TestWhileEntryIsClosedOnlyThoseWhoAreSeatedPlay(t *testing.T) {
	c := newClassroom(t, fruits)
	c.sit("pc1", "Ana").find()
	c.is(c.SetClosed(c.code, true), nil)
	for _, name := range []string{"Bia", "Ana", "Zé"} {
		_, err := c.enter("pc2", name)
		c.is(err, class.ErrClosed)
	}
	must(c.AddLesson(c.code, fruits, true))
	c.sit("pc1").miss()
	c.shows("Ana 0/1")
}

func TestAPairEarnsTheSameMarksAndMayPartAndMeetAgain(t *testing.T) {
	c := newClassroom(t, fruits)
	c.sit("pc1", "Bia").start() // she has only looked
	pair := c.sit("pc1", "Ana", "Bia").find().start().try("z")
	equal(t, c.report().Pupils[0].With, "Bia")
	c.is(c.HandOn(c.hub, c.code, "pc1"), nil)
	again := c.sit("pc2", "Bia", "Ana")
	equal(t, again.view(), pair.view())
	again.try("x")
	c.shows("Ana 1/2, Bia 1/2")

	c.sit("pc3", "Ana").find()
	c.sit("pc2").miss()
	c.shows("Ana 2/3, Bia 1/3")
	lines := c.report().Pupils
	equal(t, lines[0].Plays[2].Word, lines[1].Plays[2].Word)
}

func TestAPairIsTwoPupilsAtTheSamePoint(t *testing.T) {
	c := newClassroom(t, fruits)
	ana := c.sit("pc1", "Ana").find()
	for want, names := range map[error][]string{class.ErrPairApart: {"Ana", "Bia"}, class.ErrPair: {"Zé", "ze"}} {
		_, err := c.enter("pc1", names...)
		c.is(err, want)
	}
	_, err := c.enter("pc2", "Bia", "Caio", "Davi")
	c.is(err, class.ErrPair)
	ana.find()
	c.shows("Ana 2/2")
	equal(t, len(c.class().Pupils), 3)
}

func TestANewLessonInterruptsNobodyAndAnOldOneCanBeTakenUpAgain(t *testing.T) {
	c := newClassroom(t, fruits)
	old, pc := c.lesson(), c.sit("pc1", "Ana").find()
	must(c.AddLesson(c.code, fruits, true))
	pc.miss()
	c.shows("")
	c.sit("pc1").find()
	equal(t, pc.do().closed, "handed_on")
	c.shows("Ana 1/1")
	c.is(c.SetCurrent(c.code, old.ID), nil)
	c.sit("pc2", "Ana").find()
	c.shows("Ana 2/3")
}

func TestDeletingALessonEndsItsGamesAndSparesTheRest(t *testing.T) {
	c := newClassroom(t, fruits)
	old := c.lesson()
	c.sit("pc1", "Ana").find()
	added := must(c.AddLesson(c.code, fruits, true))
	pc := c.sit("pc1").miss()
	c.is(c.DeleteLesson(c.hub, c.code, added.ID), nil)
	equal(t, pc.do().closed, "lesson_deleted")
	_, err := c.enter("pc1")
	c.is(err, class.ErrNothingToPlay)
	c.is(c.SetCurrent(c.code, added.ID), class.ErrNoLesson)
	c.is(c.SetCurrent(c.code, old.ID), nil)
	c.shows("Ana 1/1")
}

func TestAClassHasRoomForAYearOfLessonsAndNoMore(t *testing.T) {
	c := newClassroom(t, fruits)
	for range class.MaxLessons - 2 {
		must(c.Store.AddLesson(c.code, class.Lesson{Plan: fruits}, false))
	}
	must(c.AddLesson(c.code, fruits, true))
	_, err := c.AddLesson(c.code, fruits, true)
	c.is(err, class.ErrTooManyLessons)
}
