package wordfile

import (
	"os"
	"testing"
)

func TestEveryShapeOfWorkbookIsRead(t *testing.T) {
	expect(t, map[string]example{
		"a column":        {workbook(t, "Planilha1", "gato\n\npato"), into, "X/gato X/pato"},
		"away from A1":    {workbook(t, "Plan1", "\n;Turma B\n\n;Palavra;Dica\n;gato;mia"), into, "X/gato(mia) !2:heading"},
		"a column each":   {workbook(t, "Sheet1", "Animais;Cores\ngato;azul"), Options{}, "Animais/gato Cores/azul"},
		"a sheet each":    {workbook(t, "Lar", "mesa", "Rua", "poste"), into, "Lar/mesa Rua/poste"},
		"a named sheet":   {workbook(t, "Lar", "mesa"), Options{}, "Lar/mesa"},
		"its name yields": {workbook(t, "Lar", "mesa"), into, "X/mesa"},
		"a hidden sheet":  {workbook(t, "Plan1", "mesa", ".velha", "poste"), into, "X/mesa"},
		"a cover":         {workbook(t, "Capa", "Preencha a outra aba", "Lar", "palavra\nmesa"), into, "X/mesa"},
	})
}

func TestASkippedRowNamesItsSheet(t *testing.T) {
	skipped := read(t, workbook(t, "Lar", "mesa", "Rua", "poste\n\n42"), into).Skipped
	if len(skipped) != 1 || skipped[0].Sheet != "Rua" || skipped[0].Line != 3 {
		t.Errorf("got %+v", skipped)
	}
}

// The workbooks in testdata were saved by LibreOffice Calc 7.4.
func TestWorkbooksAreReadAsASpreadsheetShowsThem(t *testing.T) {
	saved := func(name string) string {
		data, err := os.ReadFile("testdata/" + name + ".xlsx")
		check(t, err)
		return string(data)
	}
	expect(t, map[string]example{
		"formats": {saved("formats"), into, "X/Independência(07/09/2026) X/metade(50%) X/meio-dia(12:00) X/versão(1,1) X/dúzia(12) X/erro X/maçã(fruta) !7:sheet-error"},
		"hidden":  {saved("hidden"), into, "X/mesa(tem pernas) X/sofá(macio) !1:heading !4:hidden"},
		"merged":  {saved("merged"), into, "Animais/gato Animais/pato Frutas/uva Frutas/caju Animais/rato Animais/sapo Frutas/kiwi"},
		"stop":    {saved("stop"), into, "Nome/Alice Animais/anta Cores/azul Objeto/anel Nome/Bruna Animais/bode Objeto/balde !1:heading"},
	})
	if got := noted(t, read(t, saved("hidden"), into), HiddenSheet).Text; got != "Gabarito" {
		t.Error(got)
	}
}

// Excel stores 1.1 with seventeen digits, and its short date has no format of its own.
func TestExcelsOwnNumbersAndDatesAreShownAsItDoes(t *testing.T) {
	content := rawWorkbook(t, map[string]string{
		"xl/styles.xml": `<styleSheet xmlns="` + mainSpace + `"><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="4"/></cellXfs></styleSheet>`,
		sheetPart: sheetOf(`<row>` + inline("versão") + `<c><v>1.1000000000000001</v></c></row><row>` + inline("dia") + `<c s="1"><v>46272</v></c></row><row>` +
			inline("preço") + `<c s="2"><v>1234.5</v></c></row><row>` + inline("web") + inline("2.0") + `</row>`),
	})
	expect(t, map[string]example{
		"in Brazil":  {content, into, "X/versão(1,1) X/dia(07/09/2026) X/preço(1.234,50) X/web(2.0)"},
		"in English": {content, Options{Category: "X", Lang: "en"}, "X/versão(1.1) X/dia(09/07/2026) X/preço(1,234.50) X/web(2.0)"},
	})
}

func TestASheetUnderTwoNamesIsRefused(t *testing.T) {
	const book = `<workbook xmlns="` + mainSpace + `" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>` +
		`<sheet name="A" sheetId="1" r:id="rId1"/><sheet name="B" sheetId="2" r:id="rId1"/></sheets></workbook>`
	if got := refused(t, rawWorkbook(t, map[string]string{"xl/workbook.xml": book}), into).Cause; got != BadWorkbook {
		t.Errorf("got %s", got)
	}
}
