package class_test

import (
	"fmt"
	"strings"
	"testing"

	"suavez/internal/class"
	"suavez/internal/player"
)

func TestShortNamesFitAPlayerAndTellPupilsApart(t *testing.T) {
	names := [][2]string{
		{"Ana", "Ana"},
		{"João Pedro da Silva", "João Pedro da Silva"},
		{"Maria Eduarda dos Santos Oliveira", "Maria Eduarda Santos"},
		{"Maria Eduarda Pereira de Oliveira", "Maria Eduarda Pereira"},
		{"Luiz Henrique Albuquerque Cavalcante", "Luiz Henrique Cavalcante"},
		{"Emanuelly Vitória Nascimento Gonçalves", "Emanuelly Vitória G."},
		{strings.Repeat("a", 80), strings.Repeat("a", 17) + " (7)"},
	}
	var c class.Class
	for at, name := range names {
		c.Pupils = append(c.Pupils, class.Pupil{ID: int64(at), Name: name[0]})
	}
	for at, name := range names {
		equal(t, c.ShortNames()[int64(at)], name[1])
		for _, typed := range name {
			pupil, _ := c.PupilNamed(strings.ToUpper(typed))
			equal(t, pupil.ID, int64(at))
		}
	}
	equal(t, len(c.PupilsLike("maria oliveira")), 2)
}

func TestAnyNameThatIsStoredHasAShortOne(t *testing.T) {
	for _, name := range []string{strings.Repeat("\u3164", 20) + "Ana Clara de Souza Lima e Silva", "A" + strings.Repeat("\u0301", 70) + " Lima", strings.Repeat("👩‍👩‍👧", 16)} {
		line, err := class.Listed{Name: name}.Clean()
		if err != nil {
			continue
		}
		short := class.Class{Pupils: []class.Pupil{{ID: 1, Name: line.Name}}}.ShortNames()[1]
		equal(t, must(player.CleanName(short)), short)
	}
}

func TestARegisterIsAddedWholeOrNotAtAllAndOrdersTheRoster(t *testing.T) {
	c := newClassroom(t, fruits)
	added, known, err := c.AddPupils(c.code, class.Listed{Name: "Zeca", Number: 1}, class.Listed{Name: "BIA"})
	c.is(err, nil)
	equal(t, [3]any{len(added), known[0], c.class().Pupils[0].Name}, [3]any{1, "BIA", "Zeca"})

	var many []class.Listed
	for n := range class.MaxPupils - 3 {
		many = append(many, class.Listed{Name: fmt.Sprint("Aluno ", n)})
	}
	_, _, err = c.AddPupils(c.code, many...)
	c.is(err, class.ErrRosterSize)
	_, _, err = c.AddPupils(c.code, many[1:]...)
	c.is(err, nil)
	_, err = c.enter("pc1", "Mais um")
	c.is(err, class.ErrFull)
	c.sit("pc1", "Zeca").find()
	c.is(c.Rename(c.code, c.pupil("Zeca").ID, class.Listed{Name: "ana"}), class.ErrNicknameTaken)
}
