package lessons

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

// sheetIDs name the sheets of a report, in order. The last is there only if a second round was played.
var sheetIDs = []string{"alunos", "palavras", "jogadas", "segunda"}

// Sheets returns the tables of a report.
func Sheets(texts *i18n.Texts, report class.Report) (sheets []export.Sheet) {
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
	seconds := slices.Clone(plays)
	// Columns that have nothing to say are left out.
	sourced := slices.ContainsFunc(report.Pupils, func(p class.PupilLine) bool { return p.Source != "" && p.Source != class.OwnPace })
	written := slices.ContainsFunc(report.Pupils, func(p class.PupilLine) bool { return p.Written() || p.Second.Written() })
	also := func(row []any, wanted bool, cell string) []any {
		if wanted {
			return append(slices.Clip(row), cell)
		}
		return row
	}
	pupils[0] = also(pupils[0], sourced, texts.T("class.column.source"))
	plays[0] = also(plays[0], written, texts.T("class.column.wrote"))
	seconds[0] = plays[0]
	rowsOf := func(pupil string, round class.Round) (rows [][]any) {
		for at, play := range round.Plays {
			wrong := strings.Join(strings.Split(play.Wrong, ""), " ")
			rows = append(rows, also([]any{pupil, at + 1, play.Word, resultOf(texts, play), play.Errors, wrong}, written, play.Wrote))
		}
		return rows
	}
	for _, pupil := range report.Pupils {
		row := figures(pupil.Tally, pupil.Name)
		if sourced && pupil.Source != "" {
			row = append(row, texts.T("lessons.source."+string(pupil.Source)))
		}
		pupils = append(pupils, row)
		plays, seconds = append(plays, rowsOf(pupil.Name, pupil.Round)...), append(seconds, rowsOf(pupil.Name, pupil.Second)...)
	}
	for _, word := range report.Words {
		byWord = append(byWord, figures(word.Tally, word.Word.Word, word.Hint))
	}
	for at, rows := range [][][]any{pupils, byWord, plays, seconds} {
		if at < len(sheetIDs)-1 || len(rows) > 1 {
			sheets = append(sheets, export.Sheet{ID: sheetIDs[at], Name: texts.T("class.sheet." + sheetIDs[at]), Rows: rows})
		}
	}
	return sheets
}

func resultOf(texts *i18n.Texts, play class.Play) string {
	switch {
	case play.Found:
		return texts.T("class.found")
	case play.Pending:
		return texts.T("class.pending")
	}
	return texts.T("class.lost")
}

// SendCSV answers with the table of a report that ?tabela= names, in a file whose name begins so.
func SendCSV(v *site.Visit, name string, report class.Report) error {
	return SendTable(v, name, Sheets(v.Texts, report))
}

// SendTable is SendCSV for any sheets.
func SendTable(v *site.Visit, name string, sheets []export.Sheet) error {
	wanted := cmp.Or(v.R.FormValue("tabela"), sheets[0].ID)
	at := slices.IndexFunc(sheets, func(sheet export.Sheet) bool { return sheet.ID == wanted })
	if at < 0 {
		return wire.ErrNoPage
	}
	var file bytes.Buffer
	err := export.CSV(&file, v.Texts.Lang, sheets[at])
	if err == nil {
		v.Download(name+"-"+wanted+".csv", file.Bytes())
	}
	return err
}
