package wordfile

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"
)

// readsOrRefuses holds that any file gives valid text with its place, or a cause.
func readsOrRefuses(t *testing.T, content string, options Options) {
	t.Helper()
	options.Catalog = known
	file, err := Read(strings.NewReader(content), options)
	if err != nil {
		if _, ok := errors.AsType[*Refusal](err); !ok {
			t.Fatalf("an error with no cause: %v", err)
		}
		return
	}
	if len(file.Rows)+len(file.Skipped) == 0 {
		t.Fatal("nothing read, and nothing said")
	}
	for _, row := range file.Rows {
		if row.Line < 1 || !utf8.ValidString(row.Word+row.Hint+row.Category) {
			t.Fatalf("got %+v", row)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{
		"palavra;dica\r\nma\xE7\xE3;\"a\nb\"", "1. gato - Animais - mia", "Animais;Frutas\ngato;uva", "\xFF\xFEa\x00",
		"Animais: gato, pato e rato.\n\nFrutas\nuva", "sep=;\ntema;palavra\nLar;mesa\n;cama", "['a', 'b']", "a  b\nc  d",
		"Data: 1\n1.\tcasa\na.\tsapo\no\tbola", "1. casa 2. bola\na) dado b) vela\n2.1 sapo",
	} {
		f.Add(seed, uint8(0))
	}
	f.Fuzz(func(t *testing.T, content string, bits uint8) {
		options := Options{Roles: map[int]Role{int(bits & 3): Word, int(bits >> 2 & 3): Category}, ByColumn: bits&16 != 0, OneList: bits&64 != 0, Typed: bits&128 != 0}
		delete(options.Roles, 0)
		if bits&32 == 0 {
			options.Category = "X"
		}
		readsOrRefuses(t, content, options)
	})
}

func FuzzJSON(f *testing.F) {
	for _, seed := range []string{`"a"`, `{"palavra":"a","dicas":["b"]}`, `["a","b"],["c"]`, `{"nome":"Lar","palavras":{"a":{"dica":1}}}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) { readsOrRefuses(t, "["+content+"]", into) })
}

// FuzzWorkbook changes the XML of a sheet, since random changes to an archive only break its checksums.
func FuzzWorkbook(f *testing.F) {
	f.Add(`<row r="2"><c r="B2" t="s"><v>2</v></c><c t="inlineStr"><is><t>cama</t></is></c></row>`)
	f.Add(`<row r="99999999"><c r="XFD1" t="s"><v>-1</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		readsOrRefuses(t, rawWorkbook(t, map[string]string{sheetPart: sheetOf(rows)}), into)
	})
}
