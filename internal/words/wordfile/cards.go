package wordfile

import (
	"cmp"
	"html"
	"slices"
	"strconv"
	"strings"
)

var (
	directive  = pattern(`^(?:sep=(.)|#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*))(?:\n|$)`)
	separators = map[string]string{"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
	lineBreak  = pattern(`(?i)<(?:br|/?(?:div|p|li))\b[^>]*>`)
	markup     = pattern(`</?[a-zA-Z][^>]*>|\[sound:[^]]*]|\{\{c\d+::([^}:]*)[^}]*}}`)
)

// readDirectives reads what Excel and Anki say of a text in its first lines, and returns the rest
// and its line. In Anki's, the first two fields are a card's front and back.
func readDirectives(t *Table, text string) (rest string, line int, isHTML bool) {
	var others []int
	for line = 1; line < titleRows; line++ {
		m := directive().FindStringSubmatch(text[:min(len(text), longestQuoted)])
		if m == nil {
			break
		}
		text, t.isStated = text[len(m[0]):], m[1] == ""
		switch column, _ := strconv.Atoi(m[3]); {
		case m[1] != "":
			t.separator = separator{m[1]}
		case m[2] == "separator" && m[3] != "":
			t.separator = separator{cmp.Or(separators[strings.ToLower(m[3])], m[3])}
		case m[2] == "html":
			isHTML = m[3] == "true"
		case strings.HasSuffix(m[2], " column"):
			others = append(others, column)
		}
	}
	for roles := []Role{Word, Hint}; t.isStated && len(roles) > 0; {
		if t.Roles = append(t.Roles, Unused); !slices.Contains(others, len(t.Roles)) {
			t.Roles[len(t.Roles)-1], roles = roles[0], roles[1:]
		}
	}
	return text, line, isHTML
}

func withoutMarkup(cell string) string {
	if text := html.UnescapeString(markup().ReplaceAllString(lineBreak().ReplaceAllString(cell, " "), "$1")); strings.TrimSpace(text) != "" {
		return strings.Join(strings.Fields(text), " ")
	}
	return either(strings.Contains(cell, "<img") || strings.Contains(cell, "[sound:"), "#N/A", "")
}

// isOneLineOfCards knows Quizlet's export with semicolons between cards: "pipa,voa;bola,rola;".
func isOneLineOfCards(text string) bool {
	cards := strings.SplitN(strings.TrimSuffix(text, ";"), ";", titleRows)
	return len(cards) > 1 && !strings.ContainsAny(text, "\n\"") &&
		!slices.ContainsFunc(cards, func(card string) bool { return !strings.ContainsAny(card, ",\t") })
}

func (in *reader) readCards(t *Table, text string, line int) (err error) {
	t.isStated, t.Roles = true, []Role{Word, Hint}
	between := either(strings.Contains(text, "\t"), "\t", ",")
	for card := range strings.SplitSeq(text, ";") {
		if err = in.add(t, Row{Line: line, Cells: strings.SplitN(card, between, 2)}); err != nil {
			break
		}
	}
	return err
}
