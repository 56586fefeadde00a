package wordfile

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"suavez/internal/words"
)

var known = words.NewCatalog(
	words.NewCategory("Animais", nil), words.NewCategory("Frutas", nil), words.NewCategory("Cores", nil),
	words.NewCategory("Países", nil), words.NewCategory("Profissões", nil),
)

// into is the options of someone who names a category.
var into = Options{Category: "X"}

func read(t testing.TB, content string, options Options) *File {
	t.Helper()
	options.Catalog = known
	file, err := Read(strings.NewReader(content), options)
	check(t, err)
	return file
}

func refused(t testing.TB, content string, options Options) *Refusal {
	t.Helper()
	options.Catalog = known
	file, err := Read(strings.NewReader(content), options)
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		t.Fatalf("got %.200s, %v; want a refusal", fmt.Sprint(file), err)
	}
	return refusal
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// show writes a file as "Category/word=other name(hint) … !line:reason".
func show(file *File) string {
	var parts []string
	for _, row := range file.Rows {
		part := row.Category + "/" + strings.Join(row.Names(), "=")
		if row.Hint != "" {
			part += "(" + row.Hint + ")"
		}
		parts = append(parts, part)
	}
	for _, skip := range file.Skipped {
		parts = append(parts, fmt.Sprintf("!%d:%s", skip.Line, skip.Reason))
	}
	return strings.Join(parts, " ")
}

type example struct {
	content string
	options Options
	want    string
}

func expect(t *testing.T, examples map[string]example) {
	t.Helper()
	for name, e := range examples {
		t.Run(name, func(t *testing.T) {
			if got := show(read(t, e.content, e.options)); got != e.want {
				t.Errorf("\n got %s\nwant %s", got, e.want)
			}
		})
	}
}

func noted(t *testing.T, file *File, guess Guess) Note {
	t.Helper()
	i := slices.IndexFunc(file.Notes, func(note Note) bool { return note.Guess == guess })
	if i < 0 {
		t.Fatalf("no note %q in %v", guess, file.Notes)
	}
	return file.Notes[i]
}

// workbook builds an xlsx from pairs of a sheet's name and its rows, whose cells are cut at ";".
// A name that starts with "." is hidden.
func workbook(t testing.TB, pairs ...string) string {
	t.Helper()
	book := excelize.NewFile()
	check(t, book.SetSheetName("Sheet1", pairs[0]))
	for pair := range slices.Chunk(pairs, 2) {
		_, err := book.NewSheet(pair[0])
		check(t, err)
		for i, line := range strings.Split(pair[1], "\n") {
			cells := strings.Split(line, ";")
			check(t, book.SetSheetRow(pair[0], fmt.Sprint("A", i+1), &cells))
		}
		check(t, book.SetSheetVisible(pair[0], pair[0][0] != '.'))
	}
	data, err := book.WriteToBuffer()
	check(t, err)
	return data.String()
}

const (
	sheetPart   = "xl/worksheets/sheet1.xml"
	stringsPart = "xl/sharedStrings.xml"
	mainSpace   = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
)

func sheetOf(rows string) string { return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>" }

func inline(text string) string { return `<c t="inlineStr"><is><t>` + text + `</t></is></c>` }

// rawWorkbook is a sound workbook of one sheet, with some of its parts replaced.
func rawWorkbook(t testing.TB, parts map[string]string) string {
	t.Helper()
	whole := workbook(t, "Plan1", "palavra;dica\nmesa;móvel")
	book, err := zip.NewReader(strings.NewReader(whole), int64(len(whole)))
	check(t, err)
	var data strings.Builder
	w := zip.NewWriter(&data)
	for _, file := range book.File {
		if parts[file.Name] == "" {
			check(t, w.Copy(file))
			continue
		}
		part, err := w.Create(file.Name)
		check(t, err)
		_, err = io.WriteString(part, parts[file.Name])
		check(t, err)
	}
	check(t, w.Close())
	return data.String()
}
