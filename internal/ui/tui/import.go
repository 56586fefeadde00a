package tui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"suavez/internal/ui/wordtext"
	"suavez/internal/words"
	"suavez/internal/words/wordfile"
)

// askFile imports a file. category, if set, takes all its words.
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
		a.importFile(wordfile.Options{Name: path, Category: category, OneList: category != ""})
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

// importing puts a page for the report in place of the question that led to it.
func (a *app) importing() *notice {
	report := &notice{app: a, title: a.t("screen.import"), paragraphs: []string{a.t("screen.importing")}}
	a.pop()
	a.push(report)
	return report
}

// importFile reads a file, and shows its table.
func (a *app) importFile(options wordfile.Options) {
	report, texts := a.importing(), a.Texts
	options.Catalog, options.Lang = a.Catalog(), string(texts.Lang)
	a.meanwhile(func() outcome {
		draft, err := openFile(options)
		g := &grid{app: a, draft: draft, row: -1}
		if err == nil && len(draft.Tables) == 0 {
			err = &wordfile.Refusal{Cause: wordfile.NoWords}
		} else if err == nil {
			g.columns, g.review = wordtext.Columns(texts, g.table()), wordtext.Check(texts, draft, options.Catalog)
		}
		return func() {
			switch {
			case len(a.stack) == 0 || a.top() != report: // it was given up
			case err != nil:
				report.paragraphs = []string{wordtext.Error(texts, err)}
			default:
				a.pop()
				a.push(g)
			}
		}
	})
}

// save asks for a category first, if some words have none.
func (g *grid) save() {
	if !slices.ContainsFunc(g.review.Lists, func(list wordtext.Tally) bool { return list.Name == "" }) {
		g.store()
		return
	}
	g.askEdit(g.t("screen.fileCategory"), "", func(name string) (err error) {
		g.draft.Category, err = words.Clean(name)
		return err
	}, g.store)
}

func (g *grid) store() {
	if g.review.Words() == 0 {
		g.review.Refusal = g.t("words.refusal.no-words")
		return
	}
	report, library, texts := g.importing(), g.Library(), g.Texts
	g.meanwhile(func() outcome {
		var added *words.Report
		file, err := g.draft.Apply()
		if err == nil {
			added, err = library.Import(file.Batch, false)
		}
		return func() {
			if err != nil {
				report.paragraphs = []string{wordtext.Error(texts, err)}
			} else {
				report.paragraphs = append(wordtext.Report(texts, added), wordtext.Notes(texts, wordtext.Unseen(file.Notes))...)
			}
		}
	})
}

func openFile(options wordfile.Options) (*wordfile.Draft, error) {
	source, err := os.Open(options.Name)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return wordfile.Open(source, options)
}
