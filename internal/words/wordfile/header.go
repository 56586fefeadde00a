package wordfile

import (
	"slices"
	"strings"
	"sync"

	"suavez/internal/words"
)

// role is what a column, or a field in JSON, holds.
type role int

const (
	unknown role = iota
	wordRole
	nameRole // the word, unless another column is
	hintRole
	categoryRole
	otherNameRole  // one
	otherNamesRole // several
	asideRole      // known, and of no use
)

var labels = map[role]string{
	wordRole: "palavra palavras palavrasecreta palavrachave termo termos vocabulo resposta respostas word words " +
		"term terms answer answers secretword",
	nameRole: "nome nomes item itens entrada entradas texto valor titulo name names items entry entries text value title",
	hintRole: "dica dicas pista pistas descricao definicao significado pergunta hint hints clue clues tip " +
		"description definition meaning question",
	categoryRole: "categoria categorias tema temas assunto grupo tipo classe category categories theme themes topic " +
		"subject group type",
	otherNameRole:  "outronome othername",
	otherNamesRole: "outrosnomes sinonimo sinonimos apelidos variantes also othernames synonym synonyms alias aliases",
	asideRole: "id # n no num numero ordem codigo dificuldade nivel pontos letras tamanho obs observacao observacoes " +
		"number difficulty level points length notes",
}

// plainLabels make a header by themselves. The others (pista, tipo) may well be words of the list.
const plainLabels = "palavra palavras word words dica dicas hint categoria category tema"

func hasLabel(list, key string) bool { return key != "" && strings.Contains(" "+list+" ", " "+key+" ") }

// labelKey reads "Dica 2" and "Palavra (obrigatório)" as their first word.
func labelKey(cell string) string {
	if len(cell) > words.MaxLength {
		return ""
	}
	cell, _, _ = strings.Cut(cell, "(")
	key := words.Key(cell)
	if key != "#" {
		key = strings.TrimLeft(key, "#")
	}
	return strings.TrimRight(key, "0123456789")
}

func roleOf(cell string) role {
	return rolesByLabel()[labelKey(cell)]
}

var rolesByLabel = sync.OnceValue(func() map[string]role {
	roles := map[string]role{}
	for role, list := range labels {
		for label := range strings.FieldsSeq(list) {
			roles[label] = role
		}
	}
	return roles
})

// widestHeader spares a long line of words from being searched for labels.
const widestHeader = 100

func countRoles(cells []string) (count int) {
	for _, cell := range cells[:min(len(cells), widestHeader)] {
		if roleOf(cell) != unknown {
			count++
		}
	}
	return count
}

// titleRows is how far down a header may be.
const titleRows = 12

// findHeader returns the place of the header among the rows, or -1.
func findHeader(rows []row) int {
	onlyTitles, onlyLone := true, true
	for i, r := range rows[:min(len(rows), titleRows)] {
		cells := r.filled()
		isPlain := slices.ContainsFunc(cells[:min(len(cells), widestHeader)], func(cell string) bool {
			return hasLabel(plainLabels, labelKey(cell))
		})
		roles, hasBody := countRoles(cells), i+1 < len(rows)
		switch {
		case len(cells) == 1:
			role := roleOf(cells[0])
			namesWords := (isPlain && role == wordRole) || (i == 0 && hasLabel("nome nomes name termo termos", labelKey(cells[0])))
			if namesWords && hasBody && (onlyTitles || (r.afterGap && i <= 3)) && !hasLongRow(rows[i+1:]) {
				return i
			}
		case roles >= 2 && (isPlain || onlyLone) && (hasBody || roles == len(cells)),
			isPlain && hasBody && onlyLone:
			return i
		}
		onlyLone = onlyLone && (len(cells) == 1 || isTitle(cells[0]))
		onlyTitles = onlyTitles && (isTitle(cells[0]) || isFiller(cells[0]))
	}
	return -1
}

// hasLongRow tells "Palavras" as the title of a table or of lines of words from a column's header.
func hasLongRow(rows []row) bool {
	return slices.ContainsFunc(rows[:min(len(rows), titleRows)], row.isLong)
}

// layout says which columns hold what, counted from 0; -1 is none.
type layout struct {
	word, hint, category  int
	otherName, otherNames []int
	width                 int  // cells past it belong to a hint that holds the separator
	exported              bool // by this program, from one category
}

// headerLayout returns the layout that a header states. Its word may be left unsaid: "Animal;Dica".
func headerLayout(header row) layout {
	roles := make([]role, min(len(header.cells), widestHeader))
	l := layout{width: len(header.cells)}
	for i := range roles {
		switch roles[i] = roleOf(header.cells[i]); roles[i] {
		case otherNameRole:
			l.otherName = append(l.otherName, i)
		case otherNamesRole:
			l.otherNames = append(l.otherNames, i)
		default:
		}
	}
	l.word, l.hint, l.category = slices.Index(roles, wordRole), slices.Index(roles, hintRole), slices.Index(roles, categoryRole)
	if l.word < 0 {
		l.word = slices.Index(roles, nameRole)
	}
	l.exported = len(roles) > 3 && slices.Equal(roles[:4], []role{wordRole, hintRole, categoryRole, otherNameRole})
	return l
}

func (l layout) uses(column int) bool {
	return column == l.word || column == l.hint || column == l.category ||
		slices.Contains(l.otherName, column) || slices.Contains(l.otherNames, column)
}
