package wordfile

import (
	"slices"
	"strings"
)

// table is the lines of a text or of a sheet, less the empty ones.
type table struct {
	sheet     string
	separator separator // nil in a sheet, or in a text of one column
	rows      []row
	cells     int
	isArray   bool // in brackets, as in source code: every cell is a word
}

type row struct {
	line     int
	cells    []string // trimmed; the last is not empty
	afterGap bool     // follows an empty line
	marked   bool     // had a number or a bullet, which is gone
	section  string   // the heading above it
}

func (r row) cell(i int) string {
	if i < 0 || i >= len(r.cells) {
		return ""
	}
	return r.cells[i]
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// lone returns the only cell of a row that has just one.
func (r row) lone() (string, bool) {
	last := len(r.cells) - 1
	return r.cells[last], !slices.ContainsFunc(r.cells[:last], func(cell string) bool { return cell != "" })
}

func (r row) isLong() bool {
	_, lone := r.lone()
	return !lone
}

func (t *table) add(line int, cells []string, afterGap bool) error {
	t.rows = append(t.rows, row{line: line, cells: cells, afterGap: afterGap})
	if t.cells += len(cells); len(t.rows) > maxLines || t.cells > maxCells {
		return &Refusal{Cause: TooManyWords}
	}
	return nil
}

// join puts cells back together as the file had them.
func (t *table) join(cells []string) string {
	between := "; "
	if t.separator != nil && !t.separator.is(tab) && !t.separator.is(spaces) {
		between = strings.TrimRight(t.separator[0], " ") + " "
	}
	return strings.Join(cells, between)
}

// split cuts a text into cells. Unlike encoding/csv, it takes separators of several characters,
// and a stray quote spoils nothing beyond its own cell.
func split(text string) (*table, error) {
	t, line := &table{}, 1
	if first, rest, _ := strings.Cut(text, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		t.separator, text, line = separator{first[len("sep="):]}, rest, 2 // Excel's own hint
	}
	quote := byte('"')
	if code := strings.TrimSpace(text); strings.HasPrefix(code, "['") && strings.HasSuffix(code, "]") {
		text, quote, t.isArray = code[1:len(code)-1], '\'', true
	} else if isSingleQuoted(code) {
		quote = '\''
	}
	text, added := unfold(text, line)
	if t.separator == nil {
		t.separator = detectSeparator(text, quote)
	}
	if !t.separator.is(tab) && strings.Contains(text, "\t") {
		text = tabbedBullet.ReplaceAllString(text, "• ") // only its tab tells it from a word
	}
	s := scanner{text: text, separator: t.separator, quote: quote}
	for afterGap := false; s.text != ""; line++ {
		before := s.text
		cells := s.line()
		if len(cells) > 0 {
			if err := t.add(line, cells, afterGap); err != nil {
				return nil, err
			}
			line += strings.Count(strings.TrimSuffix(before[:len(before)-len(s.text)], "\n"), "\n")
		}
		afterGap = len(cells) == 0
	}
	restoreLines(t.rows, added)
	return t, nil
}

func isSingleQuoted(text string) bool {
	first, _, _ := strings.Cut(text, "\n")
	return len(first) > 2 && first[0] == '\'' && strings.HasSuffix(strings.TrimRight(first, ",; "), "'")
}

type scanner struct {
	text      string
	separator separator
	quote     byte
}

// line returns the cells of the next line, up to the last that is filled, or too many.
func (s *scanner) line() (cells []string) {
	for empty, more := 0, true; more && len(cells) <= maxCells; {
		var cell string
		if cell, more = s.cell(); cell == "" {
			empty++
			continue
		}
		cells = append(append(cells, make([]string, min(empty, maxCells))...), cell)
		empty = 0
	}
	return cells
}

func (s *scanner) cell() (cell string, more bool) {
	for s.text != "" && s.text[0] == ' ' {
		s.text = s.text[1:]
	}
	quoted, isQuoted := s.quoted()
	end, size := 0, 0
	for ; end < len(s.text) && s.text[end] != '\n'; end++ {
		if s.text[end] == '(' && s.separator.is(comma) {
			end += aside(s.text[end:])
		}
		if size = s.separator.at(s.text[end:]); size > 0 {
			break
		}
	}
	cell, s.text = s.text[:end], s.text[min(end+max(size, 1), len(s.text)):]
	if isQuoted {
		cell = quoted
	}
	return trim(cell), size > 0
}

// aside returns where the parenthesis that opens text closes, if it ends its line: the commas
// of "gato (mia, ronrona)" part nothing.
func aside(text string) int {
	end := 1 + strings.IndexAny(text[1:min(len(text), longestQuoted)], "()\n")
	if text[end] == ')' && (end+1 == len(text) || text[end+1] == '\n') {
		return end
	}
	return 0
}

// longestQuoted bounds the search for a closing quote, which keeps reading linear.
const longestQuoted = 2000

// quoted consumes a quoted cell, if that is what comes next.
func (s *scanner) quoted() (string, bool) {
	if s.text == "" || s.text[0] != s.quote {
		return "", false
	}
	for i := 1; i < min(len(s.text), longestQuoted); i++ {
		if s.text[i] != s.quote {
			continue
		}
		rest := s.text[i+1:]
		if rest != "" && rest[0] == s.quote {
			i++
			continue
		}
		after := strings.TrimLeft(rest, " ")
		if after != "" && after[0] != '\n' && s.separator.at(rest) == 0 && s.separator.at(after) == 0 {
			break
		}
		cell, quote := s.text[1:i], string(s.quote)
		s.text = rest
		return strings.ReplaceAll(cell, quote+quote, quote), true
	}
	return "", false
}
