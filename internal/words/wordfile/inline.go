package wordfile

import (
	"strconv"
	"strings"
)

// inlineMark matches "2. ", "2)", "(2) ", "2 - " and "b) ", but not "2.0" or "3-1". Its groups are
// the number, the letter, and what closes each.
var inlineMark = pattern(`^\(?(?:(\d{1,6})([ºª°]?(?:[).]| ?[-–—]))[ \tA-Za-z[:^ascii:]]|([a-z])([).]| ?[-–—])[ \t])`)

// ordinal reads the mark that text starts with. It returns a style of "" if there is none.
func ordinal(text string) (number int, style string) {
	const longest = 16
	if len(text) < 3 || (strings.IndexByte("("+digits, text[0]) < 0 && text[1] != ')' && text[1] != '.') {
		return 0, ""
	}
	switch m := inlineMark().FindStringSubmatch(text[:min(len(text), longest)]); {
	case m == nil:
		return 0, ""
	case m[3] != "":
		return int(m[3][0]), "a" + m[4]
	default:
		number, _ = strconv.Atoi(m[1])
		return number, m[2]
	}
}

// cutItems cuts "1. casa 2. bola" where the count goes on. A count that starts again, as in
// "1. manga: 1. fruta 2. da camisa", is part of a hint, and so may be one in quotes.
func cutItems(line string) (items []string) {
	number, style := ordinal(line)
	if style == "" {
		return nil
	}
	start, inQuotes := 0, false
	for i := 1; i < len(line) && len(items) <= MaxRows; i++ {
		inQuotes = inQuotes != (line[i-1] == '"')
		if inQuotes || strings.IndexByte(" \t;|", line[i-1]) < 0 {
			continue
		}
		switch next, nextStyle := ordinal(line[i:]); {
		case nextStyle != style:
		case next == number+1:
			items, start, number = append(items, strings.TrimRight(line[start:i], ",;| \t")), i, next
		case len(items) == 0 && next <= number:
			return nil
		}
	}
	if before := strings.TrimSpace(line[:start]); strings.HasSuffix(before, ",") || strings.HasSuffix(before, ";") {
		line = strings.TrimSuffix(line, ".") // the end of a sentence
	}
	return append(items, line[start:])
}

// sameLine starts a row that the file has on the line before. A decoded text has none of its own.
const sameLine = "\v"

// unfold gives a row to each item of a numbered list that was written across the page.
func unfold(text string) string {
	var out strings.Builder
	out.Grow(len(text) + 1)
	var line string
	for downThePage := false; text != ""; out.WriteString(line + "\n") {
		line, text, _ = strings.Cut(text, "\n")
		items := cutItems(strings.TrimSpace(line))
		if len(items) == 0 {
			continue
		}
		// "1. Rocky 2. A revanche" is one item if the list goes down the page.
		last, _ := ordinal(items[len(items)-1])
		next, _ := ordinal(strings.TrimSpace(text[:min(len(text), longestQuoted)]))
		if downThePage = len(items) == 1 || (len(items) == 2 && (downThePage || next == last)); !downThePage {
			line = strings.Join(items, "\n"+sameLine)
		}
	}
	return out.String()
}
