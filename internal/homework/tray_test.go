package homework_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"suavez/internal/homework"
	"suavez/internal/lesson"
)

func chatOf(receipts ...homework.Receipt) string {
	var lines []string
	for _, receipt := range receipts {
		lines = append(lines, receipt.Code())
	}
	return strings.Join(lines, "\n")
}

func TestATypedNameMeetsTheRosterOnlyWhereItCanMeanOnePupil(t *testing.T) {
	roster := []string{
		"Ana Clara de Souza", "Ana Beatriz Lima", "JOÃO PEDRO DA SILVA", "João Pedro Santos", "Luís D'Ávila", "Bia", "Caio", "Caio Melo",
		"Maria Eduarda", "Maria Eduarda Reis", "Téo Alves", "Teo Alves", "Davi R. Costa",
	}
	for typed, want := range map[string]string{
		"ana clara de souza": "joined Ana Clara de Souza",
		"ANA SOUZA":          "joined Ana Clara de Souza",
		"Ana B.":             "joined Ana Beatriz Lima",
		"anaclara souza":     "joined Ana Clara de Souza",
		"12 - Ana Clara":     "joined Ana Clara de Souza",
		"joao silva":         "joined JOÃO PEDRO DA SILVA",
		"luis":               "joined Luís D'Ávila",
		"Luis Davila":        "joined Luís D'Ávila",
		"bia 😀":              "joined Bia",
		"Maria Eduarda":      "joined Maria Eduarda",
		"Davi Ramos Costa":   "joined Davi R. Costa",
		"Ana":                "unsure Ana Clara de Souza, Ana Beatriz Lima",
		"João Pedro":         "unsure JOÃO PEDRO DA SILVA, João Pedro Santos",
		"João S":             "unsure JOÃO PEDRO DA SILVA, João Pedro Santos",
		"Caio":               "unsure Caio, Caio Melo",
		"Teo Alves":          "unsure Téo Alves, Teo Alves",
		"Bia Nunes":          "unsure Bia",
		"Clara":              "stranger ",
		"Ana Souza Clara":    "stranger ",
		"Luiz":               "stranger ",
	} {
		tray, b := newTray(roster...)
		finding := must(tray.Read(played(typed, 3).Code())).Findings[0]
		var fits []string
		for _, id := range finding.Fits {
			fits = append(fits, roster[id-1])
		}
		equal(t, typed, fmt.Sprint(finding.Status, " ", strings.Join(fits, ", ")), want)
		equal(t, typed+" is in the report", len(b.marks) == 1, finding.Status == homework.Joined)
	}
}

func TestWithNoRosterEachNameIsAPupil(t *testing.T) {
	tray, b := newTray()
	reading := must(tray.Read(chatOf(played("Ana", 1), played("Ana Lima", 2), played("ANA", 3))))
	equal(t, "findings", told(reading), []string{"1 joined", "2 joined", "3 second"})
	equal(t, "report", b.scores(), map[string]int{"Ana": 1, "Ana Lima": 2})
}

func TestThePupilsFirstReceiptStandsUntilTheTeacherPrefersAnother(t *testing.T) {
	tray, b := newTray("Ana Lima")
	chat := chatOf(played("Ana", 2), played("Ana", 5), played("Ana", 2))
	reading := must(tray.Read(chat))
	equal(t, "findings", told(reading), []string{"1 joined", "2 second", "3 repeated"})
	equal(t, "the line repeated", reading.Findings[2].First, 1)
	equal(t, "report", b.scores(), map[string]int{"Ana Lima": 2})

	equal(t, "choice", told(must(tray.Assign([]homework.Choice{{Line: 2, Code: reading.Findings[1].Code, Pupil: 1}}))), []string{"2 joined"})
	equal(t, "pasted again", told(must(tray.Read(chat))), []string{"1 second", "2 known", "3 repeated"})
	equal(t, "report afterwards", b.scores(), map[string]int{"Ana Lima": 5})
}

