package wordfile

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"suavez/internal/words"
)

// Format is a kind of file, named by its extension.
type Format string

// The formats that Write knows.
const (
	TXT  Format = "txt"
	CSV  Format = "csv"
	JSON Format = "json"
	XLSX Format = "xlsx"
)

// Formats lists them, the default first.
var Formats = []Format{TXT, CSV, JSON, XLSX}

// Write writes a category so that Read gives its words back and no spreadsheet runs a cell.
// The language, "pt-BR" or "en", is that of the header and of the Excel that will open a CSV.
func Write(w io.Writer, category *words.Category, format Format, lang string) error {
	var text string
	switch format {
	case TXT:
		text = Lines(category, " | ", lang)
	case CSV:
		// Without the mark, Excel takes UTF-8 for Windows-1252. In Brazil it cuts at semicolons.
		text = "\uFEFF" + delimited(grid(category, lang, true), either(lang == "en", ",", ";"), "\r\n")
	case JSON:
		return writeJSON(w, category)
	case XLSX:
		return writeWorkbook(w, category, lang)
	default:
		return fmt.Errorf("wordfile: unknown format %q", format)
	}
	_, err := io.WriteString(w, text)
	return err
}

// Lines writes "Tangerina = Mexerica | hint", with that separator or another. The rare list that
// would look like something else gets a header.
func Lines(category *words.Category, separator, lang string) string {
	var text strings.Builder
	for _, entry := range category.Entries() {
		text.WriteString(quote(strings.Join(append([]string{guard(entry.Word, isMisread)}, entry.Also...), " = ")))
		if hint := guard(entry.Hint, isFormula); hint != "" {
			text.WriteString(separator + either(ownBar[0] == separator, hint, quote(hint)))
		}
		text.WriteByte('\n')
	}
	if !readsBack(text.String(), category, lang) {
		return delimited(grid(category, lang, true), either(ownBar[0] == separator, "\t", separator), "\n")
	}
	return text.String()
}

// readsBack is false for the rare list that, with no header, looks like something else.
func readsBack(text string, category *words.Category, lang string) bool {
	if category.Len() == 0 || category.Len() > MaxWords {
		return true
	}
	file, err := Read(strings.NewReader(text), Options{Category: category.Name, Catalog: words.BuiltIn(lang)})
	return err == nil && slices.EqualFunc(file.Rows, category.Entries(), func(row words.Row, entry words.Entry) bool {
		return row.Category == category.Name && row.Hint == entry.Hint && slices.Equal(row.Names(), entry.Names())
	})
}

// grid gives each other name a column, so that a name may hold any sign.
func grid(category *words.Category, lang string, withCategory bool) [][]string {
	header := []string{"palavra", "dica", "categoria", "outro nome"}
	if lang == "en" {
		header = []string{"word", "hint", "category", "other name"}
	}
	rows := [][]string{header}
	for _, entry := range category.Entries() {
		cells := []string{guard(entry.Word, isMisread)}
		for _, cell := range append([]string{entry.Hint, category.Name}, entry.Also...) {
			cells = append(cells, guard(cell, isFormula))
		}
		for len(rows[0]) < len(cells) {
			rows[0] = append(rows[0], header[len(header)-1])
		}
		rows = append(rows, cells)
	}
	for i := range rows {
		if !withCategory {
			rows[i] = slices.Delete(rows[i], 2, 3)
		}
	}
	return rows
}

func delimited(rows [][]string, separator, lineEnd string) string {
	var text strings.Builder
	for _, cells := range rows {
		text.WriteString(strings.Join(each(cells, quote), separator) + strings.Repeat(separator, len(rows[0])-len(cells)) + lineEnd)
	}
	return text.String()
}

func quote(cell string) string {
	if strings.ContainsAny(cell, `",;|`) {
		return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
	}
	return cell
}

// writeJSON gives each word a line, which keeps a large list readable and within the limits.
func writeJSON(w io.Writer, category *words.Category) error {
	type word struct {
		Word  string     `json:"word"`
		Also  []string   `json:"also,omitempty"`
		Hint  string     `json:"hint,omitempty"`
		Rank  words.Rank `json:"rank"`
		Unfit bool       `json:"unfit,omitempty"`
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	put := func(before string, value any) {
		text.WriteString(before)
		_ = encoder.Encode(value) // strings and numbers, into memory
		text.Truncate(text.Len() - len("\n"))
	}
	put("{\n  \"category\": ", category.Name)
	text.WriteString(",\n  \"words\": [")
	for i, entry := range category.Entries() {
		put(either(i > 0, ",", "")+"\n    ", word{entry.Word, entry.Also, entry.Hint, entry.Rank, entry.Unfit})
	}
	text.WriteString("\n  ]\n}\n")
	_, err := text.WriteTo(w)
	return err
}
