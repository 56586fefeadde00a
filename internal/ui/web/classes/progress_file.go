package classes

import (
	"fmt"
	"time"

	"suavez/internal/class"
	"suavez/internal/i18n"
	"suavez/internal/ui/web/export"
	"suavez/internal/ui/web/site"
)

func (a *Area) downloadProgress(v *site.Visit, c class.Class) error {
	p, err := a.progress(c)
	if err != nil {
		return err
	}
	t := v.Texts
	return sendSheets(v, "turma-"+c.Code+"-ano", []export.Sheet{gridSheet(t, p), resultsSheet(t, p), missedSheet(t, p)})
}

// percentCell is empty, and not zero, where nothing was played.
func percentCell(s class.Score) any {
	if s.Played == 0 {
		return nil
	}
	return s.Percent()
}

func headings(texts *i18n.Texts, keys ...string) (cells []any) {
	for _, key := range keys {
		cells = append(cells, texts.T(key))
	}
	return cells
}

func gridSheet(texts *i18n.Texts, p class.Progress) export.Sheet {
	header, total := headings(texts, "class.column.pupil", "progress.column.overall"), []any{texts.T("progress.class"), percentCell(p.Score)}
	for _, given := range p.Lessons {
		header, total = append(header, fmt.Sprintf("%d. %s", given.Number, given.Lesson.Title)), append(total, percentCell(given.Score))
	}
	rows := [][]any{header}
	for _, hers := range p.Pupils {
		row := []any{hers.Pupil.Name, percentCell(hers.Score)}
		for _, cell := range hers.Cells {
			row = append(row, percentCell(cell.Score))
		}
		rows = append(rows, row)
	}
	return export.Sheet{ID: "progresso", Name: texts.T("progress.title"), Rows: append(rows, total)}
}

func resultsSheet(texts *i18n.Texts, p class.Progress) export.Sheet {
	rows := [][]any{headings(texts, "class.column.pupil", "lessons.column", "progress.column.title", "progress.column.day",
		"progress.column.size", "class.column.played", "class.column.found", "class.column.percent", "progress.column.pending", "class.column.source")}
	for _, hers := range p.Pupils {
		for at, cell := range hers.Cells {
			if l := p.Lessons[at].Lesson; cell.Played > 0 {
				rows = append(rows, []any{
					hers.Pupil.Name, p.Lessons[at].Number, l.Title, l.Created.Local().Format(time.DateOnly),
					class.Size(l.Plan), cell.Played, cell.Found, cell.Percent(), cell.Pending, texts.T("lessons.source." + string(cell.Source)),
				})
			}
		}
	}
	return export.Sheet{ID: "resultados", Name: texts.T("progress.results"), Rows: rows}
}

func missedSheet(texts *i18n.Texts, p class.Progress) export.Sheet {
	rows := [][]any{headings(texts, "class.column.word", "class.column.hint", "progress.column.still", "progress.column.players", "progress.column.misses", "progress.lessons")}
	for _, word := range p.Missed {
		rows = append(rows, []any{word.Word.Word, word.Hint, word.Still, word.Pupils, word.Misses, word.Lessons})
	}
	return export.Sheet{ID: "palavras", Name: texts.T("class.sheet.palavras"), Rows: rows}
}
