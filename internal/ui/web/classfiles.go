package web

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"mime"
	"net/http"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"suavez/internal/class"
	"suavez/internal/i18n"
	"suavez/internal/ui/wire"
)

// sheet is a table of a report. Its first row is the header. A cell is a string, an int or nil:
// with no fraction and no date, no spreadsheet's locale can misread one.
type sheet struct {
	id   string
	rows [][]any
}

func sheetsOf(texts *i18n.Texts, report class.Report) []sheet {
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
	return []sheet{{"alunos", pupils}, {"palavras", byWord}, {"jogadas", plays}}
}

// downloadReport sends a workbook of all the tables, or one of them as CSV.
func (s *Server) downloadReport(v *visit, c class.Class) error {
	report, err := s.School.Report(c)
	if err != nil {
		return err
	}
	sheets, name := sheetsOf(v.texts, report), "turma-"+c.Code
	wanted := cmp.Or(v.r.FormValue("tabela"), sheets[0].id)
	at := slices.IndexFunc(sheets, func(s sheet) bool { return s.id == wanted })
	var file bytes.Buffer
	switch format := cmp.Or(v.r.FormValue("formato"), "xlsx"); {
	case format == "xlsx":
		name, err = name+".xlsx", s.withFileInMemory(v, func() error { return writeWorkbook(&file, v.texts, sheets) })
	case format == "csv" && at >= 0:
		name, err = name+"-"+wanted+".csv", writeCSV(&file, v.texts.Lang, sheets[at])
	default:
		err = wire.ErrNoPage
	}
	if err != nil {
		return err
	}
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	v.send(http.StatusOK, "application/octet-stream", file.Bytes())
	return nil
}

// writeCSV starts with the mark without which Excel takes UTF-8 for Windows-1252.
func writeCSV(file *bytes.Buffer, lang i18n.Lang, table sheet) error {
	file.WriteString("\uFEFF")
	out := csv.NewWriter(file)
	if out.UseCRLF = true; lang == i18n.Portuguese {
		out.Comma = ';'
	}
	records := make([][]string, len(table.rows))
	for i, row := range table.rows {
		for _, cell := range row {
			records[i] = append(records[i], defuse(fmt.Sprint(cmp.Or(cell, ""))))
		}
	}
	return out.WriteAll(records)
}

// defuse puts an apostrophe before each sign that could start a formula. That includes one after
// a comma or semicolon, where a spreadsheet of another country would begin a cell.
func defuse(text string) string {
	var safe strings.Builder
	starts := true
	for _, r := range text {
		if starts && strings.ContainsRune("=+-@＝＋－＠", r) {
			safe.WriteByte('\'')
		}
		safe.WriteRune(r)
		starts = r == ',' || r == ';' || starts && (r == ' ' || r == '"')
	}
	return safe.String()
}

func writeWorkbook(w io.Writer, texts *i18n.Texts, sheets []sheet) error {
	book := excelize.NewFile()
	defer book.Close()
	blank := book.GetSheetName(0)
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	for _, table := range sheets {
		if err == nil {
			err = addSheet(book, texts.T("class.sheet."+table.id), table.rows, bold)
		}
	}
	if err = cmp.Or(err, book.DeleteSheet(blank)); err != nil {
		return err
	}
	return book.Write(w)
}

func addSheet(book *excelize.File, name string, rows [][]any, headerStyle int) error {
	if _, err := book.NewSheet(name); err != nil {
		return err
	}
	out, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	err = cmp.Or(out.SetColWidth(1, len(rows[0]), 22),
		out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		out.SetRow("A1", rows[0], excelize.RowOpts{StyleID: headerStyle}))
	for i, row := range rows[1:] {
		err = cmp.Or(err, out.SetRow(fmt.Sprint("A", i+2), row))
	}
	return cmp.Or(err, out.Flush())
}
