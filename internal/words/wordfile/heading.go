package wordfile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/words"
)

var (
	title = regexp.MustCompile(`^\W*(?:(?:minha |nossa |my )?(?:lista|tabela|planilha|relatorio|vocabulario|report|word ?list)\b.` +
		`|list of |(?:banco de |minhas )palavras|palavras (?:d[aeo]s?|para|-) |jogo da forca|` +
		`(?:exportad[oa]|gerad[oa]|atualizad[oa]|criad[oa]|exported|generated|updated|created) (?:em|por|on|by|at|from|\d))`)
	footer = regexp.MustCompile(`^(?i:total)\b[^\d]{0,20}\d`)
)

func isTitle(cell string) bool {
	return title.MatchString(words.Fold(cell[:min(len(cell), words.MaxLength)]))
}

// markedHeading reads "Frutas:", "[Frutas]", "## Frutas" and "== Frutas ==".
func markedHeading(cell string) (name string, ok bool) {
	if strings.HasPrefix(cell, "'") {
		return "", false // guarded by an export
	}
	for _, marks := range [][2]string{{"", ":"}, {"[", "]"}, {"#", ""}, {"//", ""}, {"==", "=="}, {"--", "--"}} {
		if strings.HasPrefix(cell, marks[0]) && strings.HasSuffix(cell, marks[1]) && !isFiller(cell) {
			return unmark(strings.Trim(cell, ":[]#/=-* ")), true
		}
	}
	return "", false
}

// dropHeadings takes out the rows that are no words, and tells the rest their section. It
// returns the list's title, if its only heading is at the top.
func (in *reader) dropHeadings(t *table, hasHeader bool) (listTitle string) {
	titles, preamble, bare := 0, 0, map[int]bool{}
	if !hasHeader {
		titles, bare = in.countTitles(t.rows), in.bareHeadings(t.rows)
		preamble = in.countPreamble(t)
	}
	kept, section, sections := make([]row, 0, len(t.rows)), "", 0
	for i, r := range t.rows {
		cell, lone := r.lone()
		name, marked := markedHeading(cell)
		if bare[i] && !marked {
			name, marked = unmark(cell), true
		}
		switch {
		case lone && sheetError.MatchString(cell):
			in.skip(t.origin(r), words.Empty, cell)
		case lone && i < preamble-1 && strings.HasSuffix(cell, ":") && !in.isCategory(name):
			in.skip(t.origin(r), words.Heading, cell) // a field left blank
		case lone && marked:
			if in.namesSection(cell, name) {
				section, sections = name, sections+1
				in.note(Note{Guess: TookHeading, Origin: t.origin(r), Text: name})
				if len(kept) > 0 {
					sections++
				}
			} else {
				in.skip(t.origin(r), words.Heading, cell)
			}
		case !slices.ContainsFunc(r.cells, func(cell string) bool { return !isFiller(cell) }):
			in.skip(t.origin(r), words.NoLetter, t.join(r.filled()))
		case i < max(titles, preamble), i == len(t.rows)-1 && i > 0 && len(r.filled()) <= 2 && footer.MatchString(t.join(r.filled())):
			in.skip(t.origin(r), words.Heading, t.join(r.filled()))
		default:
			r.section = section
			kept = append(kept, r)
		}
	}
	t.rows = kept
	if sections != 1 {
		return ""
	}
	for i := range kept {
		kept[i].section = ""
	}
	return section
}

// namesSection tells a category's heading from a title or a comment.
func (in *reader) namesSection(cell, name string) bool {
	if in.isCategory(name) {
		return true
	}
	_, err := words.Clean(name)
	mayBeComment := cell[0] == '#' || cell[0] == '/'
	return err == nil && roleOf(name) == unknown && !isTitle(name) && (!mayBeComment || (in.Category == "" && !isPhrase(name)))
}

// countTitles returns how many rows at the top of a list with no header are its title.
func (in *reader) countTitles(rows []row) (count int) {
	for i, r := range rows[:min(len(rows)-1, 4)] {
		cell, lone := r.lone()
		// In a list with an empty line after every word, a gap sets nothing apart.
		setApart := rows[i+1].afterGap && i+2 < len(rows) && !rows[i+2].afterGap
		isOurs := in.Category != "" && words.Key(cell) == words.Key(in.Category)
		switch {
		case i == count && (isTitle(r.filled()[0]) || (lone && (isFiller(cell) || (i == 0 && isOurs) || isLabelOfWords(cell)))):
			count++
		case lone && setApart && i == count && (count > 0 || isPhrase(cell) || (rows[i+1].isLong() && rows[i+2].isLong())):
			count++
		}
	}
	return count
}

// countPreamble returns how many unmarked rows head a numbered or bulleted list, as the school,
// the teacher and the date head a worksheet.
func (in *reader) countPreamble(t *table) int {
	top, items := 0, 0
	for ; top < len(t.rows) && !t.rows[top].isItem(); top++ {
		if counted(t.rows[top:]) != nil {
			items = len(t.rows) - top
			break
		}
		if top == titleRows {
			return 0
		}
	}
	if in.ByColumn || top == 0 {
		return 0
	}
	list, isBroken := t.rows[top:], false
	if items == 0 {
		for i, r := range list {
			if r.isItem() {
				isBroken, items = isBroken || items < i, items+1
			}
		}
	}
	if items < 2 {
		return 0
	}
	if t.rows[top-1].isLong() && list[0].isLong() && !t.separator.is(colon) && !t.separator.is(dash) {
		top-- // it may name the columns
	}
	fields, wordLike := 0, 0
	for i, r := range t.rows[:top] {
		if r.isLong() && in.isCategory(r.filled()[0]) {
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

func isLabelOfWords(cell string) bool { return hasLabel("palavras words", labelKey(cell)) }

// bareHeadings finds the headings that have no mark: a category's name at the start of a block.
// Where there is one, a plural or capitals at the start of another block make a heading too.
func (in *reader) bareHeadings(rows []row) map[int]bool {
	headings, anyKnown := map[int]bool{}, false
	for i, r := range rows[:len(rows)-1] {
		cell, lone := r.lone()
		next := rows[i+1]
		if !lone || (i > 0 && (!r.afterGap || next.afterGap)) || in.isCategory(next.filled()[0]) {
			continue
		}
		known := in.isCategory(cell)
		anyKnown = anyKnown || known
		headings[i] = known || isPlural(cell) || (isUpper(cell) && !isUpper(next.filled()[0]))
	}
	if !anyKnown {
		return nil
	}
	return headings
}

func isUpper(cell string) bool { return cell == strings.ToUpper(cell) }

func isPlural(cell string) bool {
	first, _, _ := strings.Cut(cell, " ")
	return strings.HasSuffix(first, "s") || strings.HasSuffix(first, "S")
}

func isPhrase(cell string) bool { return strings.Count(cell, " ") >= 2 }

// dropCounting strips "1 gato", "2-pato", "3º rato", which only a whole count tells from "14 Bis".
func dropCounting(rows []row) {
	for i, rest := range counted(rows) {
		rows[i].cells[0] = rest
	}
}

// counted returns what follows each number, if the rows count from 1 to their end.
func counted(rows []row) (rests []string) {
	for i, r := range rows {
		rest, counts := strings.CutPrefix(strings.TrimLeft(r.cells[0], "0"), strconv.Itoa(i+1))
		word := strings.TrimLeft(rest, " -.):ºª°")
		if !counts || word == rest || word == "" || len(rows) < 2 {
			return nil
		}
		rests = append(rests, word)
	}
	return rests
}
