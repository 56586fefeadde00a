package tui

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"suavez/internal/ui/wordtext"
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

// importing puts a page for the report in place of the question that led to it.
func (a *app) importing() *notice {
	report := &notice{app: a, title: a.t("screen.import"), paragraphs: []string{a.t("screen.importing")}}
	a.pop()
	a.push(report)
	return report
}

// importFile reads a file, asks what it leaves open, and only then saves it.
func (a *app) importFile(options wordfile.Options) {
	report := a.importing()
	options.Catalog = a.Catalog()
	a.meanwhile(func() outcome {
		file, err := readFile(options)
		columns := wordColumns(file, options)
		return func() {
			refusal, refused := errors.AsType[*wordfile.Refusal](err)
			switch {
			case len(a.stack) == 0 || a.top() != report: // it was given up
			case refused && refusal.Cause == wordfile.NeedsCategory:
				a.pop()
				a.ask(a.wordsHeading(a.t("screen.fileCategory")), "", func(name string) string {
					options.Category = name
					a.importFile(options)
					return ""
				})
			case err != nil:
				report.paragraphs = []string{wordtext.Error(a.Texts, err)}
			case len(columns) > 0:
				a.pop()
				a.askColumn(columns)
			default:
				a.save(file)
			}
		}
	})
}

// reading is a file with its words taken from one column.
type reading struct {
	column int
	file   *wordfile.File
}

// wordColumns returns both readings of a file whose column of words was guessed, the guess first.
func wordColumns(file *wordfile.File, options wordfile.Options) []reading {
	if file == nil {
		return nil
	}
	at := slices.IndexFunc(file.Notes, func(note wordfile.Note) bool { return note.Guess == wordfile.TookWordColumn })
	if at < 0 {
		return nil
	}
	options.WordColumn = file.Notes[at].Other
	other, err := readFile(options)
	if err != nil {
		return nil
	}
	return []reading{{file.Notes[at].Column, file}, {options.WordColumn, other}}
}

func (a *app) askColumn(readings []reading) {
	const examples = 4
	var items []item
	for _, r := range readings {
		var first []string
		for _, row := range r.file.Rows[:min(len(r.file.Rows), examples)] {
			first = append(first, wordtext.Excerpt(row.Word))
		}
		items = append(items, item{
			key: strconv.Itoa(r.column), label: a.t("screen.column", "n", r.column), about: strings.Join(first, ", "),
			do: func() { a.save(r.file) },
		})
	}
	a.choose(a.wordsHeading(a.t("screen.wordColumn")), func() []item { return items })
}

func (a *app) save(file *wordfile.File) {
	report, library, texts := a.importing(), a.Library(), a.Texts
	a.meanwhile(func() outcome {
		added, err := library.Import(file.Batch, false)
		return func() {
			if err != nil {
				report.paragraphs = []string{wordtext.Error(texts, err)}
			} else {
				report.paragraphs = append(wordtext.Notes(texts, file.Notes), wordtext.Report(texts, added)...)
			}
		}
	})
}

func readFile(options wordfile.Options) (*wordfile.File, error) {
	source, err := os.Open(options.Name)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	return wordfile.Read(source, options)
}
