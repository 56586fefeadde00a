package wordfile

import (
	"encoding/csv"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"suavez/internal/words"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func export(t failer, category *words.Category, format Format, lang string) string {
	t.Helper()
	var file strings.Builder
	if err := Write(&file, category, format, lang); err != nil {
		t.Fatalf("%s: %v", format, err)
	}
	return file.String()
}

// comesBack imports an export under another name and, where the format holds one, under its own.
func comesBack(t failer, category *words.Category, format Format, lang string) {
	t.Helper()
	content := export(t, category, format, lang)
	for _, name := range []string{"Outra lista", ""} {
		want := name
		if name == "" {
			if want = category.Name; format == TXT {
				continue
			}
		}
		file, err := Read(strings.NewReader(content), Options{Category: name, Catalog: words.BuiltIn(lang)})
		if err != nil || len(file.Skipped) > 0 || !slices.EqualFunc(file.Rows, category.Entries(), func(row words.Row, entry words.Entry) bool {
			return row.Category == want && row.Hint == entry.Hint && slices.Equal(row.Names(), entry.Names())
		}) {
			t.Fatalf("%s as %s: wrote %.300q, read %.300v, %v", category.Name, format, content, file, err)
		}
	}
}

func TestEveryPackImportsBackFromEveryFormat(t *testing.T) {
	for _, lang := range []string{"pt-BR", "en"} {
		for _, category := range words.BuiltIn(lang).All() {
			for _, format := range Formats {
				// The large extra packs would take most of the time, and only text has to be guessed at.
				if format == TXT || category.Default || category.Len() < 1000 {
					comesBack(t, category, format, lang)
				}
			}
			want := category.Len()
			if category.ID == "filmes-e-series" {
				want++ // commas in its titles would part them, so it goes out as a table with a header
			}
			if lines := strings.Count(export(t, category, TXT, lang), "\n"); lines != want {
				t.Errorf("%s has %d lines for %d entries", category.Name, lines, category.Len())
			}
		}
	}
}

func TestAnyWordsImportBack(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		check(t, flag.Set("rapid.seed", "1"))
	}
	piece := rapid.SampledFrom([]string{
		"a", "ção", "Animais", "palavra", "Lista de", "Total 1", " ", " - ", " = ", " | ", ", ", ";", ":", "\"", "'", "=", "+", "-",
		"@", "#", "1. ", "2 ", "[", "]", "{", " (", ")", "*", "_x0041_", "<", "&", " e ", ".", "/", "```", ",", "#REF!x",
	})
	text := rapid.Custom(func(t *rapid.T) string {
		clean, _ := words.Clean(strings.Join(rapid.SliceOfN(piece, 1, 4).Draw(t, "pieces"), ""))
		return clean
	})
	name := rapid.Map(text, func(s string) string { return s + map[bool]string{true: "x"}[s == ""] })
	entry := rapid.Custom(func(t *rapid.T) words.Entry {
		return words.Entry{Word: name.Draw(t, "word"), Also: rapid.SliceOfN(name, 0, 2).Draw(t, "also"), Hint: text.Draw(t, "hint")}
	})
	rapid.Check(t, func(t *rapid.T) {
		category := words.NewCategory(name.Draw(t, "name"), rapid.SliceOfN(entry, 1, 4).Draw(t, "entries"))
		for _, format := range Formats {
			comesBack(t, category, format, "pt-BR")
		}
	})
}

var fruit = words.NewCategory("Feira", []words.Entry{
	{Word: "Maçã", Hint: "Vermelha; doce", Rank: words.Basic},
	{Word: "Tangerina", Also: []string{"Mexerica", "Bergamota"}, Unfit: true},
})

func TestExportsHaveTheirPromisedShape(t *testing.T) {
	for format, want := range map[Format]string{
		TXT: "Maçã | Vermelha; doce\nTangerina = Mexerica = Bergamota\n",
		CSV: "\uFEFFpalavra;dica;categoria;outro nome;outro nome\r\nMaçã;\"Vermelha; doce\";Feira;;\r\nTangerina;;Feira;Mexerica;Bergamota\r\n",
		JSON: `{
  "category": "Feira",
  "words": [
    {"word":"Maçã","hint":"Vermelha; doce","rank":1},
    {"word":"Tangerina","also":["Mexerica","Bergamota"],"rank":2,"unfit":true}
  ]
}
`,
	} {
		if got := export(t, fruit, format, "pt-BR"); got != want {
			t.Errorf("%s:\n got %q\nwant %q", format, got, want)
		}
	}
}

func TestJSONKeepsRankAndFitness(t *testing.T) {
	if rows := read(t, export(t, fruit, JSON, "pt-BR"), into).Rows; rows[0].Rank != words.Basic || !rows[1].Unfit {
		t.Errorf("got %+v", rows)
	}
}

func TestNoPartOfAnExportedCellRunsInAnExcelThatCutsElsewhere(t *testing.T) {
	category := words.NewCategory("Lista", []words.Entry{{Word: "a,+x", Hint: "b;=y,@z"}})
	if got, want := export(t, category, CSV, "pt-BR"), `"a,'+x";"b;'=y,'@z"`; !strings.Contains(got, want) {
		t.Errorf("got %q", got)
	}
	comesBack(t, category, CSV, "pt-BR")
}

func TestNoExportedCellRunsAsAFormula(t *testing.T) {
	category := words.NewCategory("@lista", []words.Entry{{Word: "=SOMA(A1)", Also: []string{"-a"}, Hint: "+b"}, {Word: "@c"}})
	for format, separator := range map[Format]rune{CSV: ';', TXT: '\t'} {
		cells := csv.NewReader(strings.NewReader(export(t, category, format, "pt-BR")))
		cells.Comma = separator
		rows, err := cells.ReadAll()
		check(t, err)
		for _, cell := range slices.Concat(rows...) {
			if strings.IndexAny(cell, "=+-@") == 0 {
				t.Errorf("%s has the cell %q", format, cell)
			}
		}
	}
}
