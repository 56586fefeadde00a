package wordfile

import (
	"slices"
	"strings"
	"sync"

	"suavez/internal/words"
)

// naming is the role of a label that means the word, unless another does.
const naming Role = "naming"

var labels = map[Role]string{
	Word: "palavra palavras palavrasecreta palavrachave termo termos vocabulo resposta respostas word words " +
		"term terms answer answers secretword",
	naming: "nome nomes item itens entrada entradas texto valor titulo name names items entry entries text value title",
	Hint: "dica dicas pista pistas descricao definicao significado traducao pergunta hint hints clue clues tip " +
		"description definition meaning translation question",
	Category: "categoria categorias tema temas assunto grupo tipo classe category categories theme themes topic " +
		"subject group type",
	OtherName:  "outronome othername",
	OtherNames: "outrosnomes sinonimo sinonimos apelidos variantes also othernames synonym synonyms alias aliases",
	Unused: "id # n no num numero ordem codigo dificuldade nivel pontos letra letras tamanho total obs observacao " +
		"observacoes number difficulty level points letter length notes",
}

// plainLabels make a header by themselves. The others (pista, tipo) may well be words of the list.
const plainLabels = "palavra palavras word words dica dicas hint categoria category tema"

// hasLabel reads "Dica 2" and "Palavra (obrigatório)" as their first word.
func hasLabel(list, cell string) bool {
	key := labelKey(cell)
	return key != "" && strings.Contains(" "+list+" ", " "+key+" ")
}

func labelKey(cell string) string {
	if len(cell) > words.MaxLength {
		return ""
	}
	cell, _, _ = strings.Cut(cell, "(")
	key := words.Key(cell)
	if key != "#" {
		key = strings.TrimLeft(key, "#")
	}
	return strings.TrimRight(key, digits)
}

// roleOf returns "" for a cell that is no label.
func roleOf(cell string) Role { return rolesByLabel()[labelKey(cell)] }

var rolesByLabel = sync.OnceValue(func() map[string]Role {
	roles := map[string]Role{}
	for role, list := range labels {
		for label := range strings.FieldsSeq(list) {
			roles[label] = role
		}
	}
	return roles
})

// A header is among the first titleRows rows, and a proposal looks at the first widest columns.
const titleRows, widest = 12, 100

func countRoles(cells []string) int {
	return count(cells[:min(len(cells), widest)], func(cell string) bool { return roleOf(cell) != "" })
}

// findHeader returns the place of the header among the rows, or -1.
func findHeader(rows []*Row) int {
	onlyTitles, onlyLone := true, true
	for i, r := range rows[:min(len(rows), titleRows)] {
		cells, below := r.filled(), rows[i+1:min(len(rows), i+1+titleRows)]
		cells = cells[:min(len(cells), widest)]
		isPlain := slices.ContainsFunc(cells, func(cell string) bool { return hasLabel(plainLabels, cell) })
		switch {
		case len(cells) == 1:
			// Above longer rows, "Palavras" is a title.
			namesWords := (isPlain && roleOf(cells[0]) == Word) || (i == 0 && hasLabel("nome nomes name termo termos", cells[0]))
			if namesWords && len(below) > 0 && (onlyTitles || (r.afterGap && i <= 3)) && !slices.ContainsFunc(below, (*Row).isLong) {
				return i
			}
		case namesColumns(cells, below, isPlain, onlyLone):
			return i
		}
		onlyLone = onlyLone && (len(cells) == 1 || isTitle(cells[0]))
		onlyTitles = onlyTitles && (isTitle(cells[0]) || isFiller(cells[0]))
	}
	return -1
}

// namesColumns reports whether a row of several cells is a header. isFirst says that only titles are above it.
func namesColumns(cells []string, below []*Row, isPlain, isFirst bool) bool {
	switch roles := countRoles(cells); {
	case len(cells) == 2 && roles == 2 && roleOf(cells[0]) == roleOf(cells[1]) && labelKey(cells[0]) != labelKey(cells[1]):
		return false // "word; palavra" is a word and its translation
	case roles >= 2 && (isPlain || isFirst) && (len(below) > 0 || roles == len(cells)):
		return true
	case !isFirst || len(below) == 0:
		return false
	}
	explains := hasLabel("definicao significado descricao traducao definition meaning description translation", cells[len(cells)-1])
	return isPlain || explains || (roleOf(cells[0]) == Unused && below[0].isLong() && isFiller(below[0].first()))
}

// takeHeader marks the header, the titles above it and its repetitions, if there is one.
func (in *reader) takeHeader(t *Table, rows []*Row) *Row {
	at := findHeader(rows)
	switch {
	case in.Header != 0:
		at = slices.IndexFunc(rows, func(r *Row) bool { return r.Line == in.Header })
	case at < 0 || in.ByColumn:
		return nil
	case strings.Contains(t.join(rows[at].Cells), ":") && countRoles(rows[at].Cells) < 2 && at < in.countPreamble(t, rows):
		return nil // a worksheet's "Nome: ____" or "Tema: festa"
	case !rows[at].isLong() && (countRoles(rows[at+1].Cells) == 0 || !hasLabel(plainLabels, rows[at].first())):
		// "palavra" above another label is not in doubt: it is there to keep that one.
		in.note(Note{Guess: TookLoneHeader, Origin: words.Origin{Sheet: t.Sheet, Line: rows[at].Line}, Text: rows[at].first()})
	}
	if at < 0 {
		return nil
	}
	for i, r := range rows {
		if i < at || (len(r.Cells) > 1 && slices.Equal(r.Cells, rows[at].Cells)) {
			r.Kind = Heading
		}
	}
	rows[at].Kind = Header
	return rows[at]
}
