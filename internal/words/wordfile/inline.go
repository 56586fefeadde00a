package wordfile

import (
	"strconv"
	"strings"
)

// inlineMark matches "2. ", "2)", "(2) ", "2 - " and "b) ". Its groups are the number and what closes it.
var inlineMark = pattern(`^\(?(\d{1,6}|[a-z])([ºª°]?(?:\)|\.| ?[-–—]))`)

// ordinal reads the mark that text starts with. It returns a style of "" if there is none.
func ordinal(text string) (number int, style string) {
	const longest = 16
	if len(text) < 3 || (strings.IndexByte("("+digits, text[0]) < 0 && text[1] != ')' && text[1] != '.') {
		return 0, ""
	}
	m := inlineMark().FindStringSubmatch(text[:min(len(text), longest)])
	if m == nil || len(m[0]) == len(text) {
		return 0, ""
	}
	after := text[len(m[0])]
	isSpaced := after == ' ' || after == '\t'
	number, err := strconv.Atoi(m[1])
	switch {
	case err != nil && isSpaced:
		return int(m[1][0]), "a" + m[2]
	case err != nil, !isSpaced && isFiller(string(rune(after))): // "2.0", "3-1"
		return 0, ""
	}
	return number, m[2]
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

// unfold gives a line to each item of a numbered list that was written across the page. It also
// returns which lines of the new text it added, in order, counted from firstLine.
func unfold(text string, firstLine int) (unfolded string, added []int) {
	var out strings.Builder
	line, copied, downThePage := firstLine, 0, false
	for at := 0; at < len(text) && len(added) <= MaxRows; line++ {
		whole, below, _ := strings.Cut(text[at:], "\n")
		items := cutItems(strings.TrimSpace(whole))
		if len(items) == 2 {
			// "1. Rocky 2. A revanche" is one item if the list goes down the page.
			second, _ := ordinal(items[1])
			if next, _ := ordinal(strings.TrimSpace(below[:min(len(below), longestQuoted)])); downThePage || next == second {
				items = items[:1]
			}
		}
		if len(items) > 0 {
			downThePage = len(items) == 1
		}
		if len(items) > 1 {
			out.WriteString(text[copied:at])
			out.WriteString(strings.Join(items, "\n"))
			copied = at + len(whole)
			for range items[1:] {
				line++
				added = append(added, line)
			}
		}
		at += len(whole) + 1
	}
	if added == nil {
		return text, nil
	}
	return out.String() + text[copied:], added
}
