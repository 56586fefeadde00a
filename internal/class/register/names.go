package register

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"suavez/internal/class"
	"suavez/internal/words"
)

// What registers call things, as plain returns it.
var (
	nameHeadings = strings.Split("nome,nomes,nome completo,nome civil,primeiro nome,nome do aluno,nome da aluna,nome do a aluno a,nome do aluno a,"+
		"nome dos alunos,nome aluno,nome do estudante,nome do a estudante,nome da crianca,aluno,aluna,aluno a,alunos,alunos as,estudante,estudantes,"+
		"educando,discente,crianca,name,names,full name,first name,student,students,student name,pupil,pupils", ",")
	surnameHeadings = []string{"sobrenome", "surname", "last name"}
	chosenHeadings  = []string{"nome social", "preferred name"}
	numberHeadings  = strings.Split("n,no,nr,num,numero,chamada,n chamada,n de chamada,n da chamada,numero de chamada,numero da chamada,ordem,ord,number", ",")

	titleWords = strings.Fields("escola colegio emef emei emeb eeef turma serie ano turno professor professora prof profa lista chamada alunos total " +
		"diario secretaria prefeitura pagina disciplina bimestre emitido school class teacher grade register")
	goneWords = strings.Fields("transferido transferida transferencia transf remanejado remanejada remanejamento desistente evadido evadida " +
		"abandono cancelado cancelada inativo inativa transferred withdrawn")
	stayingWords = strings.Fields("ativo ativa matriculado matriculada cursando frequente")
)

// plain returns the words of a text in lower case, without accents, digits or signs.
func plain(text string) []string {
	text = strings.NewReplacer("º", " ", "ª", " ").Replace(text[:min(len(text), 8*class.MaxName)])
	return strings.Fields(words.Fold(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsMark(r) {
			return unicode.ToLower(r)
		}
		return ' '
	}, text)))
}

func hasAny(text string, vocabulary []string) bool {
	return slices.ContainsFunc(plain(text), func(word string) bool { return slices.Contains(vocabulary, word) })
}

func columnCalled(cells, headings []string) int {
	return slices.IndexFunc(cells, func(cell string) bool {
		return !strings.ContainsFunc(cell, unicode.IsDigit) && slices.Contains(headings, strings.Join(plain(cell), " "))
	})
}

// isHeader also knows one that a PDF gave as a single cell: "Nº NOME DO ALUNO SITUAÇÃO".
func isHeader(cells []string) bool {
	parts := plain(cells[0])
	return columnCalled(cells, nameHeadings) != none || len(cells) == 1 && len(parts) > 1 && !strings.ContainsFunc(cells[0], unicode.IsDigit) &&
		(parts[0] == "nome" || slices.Contains(numberHeadings, parts[0]) && hasAny(cells[0], nameHeadings))
}

func isTitle(text string) bool { return hasAny(text, titleWords) || strings.Contains(text, ":") }

func saysGone(cell string) bool { return hasAny(cell, goneWords) }

// callNumber reads "7", "07", "7." or "7º", or else returns 0.
func callNumber(cell string) int {
	number, err := strconv.Atoi(strings.Trim(strings.TrimSuffix(strings.TrimSuffix(cell, ".0"), ",0"), " .)(º°ª-–—:#*_"))
	if err != nil || number < 0 || number > class.MaxNumber {
		return 0
	}
	return number
}

func isCallNumber(cell string) bool { return callNumber(cell) != 0 }

func isName(cell string) bool {
	line, _ := parse(cell)
	return len(strings.Join(plain(line.Name), "")) >= 2 && !strings.Contains(line.Name, "@")
}

func isNotJustName(cell string) bool {
	line, rest := parse(cell)
	return !isName(cell) || rest != "" || line.Name != cell || hasAny(cell, stayingWords) || saysGone(cell)
}

// parse finds the name in "07. ANA SOUZA 12/03/2015 ATIVO": after any number or bullet, and before the first figure.
func parse(cell string) (line class.Listed, rest string) {
	start := strings.IndexFunc(cell, func(r rune) bool { return unicode.IsLetter(r) && r != 'º' && r != 'ª' })
	if start < 0 {
		return line, cell
	}
	if before := strings.Fields(cell[:start]); len(before) > 0 {
		line.Number = callNumber(before[0])
	}
	parts := strings.Fields(cell[start:])
	end := slices.IndexFunc(parts, func(part string) bool {
		return strings.ContainsFunc(part, unicode.IsDigit) || hasAny(part, stayingWords) || saysGone(part)
	})
	// "Ana 2" and "Ana Souza (12)" are how namesakes are told apart.
	if end < 0 || end > 0 && end == len(parts)-1 && isCallNumber(parts[end]) {
		end = len(parts)
	}
	line.Name = strings.TrimRight(strings.Join(parts[:end], " "), " ,;-–—|*_")
	return line, strings.Join(parts[end:], " ")
}

// properCase writes "JOÃO DA SILVA D'ÁVILA" as "João da Silva D'Ávila". A name in both cases is as someone meant it.
func properCase(name string) string {
	if name != strings.ToUpper(name) && name != strings.ToLower(name) {
		return name
	}
	parts := strings.Fields(strings.ToLower(name))
	for at, part := range parts {
		switch {
		case at > 0 && at < len(parts)-1 && class.IsParticle(part):
		case at > 0 && slices.Contains([]string{"ii", "iii", "iv"}, part):
			parts[at] = strings.ToUpper(part)
		default:
			inWord := false
			parts[at] = strings.Map(func(r rune) rune {
				if !inWord {
					r = unicode.ToUpper(r)
				}
				inWord = unicode.IsLetter(r) || unicode.IsMark(r)
				return r
			}, part)
		}
	}
	return strings.Join(parts, " ")
}
