package tui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// askFile imports a file. category, if set, takes the words to which the file gives none.
func (a *app) askFile(category string) {
	a.ask(a.wordsHeading(a.t("screen.file")), "", func(typed string) string {
		path := droppedPath(typed)
		info, err := os.Stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return a.t("words.cli.no-file", "file", path)
		case err == nil && info.IsDir():
			return a.t("words.cli.is-folder", "file", path)
		}
		a.importFile(wordfile.Options{Name: path, Category: category})
		return ""
	})
}

// droppedPath undoes the quoting that a terminal adds to a file that is dropped on it.
func droppedPath(typed string) string {
	path := strings.Trim(typed, `"'`)
	if runtime.GOOS != "windows" {
		path = strings.NewReplacer(`\ `, " ", `\(`, "(", `\)`, ")").Replace(path)
	}
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	return path
}

// importFile puts the report in place of the question that led to it.
func (a *app) importFile(options wordfile.Options) {
	report := &notice{app: a, title: a.t("screen.import"), paragraphs: []string{a.t("screen.importing")}}
	a.pop()
	a.push(report)
	library, texts := a.Library(), a.Texts
	options.Catalog = a.Catalog()
	a.meanwhile(func() outcome {
		notes, added, err := readInto(library, options)
		return func() {
			if refusal, ok := errors.AsType[*wordfile.Refusal](err); ok && refusal.Cause == wordfile.NeedsCategory && a.top() == report {
				a.pop()
				a.ask(a.wordsHeading(a.t("screen.fileCategory")), "", func(name string) string {
					options.Category = name
					a.importFile(options)
					return ""
				})
			} else if err != nil {
				report.paragraphs = []string{wordtext.Error(texts, err)}
			} else {
				report.paragraphs = append(wordtext.Notes(texts, notes), wordtext.Report(texts, added)...)
			}
		}
	})
}

func readInto(library *words.Library, options wordfile.Options) ([]wordfile.Note, *words.Report, error) {
	source, err := os.Open(options.Name)
	if err != nil {
		return nil, nil, err
	}
	defer source.Close()
	file, err := wordfile.Read(source, options)
	if err != nil {
		return nil, nil, err
	}
	report, err := library.Import(file.Batch, false)
	return file.Notes, report, err
}
