package classes

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"suavez/internal/class"
	"suavez/internal/i18n"
	"suavez/internal/ui/web/export"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
)

// sheetIDs name the sheets of a report, in order.
var sheetIDs = []string{"alunos", "palavras", "jogadas"}

func sheetsOf(texts *i18n.Texts, report class.Report) (sheets []export.Sheet) {
	header := func(columns ...string) [][]any {
		var cells []any
		for _, column := range columns {
			cells = append(cells, texts.T("class.column."+column))
		}
		return [][]any{cells}
	}
	figures := func(t class.Tally, first ...any) []any {
		var percent any
		if t.Played > 0 {
			percent = t.Percent()
		}
		var letters []string
		for _, letter := range t.Letters {
			letters = append(letters, fmt.Sprintf("%s (%d)", letter.Letter, letter.Times))
		}
		return append(first, t.Played, t.Found, percent, t.Errors, strings.Join(letters, " "))
	}
	pupils := header("pupil", "played", "found", "percent", "errors", "letters")
	byWord := header("word", "hint", "played", "found", "percent", "errors", "letters")
	plays := header("pupil", "order", "word", "result", "errors", "letters")
	results := map[bool]string{true: texts.T("class.found"), false: texts.T("class.lost")}
	for _, pupil := range report.Pupils {
		pupils = append(pupils, figures(pupil.Tally, pupil.Name))
		for at, play := range pupil.Plays {
			wrong := strings.Join(strings.Split(play.Wrong, ""), " ")
			plays = append(plays, []any{pupil.Name, at + 1, play.Word, results[play.Found], play.Errors, wrong})
		}
	}
	for _, word := range report.Words {
		byWord = append(byWord, figures(word.Tally, word.Word.Word, word.Hint))
	}
	for at, rows := range [][][]any{pupils, byWord, plays} {
		sheets = append(sheets, export.Sheet{Name: texts.T("class.sheet." + sheetIDs[at]), Rows: rows})
	}
	return sheets
}

// downloadReport sends a workbook of all the tables, or one of them as CSV.
func (a *Area) downloadReport(v *site.Visit, c class.Class) error {
	report, err := a.school.Report(c)
	if err != nil {
		return err
	}
	sheets, name := sheetsOf(v.Texts, report), "turma-"+c.Code
	wanted := cmp.Or(v.R.FormValue("tabela"), sheetIDs[0])
	at := slices.Index(sheetIDs, wanted)
	var file bytes.Buffer
	switch format := cmp.Or(v.R.FormValue("formato"), "xlsx"); {
	case format == "xlsx":
		if err = v.AwaitFileTurn(); err == nil {
			name, err = name+".xlsx", export.Workbook(&file, sheets)
		}
	case format == "csv" && at >= 0:
		name, err = name+"-"+wanted+".csv", export.CSV(&file, v.Texts.Lang, sheets[at])
	default:
		err = wire.ErrNoPage
	}
	if err != nil {
		return err
	}
	v.Download(name, file.Bytes())
	return nil
}
