package wordfile

import (
	"strconv"
	"strings"

	"suavez/internal/words"
)

var (
	title = pattern(`^\W*(?:(?:minha |nossa |my )?(?:lista|tabela|planilha|relatorio|vocabulario|report|word ?list)\b.` +
		`|\d+-\d+ \D+\d+-\d+ |list of |(?:banco de |minhas )palavras|palavras (?:d[aeo]s?|para|-) |jogo da forca|` +
		`(?:exportad[oa]|gerad[oa]|atualizad[oa]|criad[oa]|exported|generated|updated|created) (?:em|por|on|by|at|from|\d))`)
	footer = pattern(`^(?i:total)\b[^\d]{0,20}\d`)
)

func isTitle(cell string) bool {
	return title().MatchString(words.Fold(cell[:min(len(cell), words.MaxLength)]))
}

// markedHeading reads "Frutas:", "[Frutas]", "## Frutas" and "== Frutas ==", unless an export guarded it.
func markedHeading(cell string) (name string, ok bool) {
	for _, marks := range [][2]string{{"", ":"}, {"[", "]"}, {"#", ""}, {"//", ""}, {"==", "=="}, {"--", "--"}} {
		if strings.HasPrefix(cell, marks[0]) && strings.HasSuffix(cell, marks[1]) && !isFiller(cell) && cell[0] != '\'' {
			return unmark(strings.Trim(cell, ":[]#/=-* ")), true
		}
	}
	return "", false
}

// markHeadings marks the rows that are no words. A lone heading at the top is the list's title,
// which yields to the category that was asked for.
func (in *reader) markHeadings(t *Table, hasHeader bool) {
	rows, titles, preamble, bare := t.body(), 0, 0, map[int]bool{}
	if !hasHeader && len(rows) > 0 {
		titles, bare, preamble = in.countTitles(rows), in.bareHeadings(rows), in.countPreamble(t, rows)
	}
	var sections []*Row
	isTitled, hasWords := true, false
	for i, r := range rows {
		cell := r.first()
		name, marked := markedHeading(cell)
		if bare[i] && !marked {
			name, marked = unmark(cell), true
		}
		marked = marked && !r.isLong() && !isSheetError(cell)
		isBlankField := i < preamble-1 && strings.HasSuffix(cell, ":") && !in.isCategory(name)
		switch {
		case marked && !isBlankField && in.namesSection(cell, name):
			r.Kind, r.Cells, sections, isTitled = Section, []string{name}, append(sections, r), !hasWords
		case r.isFiller():
		case marked, i < max(titles, preamble), i == len(rows)-1 && i > 0 && len(r.filled()) <= 2 && footer().MatchString(t.join(r.Cells)):
			r.Kind = Heading
		default:
			hasWords = true
		}
	}
	if len(sections) == 1 && isTitled && in.Category != "" {
		sections[0].Kind = Heading
	}
}

// namesSection tells a category's heading from a title or a comment.
func (in *reader) namesSection(cell, name string) bool {
	if in.isCategory(name) {
		return true
	}
	_, err := words.Clean(name)
	mayBeComment := cell[0] == '#' || cell[0] == '/'
	return err == nil && roleOf(name) == "" && !isTitle(name) && (!mayBeComment || (in.Category == "" && !isPhrase(name)))
}

// countTitles returns how many rows at the top of a list with no header are its title.
func (in *reader) countTitles(rows []*Row) int {
	for i, r := range rows[:min(len(rows)-1, 4)] {
		cell := r.first()
		// In a list with an empty line after every word, a gap sets nothing apart.
		setApart := rows[i+1].afterGap && i+2 < len(rows) && !rows[i+2].afterGap
		isOurs := in.Category != "" && words.Key(cell) == words.Key(in.Category)
		isApart := setApart && (i > 0 || isPhrase(cell) || (rows[i+1].isLong() && rows[i+2].isLong()))
		if isNamed := isFiller(cell) || (i == 0 && isOurs) || hasLabel("palavras words", cell); !isTitle(cell) && (r.isLong() || (!isNamed && !isApart)) {
			return i
		}
	}
	return min(len(rows)-1, 4)
}

// countPreamble returns how many unmarked rows head a numbered or bulleted list, as the school,
// the teacher and the date head a worksheet.
func (in *reader) countPreamble(t *Table, rows []*Row) int {
	top := 0
	for top < len(rows) && top <= titleRows && !rows[top].isItem() && counted(rows[top:]) == nil {
		top++
	}
	if in.ByColumn || top == 0 || top > titleRows || top == len(rows) {
		return 0
	}
	list := rows[top:]
	isItem := either(list[0].isItem(), (*Row).isItem, func(*Row) bool { return true }) // unmarked, they all count
	items := count(list, isItem)
	isBroken := count(list[:items], isItem) < items
	if items < 2 {
		return 0
	}
	if rows[top-1].isLong() && list[0].isLong() && !t.separator.is(colon) && !t.separator.is(dash) {
		top-- // it may name the columns
	}
	fields, wordLike := 0, 0
	for i, r := range rows[:top] {
		if r.isLong() && in.isCategory(r.first()) {
			top = i // "Animais: gato, pato"
			break
		}
		text := t.join(r.filled())
		isField := isFormField(text)
		fields += one(isField && i == fields)
		wordLike += one(!isField && (isBroken || !isPhrase(text)))
	}
	// Where marks come and go, or the marked words are the fewer, the bare ones are words too.
	if wordLike >= items || (isBroken && wordLike > 0) {
		return fields
	}
	return top
}

// isFormField knows "Data: hoje", "Nome ____" and titles.
func isFormField(line string) bool {
	return strings.Contains(line, ":") || strings.Contains(line, "__") || isTitle(line) || isFiller(line)
}

// bareHeadings finds the headings that have no mark: a category's name at the start of a block.
// Where there is one, a plural or capitals at the start of another block make a heading too.
func (in *reader) bareHeadings(rows []*Row) map[int]bool {
	headings, anyKnown := map[int]bool{}, false
	for i, r := range rows[:len(rows)-1] {
		if cell, next := r.first(), rows[i+1]; !r.isLong() && (i == 0 || (r.afterGap && !next.afterGap)) && !in.isCategory(next.first()) {
			anyKnown = anyKnown || in.isCategory(cell)
			headings[i] = in.isCategory(cell) || isPlural(cell) || (isUpper(cell) && !isUpper(next.first()))
		}
	}
	return either(anyKnown, headings, nil)
}

func isUpper(cell string) bool { return cell == strings.ToUpper(cell) }

func isCapitalised(cell string) bool {
	return isUpper(string([]rune(cell[:min(len(cell), 4)] + " ")[:1]))
}

func isPlural(cell string) bool {
	first, _, _ := strings.Cut(cell, " ")
	return strings.HasSuffix(first, "s") || strings.HasSuffix(first, "S")
}

func isPhrase(cell string) bool { return strings.Count(cell, " ") >= 2 }

// counted returns what follows each number, if the rows count from 1 to their end. Only that
// tells "1 gato" and "2-pato" from "14 Bis".
func counted(rows []*Row) (rests []string) {
	for i, r := range rows {
		rest, counts := strings.CutPrefix(strings.TrimLeft(r.Cells[0], "0"), strconv.Itoa(i+1))
		word := strings.TrimLeft(rest, " -.):ºª°")
		if !counts || word == rest || word == "" || len(rows) < 2 {
			return nil
		}
		rests = append(rests, word)
	}
	return rests
}
