package wordfile

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"suavez/internal/words"
)

// pattern compiles when first used, so that a program that reads no list starts no slower.
func pattern(s string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(s) })
}

// trim also turns the line breaks and tabs inside a cell into spaces.
func trim(cell string) string {
	if strings.ContainsAny(cell, "\n\r\t") {
		cell = strings.Join(strings.Fields(cell), " ")
	}
	return strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || r == '\u200B' })
}

// isFiller reports whether a cell has no letter: it is empty, a number, a bullet or a rule.
func isFiller(cell string) bool {
	return !strings.ContainsFunc(cell, func(r rune) bool { return unicode.IsLetter(r) && r != 'º' && r != 'ª' })
}

// bullets ends with the private-use range in which Word keeps those of Symbol and Wingdings.
const bullets = `-*•·◦▪▫■□●○◆◇❖►▶‣⁃➢➤➔✓✔☐–—>\x{F020}-\x{F0FF}`

var (
	listMark     = pattern(`^(?:[` + bullets + `]+[\s\x{A0}]*|\+\s+|\[[ xX]?\]\s*|\(?\d{1,6}[ºª°]?(?:\s*\)\s*|\.\s+|:\s+|\s*[-–—]\s+)|[a-z]\)\s+)+`)
	tightNumber  = pattern(`^\d{1,6}\.(\pL)`)
	innerFormula = pattern(`([,;]"*)('*[-=+@＝＋－＠])`)
	innerGuard   = pattern(`([,;]"*)'('*[-=+@＝＋－＠])`)
	sheetError   = pattern(`^#(?:N/[AD]|[A-ZÚ/0]{3,6}[!?])$`)
)

// unmark strips what lists put around a word: bullets, numbering, emphasis, a closing comma.
func unmark(cell string) string {
	word := cell
	if first, _ := utf8.DecodeRuneInString(cell); !unicode.IsLetter(first) || strings.HasPrefix(cell[1:], ")") {
		word = tightNumber().ReplaceAllString(listMark().ReplaceAllString(cell, ""), "$1")
		if strings.Contains(cell[:len(cell)-len(word)], "*") {
			word = strings.TrimRight(word, "*")
		}
		if inner, ok := strings.CutPrefix(word, "“"); ok && strings.HasSuffix(inner, "”") {
			word = strings.TrimSuffix(inner, "”")
		}
	}
	if word = strings.TrimRight(word, ",; "); word == "" {
		return cell
	}
	return word
}

// parseWord reads the cell of a word: "2. Tangerina = Mexerica (tem gomos)".
func parseWord(cell string, withParts bool) words.Entry {
	cell, isLiteral := unguard(cell, isMisread)
	if isLiteral || cell == "" || isSheetError(cell) {
		return words.Entry{Word: cell}
	}
	entry := words.Entry{Word: unmark(cell)}
	if word, hint, ok := strings.Cut(entry.Word, " ("); ok && withParts && strings.HasSuffix(hint, ")") {
		entry.Word, entry.Hint = word, strings.TrimSuffix(hint, ")")
	}
	if word, others, ok := strings.Cut(entry.Word, "="); ok && withParts && !isFiller(word) {
		entry.Word, entry.Also = strings.TrimSpace(word), splitNames(others, "=")
	}
	return entry
}

func splitNames(cell, separators string) (names []string) {
	for name := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		if name = strings.TrimSpace(name); name != "" {
			names = append(names, name)
		}
		if len(names) > MaxWords {
			break
		}
	}
	return names
}

func isSheetError(cell string) bool {
	return strings.HasPrefix(cell, "#") && sheetError().MatchString(cell)
}

// isFormula reports whether a spreadsheet would run the cell.
func isFormula(cell string) bool {
	first, _ := utf8.DecodeRuneInString(cell)
	return strings.ContainsRune("=+-@＝＋－＠", first)
}

// isMisread reports whether a word would not come back from a bare cell as it is.
func isMisread(word string) bool {
	_, isHeading := markedHeading(word)
	return isFormula(word) || isHeading || footer().MatchString(word) || strings.HasPrefix(word, fence) || unmark(word) != word ||
		strings.Contains(word, "=") || (strings.Contains(word, " (") && strings.HasSuffix(word, ")"))
}

// guard puts an apostrophe, which to a spreadsheet means "this is text", before a cell that needs
// it, and where a spreadsheet that cuts at the other separator would start a formula.
func guard(cell string, needsIt func(string) bool) string {
	if cell = innerFormula().ReplaceAllString(cell, "$1'$2"); needsIt(strings.TrimLeft(cell, "'")) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string, needsIt func(string) bool) (_ string, wasGuarded bool) {
	if wasGuarded = strings.HasPrefix(cell, "'") && needsIt(strings.TrimLeft(cell, "'")); wasGuarded {
		cell = cell[1:]
	}
	if strings.Contains(cell, "'") {
		cell = innerGuard().ReplaceAllString(cell, "$1$2")
	}
	return cell, wasGuarded
}
