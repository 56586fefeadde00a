package register_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"suavez/internal/class"
	"suavez/internal/class/register"
)

func read(t *testing.T, text string) register.Register {
	t.Helper()
	found, err := register.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return found
}

const (
	numbered = "1. Ana Clara de Souza\n2. João D'Ávila Neto\n4. Maria-José Lima\n"
	bare     = "Ana Clara de Souza\nJoão D'Ávila Neto\nMaria-José Lima\n"
)

func TestARegisterGivesItsNamesAndNumbersHoweverItIsKept(t *testing.T) {
	for _, c := range []struct {
		text, want string
		left       int
	}{
		{numbered, numbered, 0},
		{bare, bare, 0},
		{"ana clara de souza, joão d'ávila neto, maria-josé lima", bare, 0},
		{"• Ana Clara de Souza\r\n\r\n• João D'Ávila Neto\r\n• Maria-José Lima", bare, 0},
		{"01 ANA CLARA DE SOUZA\n02 JOÃO D'ÁVILA NETO\n04 MARIA-JOSÉ LIMA", numbered, 0},
		{"1 - ANA CLARA DE SOUZA\n2- JOÃO D'ÁVILA NETO\n4) MARIA-JOSÉ LIMA", numbered, 0},
		{"1º Ana Clara de Souza\n2º João D'Ávila Neto\n4º Maria-José Lima", numbered, 0},
		{"5º ANO A\n" + bare, bare, 1},
		{"5º B\n" + numbered, numbered, 1},
		{"E.E. MONTEIRO LOBATO\n" + numbered + "Total: 3", numbered, 2},
		{"Alunos\n" + bare, bare, 1},
		{"1\tANA CLARA DE SOUZA\tATIVO\n2\tJOÃO D'ÁVILA NETO\tATIVO\n3\tLUCAS REIS\tTRANSFERIDO\n4\tMARIA-JOSÉ LIMA\tATIVO", numbered, 1},
		{"Ana Clara de Souza\tRita de Souza\nJoão D'Ávila Neto\tIara D'Ávila\nMaria-José Lima\tEva Lima", bare, 0},
		{"2026001,Ana Clara de Souza,ana@escola.test\n2026002,João D'Ávila Neto,joao@escola.test\n2026004,Maria-José Lima,mj@escola.test", bare, 0},
		{"EMEF Monteiro Lobato;;\nTurma: 5º A;Turno: Manhã\n;;\nRA;Nome da mãe;Nome do(a) Aluno(a);Nº\n" +
			"1001-2;RITA;ANA CLARA DE SOUZA;1\n1002-X;IARA;JO\xc3O D'\xc1VILA NETO;2\n1004-7;EVA;MARIA-JOSÉ LIMA;4\n", numbered, 3},
		{"Nº NOME DO ALUNO RA NASCIMENTO SITUAÇÃO\n1 ANA CLARA DE SOUZA 000111222-3 12/03/2015 ATIVO\n2 JOÃO D'ÁVILA NETO 000111223-1 01/07/2015 ATIVO\n" +
			"Página 1 de 2\nNº NOME DO ALUNO RA NASCIMENTO SITUAÇÃO\n3 LUCAS REIS 000111224-0 02/02/2015 REMANEJADO\n4 MARIA-JOSÉ LIMA ATIVO", numbered, 4},
		{"Nome;Sobrenome\nAna Clara;de Souza\nJoão;D'Ávila Neto\nMaria-José;Lima", bare, 1},
		{"N°\tNome\tNome social\n1\tAna Clara de Souza\n2\tJoão D'Ávila Neto\n4\tJosé Lima\tMaria-José Lima", numbered, 1},
		{"1 Ana Lima\n2 ANA LIMA\n2 Ana Lima\n---", "1. Ana Lima\n2. Ana Lima (2)\n", 2},
		{"Aluno 1\nAluno 2\nMcDonald Zé\n" + strings.Repeat("a", 81), "Aluno 1\nAluno 2\nMcDonald Zé\n", 1},
		{"Bia", "Bia\n", 0},
		{"*5º ano A*\n*1. ANA LIMA*\n2. _Bia Reis_", "1. Ana Lima\n2. Bia Reis\n", 1},
		{"", "", 0},
	} {
		found := read(t, c.text)
		if found.Text() != c.want || len(found.Left) != c.left {
			t.Errorf("%q gave\n%sand left %q", c.text, found.Text(), found.Left)
		}
		if again := read(t, found.Text()); again.Text() != found.Text() {
			t.Errorf("%q is read back as %q", found.Text(), again.Text())
		}
	}
}

func TestAWorkbookGivesItsFirstClassAndNamesTheRest(t *testing.T) {
	book := excelize.NewFile()
	_, _ = book.NewSheet("5º B")
	_ = book.SetSheetRow("Sheet1", "B3", &[]any{"Nº", "Nome", "Idade"})
	_ = book.SetSheetRow("Sheet1", "B4", &[]any{1, "ANA LIMA", 10})
	_ = book.SetSheetRow("5º B", "A1", &[]any{1, "BIA REIS"})
	var file bytes.Buffer
	_ = book.Write(&file)
	found := read(t, file.String())
	if got := fmt.Sprint(found); got != "{[{Ana Lima 1}] [{heading Nº Nome Idade} {sheet 5º B}] 10}" {
		t.Error(got)
	}
}

func TestAListOfAWholeSchoolIsRefused(t *testing.T) {
	var text strings.Builder
	for n := range class.MaxPupils + 1 {
		fmt.Fprintf(&text, "Ana %c%c\n", 'A'+n/26, 'a'+n%26)
	}
	if _, err := register.Read(strings.NewReader(text.String())); !errors.Is(err, class.ErrRosterSize) {
		t.Error(err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Nº;Nome\n1;ANA\n;;2\n\"")
	f.Fuzz(func(t *testing.T, text string) {
		found, _ := register.Read(strings.NewReader(text))
		for _, pupil := range found.Pupils {
			if _, err := pupil.Clean(); err != nil {
				t.Errorf("%q cannot be stored: %v", pupil.Name, err)
			}
		}
	})
}