func TestAChoiceMovesAReceiptAndMayBeSentTwice(t *testing.T) {
	tray, b := newTray("Ana", "Ana Souza")
	ana, zoe := played("Ana", 4).Code(), played("Zoe", 1).Code()
	equal(t, "one left for later", told(must(tray.Assign([]homework.Choice{{Line: 3, Code: ana, Pupil: 1}, {Line: 8, Code: zoe}}))),
		[]string{"3 joined", "8 stranger"})
	must(tray.Assign([]homework.Choice{{Code: ana, Pupil: 2}}))
	equal(t, "moved", b.scores(), map[string]int{"Ana Souza": 4})
	for range 2 {
		must(tray.Assign([]homework.Choice{{Code: ana, Pupil: homework.NewPupil}, {Code: zoe, Pupil: homework.NewPupil}}))
	}
	equal(t, "added", b.scores(), map[string]int{"Ana 2": 4, "Zoe": 1})
	equal(t, "roster", len(b.pupils), 4)
}

func TestAChoiceThatCannotBeFollowedIsToldAndItsReceiptStaysInSight(t *testing.T) {
	var roster []string
	for n := range 60 {
		roster = append(roster, fmt.Sprint("Ana ", n))
	}
	for want, pupil := range map[error]int64{errFull: homework.NewPupil, homework.ErrGone: 99, homework.ErrTwice: 1} {
		tray, b := newTray(roster...)
		reading := must(tray.Assign([]homework.Choice{{Line: 1, Code: played("Bia", 1).Code(), Pupil: 1}, {Line: 2, Code: played("Zoe", 2).Code(), Pupil: pupil}}))
		equal(t, want.Error(), errors.Is(reading.Refused, want), true)
		equal(t, "findings", told(reading), []string{"1 joined", "2 stranger"})
		equal(t, "report", b.scores(), map[string]int{"Ana 0": 1})
	}
	tray, _ := newTray("Ana")
	for _, code := range []string{"", "SUAVEZ1", homework.Receipt{Homework: homework.IDOf("other"), Name: "Ana", Marks: played("Ana", 1).Marks}.Code()} {
		_, err := tray.Assign([]homework.Choice{{Code: code, Pupil: 1}})
		equal(t, code, err, error(homework.ErrNotThis))
	}
}

func TestAReceiptOfAnotherHomeworkNamesIt(t *testing.T) {
	tray, b := newTray("Ana")
	other := played("Ana", 5)
	other.Homework = homework.IDOf("animals")
	tray.Others = map[homework.ID]string{other.Homework: "Animais"}
	equal(t, "findings", must(tray.Read(other.Code())).Findings, []homework.Finding{{Status: homework.Foreign, Line: 1, Name: "Ana", Lesson: "Animais"}})
	equal(t, "report", len(b.marks), 0)
}

func TestMarksThatTheLessonCouldNotHaveLeftAreDamage(t *testing.T) {
	for name, spoil := range map[string]func(*lesson.Mark){
		"a word off the list":  func(m *lesson.Mark) { m.Item = 5 },
		"a stage twice":        func(m *lesson.Mark) { m.Stage = 2 },
		"no such stage":        func(m *lesson.Mark) { m.Stage, m.Second = 11, true },
		"a first go as second": func(m *lesson.Mark) { m.Second = true },
		"a column":             func(m *lesson.Mark) { m.Column = 1 },
		"a terminal's command": func(m *lesson.Mark) { m.Wrote = "\x1b[2J" },
		"an endless answer":    func(m *lesson.Mark) { m.Wrote = strings.Repeat("a", 61) },
	} {
		tray, _ := newTray("Ana")
		receipt := played("Ana", 3)
		spoil(&receipt.Marks[0])
		equal(t, name, told(must(tray.Read(receipt.Code()))), []string{"1 damaged"})
	}
}
