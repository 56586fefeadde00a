package classes

import (
	"bytes"
	"cmp"
	"fmt"

	"suavez/internal/class"
	"suavez/internal/ui/web/export"
	"suavez/internal/ui/web/lessons"
	"suavez/internal/ui/web/site"
	"suavez/internal/ui/wire"
	"suavez/internal/words"
)

func (a *Area) downloadReport(v *site.Visit, c class.Class, l class.Lesson) error {
	report, err := a.school.Report(c, l, sourceOf(v))
	if err != nil {
		return err
	}
	name := "turma-" + c.Code
	if v.R.PathValue("lesson") != "" {
		name += "-" + cmp.Or(words.Slug(l.Title), fmt.Sprint(l.ID))
	}
	return sendSheets(v, name, lessons.Sheets(v.Texts, report))
}

// sendSheets sends a workbook of all the tables, or one of them as CSV.
func sendSheets(v *site.Visit, name string, sheets []export.Sheet) (err error) {
	switch cmp.Or(v.R.FormValue("formato"), "xlsx") {
	case "csv":
		return lessons.SendTable(v, name, sheets)
	case "xlsx":
		var file bytes.Buffer
		if err = v.AwaitFileTurn(); err == nil {
			err = export.Workbook(&file, sheets)
		}
		if err == nil {
			v.Download(name+".xlsx", file.Bytes())
		}
		return err
	}
	return wire.ErrNoPage
}
