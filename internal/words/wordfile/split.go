package wordfile

import "strings"

var singleQuoted = pattern(`^'.+'[,; ]*(?:\n|$)`)

// readText cuts a text into cells. Unlike encoding/csv, it takes separators of several
// characters, and a stray quote spoils nothing beyond its own cell.
func (in *reader) readText(text string) error {
	t, quote := &Table{}, byte('"')
	text, line, isHTML := readDirectives(t, text)
	if code := strings.TrimSpace(text); strings.HasPrefix(code, "['") && strings.HasSuffix(code, "]") {
		text, quote, t.isArray = code[1:len(code)-1], '\'', true
	} else if singleQuoted().MatchString(code) {
		quote = '\''
	} else if t.separator == nil && isOneLineOfCards(code) {
		return in.readCards(t, code, line)
	}
	if text = unfold(text); t.separator == nil {
		t.separator = detectSeparator(text, quote)
	}
	if !t.separator.is(tab) && strings.Contains(text, "\t") {
		text = tabbedBullet().ReplaceAllString(text, "• ") // only its tab tells it from a word
	}
	for s := (scanner{text: text, separator: t.separator, quote: quote}); s.text != ""; {
		before := s.text
		r := Row{Line: line, Cells: s.line()}
		if isHTML {
			r.Cells = each(r.Cells, withoutMarkup)
		}
		if t.separator.is(spaces) {
			r.Cells = r.filled()
		}
		if err := in.add(t, r); err != nil {
			return err
		}
		line += strings.Count(before[:len(before)-len(s.text)], "\n") - one(strings.HasPrefix(s.text, sameLine))
	}
	return nil
}

type scanner struct {
	text      string
	separator separator
	quote     byte
}

// line returns the cells of the next line, up to the last that is filled, or too many.
func (s *scanner) line() (cells []string) {
	for empty, more := 0, true; more && len(cells) <= MaxCells; {
		var cell string
		if cell, more = s.cell(); cell == "" {
			empty++
			continue
		}
		cells = append(append(cells, make([]string, min(empty, MaxCells))...), cell)
		empty = 0
	}
	return cells
}

func (s *scanner) cell() (cell string, more bool) {
	s.text = strings.TrimLeft(s.text, " ")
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
	return trim(either(isQuoted, quoted, cell)), size > 0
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
